"""How a game is laid out and played in a terminal, from `[terminal]` in its game.toml."""

from functools import cache
from string import ascii_lowercase
from typing import Literal

from msgspec import Struct

from carnet.games import find_game
from carnet.games.settings import read_section

MAIN_KEY = "space"
HINT_KEY, QUIT_KEY = "h", "q"
HAND, SEAT, GRID = "hand", "seat", "grid"


class Zone(Struct, forbid_unknown_fields=True):
    # `{seat}` and the view's facts are filled in.
    name: str
    label: str = ""
    fan: bool = False
    # The action that a click on it makes.
    action: str = ""
    # Shown only while this verb is legal.
    when: str = ""
    # An option that gives the size of a group, of which one card is shown.
    every: str = ""


class Button(Struct, forbid_unknown_fields=True):
    action: str
    key: str = ""
    label: str = ""
    # One for each person at a shared keyboard.
    own_keys: list[str] = []
    # Shown only under this house rule.
    option: str = ""
    # It stands for one button for each seat, with the keys 1, 2 and so on.
    each_seat: bool = False

    @property
    def verb(self) -> str:
        return self.action.split()[0]


class Move(Struct, forbid_unknown_fields=True):
    verb: str
    # Where each argument is picked: `hand`, `seat`, `grid` or the name of a zone.
    picks: list[str]
    last_first: bool = False


class Layout(Struct, forbid_unknown_fields=True):
    # None shows every zone that is not a hand.
    middle: list[Zone] | None = None
    # Zones that lie before each player.
    mats: list[Zone] = []
    # The prefix of zones that are named after a card, and the suits of their rows.
    grid: str = ""
    rows: str = ""
    hand: Literal["by_suit", "by_rank", "none"] = "by_suit"
    buttons: list[Button] = []
    moves: list[Move] = []
    # What a number stands for in an action.
    number: Literal["number", "position", "seat", "team"] = "number"
    scores: bool = False
    # Prefixes of zones whose cards stay in sight for a moment once they are taken.
    linger: list[str] = []
    # For prompts: the zone whose top is `{card}`, and the fact that is `{target}`.
    top: str = ""
    target: str = ""
    # Facts that list seats, each marked with its text under `terminal.marks`.
    marks: list[str] = []
    # Line by line, a real-time game stops for an answer after these events.
    stop_at: list[str] = []

    @property
    def main_action(self) -> str | None:
        return next((button.action for button in self.buttons if button.key == MAIN_KEY), None)


@cache
def layout_of(game: str) -> Layout:
    return read_section(game, "terminal", Layout) or _generic_layout(game)


def _generic_layout(game: str) -> Layout:
    """A verb that begins with a card is picked in the hand, and any other gets a key."""
    layout = Layout(scores=True)
    free = [key for key in ascii_lowercase if key not in (HINT_KEY, QUIT_KEY)]
    verbs = {verb.name: verb for verb in find_game(game).verbs.all}
    for name, verb in verbs.items():
        takes_card = bool(verb.arguments) and verb.arguments[0].name == "CARD"
        if takes_card and not layout.moves:
            layout.moves.append(Move(name, [HAND]))
        elif not verb.arguments and layout.main_action is None:
            layout.buttons.append(Button(name, MAIN_KEY))
        else:
            key = next(letter for letter in name + "".join(free) if letter in free)
            free.remove(key)
            layout.buttons.append(Button(name, key))
    return layout
