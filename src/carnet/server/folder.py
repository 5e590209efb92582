"""The data folder, which one server holds at a time."""

import sqlite3
from pathlib import Path

from carnet.server.problem import Problem
from carnet.server.store import storage_problem


class FolderLock:
    """An open transaction on an empty SQLite file.

    SQLite knows how to lock a file on every system, and the lock dies with the process.
    """

    def __init__(self, folder: Path) -> None:
        self._note = folder / "address.txt"
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._held = _lock(folder / "server.lock")
            self._note.unlink(missing_ok=True)
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise self._taken(folder) from None
            raise storage_problem(error, folder) from error

    def announce(self, address: str) -> None:
        """Leave word of where this server is, for a second one to pass on."""
        try:
            self._note.write_text(address, encoding="utf-8")
        except OSError as error:
            raise storage_problem(error, self._note) from error

    def release(self) -> None:
        self._held.close()

    def _taken(self, folder: Path) -> Problem:
        try:
            address = self._note.read_text(encoding="utf-8", errors="replace")
        except OSError:
            address = ""
        return Problem("running" if address else "starting", address=address, path=folder)


def _lock(path: Path) -> sqlite3.Connection:
    held = sqlite3.connect(path, timeout=0.2, isolation_level=None, check_same_thread=False)
    try:
        held.execute("PRAGMA journal_mode = OFF")
        held.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error:
        held.close()
        raise
    return held
