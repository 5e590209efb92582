"""The lock that keeps a second server out of a data folder."""

import re
import sqlite3
from pathlib import Path

from carnet.server.database import storage_error
from carnet.server.errors import ServerError

_ADDRESS = re.compile(r"http://127\.0\.0\.1:\d+/[\w./~-]*", re.ASCII)


class FolderLock:
    """An open transaction on an empty SQLite file.

    SQLite knows how to lock a file on every system, and the lock ends with the process.
    """

    def __init__(self, folder: Path) -> None:
        self._address_file = folder / "address.txt"
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._held = _lock(folder / "server.lock")
            self._address_file.unlink(missing_ok=True)
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise self._taken(folder) from None
            raise storage_error(error, folder) from error

    def write_address(self, address: str) -> None:
        """A second server on this folder reads this address, and sends its user there."""
        try:
            self._address_file.write_text(address, encoding="utf-8")
        except OSError as error:
            raise storage_error(error, self._address_file) from error

    def close(self) -> None:
        self._held.close()

    def _taken(self, folder: Path) -> ServerError:
        try:
            address = self._address_file.read_text(encoding="utf-8", errors="replace")
        except OSError:
            address = ""
        # The address goes to a browser, so it must be this computer's.
        address = address if _ADDRESS.fullmatch(address) else ""
        return ServerError("running" if address else "starting", address=address, path=folder)


def _lock(path: Path) -> sqlite3.Connection:
    held = sqlite3.connect(path, timeout=0.2, isolation_level=None, check_same_thread=False)
    try:
        held.execute("PRAGMA journal_mode = OFF")
        held.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error:
        held.close()
        raise
    return held
