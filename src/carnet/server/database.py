"""Tables, moves and finished matches in SQLite. The calls are those of `host.Store`, but block."""

import errno
import os
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import chain
from pathlib import Path, PurePath
from typing import Any
from urllib.parse import quote

import msgspec

from carnet.host.store import Batch, SavedMatch, SavedTable
from carnet.room.saving import MoveRow
from carnet.server.errors import ServerError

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
    """,
    """
    CREATE TABLE classes (
        code TEXT PRIMARY KEY, used_at INTEGER NOT NULL, state BLOB NOT NULL, tables TEXT NOT NULL
    );
    """,
]

# One statement for all the moves of a batch: executemany would wait for the GIL after each row.
_ADD_MOVES = (
    "INSERT OR REPLACE INTO moves SELECT "
    + ", ".join(f"json_extract(value, '$[{column}]')" for column in range(6))
    + " FROM json_each(?)"
)
_READ_MOVES = """
    SELECT json_group_array(json_array(round, number, at, seat, action)) FROM (
        SELECT * FROM moves WHERE code = ? AND (round, number) > (?, ?)
        ORDER BY round, number LIMIT ?
    )
"""
_ROWS_A_STATEMENT = 200
_CLASS_TABLES = "SELECT value FROM classes, json_each(classes.tables)"
_UNPLAYED = f"""
    SELECT code FROM tables WHERE used_at <= ? AND code NOT IN ({_CLASS_TABLES})
    AND NOT EXISTS (SELECT 1 FROM moves WHERE moves.code = tables.code)
    AND NOT EXISTS (SELECT 1 FROM games WHERE games.code = tables.code)
"""
_OLDEST = f"""
    SELECT code FROM tables WHERE used_at <= ? AND code NOT IN ({_CLASS_TABLES})
    ORDER BY used_at LIMIT ?
"""


class Database:
    def __init__(self, folder: Path) -> None:
        """Open the database, or raise `ServerError` and leave it as it was."""
        self.path = folder / FILE_NAME
        with self._translating_errors():
            _check_writable(self.path)
            version = _checked_version(self.path)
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

    def list_tables(self) -> list[tuple[str, int, bytes]]:
        """The code, time of last change in seconds and state of each that is in no class."""
        columns = "SELECT code, used_at, state FROM tables"
        return self._rows(f"{columns} WHERE code NOT IN ({_CLASS_TABLES}) ORDER BY used_at, code")

    def list_classes(self) -> list[tuple[str, int, bytes]]:
        return self._rows("SELECT code, used_at, state FROM classes ORDER BY used_at, code")

    def class_codes(self) -> set[str]:
        return {code for (code,) in self._rows("SELECT code FROM classes")}

    def read_class(self, code: str) -> bytes | None:
        found = self._rows("SELECT state FROM classes WHERE code = ?", code)
        return found[0][0] if found else None

    def read_table(self, code: str, most_moves: int = -1) -> SavedTable | None:
        found = self._rows("SELECT state FROM tables WHERE code = ?", code)
        return (found[0][0], self.read_moves(code, (0, -1), most_moves)) if found else None

    def read_moves(self, code: str, after: tuple[int, int], most: int) -> list[MoveRow]:
        """Those after a match's number and a move's index. SQLite gathers them with no GIL."""
        ((rows,),) = self._rows(_READ_MOVES, code, *after, most)
        return sorted(msgspec.json.decode(rows, type=list[MoveRow]))

    def recent_state(self, code: str, within_ms: int) -> bytes | None:
        query = "SELECT state FROM tables WHERE code = ? AND used_at > ?"
        found = self._rows(query, code, _seconds_ago(within_ms))
        return found[0][0] if found else None

    def read_match(self, code: str, number: int) -> SavedMatch | None:
        query = "SELECT record, seats FROM games WHERE code = ? AND round = ?"
        found = self._rows(query, code, number)
        return found[0] if found else None

    def write(self, batch: Batch) -> None:
        now = _seconds_ago(0)
        with self._transaction() as db:
            _put(db, "tables", [(code, now, state) for code, state in batch.states.items()])
            if batch.moves:
                db.execute(_ADD_MOVES, (msgspec.json.encode(batch.moves).decode(),))
            _put(db, "games", batch.matches)
            for match in batch.matches:
                db.execute("DELETE FROM moves WHERE code = ? AND round <= ?", match[:2])
            for code, (state, tables) in batch.classes.items():
                row = (code, now, state, msgspec.json.encode(tables).decode())
                db.execute("INSERT OR REPLACE INTO classes VALUES (?, ?, ?, ?)", row)
            if batch.erased:
                _delete_tables(db, list(batch.erased))
        if batch.erased:
            # Until it is emptied, the log still holds the pages as they were.
            self._rows("PRAGMA wal_checkpoint(TRUNCATE)")

    def purge(self, keep: set[str], unplayed_ms: int, forgotten_ms: int, most: int) -> set[str]:
        self._delete(keep, _UNPLAYED, _seconds_ago(unplayed_ms))
        self._delete(keep, _OLDEST, _seconds_ago(forgotten_ms), max(len(self.codes()) - most, 0))
        return self.codes()

    def try_writing(self) -> None:
        """Write about as much as a busy moment would, and keep none of it."""
        with self._transaction() as db:
            db.execute("INSERT INTO tables VALUES ('', 0, randomblob(65536))")
            db.execute("DELETE FROM tables WHERE code = ''")

    def _delete(self, keep: set[str], selection: str, *values: int) -> None:
        if codes := [code for (code,) in self._rows(selection, *values) if code not in keep]:
            with self._transaction() as db:
                _delete_tables(db, codes)

    def compact(self) -> None:
        """Write the whole file again, without what older releases left in its free space."""
        self._rows("VACUUM")
        self._rows("PRAGMA wal_checkpoint(TRUNCATE)")

    def _prepare(self, version: int) -> None:
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute("PRAGMA synchronous = FULL")
        # On macOS, a plain sync leaves the data in the drive's cache.
        self._db.execute("PRAGMA fullfsync = ON")
        # Deleted rows are overwritten, so that an erased name cannot be read in the file.
        self._db.execute("PRAGMA secure_delete = ON")
        if version < len(MIGRATIONS):
            self._db.executescript(
                f"BEGIN; {';'.join(MIGRATIONS[version:])};"
                f"PRAGMA application_id = {APPLICATION_ID};"
                f"PRAGMA user_version = {len(MIGRATIONS)}; COMMIT"
            )

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self._translating_errors():
            return self._db.execute(query, values).fetchall()

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._translating_errors(), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield self._db

    @contextmanager
    def _translating_errors(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error) as error:
            raise storage_error(error, self.path) from error


def storage_error(error: OSError | sqlite3.Error, path: Path) -> ServerError:
    kind = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if kind == sqlite3.SQLITE_FULL or getattr(error, "errno", 0) in (errno.ENOSPC, errno.EDQUOT):
        return ServerError("disk_full", path=path)
    if kind in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return ServerError("damaged", path=path)
    return ServerError("unwritable", path=path, cause=getattr(error, "strerror", None) or error)


def read_only_uri(path: PurePath) -> str:
    """SQLite refuses file://server/share: a Windows share must be written file:////server/share."""
    slashes = "" if path.as_posix().startswith("/") else "/"
    return f"file://{slashes}{quote(os.fsencode(path.as_posix()), safe='/:')}?mode=ro"


