"""A room as stored: a small state that is replaced, and moves that are appended."""

from collections.abc import Generator, Iterator

import msgspec
from msgspec import Struct, field

from carnet.engine import record
from carnet.engine.errors import IllegalAction, InvalidRecord
from carnet.engine.raw_match import RawMatch
from carnet.games import find_game
from carnet.room.frames import Absence, Classroom, StopCause
from carnet.room.live_match import LiveMatch
from carnet.room.lobby import Lobby
from carnet.room.players import Player
from carnet.room.tutorial import script_of

STATE_VERSION = 1

# (match number, index, time, seat, action)
MoveRow = tuple[int, int, int, int, str]
# (match number, record, seats), the last two as JSON
MatchRow = tuple[int, str, str]


class SavedMatch(Struct):
    number: int
    record: str
    now: int
    seats: list[Player]
    guided: bool
    ends_at: int | None
    gages: list[str]
    gage: str | None
    paused: bool = False
    paused_by: str | None = None
    stopped_by: StopCause | None = None
    lenders: dict[int, Player] = {}
    absences: dict[int, Absence] = {}
    small_children_tutorial: bool = False
    levels: dict[int, str] | None = None


class State(Struct):
    version: int
    seed: int | None
    devices: list[str]
    lobby: Lobby = field(name="party")
    matches_dealt: int = field(name="rounds")
    finished: list[tuple[int, str]]
    match: SavedMatch | None = field(name="round")
    founder: str | None = None
    # By match number, for those in `finished` that were stopped.
    stopped_by: dict[int, StopCause] = {}
    classroom: Classroom | None = None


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


def save_match(match: LiveMatch) -> SavedMatch:
    return SavedMatch(
        match.number,
        match.record(),
        match.now,
        match.seats,
        match.script is not None,
        match.ends_at,
        match.gages,
        match.gage,
        match.paused,
        match.paused_by,
        match.stopped_by,
        match.lenders,
        match.absences,
        match.script is not None and match.script != script_of(match.spec.id),
        match.levels,
    )


def restore_match(
    saved: SavedMatch, lobby: Lobby, moves: list[MoveRow]
) -> Generator[None, None, LiveMatch]:
    """It yields after every few moves."""
    reading = record.read_in_slices(saved.record, find_game, listening=True)
    match = _as_saved(saved, lobby, next(reading))
    for _ in reading:
        match.follow_log()
        yield
    if match.over:
        match.records[True] = saved.record
    else:
        for _ in _replay(match.raw_match, saved.number, moves):
            match.follow_log()
            yield
        match.raw_match.run_to(saved.now)
    match.follow_log()
    return match


def _as_saved(saved: SavedMatch, lobby: Lobby, raw_match: RawMatch) -> LiveMatch:
    # A seat and its player must be one object again, so that a change to either shows in both.
    by_id = {player.id: player for player in lobby.players}
    seats = [by_id.get(player.id, player) for player in saved.seats]
    game = raw_match.setup.spec.id
    script = script_of(game, saved.small_children_tutorial) if saved.guided else None
    match = LiveMatch(saved.number, raw_match, seats, script)
    match.ends_at, match.gages, match.gage = saved.ends_at, saved.gages, saved.gage
    match.paused, match.paused_by = saved.paused, saved.paused_by
    match.stopped_by, match.absences = saved.stopped_by, saved.absences
    match.levels = match.levels if saved.levels is None else saved.levels
    match.lenders = {seat: by_id.get(each.id, each) for seat, each in saved.lenders.items()}
    return match


def move_rows(match: LiveMatch, start: int) -> list[MoveRow]:
    return [
        (match.number, index, at, seat, match.spec.verbs.text(action))
        for index, (at, seat, action) in enumerate(match.raw_match.moves[start:], start)
    ]


def _replay(raw_match: RawMatch, number: int, rows: list[MoveRow]) -> Iterator[None]:
    for _, index, at, seat, text in (row for row in rows if row[0] == number):
        if index and index % record.MOVES_A_SLICE == 0:
            yield
        try:
            if index != len(raw_match.moves):
                raise IllegalAction("it is out of place")
            raw_match.replay_move(at, seat, text)
        except IllegalAction as error:
            raise InvalidRecord(f"saved move {index + 1} is damaged: {error}") from None
