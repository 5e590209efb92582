"""Builds each device's `game` frames. Cards reach them only through the engine's views."""

from dataclasses import dataclass
from typing import Any

from carnet.engine.journal import SPECTATOR, events_seen
from carnet.engine.view import View
from carnet.room.frames import GameFrame, Side, TutorialStep
from carnet.room.live_match import LiveMatch

# Enough for a returning device to say what has just happened.
_ENTRIES_ON_RETURN = 12


class Position:
    """A match as it stands. Devices with the same viewer share one view, so do not alter it."""

    def __init__(self, match: LiveMatch, speed: float) -> None:
        self.match = match
        self.speed = speed
        self._views: dict[int, dict[str, Any]] = {}

    def side(self, viewer: int, first_entry: int) -> Side:
        game = self.match.game
        if viewer not in self._views:
            self._views[viewer] = View(game, viewer).to_dict()
        seat = None if viewer == SPECTATOR else viewer
        return Side(seat, self._views[viewer], events_seen(game.table.journal, viewer, first_entry))


@dataclass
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
        viewers = seats if len(seats) == 1 else [SPECTATOR, *seats]
        sides = [position.side(viewer, start) for viewer in viewers]
        if len(seats) == 1:
            self.shown_seat = seats[0]
        else:
            awaited = sides[0].view["awaited"] if match.spec.secret_hands else []
            self.shown_seat = _next_hand(self.shown_seat if same_match else None, seats, awaited)
        step = None if match.script is None else match.script.step(raw_match)
        tutorial = None if step is None else TutorialStep(step.say, match.learner_action())
        stamp = (len(raw_match.moves), match.now)
        return GameFrame(match.number, stamp, fresh, speed, sides, self.shown_seat, tutorial)


def _next_hand(shown: int | None, seats: list[int], awaited: list[int]) -> int | None:
    """A shared device stays with one player while they are awaited, to lay more pairs, say."""
    waiting = [seat for seat in seats if seat in awaited]
    return shown if shown in waiting else next(iter(waiting), None)
