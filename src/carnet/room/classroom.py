"""What differs at a table that belongs to a class: its teacher seats the pupils, and leads it."""

from typing import Literal

from msgspec import Struct

from carnet.room import protocol
from carnet.room.frames import Classroom, Pause
from carnet.room.live_match import LAST_MINUTES_MS, LiveMatch
from carnet.room.lobby_requests import LobbyRequests
from carnet.room.match_clock import MatchClock
from carnet.room.players import Player
from carnet.room.protocol import Helps, Refused
from carnet.room.table_frames import TableSummary

# All that a pupil may ask, besides a rematch.
_PUPIL_REQUESTS = (
    protocol.Play,
    protocol.Hint,
    protocol.Pause,
    protocol.Resume,
    protocol.PickGage,
    protocol.StandIn,
    protocol.SendFace,
)


class Pupil(Struct):
    id: int
    name: str
    animal: str | None = None
    helps: Helps = Helps()
    absent: bool = False
    # The key of the device on which the pupil touched their name.
    device: str | None = None


class SeatProgress(Struct):
    # None for a bot.
    pupil: int | None
    animal: str
    # How long the table has waited for this seat, in match time. None if it is not awaited.
    awaited_ms: int | None
    out: bool
    won: bool
    stand_in: bool


class TableProgress(Struct):
    """What a teacher sees of a table. It holds no card, so it may be projected."""

    game: str
    next_game: str
    phase: Literal["lobby", "playing", "over"]
    problem: str | None
    paused: Pause | None
    muted: bool
    # Whether the two times here are running.
    running: bool
    ends_in_ms: int | None
    matches: int
    seats: list[SeatProgress]
    # The pupils whose device is at the table.
    here: list[int]


def check_pupil_request(state: Classroom, request: protocol.Request) -> bool:
    """Raises `Refused`. Returns True for a rematch, which a pupil starts as a host would."""
    if isinstance(request, _PUPIL_REQUESTS):
        return False
    if request != protocol.Start(id=request.id) or state.paused or not state.rematch:
        raise Refused("teacher_only")
    return True


def obey(state: Classroom, match: LiveMatch | None, order: protocol.Order) -> None:
    if order == "start":
        state.paused, state.rematch = False, True
    elif order in ("mute", "unmute"):
        state.muted = order == "mute"
    elif order in ("pause", "resume"):
        state.paused = order == "pause"
        if match is not None and order == "resume":
            match.paused = False
    else:
        state.rematch = False
        if match is None or match.over:
            return
        if order == "stop":
            match.stop()
        else:
            match.end_within(LAST_MINUTES_MS)


def seat_pupils(table: LobbyRequests, pupils: list[Pupil]) -> list[str]:
    """Make the table's people those of `pupils`. Returns the devices that no longer hold one."""
    lobby, devices = table.lobby, table.devices
    wanted = {pupil.id for pupil in pupils}
    for person in [person for person in lobby.people() if person.pupil not in wanted]:
        table.remove_person(person)
    seated = {person.pupil: person for person in lobby.people()}
    for pupil in pupils:
        # Until a pupil has touched their name, their device is one that never connects.
        key = pupil.device or f"pupil {pupil.id}"
        if pupil.id not in seated:
            seated[pupil.id] = lobby.sit(key, None, pupil.name, table.shown)
        person = seated[pupil.id]
        person.pupil, person.device, person.helps = pupil.id, key, pupil.helps
        person.stand_in &= not devices.is_here(key)
        if pupil.device is not None:
            devices.expect(key)
    chosen = {pupil.id: pupil.animal for pupil in pupils if pupil.animal}
    for pupil_id, animal in chosen.items():
        _give_animal(seated[pupil_id], animal, lobby.players, chosen)
    return [device.key for device in devices if device.key not in lobby.devices_with_players()]


def _give_animal(
    person: Player, animal: str, players: list[Player], chosen: dict[int, str]
) -> None:
    """Whoever has the animal without having chosen it takes the person's old one."""
    holder = next((player for player in players if player.animal == animal), None)
    if holder is None or chosen.get(holder.pupil or 0) != animal:
        (holder or person).animal, person.animal = person.animal, animal


def progress(table: TableSummary, matches: int, now: int) -> TableProgress:
    lobby, clock, state = table.lobby, table.clock, table.classroom
    problem = lobby.problem()
    match = None if clock is None else clock.match
    in_play = match is not None and not match.over
    ends_at = match.ends_at if match and in_play else None
    waiting = [SeatProgress(p.pupil, p.animal, None, False, False, False) for p in lobby.seated()]
    return TableProgress(
        game=lobby.game if match is None else match.spec.id,
        next_game=lobby.game,
        phase="lobby" if match is None else "playing" if in_play else "over",
        problem=None if problem is None else problem.code,
        paused="teacher" if state and state.paused else clock.paused() if clock else None,
        muted=state is not None and state.muted,
        running=clock is not None and clock.speed > 0,
        ends_in_ms=ends_at - clock.at(now) if clock and ends_at else None,
        matches=matches,
        seats=waiting if clock is None else _seats(clock, now),
        here=[p.pupil for p in lobby.people() if p.pupil and table.devices.is_here(p.device)],
    )


def _seats(clock: MatchClock, now: int) -> list[SeatProgress]:
    match = clock.match
    winners, time = match.winners(), clock.at(now)
    return [
        SeatProgress(
            pupil=None if player.left else player.pupil,
            animal=player.animal,
            awaited_ms=time - match.awaited_since[seat] if seat in match.awaited_since else None,
            out=match.game.is_out(seat),
            won=player in winners and match.was_played(),
            stand_in=player.stand_in,
        )
        for seat, player in enumerate(match.seats)
    ]
