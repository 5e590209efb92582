"""Starts the command in the program that `scripts/app` builds, which people double-click."""

import multiprocessing
import os
import shutil
import stat
import sys
import traceback
from contextlib import suppress

from carnet import cli
from carnet.booklet import worker
from carnet.cli.console import echo
from carnet.cli.errors import INTERRUPTED
from carnet.cli.language import texts

# Linux has no one way to open a terminal. Each of these runs the command that follows it.
_TERMINALS = [
    "xdg-terminal-exec",
    "x-terminal-emulator -e",
    "ptyxis --",
    "gnome-terminal --",
    "kgx --",
    "konsole -e",
    "xfce4-terminal -x",
    "mate-terminal -x",
    "qterminal -e",
    "xterm -e",
]


def main() -> None:
    multiprocessing.freeze_support()
    _keep_libraries_from_other_programs()
    if sys.argv[1:] == [worker.PROGRAM_FLAG]:
        worker.work()
    elif sys.argv[1:] or "_CARNET_COMPLETE" in os.environ:
        cli.main()
    else:
        _move_to_a_window()
        _serve_and_keep_errors_in_sight()


def _keep_libraries_from_other_programs() -> None:
    """A browser that inherited PyInstaller's library path would load our libraries, and crash."""
    if sys.platform == "win32":
        import ctypes

        # Unlike the folder that PyInstaller set, one that is added is not inherited.
        os.add_dll_directory(vars(sys)["_MEIPASS"])
        ctypes.windll.kernel32.SetDllDirectoryW(None)
    elif sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
        # Our own workers then set the path again for themselves.
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def _move_to_a_window() -> None:
    """A Linux file manager gives no terminal, so the table would run with nothing to close."""
    on_desktop = sys.platform == "linux" and {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys()
    if not on_desktop or any(map(os.isatty, range(3))):
        return
    with suppress(OSError):
        if stat.S_ISFIFO(os.fstat(1).st_mode):  # Another program is reading.
            return
    for name, *flags in map(str.split, _TERMINALS):
        if path := shutil.which(name):
            with suppress(OSError):
                os.execv(path, [name, *flags, sys.executable])


def _serve_and_keep_errors_in_sight() -> None:
    """The window closes with the program, so after an error it waits for Enter."""
    try:
        status = cli.main(standalone_mode=False)
    except Exception:
        traceback.print_exc()
        status = 1
    if status and status != INTERRUPTED and sys.stdin.isatty():
        with suppress(OSError):
            echo(texts().text("cli.press_enter"), err=True)
            sys.stdin.readline()
    sys.exit(status)
