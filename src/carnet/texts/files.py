"""Reads the TOML files, each only when one of its texts is asked for."""

from functools import cache
from pathlib import Path
from typing import Any

from carnet.games import find_game, folder_of
from carnet.games.settings import read_toml
from carnet.texts.typography import typeset

LANGUAGES = ("fr", "en")
_LOCALES = Path(__file__).parent / "locales"

Section = dict[str, Any]


@cache
def areas(lang: str) -> list[str]:
    return sorted(path.name.partition(".")[0] for path in _LOCALES.glob(f"*.{lang}.toml"))


@cache
def area_texts(area: str, lang: str) -> Section:
    texts: Section = _typeset_all(read_toml(_LOCALES / f"{area}.{lang}.toml"), lang)
    return texts


@cache
def game_texts(game: str, lang: str) -> Section:
    """A game's catalogue, or else the one in another language, or else little more than its id."""
    defaults = {name: option.default for name, option in find_game(game).options.items()}
    texts: Section = {"name": game, "aliases": [], "pitch": "", "defaults": defaults}
    folder = folder_of(game)
    for language in [lang, *LANGUAGES]:
        # A game written for release 0.1.0 also has files named AREA.LANG.toml.
        paths = [*folder.glob(f"{language}.toml"), *sorted(folder.glob(f"*.{language}.toml"))]
        for path in paths:
            _merge(texts, _typeset_all(read_toml(path), language))
        if paths:
            break
    return texts


def _typeset_all(entry: Any, lang: str) -> Any:
    if isinstance(entry, dict):
        return {key: _typeset_all(value, lang) for key, value in entry.items()}
    if isinstance(entry, list):
        return [_typeset_all(value, lang) for value in entry]
    return typeset(entry, lang) if isinstance(entry, str) else entry


def _merge(section: Section, more: Section) -> None:
    for key, value in more.items():
        if isinstance(value, dict) and isinstance(section.get(key), dict):
            _merge(section[key], value)
        else:
            section[key] = value
