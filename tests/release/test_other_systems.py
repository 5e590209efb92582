"""What Windows and macOS do otherwise, as far as another system can act it out."""

import asyncio
import ctypes
import errno
import mimetypes
import os
import runpy
import socket
import sqlite3
import subprocess
import sys
import threading
import tomllib
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace
from unittest import mock

import click
import pytest
from packaging.requirements import Requirement

from carnet import disk
from carnet.cli import console, errors, games, main, program, stop_requests, system_language
from carnet.server import network
from carnet.server.database import Database, read_only_uri
from carnet.server.errors import ServerError
from tests.cli.run import ENGLISH, carnet, mistake
from tests.server.client import Device, fetch, fetch_json
from tests.server.live import live_server

WINDOWS = SimpleNamespace(platform="win32", stdout=sys.stdout)

# The modules and functions that Windows on ARM lacks, taken away before carnet is imported.
WITHOUT_UNIX = """
import asyncio, os, signal, subprocess, sys, warnings
sys.modules.update(dict.fromkeys("typst uvloop fcntl termios resource pwd grp".split()))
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


@pytest.fixture
def no_language_set(monkeypatch):
    for name in ENGLISH:
        monkeypatch.delenv(name, raising=False)


def act_as_windows(monkeypatch, module, **kernel):
    monkeypatch.setattr(module, "sys", WINDOWS)
    windll = SimpleNamespace(kernel32=SimpleNamespace(**kernel))
    monkeypatch.setattr(ctypes, "windll", windll, raising=False)


@pytest.mark.parametrize(
    ("number", "lang"), [(0x40C, "fr"), (0xC0C, "fr"), (0x809, "en"), (0, "en")]
)
def test_windows_gives_its_language_as_a_number(monkeypatch, no_language_set, number, lang):
    act_as_windows(monkeypatch, system_language, GetUserDefaultUILanguage=lambda: number)
    assert system_language.locale_language() == lang


@pytest.mark.parametrize(
    ("answer", "lang"),
    [('(\n    "fr-BE",\n    en\n)', "fr"), ("(\n    en,\n    fr\n)", "en"), (OSError, "en")],
)
def test_macos_keeps_its_language_in_its_preferences(monkeypatch, no_language_set, answer, lang):
    monkeypatch.setattr(subprocess, "check_output", mock.Mock(side_effect=[answer]))
    monkeypatch.setattr(sys, "platform", "darwin")
    assert runpy.run_path(system_language.__file__)["locale_language"]() == lang


def test_closing_the_window_on_windows_waits_for_the_server_to_stop(monkeypatch):
    handlers, asked = [], threading.Event()
    act_as_windows(monkeypatch, stop_requests, SetConsoleCtrlHandler=lambda *a: handlers.append(a))
    monkeypatch.setattr(ctypes, "WINFUNCTYPE", ctypes.CFUNCTYPE, raising=False)
    monkeypatch.setattr(stop_requests, "_CLOSING_SECONDS", 60)
    with ThreadPoolExecutor(1) as system:
        with stop_requests.on_stop_request(asked.set):
            ((handler, _),) = handlers
            assert not handler(0), "Ctrl-C is left to Python"
            closed = system.submit(handler, 2)
            assert asked.wait(30)
            assert not closed.done()
        assert closed.result(30)
    assert [added for _, added in handlers] == [True, False]


def test_a_phone_that_drops_out_on_windows_prints_nothing(without_uvloop, caplog):
    gone = OSError(errno.EINVAL, "The specified network name is no longer available")
    gone.winerror = 64
    for error in (ConnectionResetError(), gone, ValueError("ours")):
        failure = {"message": "Exception in callback", "exception": error}
        without_uvloop.call(
            lambda _, f=failure: asyncio.get_running_loop().call_exception_handler(f)
        )
    assert [str(record.exc_info[1]) for record in caplog.records] == ["ours"]


def test_the_program_on_windows_hands_no_library_folder_to_the_browser(monkeypatch):
    calls = []
    act_as_windows(monkeypatch, program, SetDllDirectoryW=calls.append)
    monkeypatch.setattr(os, "add_dll_directory", calls.append, raising=False)
    frozen = SimpleNamespace(platform="win32", argv=["carnet", "games"], _MEIPASS="_internal")
    monkeypatch.setattr(program, "sys", frozen)
    monkeypatch.setattr(program.cli, "main", lambda: calls.append("command"))
    program.main()
    assert calls == ["_internal", None, "command"]


def test_a_database_on_a_windows_share_has_an_address_that_sqlite_takes(tmp_path):
    assert read_only_uri(PureWindowsPath(r"C:\Zoé #1\a")) == "file:///C:/Zo%C3%A9%20%231/a?mode=ro"
    Database(tmp_path).close()
    # Linux reads //tmp/x as /tmp/x, so a real file can stand for one on the server "tmp".
    on_share = PureWindowsPath(f"/{tmp_path}/carnet.sqlite3")
    with pytest.raises(sqlite3.OperationalError, match="invalid uri authority"):
        sqlite3.connect(on_share.as_uri(), uri=True)
    with closing(sqlite3.connect(read_only_uri(on_share), uri=True)) as db:
        assert db.execute("SELECT count(*) FROM tables").fetchone() == (0,)


def test_the_database_asks_macos_for_a_full_sync(tmp_path, monkeypatch):
    opened, connect = [], sqlite3.connect
    monkeypatch.setattr(
        sqlite3, "connect", lambda *a, **k: opened.append(connect(*a, **k)) or opened[-1]
    )
    with closing(Database(tmp_path)):
        assert opened[-1].execute("PRAGMA fullfsync").fetchone() == (1,)


@pytest.mark.parametrize(("refusal", "plain_syncs"), [(None, 0), (OSError(errno.ENOTSUP, ""), 2)])
def test_a_save_on_macos_is_fully_synced_where_the_disk_can(
    tmp_path, monkeypatch, refusal, plain_syncs
):
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=mock.Mock(side_effect=refusal))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr(disk, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(os, "fsync", mock.Mock())
    disk.write_whole(tmp_path / "save", b"moves")
    # Once for the file, and once for its folder.
    assert fcntl.fcntl.call_args_list == [mock.call(mock.ANY, 51)] * 2
    assert (os.fsync.call_count, (tmp_path / "save").read_bytes()) == (plain_syncs, b"moves")


@pytest.mark.parametrize(
    ("machine", "wanted"),
    [("AMD64", True), ("x86_64", True), ("arm64", True), ("ARM64", False), ("x86", False)],
)
def test_typst_is_asked_for_only_where_it_has_a_wheel(machine, wanted):
    root = Path(__file__).parents[2]
    declared = tomllib.loads((root / "pyproject.toml").read_text())["project"]["dependencies"]
    lines = [*declared, *(root / "requirements/play.txt").read_text().splitlines()]
    typst = [Requirement(line.rstrip("\\")) for line in lines if line.startswith("typst")]
    assert [each.marker.evaluate({"platform_machine": machine}) for each in typst] == [wanted] * 2


def test_without_typst_only_the_booklet_fails_and_says_why(without_uvloop, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "typst", None)
    assert "needs typst" in mistake("booklet -o", tmp_path / "carnet.pdf")
    assert not (tmp_path / "carnet.pdf").exists()
    status, answer = fetch_json(without_uvloop.port, "/api/booklet?lang=fr", "POST")
    assert (status, answer["code"]) == (501, "booklet_no_typst")
    assert "besoin de typst" in answer["message"]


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
    act_as_windows(
        monkeypatch,
        console,
        GetStdHandle=abs,
        GetConsoleMode=lambda *_: True,
        SetConsoleMode=lambda _, mode: asked.append(mode) or obeys,
    )
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert (console.shows_colour(), asked[0]) == (obeys, 4)


def test_on_windows_a_star_stays_a_star(tmp_path, monkeypatch, capsys):
    (tmp_path / "snap").touch()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(click.core, "os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setattr(sys, "argv", ["carnet", "rules", "*"])
    assert main(prog_name="carnet", standalone_mode=False) == 2
    assert "*" in capsys.readouterr().err
