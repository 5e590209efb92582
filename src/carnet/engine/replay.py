"""A match gone over again, change by change, with every hand open."""

from collections.abc import Iterator

from carnet.engine.cards import NONE
from carnet.engine.journal import REFEREE, Event, witnessed
from carnet.engine.referee import Referee
from carnet.engine.view import View


def steps(played: Referee) -> Iterator[tuple[View, list[Event]]]:
    """The table after the deal and after each later change, with the events that led there."""
    again = Referee(played.setup, listening=True)
    journal = again.game.table.journal
    told = 0
    for _ in _changes(played, again):
        if len(journal) > told:
            yield View(again.game, REFEREE), witnessed(journal, REFEREE, told)
            told = len(journal)


def _changes(played: Referee, again: Referee) -> Iterator[None]:
    yield None
    for at, seat, action in played.moves:
        yield from _timers(again, at)
        again.apply(seat, action)
        yield None
    yield from _timers(again, played.game.table.now)
    if played.stopped:
        again.stop()
        yield None


def _timers(again: Referee, time: int) -> Iterator[None]:
    while again.game.deadline() != NONE and again.game.deadline() <= time:
        again.run_to(again.game.deadline())
        yield None
    again.run_to(time)
