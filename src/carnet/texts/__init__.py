"""Every sentence that a player reads or hears, in French and English."""

from functools import cache

from carnet.texts.files import LANGUAGES
from carnet.texts.reader import Catalogue, Ending, Rules

__all__ = ["LANGUAGES", "Catalogue", "Ending", "Rules", "catalogue"]


@cache
def catalogue(lang: str) -> Catalogue:
    """The texts of one language. Raises `ValueError` for one that is not in `LANGUAGES`."""
    if lang not in LANGUAGES:
        raise ValueError(f"there are no texts in {lang!r}: choose from {', '.join(LANGUAGES)}")
    return Catalogue(lang)
