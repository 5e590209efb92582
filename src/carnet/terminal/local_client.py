"""The terminal as the only client of a host in its own process. Time passes only in `wait`."""

from dataclasses import dataclass, field, replace

import msgspec

from carnet.engine.errors import CarnetError
from carnet.engine.options import Options
from carnet.engine.spec import GameSpec
from carnet.games import bots_of
from carnet.host import Connection, ManualClock, Registry
from carnet.room import protocol
from carnet.room.frames import Frame, MatchInfo, RefusedFrame, TableFrame
from carnet.room.players import USUAL_LEVEL
from carnet.terminal.own_bots import OwnBots
from carnet.terminal.saves import CODE, DEVICE, SaveStore

_FRAMES: msgspec.json.Decoder[Frame] = msgspec.json.Decoder(Frame)


@dataclass(frozen=True)
class TableSettings:
    """`players` is None for the usual table. `options` and `bots` are for `game`, if it is set."""

    players: int | None = None
    people: int = 1
    names: tuple[str, ...] = ()
    level: str = USUAL_LEVEL
    options: Options = field(default_factory=dict)
    seed: int | None = None
    game: str | None = None
    # For the bots' seats in order, in place of `level`. The last goes to those that are left.
    bots: tuple[str, ...] = ()

    def fitted(self, spec: GameSpec) -> "TableSettings":
        """The nearest table that this game allows."""
        people = min(self.people, spec.players[-1])
        wanted = max(self.players or spec.usual_players, people)
        size = next((size for size in spec.players if size >= wanted), spec.players[-1])
        fitted = replace(self, players=size, people=people)
        return fitted if self.game in (None, spec.id) else replace(fitted, options={}, bots=())


class LocalClient:
    """It enters the stored table, if any. Calls may raise `CannotSave` or `OwnBotFailed`."""

    table: TableFrame

    def __init__(
        self, store: SaveStore, seed: int | None = None, own_bots: OwnBots | None = None
    ) -> None:
        self.store = store
        self._own_bots = own_bots or OwnBots()
        self.clock = ManualClock()
        # Frames that `ClientState` has not read yet.
        self.frames: list[Frame] = []
        registry = Registry(self.clock, store, seed=seed, key_of=lambda _: DEVICE)
        self._connection = Connection(registry, self)
        self.send(protocol.Enter(CODE) if store.codes() else protocol.Open())

    @property
    def match(self) -> MatchInfo:
        assert self.table.round is not None
        return self.table.round

    @property
    def over(self) -> bool:
        return self.table.phase != "playing"

    def deal(self, spec: GameSpec, settings: TableSettings) -> None:
        """Raises `Refused` if the room does not allow this table."""
        for name in [*settings.names, *[None] * settings.people][: settings.people]:
            self._demand(protocol.Sit(name=name))
        self._demand(protocol.Choose(spec.id, settings.players, settings.options))
        levels = list(settings.bots or [settings.level])
        for player in [player for player in self.table.players if player.bot]:
            level = levels.pop(0) if len(levels) > 1 else levels[0]
            if level in bots_of(spec.id):
                self._demand(protocol.SetLevel(player.id, level))
        self._demand(protocol.Start())

    def play(self, seat: int, action: str) -> None:
        self.send(protocol.Play(self.match.number, seat, action))

    def send(self, message: protocol.Request | protocol.HostMessage) -> None:
        self._connection.receive(msgspec.json.encode(message))
        self.wait(0)

    def wait(self, milliseconds: int) -> None:
        self.clock.advance(milliseconds)
        stalled = self._own_bots.idle and self.clock.due_in() is None and not self.match.paused
        self.failure = self.failure or self._own_bots.failed
        if stalled and not self.over:
            self.failure = self.failure or self._own_bots.idle
        if self.failure:
            raise self.failure

    def _demand(self, request: protocol.Request) -> None:
        self.send(request)
        if self.frames and isinstance(answer := self.frames[-1], RefusedFrame):
            raise protocol.Refused(answer.code, **answer.details)

    # The host reaches its client through the rest, which is a `carnet.host.Link`.

    failure: CarnetError | None = None

    def write(self, frames: list[bytes]) -> None:
        for frame in map(_FRAMES.decode, frames):
            if isinstance(frame, TableFrame):
                self.table = frame
            else:
                self.frames.append(frame)

    def finish(self) -> None:
        self.failure = self.store.failure or CarnetError("the table has crashed")

    cut = finish
