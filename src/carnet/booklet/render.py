"""Runs typst, in memory."""

import json
import re
import time
from functools import cache
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, NamedTuple

from carnet.booklet.cover_name import printable
from carnet.booklet.request import BookletError, BookletRequest
from carnet.booklet.template_data import TemplateData, template_data
from carnet.texts import catalogue

if TYPE_CHECKING:
    import typst

# How a template reports what it could not fit.
_OVERFLOW = re.compile(r"overflow<(.*)>")
_NAME_ALONE = b'#json("name.json")'


class Booklet(NamedTuple):
    """`warning` says, in the request's language, what of the name could not be printed."""

    pdf: bytes
    warning: str | None


def make_booklet(request: BookletRequest) -> Booklet:
    """Raises `BookletError` rather than clip a text or print a missing glyph."""
    return render(template_data(request))


def require_typst() -> None:
    """It is not installed on the systems that it has no wheel for."""
    if find_spec("typst") is None:
        raise BookletError("no_typst")


def render(data: TemplateData) -> Booklet:
    require_typst()
    import typst

    content = data.content
    name, missing = printable(content["name"], _can_print)
    files = data.files | {"request.json": json.dumps(content | {"name": name}).encode()}
    try:
        pdf = compile_pdf(files)
    except typst.TypstError as error:
        if overflow := _OVERFLOW.search(error.message):
            raise BookletError("overflow", what=overflow[1]) from None
        raise BookletError("typst", cause=error.message) from None
    if not missing:
        return Booklet(pdf, None)
    key = "booklet.warnings.left_out" if name else "booklet.warnings.no_name"
    return Booklet(pdf, catalogue(content["lang"]).text(key, missing=missing))


def _can_print(text: str) -> bool:
    import typst

    try:
        compile_pdf({"main.typ": _NAME_ALONE, "name.json": json.dumps(text).encode()})
    except typst.TypstError:
        return False
    return True


def compile_pdf(files: Any, standard: Any = "a-2u") -> bytes:
    import typst

    # PDF/A forbids the empty box that stands for a missing glyph, so typst refuses to print one.
    now = int(time.time())
    return typst.compile(files, font_paths=_fonts(), pdf_standards=[standard], timestamp=now)


@cache
def _fonts() -> "typst.Fonts":
    import typst

    return typst.Fonts(include_system_fonts=False)
