"""Every picture by name, as SVG: the shared art and each game's own."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from carnet.art import album, animals, cards, gages, icons, marks, palette, scene
from carnet.art.glyphs import CORNERS
from carnet.art.outline import to_outline
from carnet.art.svg import Drawing, at, pen, symbol, tag
from carnet.games import all_games, module_of
from carnet.games.album import album_of

_XMLNS = "http://www.w3.org/2000/svg"
_REFERENCE = re.compile(r'href="#([^"]+)"')


class RulesPicture(NamedTuple):
    """The picture of a step of the rules, under the house rules that include `options`."""

    step: str
    options: dict[str, str | int]
    name: str
    body: str


def rules_pictures(game: str) -> list[RulesPicture]:
    """A game's `VARIANTS`, then its `AIM`, `PLAY` and `END`. The first to fit a step is shown."""
    own = module_of(game, "picture")
    usual = [
        scene.Variant(step, {}, getattr(own, step.upper(), "")) for step in ("aim", "play", "end")
    ]
    found = []
    for step, options, body in [*getattr(own, "VARIANTS", []), *usual]:
        suffix = "".join(f"-{name}-{value}" for name, value in options.items()).lower()
        if body:
            found.append(RulesPicture(step, options, f"rules-{game}-{step}{suffix}", body))
    return found


def rules_picture(game: str, step: str, options: Mapping[str, Any]) -> RulesPicture | None:
    """`options` are all those in force, defaults included."""
    for each in rules_pictures(game):
        if each.step == step and all(options[name] == v for name, v in each.options.items()):
            return each
    return None


def names() -> tuple[str, ...]:
    return tuple(_drawings(False, _game_ids()))


def sprite(lang: str, four_colour: bool) -> str:
    """One hidden SVG of symbols, for a page to inline once and show with `<use href="#id">`."""
    wanted = [name for name in names() if not name.startswith(("gage-", "rules-", "sticker-"))]
    content = _defs(wanted, lang, four_colour)
    return tag("svg", content, xmlns=_XMLNS, display="none", aria_hidden="true")


def picture(
    name: str | Drawing, *, lang: str = "fr", four_colour: bool = False, outline: bool = False
) -> str:
    """A standalone SVG of one of `names()`, or of a drawing; `outline` gives line art to colour."""
    drawings = _drawings(four_colour, _game_ids())
    width, height, body = drawings[name] if isinstance(name, str) else name
    content = _defs(_REFERENCE.findall(body), lang, four_colour) + pen(body)
    if outline:
        content = to_outline(content)
    size = f"0 0 {width} {height}"
    return tag("svg", content, xmlns=_XMLNS, viewBox=size, width=width, height=height)


def _game_ids() -> tuple[str, ...]:
    return tuple(spec.id for spec in all_games())


@cache
def _drawings(four_colour: bool, games: tuple[str, ...]) -> dict[str, Drawing]:
    default = scene.fan("back back AH", 50, 50, 0.46, 16) + marks.sparkle(86, 14, 9)
    found = cards.drawings(four_colour) | animals.drawings() | icons.drawings()
    found["prop-star"] = Drawing(100, 100, at(50, 54, marks.star(0, 0, 23), scale=2))
    found["game-default"] = Drawing(100, 100, default)
    found["album-cover"] = Drawing(100, 100, album.COVER)
    for game in games:
        own = module_of(game, "picture")
        found[f"game-{game}"] = Drawing(100, 100, getattr(own, "EMBLEM", default))
        for each in rules_pictures(game):
            found[each.name] = Drawing(scene.WIDTH, scene.HEIGHT, each.body)
        for name, body in getattr(own, "PROPS", {}).items():
            found[f"prop-{game}-{name}"] = Drawing(100, 100, body)
        found |= _album_drawings(game)
    return found | gages.drawings()


def _album_drawings(game: str) -> dict[str, Drawing]:
    """A game's `STICKERS` and `BACK`. What it declares without drawing gets a plain picture."""
    own = module_of(game, "picture")
    drawn = getattr(own, "STICKERS", {})
    plain = album.sticker("round", palette.WATER, symbol(f"game-{game}", 80, 80))
    size = album.STICKER_SIZE
    found = {
        f"sticker-{game}-{name}": Drawing(size, size, drawn.get(name, plain))
        for name in album_of(game).stickers
    }
    if found:
        back = getattr(own, "BACK", album.card_back(palette.PINE, "bear", marks.star(0, 0)))
        found[f"card-back-{game}"] = Drawing(100, 140, back)
    return found


@cache
def _definitions(lang: str, four_colour: bool, games: tuple[str, ...]) -> dict[str, str]:
    """The element behind each id that a `<use>` may point to."""
    if lang not in CORNERS:
        raise ValueError(f"no pack in language {lang!r}: choose from {', '.join(CORNERS)}")
    parts = cards.parts(lang, four_colour) | animals.parts()
    found = {f"art-{name}": tag("g", body, id=f"art-{name}") for name, body in parts.items()}
    for name, (width, height, body) in _drawings(four_colour, games).items():
        found[name] = tag("symbol", pen(body), id=name, viewBox=f"0 0 {width} {height}")
    return found


def _defs(wanted: list[str], lang: str, four_colour: bool) -> str:
    """A `<defs>` of the wanted ids and of all that they use, each once."""
    definitions = _definitions(lang, four_colour, _game_ids())
    found = list(dict.fromkeys(wanted))
    for name in found:
        used = dict.fromkeys(_REFERENCE.findall(definitions[name]))
        found.extend(other for other in used if other not in found)
    return tag("defs", "".join(definitions[name] for name in found))
