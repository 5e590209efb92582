"""Reads a game's game.toml: its tutorial, and how it looks in a terminal and in the booklet."""

import tomllib
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from carnet.games import folder_of

T = TypeVar("T")

# Each section, and the file that holds it in a game written for release 0.1.0.
_SECTIONS = {"tutorial": "guide.toml", "terminal": "terminal.toml", "booklet": "booklet.toml"}


def read_section(game: str, name: str, kind: type[T]) -> T | None:
    """None if the game has no such section. Raises `ValueError` for a bad file."""
    path = folder_of(game) / "game.toml"
    sections = read_toml(path) if path.is_file() else {}
    if unknown := sorted(sections.keys() - _SECTIONS.keys()):
        raise ValueError(f"{path} has {unknown[0]!r}: its sections are {', '.join(_SECTIONS)}")
    if name not in sections and (path := path.with_name(_SECTIONS[name])).is_file():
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
