"""A room with one device at it: this terminal. Time passes only when it is told to."""

from dataclasses import dataclass, field, replace
from typing import Any

import msgspec

from carnet.engine.options import Options
from carnet.engine.spec import GameSpec
from carnet.games import bots_of
from carnet.room import protocol
from carnet.room.players import USUAL_LEVEL
from carnet.room.protocol import Refused
from carnet.room.room import Room
from carnet.room.saving import MoveRow

Frame = dict[str, Any]

_DEVICE = "terminal"
_CODE = "HOME"


@dataclass(frozen=True)
class Wishes:
    """What was asked for. `players` is None for the game's usual table."""

    players: int | None = None
    people: int = 1
    names: tuple[str, ...] = ()
    level: str = USUAL_LEVEL
    options: Options = field(default_factory=dict)
    seed: int | None = None
    # The game that was named, to which the options belong.
    game: str | None = None

    def fitted(self, spec: GameSpec) -> "Wishes":
        """The nearest table that this game allows."""
        people = min(self.people, spec.players[-1])
        wanted = max(self.players or spec.usual_players, people)
        size = next((size for size in spec.players if size >= wanted), spec.players[-1])
        options = self.options if self.game in (None, spec.id) else {}
        return replace(self, players=size, people=people, options=options)


class Session:
    def __init__(self, room: Room, state: bytes = b"", moves: list[MoveRow] | None = None) -> None:
        self._room = room
        self.now = 0
        self.state = state
        self.moves = moves or []
        self.table: Frame = {}
        self._frames: list[Frame] = []
        room.connect(_DEVICE, self.now)
        self._collect()

    @classmethod
    def deal(cls, spec: GameSpec, wishes: Wishes) -> "Session":
        """Raises `Refused` if the room will not have it."""
        wishes = wishes.fitted(spec)
        session = cls(Room(_CODE, wishes.seed))
        for person in range(wishes.people):
            name = wishes.names[person] if person < len(wishes.names) else None
            session._must(protocol.Sit(name=name))
        session._must(protocol.Choose(spec.id, wishes.players, wishes.options))
        for player in session.table["players"]:
            if player["bot"] and wishes.level in bots_of(spec.id):
                session._must(protocol.SetLevel(player["id"], wishes.level))
        session.deal_again()
        return session

    @classmethod
    def resume(cls, state: bytes, moves: list[MoveRow]) -> "Session":
        """Raises `CarnetError` if they are damaged."""
        return cls(Room.restore(_CODE, state, moves), state, moves)

    @property
    def round(self) -> Frame:
        round: Frame = self.table["round"]
        return round

    @property
    def over(self) -> bool:
        return bool(self.table["phase"] != "playing")

    def take_frames(self) -> list[Frame]:
        frames, self._frames = self._frames, []
        return frames

    def due_in(self) -> int | None:
        """How long until something happens by itself, if it ever does."""
        deadline = self._room.deadline()
        return None if deadline is None else max(deadline - self.now, 0)

    def wait(self, milliseconds: int) -> None:
        self.now += milliseconds
        self._room.tick(self.now)
        self._collect()

    def play(self, seat: int, action: str) -> None:
        self._send(protocol.Play(self.round["number"], seat, action, id=0))

    def ask_hint(self, seat: int) -> None:
        self._send(protocol.Hint(seat, id=0))

    def pick_gage(self, gage: str) -> None:
        self._send(protocol.PickGage(gage, id=0))

    def deal_again(self) -> None:
        self.moves = []
        self._must(protocol.Start())

    def _must(self, request: protocol.Request) -> None:
        request.id = 0
        self._send(request)
        answer = self._frames.pop()
        if answer["type"] == "refused":
            raise Refused(answer["code"], **answer["details"])

    def _send(self, request: protocol.Request) -> None:
        self._room.receive(_DEVICE, request, self.now)
        self._collect()

    def _collect(self) -> None:
        output = self._room.drain()
        self.state = output.state or self.state
        self.moves += output.moves
        for _, typed in output.frames:
            frame = msgspec.json.decode(msgspec.json.encode(typed))
            if frame["type"] == "table":
                self.table = frame
            else:
                self._frames.append(frame)
