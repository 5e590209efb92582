"""A bot is a player: it gets its seat's events and view, and answers with a move."""

from collections.abc import Callable
from typing import Final

from mypy_extensions import mypyc_attr

from carnet.engine.journal import Event
from carnet.engine.rng import Rng
from carnet.engine.view import View

# Slow enough for a child to follow.
USUAL_DELAY_MS: Final = 1200


class Move:
    """An action to make in `delay` milliseconds. With no action: ask me again by then."""

    def __init__(self, action: str | None, delay: int = USUAL_DELAY_MS) -> None:
        self.action = action
        self.delay = delay


class Advice:
    """A good action, or None for waiting. `why` is a catalogue key under `hints`."""

    def __init__(self, action: str | None, why: str, **details: object) -> None:
        self.action = action
        self.why = why
        self.details = details


@mypyc_attr(allow_interpreted_subclasses=True)
class Bot:
    """Write `act`, and `observe` to remember things. Take all chance from `self.rng`."""

    def __init__(self, rng: Rng) -> None:
        self.rng = rng

    def act(self, view: View) -> Move | str | None:
        """Called when the seat has a legal action and no move under way.

        None means nothing to do until the table changes. A move that is no longer legal when
        its delay ends is dropped, and the bot is asked again.
        """
        raise NotImplementedError

    def observe(self, event: Event) -> bool | None:
        """Called with each event that the seat sees. True drops the move under way."""
        return None

    def advise(self, view: View) -> Advice:
        """A hint for the person in this seat, whose events the bot has observed."""
        move = self.act(view) if view.actions else None
        action = move.action if isinstance(move, Move) else move
        return Advice(action, "wait" if action is None else "try_this")

    def meet(self, people: list[int]) -> None:
        """Called at a real table with the seats that people hold, and again when they change."""

    def listens(self) -> bool:
        """Whether the bot needs events, which are slow to build."""
        return True


BotMaker = Callable[[Rng], Bot]
