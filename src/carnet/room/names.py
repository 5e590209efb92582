"""Players' names: cleaning them, and telling apart those that look alike."""

import re
import unicodedata
from functools import cache

from carnet.room.players import ANIMALS, Player
from carnet.room.protocol import Refused
from carnet.texts import LANGUAGES, catalogue

MAX_NAME_LENGTH = 20

# In a name, these would reverse the direction of the rest of a sentence.
_DIRECTION_MARKS = frozenset(["LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"])
# Unicode files these as letters or symbols, yet they are drawn as a space.
_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0\U0001d159]")
# Marks that are not drawn at all. The others that are not drawn have the category Cf.
_UNSEEN_MARKS = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# Cyrillic and Greek letters, apostrophes and hyphens, and the characters that they pass for.
_LOOKALIKES = str.maketrans(
    "АВЕКМНОРСТХУІЈЅаеорсхуіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧον’‘ʼ`‐‑–—−",
    "ABEKMHOPCTXYIJSaeopcxyijsABEZHIKMNOPTYXov''''-----",
)


def clean_name(name: str) -> str:
    """One line of plain text, composed, so that Zoé is Zoé however it was typed."""
    kept = [
        " " if unicodedata.category(character) == "Cc" else character
        for character in _BLANKS.sub(" ", unicodedata.normalize("NFC", name))
        if unicodedata.bidirectional(character) not in _DIRECTION_MARKS
    ]
    cleaned = " ".join("".join(kept).split())
    if len(cleaned) > MAX_NAME_LENGTH:
        raise Refused("name_too_long", count=MAX_NAME_LENGTH)
    # An accent with no letter under it is as good as blank.
    visible = any(unicodedata.category(character)[0] not in "MZ" for character in _look(cleaned))
    return cleaned if visible else ""


def twin_numbers(players: list[Player]) -> dict[int, int]:
    """By id: 0 for a player whose name looks like no other, else 1, 2, ... in order of arrival."""
    namesakes: dict[str, set[int]] = {}
    for player in players:
        look = _look(player.name) or player.animal
        namesakes.setdefault(_animal_names().get(look, look), set()).add(player.id)
    return {
        player_id: rank if len(ids) > 1 else 0
        for ids in namesakes.values()
        for rank, player_id in enumerate(sorted(ids), start=1)
    }


def _look(name: str) -> str:
    """The same text for two names that a reader could not tell apart."""
    if name.isascii():
        return name.lower().replace("`", "'")
    decomposed = _UNSEEN_MARKS.sub("", unicodedata.normalize("NFKD", name))
    seen = "".join(character for character in decomposed if unicodedata.category(character) != "Cf")
    return " ".join(seen.translate(_LOOKALIKES).casefold().split())


@cache
def _animal_names() -> dict[str, str]:
    """A player with no name is called by their animal, so a person named Renard is a fox's twin."""
    return {
        _look(catalogue(lang).text(f"cards.animals.{animal}")): animal
        for lang in LANGUAGES
        for animal in ANIMALS
    }
