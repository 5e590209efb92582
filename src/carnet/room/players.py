"""A person or a bot at the table, and what they are called."""

import unicodedata

from msgspec import Struct

from carnet.room.protocol import Helps, Refused

ANIMALS = (
    *("fox", "bear", "rabbit", "cat", "owl", "frog"),
    *("panda", "pig", "lion", "mouse", "koala", "dog"),
)
MAX_NAME_LENGTH = 20
USUAL_LEVEL = "normal"

# In a name, these would reverse the direction of the rest of a sentence.
_DIRECTION_MARKS = frozenset(["LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"])


class Player(Struct, eq=False):
    id: int
    animal: str
    name: str = ""
    # The key of a person's device; None for a bot.
    device: str | None = None
    level: str = USUAL_LEVEL
    helps: Helps = Helps()
    wins: int = 0
    stand_in: bool = False

    @property
    def is_person(self) -> bool:
        return self.device is not None

    @property
    def plays_in_person(self) -> bool:
        return self.is_person and not self.stand_in

    def become_bot(self, level: str) -> None:
        self.level = level
        self.name = ""
        self.device = None
        self.helps = Helps()
        self.wins = 0
        self.stand_in = False


def clean_name(name: str) -> str:
    """One line of plain text, composed, so that Zoé is Zoé however it was typed."""
    kept = [
        " " if unicodedata.category(character) == "Cc" else character
        for character in unicodedata.normalize("NFC", name)
        if unicodedata.bidirectional(character) not in _DIRECTION_MARKS
    ]
    cleaned = " ".join("".join(kept).split())
    if len(cleaned) > MAX_NAME_LENGTH:
        raise Refused("name_too_long", count=MAX_NAME_LENGTH)
    invisible = all(unicodedata.category(character) in ("Cf", "Zs") for character in cleaned)
    return "" if invisible else cleaned


def check_animal(animal: str) -> str:
    if animal not in ANIMALS:
        raise Refused("no_such_animal")
    return animal


def twin_numbers(players: list[Player]) -> dict[int, int]:
    """By id: 0 for a player whose name is unique, else 1, 2, ... in order of arrival."""
    namesakes: dict[tuple[str, str], list[int]] = {}
    for player in players:
        called = (player.name.casefold(), "" if player.name else player.animal)
        namesakes.setdefault(called, []).append(player.id)
    return {
        player_id: rank if len(ids) > 1 else 0
        for ids in namesakes.values()
        for rank, player_id in enumerate(sorted(ids), start=1)
    }
