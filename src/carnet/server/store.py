"""Tables, moves and finished games in SQLite. Calls block: `Writer` keeps them off the loop."""

import errno
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec

from carnet.room.saving import MoveRow
from carnet.server.problem import Problem

FILE_NAME = "carnet.sqlite3"
APPLICATION_ID = int.from_bytes(b"Cart")

# The schema version is the number of scripts that have run. Append; never edit.
MIGRATIONS = [
    """
    CREATE TABLE tables (
        code TEXT PRIMARY KEY, used_at INTEGER NOT NULL, state BLOB NOT NULL
    );
    CREATE TABLE moves (
        code TEXT NOT NULL, round INTEGER NOT NULL, number INTEGER NOT NULL,
        at INTEGER NOT NULL, seat INTEGER NOT NULL, action TEXT NOT NULL,
        PRIMARY KEY (code, round, number)
    ) WITHOUT ROWID;
    CREATE TABLE games (
        code TEXT NOT NULL, round INTEGER NOT NULL, record TEXT NOT NULL, seats TEXT NOT NULL,
        PRIMARY KEY (code, round)
    );
    """
]

# One statement for all the moves of a batch: executemany would wait for the GIL after each row.
_ADD_MOVES = (
    "INSERT OR REPLACE INTO moves SELECT "
    + ", ".join(f"json_extract(value, '$[{column}]')" for column in range(6))
    + " FROM json_each(?)"
)
_UNPLAYED = """
    SELECT code FROM tables WHERE used_at <= ?
    AND NOT EXISTS (SELECT 1 FROM moves WHERE moves.code = tables.code)
    AND NOT EXISTS (SELECT 1 FROM games WHERE games.code = tables.code)
"""


@dataclass
class Batch:
    """What one transaction writes. Each row starts with its table's code."""

    states: dict[str, bytes] = field(default_factory=dict)
    moves: list[tuple[str, int, int, int, int, str]] = field(default_factory=list)
    games: list[tuple[str, int, str, str]] = field(default_factory=list)


class Store:
    def __init__(self, folder: Path) -> None:
        """Open the database, or raise `Problem` and leave it as it was."""
        self.path = folder / FILE_NAME
        with self._explained():
            version = _inspect(self.path)
            self._db = sqlite3.connect(self.path, isolation_level=None, check_same_thread=False)
            try:
                self._prepare(version)
            except sqlite3.Error:
                self._db.close()
                raise

    def close(self) -> None:
        self._db.close()

    def codes(self) -> set[str]:
        return {code for (code,) in self._rows("SELECT code FROM tables")}

    def table(self, code: str) -> tuple[bytes, list[MoveRow]] | None:
        found = self._rows("SELECT state FROM tables WHERE code = ?", code)
        moves = "SELECT round, number, at, seat, action FROM moves WHERE code = ? ORDER BY 1, 2"
        return (found[0][0], self._rows(moves, code)) if found else None

    def game(self, code: str, number: int) -> tuple[str, str] | None:
        """The record and the seats of a finished game."""
        query = "SELECT record, seats FROM games WHERE code = ? AND round = ?"
        found = self._rows(query, code, number)
        return found[0] if found else None

    def unplayed(self, for_ms: int) -> set[str]:
        """Tables that never saw a move, and have not changed for so long."""
        return {code for (code,) in self._rows(_UNPLAYED, _seconds_ago(for_ms))}

    def forgotten(self, for_ms: int, most: int) -> set[str]:
        """The `most` oldest tables among those that have not changed for so long."""
        query = "SELECT code FROM tables WHERE used_at <= ? ORDER BY used_at LIMIT ?"
        return {code for (code,) in self._rows(query, _seconds_ago(for_ms), max(most, 0))}

    def write(self, batch: Batch) -> None:
        now = _seconds_ago(0)
        with self._transaction() as db:
            for code, state in batch.states.items():
                db.execute("INSERT OR REPLACE INTO tables VALUES (?, ?, ?)", (code, now, state))
            if batch.moves:
                db.execute(_ADD_MOVES, (msgspec.json.encode(batch.moves).decode(),))
            for game in batch.games:
                db.execute("INSERT OR REPLACE INTO games VALUES (?, ?, ?, ?)", game)
                db.execute("DELETE FROM moves WHERE code = ? AND round <= ?", game[:2])

    def delete(self, codes: Iterable[str]) -> None:
        listed = [msgspec.json.encode(list(codes)).decode()]
        with self._transaction() as db:
            for name in ("tables", "moves", "games"):
                query = f"DELETE FROM {name} WHERE code IN (SELECT value FROM json_each(?))"
                db.execute(query, listed)

    def probe(self) -> None:
        """Write about as much as a busy moment would, and keep none of it."""
        with self._transaction() as db:
            db.execute("INSERT INTO tables VALUES ('', 0, randomblob(65536))")
            db.execute("DELETE FROM tables WHERE code = ''")

    def _prepare(self, version: int) -> None:
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute("PRAGMA synchronous = FULL")
        if version < len(MIGRATIONS):
            self._db.executescript(
                f"BEGIN; {';'.join(MIGRATIONS[version:])};"
                f"PRAGMA application_id = {APPLICATION_ID};"
                f"PRAGMA user_version = {len(MIGRATIONS)}; COMMIT"
            )

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self._explained():
            return self._db.execute(query, values).fetchall()

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._explained(), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield self._db

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error) as error:
            raise storage_problem(error, self.path) from error


def storage_problem(error: OSError | sqlite3.Error, path: Path) -> Problem:
    kind = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if kind == sqlite3.SQLITE_FULL or getattr(error, "errno", 0) in (errno.ENOSPC, errno.EDQUOT):
        return Problem("disk_full", path=path)
    if kind in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return Problem("damaged", path=path)
    return Problem("unwritable", path=path, cause=getattr(error, "strerror", None) or error)


def _inspect(path: Path) -> int:
    """The schema version of a sound database. Opened read-only, so even closing writes nothing."""
    if not _size(path):
        # SQLite would take an empty file for a new database, and delete the log beside it.
        if _size(path.with_name(path.name + "-wal")):
            raise Problem("damaged", path=path)
        return 0
    with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as db:
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        ours = db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
        if version > len(MIGRATIONS):
            raise Problem("newer", path=path, found=version, known=len(MIGRATIONS))
        blank = version == 0 and not _names_in(db)
        sound = db.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]
        whole = version < len(MIGRATIONS) or _names_in(db) >= _expected_names()
        if not (sound and whole and (blank or (ours and version > 0))):
            raise Problem("damaged", path=path)
        return version


def _names_in(db: sqlite3.Connection) -> set[str]:
    return {name for (name,) in db.execute("SELECT name FROM sqlite_master")}


def _expected_names() -> set[str]:
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(";".join(MIGRATIONS))
        return _names_in(db)


def _seconds_ago(ms: int) -> int:
    return int(time.time() - ms / 1000)


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0
