"""Every picture by name: those of `carnet.art`, and those of each game's picture.py."""

from carnet import art
from carnet.art import marks, scene
from carnet.art.svg import Drawing
from carnet.games import all_games, module_of

_DEFAULT_EMBLEM = scene.fan("back back AH", 50, 50, 0.46, 16) + marks.sparkle(86, 14, 9)


def names() -> tuple[str, ...]:
    return art.names(_games_drawings())


def sprite(lang: str, four_colour: bool) -> str:
    return art.sprite(lang, four_colour, _games_drawings())


def picture(
    name: str, *, lang: str = "fr", four_colour: bool = False, outline: bool = False
) -> str:
    more = _games_drawings()
    return art.picture(name, more, lang=lang, four_colour=four_colour, outline=outline)


def _games_drawings() -> art.NamedDrawings:
    """A game's picture.py may define `EMBLEM`, and `AIM`, `PLAY` and `END` for its rules."""
    found = {"game-default": Drawing(100, 100, _DEFAULT_EMBLEM)}
    for spec in all_games():
        own = module_of(spec.id, "picture")
        found[f"game-{spec.id}"] = Drawing(100, 100, getattr(own, "EMBLEM", _DEFAULT_EMBLEM))
        for step in ("aim", "play", "end"):
            if body := getattr(own, step.upper(), None):
                found[f"rules-{spec.id}-{step}"] = Drawing(scene.WIDTH, scene.HEIGHT, body)
    return tuple(found.items())
