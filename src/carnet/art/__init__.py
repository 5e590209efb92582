"""Cards, animals, icons and illustrations as SVG, for screen and paper alike.

`more` is always drawings made elsewhere, by name: `carnet.games.pictures` passes the games' own.
"""

import re
from functools import cache

from carnet.art import animals, cards, gages, icons
from carnet.art.glyphs import CORNERS
from carnet.art.outline import to_outline
from carnet.art.svg import Drawing, pen, tag

__all__ = ["NamedDrawings", "names", "picture", "sprite", "standalone"]

NamedDrawings = tuple[tuple[str, Drawing], ...]

_XMLNS = "http://www.w3.org/2000/svg"
_REFERENCE = re.compile(r'href="#([^"]+)"')


def names(more: NamedDrawings = ()) -> tuple[str, ...]:
    """Every name that `picture` accepts."""
    return tuple(_drawings(False, more))


def sprite(lang: str, four_colour: bool, more: NamedDrawings = ()) -> str:
    """One hidden SVG of symbols, for a page to inline once and show with `<use href="#id">`."""
    definitions = _definitions(lang, four_colour, more)
    wanted = [name for name in names(more) if not name.startswith(("gage-", "rules-"))]
    content = "".join(definitions[name] for name in _with_references(wanted, definitions))
    return tag("svg", tag("defs", content), xmlns=_XMLNS, display="none", aria_hidden="true")


def picture(
    name: str,
    more: NamedDrawings = (),
    *,
    lang: str = "fr",
    four_colour: bool = False,
    outline: bool = False,
) -> str:
    """One picture as a standalone SVG; `outline` gives black line art to colour in.

    Raises KeyError for a name that is not in `names(more)`.
    """
    drawing = _drawings(four_colour, more)[name]
    return standalone(drawing, more, lang=lang, four_colour=four_colour, outline=outline)


def standalone(
    drawing: Drawing,
    more: NamedDrawings = (),
    *,
    lang: str = "fr",
    four_colour: bool = False,
    outline: bool = False,
) -> str:
    """As `picture`, for a drawing that has no name. It may use any of the named ones."""
    definitions = _definitions(lang, four_colour, more)
    width, height, body = drawing
    needed = _with_references(_REFERENCE.findall(body), definitions)
    content = tag("defs", "".join(definitions[other] for other in needed)) + pen(body)
    if outline:
        content = to_outline(content)
    size = f"0 0 {width} {height}"
    return tag("svg", content, xmlns=_XMLNS, viewBox=size, width=width, height=height)


@cache
def _drawings(four_colour: bool, more: NamedDrawings) -> dict[str, Drawing]:
    shared = cards.drawings(four_colour) | animals.drawings() | icons.drawings()
    return shared | dict(more) | gages.drawings()


@cache
def _definitions(lang: str, four_colour: bool, more: NamedDrawings) -> dict[str, str]:
    """The element behind each id that a `<use>` may point to."""
    if lang not in CORNERS:
        raise ValueError(f"no pack in language {lang!r}: choose from {', '.join(CORNERS)}")
    parts = cards.parts(lang, four_colour) | animals.parts()
    found = {f"art-{name}": tag("g", body, id=f"art-{name}") for name, body in parts.items()}
    for name, (width, height, body) in _drawings(four_colour, more).items():
        found[name] = tag("symbol", pen(body), id=name, viewBox=f"0 0 {width} {height}")
    return found


def _with_references(wanted: list[str], definitions: dict[str, str]) -> list[str]:
    """The wanted ids and all that they use, each once."""
    found = list(dict.fromkeys(wanted))
    for name in found:
        used = dict.fromkeys(_REFERENCE.findall(definitions[name]))
        found.extend(other for other in used if other not in found)
    return found
