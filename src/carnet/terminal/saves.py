"""The unfinished game of each kind, kept as the room gives it: its state and its moves."""

import errno
import os
from contextlib import suppress
from itertools import count
from pathlib import Path

import msgspec
from msgspec import Raw, Struct

from carnet.disk import write_whole
from carnet.engine.errors import CarnetError
from carnet.room.players import ANIMALS
from carnet.room.saving import STATE_VERSION, MoveRow
from carnet.terminal.session import Session

VERSION = 1
_LARGEST = 20 << 20


class _Versioned(Struct):
    version: int


class _Save(_Versioned):
    room: Raw
    moves: list[MoveRow]


class _Unusable(Exception):
    """Its argument is a variant of `terminal.saves.unusable`."""


class Slot:
    """Where one game is saved. A file that cannot be used is left alone, for the next name."""

    def __init__(self, folder: Path, game: str) -> None:
        self.saved: Session | None = None
        self.unusable: list[tuple[Path, str]] = []
        names = (f"{game}-{n}.json" if n > 1 else f"{game}.json" for n in count(1))
        # Unlike Path.exists, lexists is false in a folder that cannot be read.
        self.path = next(folder / name for name in names if not os.path.lexists(folder / name))
        for path in [*folder.glob(f"{game}.json"), *sorted(folder.glob(f"{game}-[0-9]*.json"))]:
            try:
                session = _read(path, game)
            except _Unusable as why:
                self.unusable.append((path, str(why)))
            else:
                if self.saved is None:
                    self.path, self.saved = path, session

    def keep(self, session: Session) -> None:
        """Save it whole or not at all, or forget it if it is over. Raises `OSError`."""
        if session.over:
            with suppress(FileNotFoundError, NotADirectoryError):
                self.path.unlink()
            return
        self.path.parent.mkdir(parents=True, exist_ok=True)
        save = _Save(VERSION, Raw(session.state), session.moves)
        write_whole(self.path, msgspec.json.encode(save))


def check_folder(folder: Path) -> None:
    """Raises `OSError` now if a game could not be saved there later. It creates nothing."""
    nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
    if not nearest.is_dir():
        raise OSError(errno.ENOTDIR, "")
    if not os.access(nearest, os.W_OK | os.X_OK):
        raise OSError(errno.EACCES, "")


def _read(path: Path, game: str) -> Session:
    try:
        if not path.is_file() or path.stat().st_size > _LARGEST:
            raise _Unusable("damaged")
        data = path.read_bytes()
        if msgspec.json.decode(data, type=_Versioned).version > VERSION:
            raise _Unusable("newer")
        save = msgspec.json.decode(data, type=_Save)
        if msgspec.json.decode(save.room, type=_Versioned).version > STATE_VERSION:
            raise _Unusable("newer")
        session = Session.resume(bytes(save.room), save.moves)
    except OSError:
        raise _Unusable("unreadable") from None
    # An edited file can decode well and still contradict itself.
    except (CarnetError, msgspec.DecodeError, ValueError, LookupError, RecursionError):
        raise _Unusable("damaged") from None
    if session.over or session.round["game"] != game:
        raise _Unusable("damaged")
    seats = session.round["seats"]
    if not any(p["mine"] for p in seats) or any(p["animal"] not in ANIMALS for p in seats):
        raise _Unusable("damaged")
    if len(seats) != session.table["next"]["size"]:
        raise _Unusable("damaged")
    return session
