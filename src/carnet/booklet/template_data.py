"""The files that typst reads for a request. Texts reach it as JSON, never as markup."""

from functools import lru_cache
from typing import Any, NamedTuple

from carnet.art import palette
from carnet.booklet import drawings
from carnet.booklet.chapters import chapter
from carnet.booklet.request import TEMPLATES, BookletRequest, sheet_templates
from carnet.games import pictures
from carnet.room.gages import GAGES
from carnet.texts import catalogue


class TemplateData(NamedTuple):
    """The templates read `content` as `request`; `files` are the templates and the pictures."""

    content: dict[str, Any]
    files: dict[str, bytes]


def template_data(request: BookletRequest) -> TemplateData:
    sheets = sheet_templates()
    paths = [*TEMPLATES.glob("*.typ"), *(sheets[sheet] for sheet in request.sheets)]
    templates = {path.name: path.read_bytes() for path in paths}
    # The sheets of a game written for release 0.1.0 import common.typ under this name.
    templates["kit.typ"] = templates["common.typ"]
    svg_files = _pictures(pictures.names(), request.lang, request.ink_saver)
    return TemplateData(_content(request), templates | svg_files)


def _content(request: BookletRequest) -> dict[str, Any]:
    texts = catalogue(request.lang)
    paints = {name: value for name, value in vars(palette).items() if isinstance(value, str)}
    return {
        "lang": request.lang,
        "paper": request.paper,
        "outline": request.ink_saver,
        "name": request.name,
        "sheets": request.sheets,
        "games": request.games,
        "options": request.options,
        "chapters": {game: chapter(texts, game, rules) for game, rules in request.options.items()},
        "subtitle": texts.text("booklet.cover.subtitle", count=len(request.games)),
        "gages": GAGES,
        "texts": texts.data,
        "paints": {name.lower(): value for name, value in paints.items() if name.isupper()},
    }


@lru_cache(maxsize=4)
def _pictures(names: tuple[str, ...], lang: str, outline: bool) -> dict[str, bytes]:
    """Every picture, since a game's own sheet may ask for any. Typst reads only those it shows."""
    own = drawings.by_name()
    return {
        f"{name}.svg": pictures.picture(own.get(name, name), lang=lang, outline=outline).encode()
        for name in (*names, *own)
    }
