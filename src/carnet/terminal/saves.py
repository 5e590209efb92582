"""One file for each game holds its unfinished match: the room's state, and its moves."""

import errno
import os
from concurrent.futures import Future
from contextlib import suppress
from itertools import count
from pathlib import Path

import msgspec
from msgspec import Raw, Struct

from carnet.disk import write_whole
from carnet.engine.errors import CarnetError
from carnet.host.store import Batch, SavedMatch, SavedTable, StorageError, settle
from carnet.room.frames import PlayerInfo, TableFrame
from carnet.room.players import ANIMALS
from carnet.room.room import Room
from carnet.room.saving import STATE_VERSION, MoveRow, decode_state

VERSION = 1
CODE, DEVICE = "HOME", "terminal"
_LARGEST = 20 << 20


class _Versioned(Struct):
    version: int


class _Save(_Versioned):
    room: Raw
    moves: list[MoveRow]


class CannotSave(StorageError):
    """Its arguments are the file and the `OSError`."""


class SaveStore:
    """The host's `Store`, for one table and no finished match. With no `path` it writes nothing."""

    def __init__(self, path: Path | None, saved: SavedTable | None = None) -> None:
        self._path = path
        self._state, self.moves = saved or (b"", [])
        self.failure: CannotSave | None = None

    def codes(self) -> set[str]:
        return {CODE} if self._state else set()

    def read_table(self, code: str) -> Future[SavedTable | None]:
        return settle(Future(), lambda: (self._state, self.moves))

    def read_match(self, code: str, number: int) -> Future[SavedMatch | None]:
        return settle(Future(), lambda: None)

    def purge(self, *_: object, **__: object) -> Future[set[str]]:
        return settle(Future(), self.codes)

    def write(self, batch: Batch) -> Future[None]:
        return settle(Future(), self._write, batch)

    def _write(self, batch: Batch) -> None:
        self._state = next(iter(batch.states.values()), self._state)
        self.moves = [] if batch.matches else self.moves + [row[1:] for row in batch.moves]
        if self._path is None:
            return
        state = decode_state(self._state)
        if batch.matches:
            # If the file cannot be removed, its match is merely offered again.
            with suppress(OSError):
                self._path.unlink()
        # Until a match is dealt, the earlier save stays.
        elif state.match and state.match.number not in dict(state.finished):
            save = _Save(VERSION, Raw(self._state), self.moves)
            try:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                write_whole(self._path, msgspec.json.encode(save))
            except OSError as error:
                self.failure = CannotSave(self._path, error)
                raise self.failure from error


class SaveFile:
    """A game's file. One that cannot be used is left alone, and the next name is taken."""

    def __init__(self, folder: Path, game: str) -> None:
        self.saved: SavedTable | None = None
        self.seats: list[PlayerInfo] = []
        # Each file, with the variant of `terminal.saves.unusable` that says why.
        self.unusable: list[tuple[Path, str]] = []
        names = (f"{game}-{n}.json" if n > 1 else f"{game}.json" for n in count(1))
        # Unlike Path.exists, lexists is false in a folder that cannot be read.
        self.path = next(folder / name for name in names if not os.path.lexists(folder / name))
        for path in [*folder.glob(f"{game}.json"), *sorted(folder.glob(f"{game}-[0-9]*.json"))]:
            try:
                why = self._read(path, game)
            except OSError:
                why = "unreadable"
            # An edited file can decode well and still contradict itself.
            except (CarnetError, msgspec.DecodeError, ValueError, LookupError, RecursionError):
                why = "damaged"
            if why:
                self.unusable.append((path, why))

    def _read(self, path: Path, game: str) -> str | None:
        """Takes the first usable file. Returns why this one is not."""
        if not path.is_file() or path.stat().st_size > _LARGEST:
            return "damaged"
        data = path.read_bytes()
        if msgspec.json.decode(data, type=_Versioned).version > VERSION:
            return "newer"
        save = msgspec.json.decode(data, type=_Save)
        if msgspec.json.decode(save.room, type=_Versioned).version > STATE_VERSION:
            return "newer"
        # A trial in a room of its own, because the host would log a damaged table as a crash.
        room = Room.restore(CODE, bytes(save.room), save.moves)
        room.connect(DEVICE, 0)
        (table,) = [frame for _, frame in room.drain().frames if isinstance(frame, TableFrame)]
        if table.phase != "playing" or table.round is None or table.round.game != game:
            return "damaged"
        seats = table.round.seats
        animals_known = all(player.animal in ANIMALS for player in seats)
        if not (animals_known and any(p.mine for p in seats) and len(seats) == table.next.size):
            return "damaged"
        if self.saved is None:
            self.path, self.saved, self.seats = path, (bytes(save.room), save.moves), seats
        return None


def check_folder(folder: Path) -> None:
    """Raises `OSError` now if a game could not be saved there later. It creates nothing."""
    nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
    if not nearest.is_dir():
        raise OSError(errno.ENOTDIR, "")
    if not os.access(nearest, os.W_OK | os.X_OK):
        raise OSError(errno.EACCES, "")
