import asyncio
import errno
import queue
import re
import signal
import socket
import subprocess
import sys
from contextlib import closing
from unittest import mock

import pytest
import segno
from click.testing import CliRunner

from carnet.cli import main
from carnet.cli.stop_requests import on_stop_request
from carnet.server import network
from carnet.server.folder_lock import FolderLock
from carnet.server.server import Server
from carnet.texts import catalogue
from tests.server.client import fetch
from tests.server.live import LAN
from tests.server.process import ServerProcess


@pytest.fixture
def carnet(tmp_path):
    """Runs the command, which stops as soon as it has started."""

    def stop_at_once(server, on_ready, run=Server.run):
        server.stop()
        run(server, on_ready)

    def carnet(*flags, lan=(LAN,), charset="utf-8", port=0):
        flags = ["--lang", "en", "--data", str(tmp_path / "data"), "--port", str(port), *flags]
        with (
            mock.patch.object(Server, "run", stop_at_once),
            mock.patch.object(network, "lan_addresses", return_value=list(lan)),
        ):
            return CliRunner(charset).invoke(main, flags)

    return carnet


@pytest.fixture(autouse=True)
def opened():
    opened = queue.Queue()
    with mock.patch("webbrowser.open", opened.put):
        yield opened


def test_it_starts_on_loopback_and_opens_the_browser(carnet, opened):
    assert carnet("--no-browser").exit_code == 0
    result = carnet()
    assert opened.get(timeout=20) == re.search(r"http://127\.0\.0\.1:\d+/", result.output)[0]
    assert opened.empty()
    assert LAN not in result.output


@pytest.mark.parametrize("charset", ["utf-8", "ascii"])
def test_lan_prints_its_address_and_the_same_as_a_qr_code(carnet, charset):
    output = carnet("--lan", "--no-browser", charset=charset).output
    url = re.search(rf"http://{LAN}:\d+/", output)[0]
    lines = [line for line in output.splitlines() if re.fullmatch("[ ▄▀█#]+", line)]
    if charset == "ascii":
        rows = [[mark == "#" for mark in line[::2]] for line in lines]
    else:
        rows = [[mark in dark for mark in line] for line in lines for dark in ("▀█", "▄█")][:-1]
    assert rows == [list(row) for row in segno.make_qr(url).matrix_iter(border=2)]


def test_lan_with_no_network_says_so_and_serves_this_computer(carnet):
    result = carnet("--lan", "--no-browser", lan=())
    assert result.exit_code == 0
    assert "No local network found" in result.stderr
    assert "http://127.0.0.1:" in result.stdout


def test_a_mistake_is_one_line(carnet):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        mistakes = {
            f"Port {port} is already in use": carnet(port=port),
            "--port": carnet(port=70000),
            "--public-url attend une adresse": carnet("--public-url", "a\nb", "--lang", "fr"),
        }
    for words, result in mistakes.items():
        assert result.exit_code == 2
        (line,) = result.output.splitlines()
        assert words in line


def test_a_second_server_on_the_same_data_gives_the_first_ones_address(carnet, tmp_path):
    with ServerProcess(tmp_path / "data") as first:
        second = carnet("--no-browser")
        assert second.exit_code == 2
        assert first.url in second.output
        assert fetch(first.port, "/health").status == 200
    assert carnet("--no-browser").exit_code == 0


def test_a_second_start_opens_the_browser_on_the_table_that_is_running(carnet, opened, server):
    second = carnet()
    assert (second.exit_code, second.stderr) == (0, "")
    assert opened.get(timeout=20) == server.url
    assert "already open" in second.stdout
    assert "keeps the options" in carnet("--lan").stderr
    assert carnet("--public-url", "https://example.org/").exit_code == 2