def _check_writable(path: Path) -> None:
    """SQLite opens a read-only database without a word, and fails at the first move."""
    for each in (path, path.with_name(path.name + "-wal"), path.with_name(path.name + "-shm")):
        if each.exists():
            each.open("r+b").close()


def _checked_version(path: Path) -> int:
    """The schema version of a sound database. It is opened read-only, so nothing is changed."""
    if not _size(path):
        # SQLite would take an empty file for a new database, and delete the log beside it.
        if _size(path.with_name(path.name + "-wal")):
            raise ServerError("damaged", path=path)
        return 0
    with closing(sqlite3.connect(read_only_uri(path.absolute()), uri=True)) as db:
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        ours = db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
        if version > len(MIGRATIONS):
            raise ServerError("newer", path=path, found=version, known=len(MIGRATIONS))
        blank = version == 0 and not _names_in(db)
        sound = db.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]
        # SQLite reads the missing end of a last page as zeros, which its own check may accept.
        sound &= _size(path) % db.execute("PRAGMA page_size").fetchone()[0] == 0
        complete = version < len(MIGRATIONS) or _names_in(db) >= _expected_names()
        if not (sound and complete and (blank or (ours and version > 0))):
            raise ServerError("damaged", path=path)
        return version


def _put(db: sqlite3.Connection, table: str, rows: Sequence[tuple[object, ...]]) -> None:
    """Many rows to a statement, as each statement waits for the GIL."""
    for start in range(0, len(rows), _ROWS_A_STATEMENT):
        some = rows[start : start + _ROWS_A_STATEMENT]
        places = ", ".join([f"({', '.join('?' * len(some[0]))})"] * len(some))
        db.execute(f"INSERT OR REPLACE INTO {table} VALUES {places}", list(chain(*some)))


def _delete_tables(db: sqlite3.Connection, codes: list[str]) -> None:
    """The code of a class deletes the class and its tables."""
    listed = "SELECT value FROM json_each(?1)"
    owned = f"{_CLASS_TABLES} WHERE classes.code IN ({listed})"
    for name in ("tables", "moves", "games", "classes"):
        query = f"DELETE FROM {name} WHERE code IN ({listed}) OR code IN ({owned})"
        db.execute(query, [msgspec.json.encode(codes).decode()])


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
