"""Works out which part of the name on the cover the fonts can print."""

import unicodedata
from collections.abc import Callable

_NON_JOINER = "\u200c"
# Variation selectors and the keycap only style an emoji.
_EMOJI_MARKS = "\ufe0e\ufe0f\u20e3"


def tidy(name: str) -> str:
    """The name on one line, in NFC, without invisible characters."""
    kept = (
        character
        for character in name
        if character.isspace()
        or character == _NON_JOINER
        or not (character in _EMOJI_MARKS or unicodedata.category(character) in ("Cc", "Cf", "Cs"))
    )
    return " ".join(unicodedata.normalize("NFC", "".join(kept)).split())


def printable(name: str, can_print: Callable[[str], bool]) -> tuple[str, str]:
    """The name to print, and the characters that no font has.

    An emoji is only left out. A name short of a letter would be somebody else's, so none of it
    is printed and the cover keeps its line to write on.
    """
    if not name or can_print(name):
        return name, ""
    missing = "".join(each for each in dict.fromkeys(name) if not can_print(each))
    rest = tidy("".join(each for each in name if each not in missing))
    lacks_letter = any(unicodedata.category(each)[0] in "LMN" for each in missing)
    if lacks_letter or not can_print(rest):
        return "", missing or name
    return rest, missing
