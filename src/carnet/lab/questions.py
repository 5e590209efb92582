"""What a class can ask about a game, from `[lab]` in its game.toml."""

from functools import cache
from typing import Literal

from msgspec import Struct

from carnet.games.settings import read_section

SharedMeasure = Literal["wins", "losses", "endings", "lengths"]


class CardGroup(Struct, forbid_unknown_fields=True):
    ranks: list[str]
    # A symbol of the sprite.
    picture: str = ""


class CardMeasure(Struct, forbid_unknown_fields=True):
    """Sorts games by the card of their first public event of the type `event`."""

    event: str
    groups: dict[str, CardGroup]


class Experiment(Struct, forbid_unknown_fields=True):
    """What is played, as in `carnet simulate`, and what is counted."""

    players: int
    measure: str
    bots: tuple[str, ...] = ("random",)
    options: dict[str, bool | int | str] = {}
    compare: tuple[str, tuple[bool | int | str, bool | int | str]] | None = None


class Question(Struct, forbid_unknown_fields=True):
    """Its texts are under `lab.questions.NAME` in the game's catalogues."""

    # The pupils' ages at the start of the first and of the last school year that it suits.
    ages: tuple[int, int]
    experiment: Experiment
    # Which of its `guesses` is right, from 0.
    right: int


class GameLab(Struct, forbid_unknown_fields=True):
    measures: tuple[SharedMeasure, ...] = ("wins", "lengths")
    cards: dict[str, CardMeasure] = {}
    questions: dict[str, Question] = {}

    def pictures(self, measure: str) -> list[str]:
        """The cards that it counts, if any."""
        groups = self.cards[measure].groups.values() if measure in self.cards else []
        return [group.picture for group in groups if group.picture]


@cache
def lab_of(game: str) -> GameLab:
    return read_section(game, "lab", GameLab) or GameLab()
