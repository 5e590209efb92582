"""Which tables were opened to the local network, so that their phones find them after a restart."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from carnet.disk import write_whole
from carnet.engine.errors import InvalidRecord
from carnet.host.limits import DAY_MS
from carnet.room.saving import decode_state
from carnet.server.database import Database

FILE_NAME = "invited.txt"
# Many matches are abandoned, and none of those should open the computer for ever.
_FORGOTTEN_MS = 7 * DAY_MS


class InvitedTables:
    """Each line of the file is a code and an address of this computer.

    Losing the file only costs a tap on « Inviter », so no failure of it is reported.
    """

    def __init__(self, folder: Path, database: Database) -> None:
        self._path = folder / FILE_NAME
        self._known = prune_invitations(folder, database)

    def addresses(self) -> list[str]:
        return sorted({address for _, address in self._known})

    def add(self, code: str, address: str) -> None:
        if (code, address) not in self._known:
            self._known.add((code, address))
            with suppress(OSError), self._path.open("ab") as file:
                file.write(_lines([(code, address)]))


def prune_invitations(folder: Path, database: Database) -> set[tuple[str, str]]:
    """Leaves in the file only the tables that are stored and unfinished, and returns them."""
    path, kept = folder / FILE_NAME, set()
    with suppress(OSError):
        for line in path.read_text(encoding="ascii", errors="replace").splitlines():
            code, _, address = line.partition(" ")
            if _is_unfinished(database.recent_state(code, _FORGOTTEN_MS)):
                kept.add((code, address))
        write_whole(path, _lines(sorted(kept)))
    return kept


def _lines(tables: Iterable[tuple[str, str]]) -> bytes:
    return "".join(f"{code} {address}\n" for code, address in tables).encode()


def _is_unfinished(stored: bytes | None) -> bool:
    """In its lobby, or in the middle of a match."""
    if stored is None:
        return False
    try:
        state = decode_state(stored)
    except InvalidRecord:
        return False
    return state.match is None or state.match.number not in dict(state.finished)
