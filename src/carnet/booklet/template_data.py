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
    sheets, texts = sheet_templates(), catalogue(request.lang)
    paths = [*TEMPLATES.glob("*.typ"), *(sheets[sheet] for sheet in request.sheets)]
    files = {path.name: path.read_bytes() for path in paths}
    # Sheets written for release 0.1.0 import this name.
    files["kit.typ"] = files["common.typ"]
    paints = {name: value for name, value in vars(palette).items() if isinstance(value, str)}
    content = vars(request) | {
        "outline": request.ink_saver,
        "first_sheet_only": False,
        "chapters": {game: chapter(texts, game, rules) for game, rules in request.options.items()},
        "subtitle": texts.text("booklet.cover.subtitle", count=len(request.games)),
        "gages": GAGES,
        "texts": texts.data,
        "paints": {name.lower(): value for name, value in paints.items() if name.isupper()},
    }
    return TemplateData(content, files | _svgs(pictures.names(), request.lang, request.ink_saver))


@lru_cache(maxsize=4)
def _svgs(names: tuple[str, ...], lang: str, outline: bool) -> dict[str, bytes]:
    """Every picture, since a game's own sheet may ask for any. Typst reads only those it shows."""
    own = drawings.by_name()
    return {
        f"{name}.svg": pictures.picture(own.get(name, name), lang=lang, outline=outline).encode()
        for name in (*names, *own)
    }
