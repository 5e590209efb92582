"""Replays a match, change by change, with every hand open."""

from collections.abc import Iterator

from carnet.engine.cards import NONE
from carnet.engine.journal import ALL_SEEING, Event, events_seen
from carnet.engine.raw_match import RawMatch
from carnet.engine.view import View


def steps(played: RawMatch) -> Iterator[tuple[View, list[Event]]]:
    """The table after the deal and after each later change, with the events that led there."""
    again = RawMatch(played.setup, listening=True)
    journal = again.game.table.journal
    for _ in _changes(played, again):
        if journal:
            yield View(again.game, ALL_SEEING), events_seen(journal, ALL_SEEING)
            journal.clear()


def _changes(played: RawMatch, again: RawMatch) -> Iterator[None]:
    yield None
    for at, seat, action in played.moves:
        yield from _timers(again, at)
        again.apply(seat, action)
        yield None
    yield from _timers(again, played.game.table.now)
    if played.stopped:
        again.stop()
        yield None


def _timers(again: RawMatch, time: int) -> Iterator[None]:
    while again.game.deadline() != NONE and again.game.deadline() <= time:
        again.run_to(again.game.deadline())
        yield None
    again.run_to(time)
