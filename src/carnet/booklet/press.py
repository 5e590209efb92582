"""Runs typst on an order. Everything is in memory, and texts reach it as JSON, never as markup."""

import json
import re
import time
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from carnet import art
from carnet.art import palette
from carnet.booklet import drawings
from carnet.booklet.chapters import chapter
from carnet.booklet.errors import BookletError
from carnet.booklet.names import printable
from carnet.booklet.order import TEMPLATES, Order, sheet_templates
from carnet.room.gages import GAGES
from carnet.texts import catalogue

if TYPE_CHECKING:
    import typst

# How a template reports what it could not fit.
_OVERFLOW = re.compile(r"overflow<(.*)>")
_NAME_ALONE = b'#json("name.json")'


class Booklet(NamedTuple):
    """`warning` says, in the order's language, what of the name could not be printed."""

    pdf: bytes
    warning: str | None


def make_booklet(order: Order) -> Booklet:
    """Raises `BookletError` rather than clip a text or print a missing glyph."""
    import typst

    name, missing = printable(order.name, _can_print)
    sheets = sheet_templates()
    paths = [*TEMPLATES.glob("*.typ"), *(sheets[sheet] for sheet in order.sheets)]
    files = {path.name: path.read_bytes() for path in paths}
    files["order.json"] = json.dumps(_content(order, name)).encode()
    files |= _pictures(order)
    try:
        pdf = _compile(files)
    except typst.TypstError as error:
        if overflow := _OVERFLOW.search(error.message):
            raise BookletError("overflow", what=overflow[1]) from None
        raise BookletError("typst", cause=error.message) from None
    if not missing:
        return Booklet(pdf, None)
    key = "booklet.warnings.left_out" if name else "booklet.warnings.no_name"
    return Booklet(pdf, catalogue(order.lang).text(key, missing=missing))


def _content(order: Order, name: str) -> dict[str, Any]:
    texts = catalogue(order.lang)
    return {
        "lang": order.lang,
        "paper": order.paper,
        "outline": order.ink_saver,
        "name": name,
        "sheets": order.sheets,
        "games": order.games,
        "chapters": {game: chapter(texts, game, rules) for game, rules in order.options.items()},
        "subtitle": texts.text("booklet.cover.subtitle", count=len(order.games)),
        "options": order.options,
        "gages": GAGES,
        "texts": texts.data,
        "paints": {paint.lower(): value for paint, value in _paints()},
    }


def _paints() -> list[tuple[str, str]]:
    named = vars(palette).items()
    return [(name, value) for name, value in named if name.isupper() and isinstance(value, str)]


def _pictures(order: Order) -> dict[str, bytes]:
    """All of them, since a game's own sheet may ask for any. Typst reads only those it shows."""
    style: dict[str, Any] = {"lang": order.lang, "outline": order.ink_saver}
    found = {name: art.picture(name, **style) for name in art.names()}
    found |= {name: art.standalone(each, **style) for name, each in drawings.by_name().items()}
    return {f"{name}.svg": svg.encode() for name, svg in found.items()}


def _can_print(text: str) -> bool:
    import typst

    try:
        _compile({"main.typ": _NAME_ALONE, "name.json": json.dumps(text).encode()})
    except typst.TypstError:
        return False
    return True


def _compile(files: Any) -> bytes:
    import typst

    # PDF/A forbids the empty box that stands for a missing glyph, so typst refuses to print one.
    now = int(time.time())
    return typst.compile(files, font_paths=_fonts(), pdf_standards=["a-2u"], timestamp=now)


@cache
def _fonts() -> "typst.Fonts":
    import typst

    return typst.Fonts(include_system_fonts=False)
