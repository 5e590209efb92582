"""Builds each device's `game` frames. Cards reach them only through the engine's views."""

from dataclasses import dataclass

from carnet.engine.journal import SPECTATOR, Event, events_seen, sees, told_apart
from carnet.engine.view import SharedViews
from carnet.room.frames import GameFrame, Side, TutorialStep
from carnet.room.live_match import LiveMatch

# Enough for a returning device to say what has just happened.
_ENTRIES_ON_RETURN = 12


class Position:
    """A match as it stands. Its devices share what is public, so alter no view and no event."""

    def __init__(self, match: LiveMatch, speed: float) -> None:
        self.match = match
        self.speed = speed
        self.stamp = (match.moves_made, match.now)
        # By device.
        self.seats: dict[str | None, list[int]] = {}
        for seat, player in enumerate(match.seats):
            self.seats.setdefault(player.device, []).append(seat)
        self._views: SharedViews | None = None
        # By first entry: the public events since then, and who is told more.
        self._news: dict[int, tuple[list[Event], int]] = {}

    def side(self, viewer: int, first_entry: int) -> Side:
        journal = self.match.game.table.journal
        if self._views is None:
            self._views = SharedViews(self.match.game)
        if first_entry not in self._news:
            entries = journal[first_entry:]
            self._news[first_entry] = events_seen(entries, SPECTATOR), told_apart(entries)
        events, apart = self._news[first_entry]
        if sees(viewer, apart):
            events = events_seen(journal, viewer, first_entry)
        return Side(None if viewer == SPECTATOR else viewer, self._views.of(viewer), events)


@dataclass(slots=True)
class GameFeed:
    """How much of a match one device has been sent."""

    match: LiveMatch | None = None
    seats: list[int] | None = None
    entries: int = 0
    changes: int = -1
    speed: float = 0.0
    shown_seat: int | None = None
    just_connected: bool = True

    def next_frame(self, position: Position, seats: list[int]) -> GameFrame | None:
        match, speed = position.match, position.speed
        raw_match, journal = match.raw_match, match.game.table.journal
        same_match = match is self.match
        fresh = self.just_connected or (same_match and seats != self.seats)
        if same_match and not fresh and (raw_match.changes, speed) == (self.changes, self.speed):
            return None
        start = self.entries if same_match else 0
        if fresh:
            start = max(len(journal) - _ENTRIES_ON_RETURN, 0)
        self.match, self.seats, self.entries = match, seats, len(journal)
        self.changes, self.speed = raw_match.changes, speed
        if len(seats) == 1:
            self.shown_seat = seats[0]
            sides = [position.side(seats[0], start)]
        else:
            sides = [position.side(viewer, start) for viewer in (SPECTATOR, *seats)]
            awaited = sides[0].view["awaited"] if match.spec.secret_hands else []
            self.shown_seat = _next_hand(self.shown_seat if same_match else None, seats, awaited)
        step = None if match.script is None else match.script.step(raw_match)
        tutorial = None if step is None else TutorialStep(step.say, match.learner_action())
        number, stamp = match.number, position.stamp
        return GameFrame(number, stamp, fresh, speed, sides, self.shown_seat, tutorial)


def _next_hand(shown: int | None, seats: list[int], awaited: list[int]) -> int | None:
    """A shared device stays with one player while they are awaited, to lay more pairs, say."""
    waiting = [seat for seat in seats if seat in awaited]
    return shown if shown in waiting else next(iter(waiting), None)
