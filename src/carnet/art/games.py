"""Finds the pictures that each game keeps in its own folder."""

from importlib import import_module
from pathlib import Path

from carnet.art import marks, scene
from carnet.art.svg import Drawing

_PACKAGE = "carnet.games"


def drawings() -> dict[str, Drawing]:
    """A game's `picture.py` may define `EMBLEM`, and `AIM`, `PLAY` and `END` for its rules."""
    default = scene.fan("back back AH", 50, 50, 0.46, 16) + marks.sparkle(86, 14, 9)
    found = {"game-default": Drawing(100, 100, default)}
    for folder in _folders():
        game = folder.name
        has_pictures = (folder / "picture.py").is_file()
        own = vars(import_module(f"{_PACKAGE}.{game}.picture")) if has_pictures else {}
        found[f"game-{game}"] = Drawing(100, 100, own.get("EMBLEM", default))
        for step in ("aim", "play", "end"):
            if body := own.get(step.upper()):
                found[f"rules-{game}-{step}"] = Drawing(scene.WIDTH, scene.HEIGHT, body)
    return found


def _folders() -> list[Path]:
    return sorted(
        folder
        for root in import_module(_PACKAGE).__path__
        for folder in Path(root).iterdir()
        if folder.is_dir() and folder.name.isidentifier() and not folder.name.startswith("_")
    )
