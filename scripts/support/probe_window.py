"""Checks the program in a terminal window, as a double-click opens one. Not for Windows."""

import os
import select
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from probe import ADDRESS, PATIENCE_S, Probe, expect, make_a_move

_FRENCH = {"LANG": "fr_FR.UTF-8", "TERM": "xterm-256color"}


class Window:
    def __init__(self, probe: Probe, arguments: list[str], variables: dict[str, str]) -> None:
        self._screen, terminal = os.openpty()
        self._shown = b""
        self.process = subprocess.Popen(
            [*probe.command, *arguments],
            env=probe.variables | _FRENCH | variables,
            preexec_fn=lambda: os.login_tty(terminal),
        )
        os.close(terminal)

    def wait_for(self, words: str) -> str:
        """Gives all that has been shown."""
        deadline = time.monotonic() + PATIENCE_S
        while words.encode() not in self._shown:
            more = b""
            if select.select([self._screen], [], [], max(deadline - time.monotonic(), 0))[0]:
                with suppress(OSError):
                    more = os.read(self._screen, 65536)
            expect(more, f"{words!r} is not in {self._shown[-2000:]!r}")
            self._shown += more
        return self._shown.decode(errors="replace")

    def type(self, keys: str) -> None:
        os.write(self._screen, keys.encode())

    def close(self) -> int:
        """Gives the program's exit status."""
        if self._screen != -1:
            os.close(self._screen)
            self._screen = -1
        return self.process.wait(PATIENCE_S)


@contextmanager
def window(probe: Probe, line: str = "", **variables: str) -> Iterator[Window]:
    opened = Window(probe, line.split(), variables)
    try:
        yield opened
    finally:
        opened.process.kill()
        opened.close()


def _recorder(name: str) -> Path:
    """Makes a program that writes its arguments and its library path into `name`.txt."""
    path = Path(name).absolute()
    path.write_text('#!/bin/sh\necho "$* ${LD_LIBRARY_PATH-unset}" >> "$0.txt"\n')
    path.chmod(0o755)
    return path.with_suffix(".txt")


def _recorded(file: Path, count: int) -> list[str]:
    deadline = time.monotonic() + PATIENCE_S
    while not (file.exists() and file.read_text().count("\n") >= count):
        expect(time.monotonic() < deadline, f"{file.stem} was not started")
        time.sleep(0.05)
    return file.read_text().splitlines()


def opens_on_a_double_click(probe: Probe) -> str:
    opened = _recorder("browser")
    with window(probe, BROWSER="./browser") as first:
        shown = first.wait_for("ferme cette fenêtre")
        expect("Inviter" in shown, shown)
        url = ADDRESS.findall(shown)[0]
        make_a_move(url)
        _recorded(opened, 1)
        probe.run("", "", 0, BROWSER="./browser")
        expect(_recorded(opened, 2) == [f"{url} unset"] * 2, opened.read_text())
        expect(first.close() == 0, f"closing the window gave status {first.process.returncode}")
    # SQLite removes its log only when it is closed in good order.
    expect(not any(Path().rglob("carnet-de-cartes/*-wal")), "the database was left open")
    return "opens the browser on one table when started twice, and stops with its window"


def keeps_an_error_in_sight(probe: Probe) -> str:
    (database,) = Path().rglob("carnet-de-cartes/carnet.sqlite3")
    database.write_text("This is no database.")
    with window(probe) as failed:
        expect("abîmé" in failed.wait_for("Entrée"), "the error is not shown")
        expect(failed.process.poll() is None, "the window would have closed")
        failed.type("\n")
        failed.wait_for("\r\n\r\n")  # On macOS, a process cannot end with its echo unread.
        expect(failed.process.wait(PATIENCE_S) == 2, "the status is not 2")
    database.unlink()
    return "waits for Enter after an error"


def plays_full_screen(probe: Probe) -> str:
    with window(probe, "play bataille --seed 1 --data screen") as game:
        game.wait_for("\x1b[?1049h")
        game.wait_for("Espace")
        game.type("?")
        game.wait_for("but du jeu")
        game.process.send_signal(signal.SIGTERM)
        expect("Traceback" not in game.wait_for("\x1b[?1049l"), "the full screen failed")
    return "plays on the full screen"


def asks_the_desktop_for_a_window(probe: Probe) -> str:
    started = _recorder("xdg-terminal-exec")
    desktop = probe.variables | {"DISPLAY": ":none", "PATH": f"{Path.cwd()}:/bin"}
    nowhere = subprocess.DEVNULL
    subprocess.run(
        probe.command, env=desktop, stdin=nowhere, stdout=nowhere, stderr=nowhere, timeout=60
    )
    expect(_recorded(started, 1) == [f"{probe.command[-1]} unset"], started.read_text())
    return "opens a terminal when the file manager gives it none"


CHECKS = [opens_on_a_double_click, keeps_an_error_in_sight, plays_full_screen]
if sys.platform == "linux":
    CHECKS.append(asks_the_desktop_for_a_window)
