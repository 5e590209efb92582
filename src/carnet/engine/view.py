"""What one viewer sees of a match. `Table.seen_by` hides the cards."""

from copy import deepcopy
from typing import Any, Final

from carnet.engine.cards import NAMES
from carnet.engine.game import Game
from carnet.engine.journal import SPECTATOR
from carnet.engine.options import Options
from carnet.engine.outcome import Outcome
from carnet.engine.spec import GameSpec

# NONE is -1, so a hidden card finds None at the end.
_NAMES_OR_NONE: Final[list[str | None]] = [*NAMES, None]
_UNCHANGING: Final = frozenset([type(None), bool, int, str])


class View:
    def __init__(self, game: Game, viewer: int) -> None:
        seated = viewer < game.players
        over = game.outcome is not None
        self.spec: GameSpec = game.setup.spec
        self.seat: int | None = viewer if seated else None
        self.players = game.players
        self.dealer = game.dealer
        self.options: Options = _copy(game.setup.options)
        self.now = game.table.now
        self.scores = game.scores()
        self.count = game.count
        self.facts: dict[str, Any] = {**game.facts(), **game.table.secrets.get(viewer, {})}
        self.awaited: list[int] = [] if over else game.awaited()
        self.out = [seat for seat in range(game.players) if game.is_out(seat)]
        self.outcome: Outcome | None = game.outcome.copy() if game.outcome is not None else None
        # `zones` and `legal` as ints, for the package's own bots.
        self.cards = game.table.seen_by(viewer)
        self.actions: list[int] = game.legal(viewer) if seated and not over else []

    @property
    def zones(self) -> dict[str, list[str | None]]:
        """Each zone from bottom to top, with None for a hidden card."""
        return _named(self.cards)

    @property
    def hand(self) -> list[str]:
        return [NAMES[card] for card in self.cards.get(f"hand/{self.seat}", [])]

    @property
    def legal(self) -> list[str]:
        return [self.spec.verbs.text(action) for action in self.actions]

    def to_dict(self) -> dict[str, Any]:
        return {
            "game": self.spec.id,
            "seat": self.seat,
            "players": self.players,
            "dealer": self.dealer,
            "options": _copy(self.options),
            "now": self.now,
            "zones": self.zones,
            "legal": self.legal,
            "scores": list(self.scores),
            "counts": {self.spec.counts: self.count},
            "facts": _copy(self.facts),
            "awaited": list(self.awaited),
            "out": list(self.out),
            "outcome": self.outcome.to_dict() if self.outcome is not None else None,
        }


class SharedViews:
    """`View.to_dict` for each viewer of one position. They share what is public: alter none."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._public = View(game, SPECTATOR).to_dict()

    def of(self, viewer: int) -> dict[str, Any]:
        if viewer == SPECTATOR:
            return self._public
        game, view = self._game, self._public.copy()
        view["seat"] = viewer
        view["zones"] = view["zones"] | _named(game.table.seen_apart(viewer))
        if viewer in game.table.secrets:
            view["facts"] = view["facts"] | game.table.secrets[viewer]
        if game.outcome is None and (actions := game.legal(viewer)):
            view["legal"] = [game.setup.spec.verbs.text(action) for action in actions]
        return view


def _named(zones: dict[str, list[int]]) -> dict[str, list[str | None]]:
    return {name: [_NAMES_OR_NONE[card] for card in cards] for name, cards in zones.items()}


def _copy(values: dict[str, Any]) -> dict[str, Any]:
    """As `deepcopy`, which is ten times slower on the numbers and words that most of them are."""
    copy = values.copy()
    for name, value in values.items():
        if type(value) not in _UNCHANGING:
            copy[name] = deepcopy(value)
    return copy
