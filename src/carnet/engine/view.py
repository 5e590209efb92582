"""One viewer's picture of a match: a snapshot that holds nothing hidden from them."""

from copy import deepcopy
from typing import Any

from carnet.engine.cards import NAMES, name_of
from carnet.engine.game import Game
from carnet.engine.options import Options
from carnet.engine.outcome import Outcome
from carnet.engine.spec import GameSpec


class View:
    def __init__(self, game: Game, viewer: int) -> None:
        seated = viewer < game.players
        over = game.outcome is not None
        self.spec: GameSpec = game.setup.spec
        self.seat: int | None = viewer if seated else None
        self.players = game.players
        self.dealer = game.dealer
        self.options: Options = {
            name: list(value) if isinstance(value, list) else value
            for name, value in game.setup.options.items()
        }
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
        return {name: [name_of(card) for card in cards] for name, cards in self.cards.items()}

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
            "options": deepcopy(self.options),
            "now": self.now,
            "zones": self.zones,
            "legal": self.legal,
            "scores": list(self.scores),
            "counts": {self.spec.counts: self.count},
            "facts": deepcopy(self.facts),
            "awaited": list(self.awaited),
            "out": list(self.out),
            "outcome": self.outcome.to_dict() if self.outcome is not None else None,
        }
