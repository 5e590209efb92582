"""A room as stored: a small state that is replaced, and moves that are appended."""

from dataclasses import dataclass, field

import msgspec
from msgspec import Struct

from carnet.engine import record
from carnet.engine.errors import IllegalAction, InvalidRecord
from carnet.engine.raw_match import RawMatch
from carnet.games import find_game
from carnet.room.live_match import Round
from carnet.room.lobby import Party
from carnet.room.players import Player
from carnet.room.protocol import Frame

STATE_VERSION = 1

# (round, index, time, seat, action)
MoveRow = tuple[int, int, int, int, str]


@dataclass
class Output:
    """What a room has to say. Store `state`, `moves` and `finished` before sending `frames`."""

    frames: list[tuple[str, Frame]] = field(default_factory=list)
    state: bytes | None = None
    moves: list[MoveRow] = field(default_factory=list)
    # (round, record, seats), the last two as JSON. That round's moves may then be deleted.
    finished: list[tuple[int, str, str]] = field(default_factory=list)
    # Devices to close, once their frames are sent.
    dropped: list[str] = field(default_factory=list)


class SavedRound(Struct):
    number: int
    record: str
    now: int
    seats: list[Player]
    guided: bool
    ends_at: int | None
    gages: list[str]
    gage: str | None
    paused: bool = False


class State(Struct):
    version: int
    seed: int | None
    devices: list[str]
    party: Party
    rounds: int
    finished: list[tuple[int, str]]
    round: SavedRound | None
    founder: str | None = None


class _Versioned(Struct):
    version: int


def decode_state(data: bytes) -> State:
    """Raises `InvalidRecord`."""
    try:
        if msgspec.json.decode(data, type=_Versioned).version > STATE_VERSION:
            raise InvalidRecord("this table was saved by a newer version of carnet")
        return msgspec.json.decode(data, type=State)
    except msgspec.DecodeError as error:
        raise InvalidRecord(f"this table's saved state is damaged: {error}") from None


def save_round(round: Round) -> SavedRound:
    return SavedRound(
        round.number,
        round.record(),
        round.now,
        round.seats,
        round.script is not None,
        round.ends_at,
        round.gages,
        round.gage,
        round.paused,
    )


def restore_round(saved: SavedRound, party: Party, moves: list[MoveRow]) -> Round:
    raw_match = record.read(saved.record, find_game)
    if raw_match.game.outcome is None:
        _replay(raw_match, [row for row in moves if row[0] == saved.number])
        raw_match.run_to(saved.now)
    # A seat and its player must be one object again, so that a change to either shows in both.
    by_id = {player.id: player for player in party.players}
    seats = [by_id.get(player.id, player) for player in saved.seats]
    round = Round(saved.number, raw_match, seats, saved.guided)
    round.ends_at, round.gages, round.gage = saved.ends_at, saved.gages, saved.gage
    round.paused = saved.paused
    return round


def move_rows(round: Round, start: int) -> list[MoveRow]:
    return [
        (round.number, index, at, seat, round.spec.verbs.text(action))
        for index, (at, seat, action) in enumerate(round.raw_match.moves[start:], start)
    ]


def _replay(raw_match: RawMatch, rows: list[MoveRow]) -> None:
    for _, index, at, seat, text in rows:
        try:
            if index != len(raw_match.moves) or not 0 <= seat < raw_match.setup.players:
                raise IllegalAction("it is out of place")
            action = raw_match.setup.spec.verbs.parse(text)
            raw_match.run_to(at)
            raw_match.check(seat, action)
        except IllegalAction as error:
            raise InvalidRecord(f"saved move {index + 1} is damaged: {error}") from None
        raw_match.apply(seat, action)
