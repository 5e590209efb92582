"""Reads a game's game.toml: tutorials, album, laboratory, and look in a terminal and on paper."""

import tomllib
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from carnet.games import folder_of

T = TypeVar("T")

# The file that holds a section in a game written for release 0.1.0.
_OLD_FILES = {"tutorial": "guide.toml", "terminal": "terminal.toml", "booklet": "booklet.toml"}
_SECTIONS = [*_OLD_FILES, "small_children_tutorial", "album", "lab"]


def read_section(game: str, name: str, kind: type[T]) -> T | None:
    """None if the game has no such section. Raises `ValueError` for a bad file."""
    path = folder_of(game) / "game.toml"
    sections = read_toml(path) if path.is_file() else {}
    if unknown := sorted(sections.keys() - set(_SECTIONS)):
        raise ValueError(f"{path} has {unknown[0]!r}: its sections are {', '.join(_SECTIONS)}")
    if (
        name in _OLD_FILES.keys() - sections
        and (path := path.with_name(_OLD_FILES[name])).is_file()
    ):
        sections[name] = read_toml(path)
    try:
        return msgspec.convert(sections[name], kind) if name in sections else None
    except msgspec.ValidationError as error:
        raise ValueError(f"{path} has a bad {name} section: {error}") from error


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text("utf-8-sig"))
    except (tomllib.TOMLDecodeError, UnicodeError) as error:
        raise ValueError(f"{path} is not TOML in UTF-8: {error}") from error
