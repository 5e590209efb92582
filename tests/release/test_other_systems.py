"""What Windows and macOS do otherwise, as far as another system can act it out."""

import asyncio
import ctypes
import errno
import locale
import mimetypes
import os
import socket
import subprocess
import sys
from types import SimpleNamespace

import click
import pytest

from carnet.cli import console, errors, games, main
from carnet.cli.language import locale_language
from carnet.server import network
from carnet.server.errors import ServerError
from tests.cli.run import ENGLISH, carnet
from tests.server.client import Device, fetch
from tests.server.live import live_server

WINDOWS = SimpleNamespace(platform="win32", stdout=sys.stdout)

# The modules and functions that Windows lacks, taken away before carnet is imported.
WITHOUT_UNIX = """
import asyncio, os, signal, subprocess, sys, warnings
sys.modules.update(dict.fromkeys("uvloop fcntl termios resource pwd grp".split()))
for module, names in [(os, "fork nice sched_getaffinity"), (signal, "SIGHUP SIGKILL SIGPIPE")]:
    for name in names.split():
        vars(module).pop(name, None)
# A file opened without its encoding would be read there in the code page.
warnings.filterwarnings("error", category=EncodingWarning, module="carnet")
from carnet.cli import main
for line in sys.argv[1:]:
    assert not main(line.split(), standalone_mode=False), line
"""


@pytest.mark.parametrize("code_page", ["cp1252", "cp850"])
def test_the_commands_need_neither_unix_nor_utf_8(code_page, tmp_path):
    lines = [
        "rules kems --lang fr",
        "watch pige --seed 1 --save Zoé.json --lang fr",
        "replay Zoé.json",
        "simulate huit --games 5 --jobs 1 --csv a.csv --lang fr",
        "play bataille --seed 1 --plain --name Zoé🦊 --data . --lang fr",
    ]
    done = subprocess.run(
        [sys.executable, "-X", "warn_default_encoding", "-c", WITHOUT_UNIX, *lines],
        input=b"\r\n",
        cwd=tmp_path,
        env=os.environ | ENGLISH | {"PYTHONIOENCODING": code_page},
        capture_output=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr.decode(code_page)
    assert "Zoé?" in done.stdout.decode(code_page)
    assert b'"flip"' in (tmp_path / "terminal" / "bataille.json").read_bytes()


@pytest.fixture
def without_uvloop(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "uvloop", None)
    with live_server(tmp_path / "Zoé #1 100%", seed=1, speed=20.0) as server:
        assert server.call(lambda _: isinstance(asyncio.get_running_loop(), asyncio.BaseEventLoop))
        yield server


def test_a_game_is_played_and_resumed_without_uvloop(without_uvloop):
    device = Device(without_uvloop.url)
    device.get_in("open")
    device.do("sit")
    device.do("choose", game="bataille")
    device.do("start")
    device.until(lambda: device.game)
    device.play()
    device.until(lambda: device.game["stamp"][0] >= 2)
    without_uvloop.restart()
    device.reconnect()
    assert device.game["stamp"][0] >= 2
    device.close()


def test_the_server_listens_again_when_windows_closes_its_listener(without_uvloop, monkeypatch):
    started, create_server = [], asyncio.BaseEventLoop.create_server

    async def remember(*arguments, **options):
        started.append(await create_server(*arguments, **options))
        return started[-1]

    async def fail_to_accept(_):
        """As `BaseProactorEventLoop._start_serving` does."""
        (listening,) = started
        failure = {"message": "Accept failed on a socket", "socket": listening.sockets[0]}
        asyncio.get_running_loop().call_exception_handler(failure)
        listening.close()
        await asyncio.sleep(0)

    monkeypatch.setattr(asyncio.BaseEventLoop, "create_server", remember)
    without_uvloop.restart()
    without_uvloop.call(fail_to_accept)
    assert fetch(without_uvloop.port, "/health").status == 200


def test_the_registry_has_no_say_in_the_types_of_files(without_uvloop, monkeypatch):
    mimetypes.init()
    for suffix in (".js", ".css"):
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    for name, kind in [("main.js", "text/javascript"), ("css/theme.css", "text/css")]:
        reply = fetch(without_uvloop.port, f"/static/web/{name}")
        assert reply.headers.get_content_type() == kind


def test_a_socket_error_of_windows_keeps_its_words(monkeypatch):
    def refuse(*_, **__):
        raise OSError(10049, "The address is not valid (while attempting to bind on address)")

    monkeypatch.setattr(socket, "create_server", refuse)
    with pytest.raises(ServerError) as raised:
        network.listen(network.LOOPBACK, 0)
    assert raised.value.details["cause"] == "The address is not valid"


def test_windows_names_its_language_in_english(monkeypatch):
    for name in ENGLISH:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(locale, "setlocale", lambda _: "French_Canada.1252")
    assert locale_language() == "fr"


def test_windows_calls_a_closed_pipe_an_invalid_argument(monkeypatch):
    def closed(*_):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(games, "echo", closed)
    assert carnet("games").exit_code == 2
    monkeypatch.setattr(errors, "sys", WINDOWS)
    assert carnet("games").exit_code == 141


@pytest.mark.parametrize("obeys", [True, False])
def test_the_older_console_is_asked_to_obey_colours_or_else_gets_none(obeys, monkeypatch):
    asked = []
    kernel = SimpleNamespace(
        GetStdHandle=abs,
        GetConsoleMode=lambda *_: True,
        SetConsoleMode=lambda _, mode: asked.append(mode) or obeys,
    )
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setattr(console, "sys", WINDOWS)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    assert (console.shows_colour(), asked[0]) == (obeys, 4)


def test_on_windows_a_star_stays_a_star(tmp_path, monkeypatch, capsys):
    (tmp_path / "snap").touch()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(click.core, "os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setattr(sys, "argv", ["carnet", "rules", "*"])
    assert main(prog_name="carnet", standalone_mode=False) == 2
    assert "*" in capsys.readouterr().err
