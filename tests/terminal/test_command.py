"""`carnet play`: its mistakes, and a real terminal."""

import os
import select
import signal
import subprocess
import sys

import pytest

from tests.cli.run import ENGLISH, mistake, process


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("kems --people 2", "secret"),
        ("bataille --people 5", "more than this table seats (4)"),
        ("huit --players 2 --people 3", "more than this table seats (2)"),
        ("huit --players 11", "--players"),
        ("huit --people 0", "--people"),
        ("huit --level stong", "strong"),
        ("huit --people 1 --name A --name B", "--people 2"),
        ("huit --name " + "x" * 21, "too long"),
        ("huit --name \udcff", "not readable"),
        ("--option pack=52", "belongs to a game"),
        ("huit --option pack=52", "pack"),
    ],
)
def test_a_mistake_is_one_line_and_touches_nothing(line, cause, tmp_path):
    assert cause in mistake(f"play {line} --data", tmp_path)
    assert not list(tmp_path.iterdir())


def test_a_data_folder_that_cannot_be_written_is_told_before_the_game(tmp_path):
    (tmp_path / "file").touch()
    assert "cannot save the game" in mistake("play huit --data", tmp_path / "file")


def test_help_does_not_import_textual():
    result = process("play --help", python=["-X", "importtime"])
    assert b"--plain" in result.stdout
    assert b"textual" not in result.stderr


@pytest.mark.parametrize("ending", ["ctrl-c", "SIGHUP"])
def test_an_interruption_saves_and_leaves_the_terminal_as_it_was(ending, tmp_path):
    termios = pytest.importorskip("termios")
    ours, theirs = os.openpty()
    before = termios.tcgetattr(theirs)
    env = (
        os.environ | ENGLISH | {"TERM": "xterm", "PYTHONUTF8": "1", "COLUMNS": "80", "LINES": "24"}
    )
    command = [sys.executable, "-m", "carnet", "play", "huit", "--data", tmp_path]
    shown = b""

    def read_until(wanted):
        nonlocal shown
        while wanted not in shown:
            assert select.select([ours], [], [], 120)[0], shown
            shown += os.read(ours, 65536)

    game = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=env)
    try:
        read_until(b"Last card!")
        assert termios.tcgetattr(theirs) != before
        if ending == "ctrl-c":
            os.write(ours, b"\x03")
        else:
            game.send_signal(signal.SIGHUP)
        read_until(b"Game saved")
        assert game.wait(120) == 130
        assert termios.tcgetattr(theirs) == before
    finally:
        game.kill()
        os.close(ours)
        os.close(theirs)
    # The usual screen, a visible cursor, and no mouse reports.
    for taken, given_back in [(b"1049h", b"1049l"), (b"25l", b"25h"), (b"1000h", b"1000l")]:
        assert shown.rindex(b"\x1b[?" + taken) < shown.rindex(b"\x1b[?" + given_back)
    assert (tmp_path / "terminal" / "huit.json").exists()