def test_a_second_start_waits_for_a_first_that_has_no_address_yet(carnet, opened, tmp_path):
    with closing(FolderLock(tmp_path / "data")) as first:
        (tmp_path / "data" / "address.txt").write_text("file:///not/ours")
        assert "is starting" in carnet("--no-browser").stderr

        def announce_after_this_try(lock, folder, taken=FolderLock._taken):
            error = taken(lock, folder)
            first.write_address("http://127.0.0.1:1/")
            return error

        with mock.patch.object(FolderLock, "_taken", announce_after_this_try):
            assert carnet().exit_code == 0
    assert opened.get(timeout=20) == "http://127.0.0.1:1/"


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_it_says_how_to_invite_in_the_words_of_the_buttons(carnet, lang):
    output = carnet("--no-browser", "--lang", lang).stdout
    for button in ("shell.home.together", "shell.invite.title"):
        assert catalogue(lang).text(button) in output


def test_lan_prints_the_other_addresses_too_and_address_overrides_them(carnet):
    found = (LAN, "127.0.0.3")
    shown = re.compile(r"http://([\d.]+)").findall
    assert shown(carnet("--lan", "--no-browser", lan=found).stdout) == ["127.0.0.1", *found]
    chosen = carnet("--lan", "--no-browser", "--address", "127.0.0.4", lan=found)
    assert shown(chosen.stdout) == ["127.0.0.1", "127.0.0.4"]
    assert shown(carnet("--no-browser", "--address", "127.0.0.4").stdout) == ["127.0.0.1"]


@pytest.mark.parametrize(
    "typed", ["", "pc.home", "192.168.1", "::1", "0.0.0.0", "127.0.0.1", "224.0.0.1", "a\nb"]
)
def test_address_takes_only_what_a_phone_could_reach(carnet, typed, tmp_path):
    with mock.patch.object(network, "listen") as listen:
        result = carnet("--address", typed)
    (line,) = result.output.splitlines()
    assert (result.exit_code, "IPv4" in line) == (2, True)
    assert not listen.called
    assert not (tmp_path / "data").exists()


def test_another_computers_address_is_refused_with_those_of_this_one(carnet):
    refusal = OSError(errno.EADDRNOTAVAIL, "Cannot assign requested address")
    with mock.patch("socket.create_server", side_effect=refusal):
        result, offline = carnet("--address", "127.0.0.9"), carnet("--address", "127.0.0.9", lan=())
    assert (result.exit_code, offline.exit_code) == (2, 2)
    assert re.search(f"127.0.0.9 is not .*: {LAN}", result.stderr)
    assert "no local network" in offline.stderr


def test_under_nohup_a_closed_terminal_does_not_stop_it():
    usual = signal.signal(signal.SIGHUP, signal.SIG_IGN)
    stop = mock.Mock()
    with on_stop_request(stop):
        signal.raise_signal(signal.SIGHUP)
    signal.signal(signal.SIGHUP, usual)
    assert not stop.called


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_it_stops_cleanly_with_players_at_the_table(tmp_path, new_table, name):
    with ServerProcess(tmp_path / "data") as server:
        (host,) = new_table(server, 1, "reussite")
        host.play()
        server.process.send_signal(getattr(signal, name))
        assert host.read_until_closed() is None
        assert host.socket.close_code == 1012
        assert server.process.wait(20) == 0
        assert server.kill().splitlines()[-1] == "See you soon! Your games are saved."
        assert [path.name for path in (tmp_path / "data").glob("carnet.*")] == ["carnet.sqlite3"]
        server.start()
        host.reconnect()
        assert host.game["stamp"][0] == 1


def test_it_serves_without_uvloop(serve, new_table):
    with mock.patch.dict(sys.modules, uvloop=None):
        server = serve(lan=True)
        assert server.call(lambda _: type(asyncio.get_running_loop()).__module__) != "uvloop"
        host, guest = new_table(server, 2, "bataille")
        guest.socket.send(" " * 5000)
        assert guest.read_until_closed() == "too_big"
        server.restart()
        host.reconnect()
        host.play()


def test_help_does_not_load_the_web_stack():
    program = "import sys, carnet.cli.serve; sys.exit('aiohttp' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
