"""All that typst needs for an order. Texts reach it as JSON, never as markup."""

from functools import lru_cache
from typing import Any, NamedTuple

from carnet import art
from carnet.art import palette
from carnet.booklet import drawings
from carnet.booklet.chapters import chapter
from carnet.booklet.order import TEMPLATES, Order, sheet_templates
from carnet.games import pictures
from carnet.room.gages import GAGES
from carnet.texts import catalogue


class Manuscript(NamedTuple):
    """The templates read `content` as `order`; `files` are the templates and the pictures."""

    content: dict[str, Any]
    files: dict[str, bytes]


def manuscript_of(order: Order) -> Manuscript:
    sheets = sheet_templates()
    paths = [*TEMPLATES.glob("*.typ"), *(sheets[sheet] for sheet in order.sheets)]
    templates = {path.name: path.read_bytes() for path in paths}
    svg_files = _pictures(pictures.names(), order.lang, order.ink_saver)
    return Manuscript(_content(order), templates | svg_files)


def _content(order: Order) -> dict[str, Any]:
    texts = catalogue(order.lang)
    paints = {name: value for name, value in vars(palette).items() if isinstance(value, str)}
    return {
        "lang": order.lang,
        "paper": order.paper,
        "outline": order.ink_saver,
        "name": order.name,
        "sheets": order.sheets,
        "games": order.games,
        "options": order.options,
        "chapters": {game: chapter(texts, game, rules) for game, rules in order.options.items()},
        "subtitle": texts.text("booklet.cover.subtitle", count=len(order.games)),
        "gages": GAGES,
        "texts": texts.data,
        "paints": {name.lower(): value for name, value in paints.items() if name.isupper()},
    }


@lru_cache(maxsize=4)
def _pictures(names: tuple[str, ...], lang: str, outline: bool) -> dict[str, bytes]:
    """All of them, since a game's own sheet may ask for any. Typst reads only those it shows."""
    found = {name: pictures.picture(name, lang=lang, outline=outline) for name in names}
    for name, drawing in drawings.by_name().items():
        found[name] = art.standalone(drawing, lang=lang, outline=outline)
    return {f"{name}.svg": svg.encode() for name, svg in found.items()}
