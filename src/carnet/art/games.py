"""Finds the pictures that each game keeps in its own folder."""

from importlib import import_module
from pathlib import Path
from runpy import run_path

from carnet.art import marks, scene
from carnet.art.svg import Drawing

Folders = tuple[tuple[str, Path], ...]


def folders() -> Folders:
    """Each known game's id and folder."""
    # Looked up late: the games draw with this package, so it must not import them back.
    registry = import_module("carnet.games")
    return tuple((spec.id, registry.folder_of(spec.id)) for spec in registry.all_games())


def drawings(games: Folders) -> dict[str, Drawing]:
    """A game's `picture.py` may define `EMBLEM`, and `AIM`, `PLAY` and `END` for its rules."""
    default = scene.fan("back back AH", 50, 50, 0.46, 16) + marks.sparkle(86, 14, 9)
    found = {"game-default": Drawing(100, 100, default)}
    for game, folder in games:
        source = folder / "picture.py"
        own = run_path(str(source)) if source.is_file() else {}
        found[f"game-{game}"] = Drawing(100, 100, own.get("EMBLEM", default))
        for step in ("aim", "play", "end"):
            if body := own.get(step.upper()):
                found[f"rules-{game}-{step}"] = Drawing(scene.WIDTH, scene.HEIGHT, body)
    return found
