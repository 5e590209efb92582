"""The base of the package's own bots: three levels, and a pace that a child can follow."""

from collections.abc import Callable
from functools import partial
from typing import Final

from mypy_extensions import mypyc_attr

from carnet.bots.bot import Advice, Bot, BotMaker, Move
from carnet.bots.search import Search
from carnet.engine.journal import Event
from carnet.engine.rng import Rng
from carnet.engine.view import View

EASY: Final = 0
NORMAL: Final = 1
STRONG: Final = 2

_PACE_PERCENT: Final = (135, 100, 80)
_DEAL_PAUSE_MS: Final = 1500
_THINKING_MS: Final = 1200


@mypyc_attr(allow_interpreted_subclasses=True)
class LevelledBot(Bot):
    """Write `suggest`, and the bot follows its own advice. `choose` may then depart from it."""

    def __init__(self, rng: Rng, level: int) -> None:
        super().__init__(rng)
        self.level = level
        self._unread_events: list[Event] = []
        self._pause_until = 0
        self._search: Search | None = None

    def suggest(self, view: View) -> Advice:
        """A good move and its reason. It uses no randomness and changes nothing."""
        raise NotImplementedError

    def choose(self, view: View) -> Move | None:
        return self.after(view, _THINKING_MS, self.suggest(view).action)

    def search(self, view: View) -> Search | None:
        """At the `strong` level, a search that decides in place of `choose`."""
        return None

    def remember(self, event: Event, view: View) -> None:
        """Take in an event. The view may be later: trust only its seat, table and options."""

    def pause_after(self, kind: str) -> int:
        """How long people need to take in an event of this kind."""
        return 0

    def after(self, view: View, usual_ms: int, action: str | None) -> Move:
        """The action, delayed so that people can see what just happened."""
        pause = max(self._pause_until - view.now, 0)
        delay = pause + self.rng.between(usual_ms * 85 // 100, usual_ms * 115 // 100)
        return Move(action, delay * _PACE_PERCENT[self.level] // 100)

    def observe(self, event: Event) -> bool | None:
        self._unread_events.append(event)
        self._search = None
        kind: str = event["type"]
        pause = _DEAL_PAUSE_MS if kind == "dealer" else self.pause_after(kind)
        if pause:
            at: int = event["at"]
            self._pause_until = max(self._pause_until, at + pause)
        return None

    def act(self, view: View) -> Move | str | None:
        self.read_events(view)
        if self.level == STRONG and self._search is None:
            self._search = self.search(view)
        search = self._search
        if search is None:
            return self.choose(view)
        return search.think(self.rng) or self.after(
            view, _THINKING_MS, view.spec.verbs.text(search.best())
        )

    def advise(self, view: View) -> Advice:
        self.read_events(view)
        return self.suggest(view) if view.actions else Advice(None, "wait")

    def search_under_way(self) -> Search | None:
        search = self._search
        return search if search is not None and search.is_under_way() else None

    def read_events(self, view: View) -> None:
        for event in self._unread_events:
            self.remember(event, view)
        self._unread_events = []


def levels(bot_class: Callable[[Rng, int], Bot]) -> dict[str, BotMaker]:
    """The `BOTS` of a game."""
    return {
        "easy": partial(_make, bot_class, EASY),
        "normal": partial(_make, bot_class, NORMAL),
        "strong": partial(_make, bot_class, STRONG),
    }


def _make(bot_class: Callable[[Rng, int], Bot], level: int, rng: Rng) -> Bot:
    return bot_class(rng, level)


def seat_of(view: View) -> int:
    assert view.seat is not None, "a bot has a seat"
    return view.seat


def hand_of(view: View) -> list[int]:
    return view.cards[f"hand/{view.seat}"]


def hand_sizes(view: View) -> list[int]:
    return [len(view.cards[f"hand/{seat}"]) for seat in range(view.players)]
