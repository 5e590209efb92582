"""What a table holds back for one transaction: the rows, then the frames that show them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from carnet.host.store import Batch
from carnet.room.frames import GameFrame, TableFrame
from carnet.room.saving import MatchRow, MoveRow


class Client(Protocol):
    """One `Connection`."""

    address: str | None
    # How many of its requests are waiting for their table's turn.
    waiting: int

    def send(self, frames: list[bytes]) -> None: ...

    def ping(self) -> None: ...

    def close(self, code: str | None) -> None:
        """A code is sent in a `closed` frame. Without one, the client will reconnect."""


@dataclass(slots=True)
class Outbox:
    since: int
    state: bytes | None = None
    moves: list[MoveRow] = field(default_factory=list)
    matches: list[MatchRow] = field(default_factory=list)
    erased: bool = False
    frames: dict[Client, list[bytes]] = field(default_factory=dict)
    then: list[Callable[[], None]] = field(default_factory=list)
    # Where each client's `table` frame is, while a newer one of the same phase may replace it.
    _tables: dict[Client, tuple[int, str]] = field(default_factory=dict)

    @property
    def has_rows(self) -> bool:
        return bool(self.state or self.moves or self.matches or self.erased)

    def add(self, client: Client, frame: object, text: bytes) -> None:
        frames = self.frames.setdefault(client, [])
        if type(frame) is TableFrame:
            place, phase = self._tables.get(client, (0, None))
            if phase == frame.phase:
                frames[place] = text
                return
            self._tables[client] = len(frames), frame.phase
        elif self._tables and type(frame) is GameFrame:
            # A table frame may not overtake the moves that led to it.
            self._tables.pop(client, None)
        frames.append(text)

    def fill(self, batch: Batch, code: str) -> None:
        if self.state is not None:
            batch.states[code] = self.state
        batch.moves += [(code, *move) for move in self.moves]
        batch.matches += [(code, *match) for match in self.matches]
        if self.erased:
            batch.erased.add(code)

    def deliver(self) -> None:
        for client, frames in self.frames.items():
            client.send(frames)
        for step in self.then:
            step()
