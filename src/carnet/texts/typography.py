"""Gives plain text curly quotes, ellipses and French no-break spaces."""

import re

_NBSP = "\u00a0"
# Text between backticks is for the user to type, so it is left alone.
_CODE = re.compile(r"(`[^`]*`)")
_QUOTED = re.compile(r'"([^"]*)"')
_QUOTES = {"fr": r"«\1»", "en": r"“\1”"}
# A mark must end its word, which spares 12:30, an address and a {rank:form}.
_BEFORE_MARK = re.compile(r"(?<![\s!?(])\s*([!?;:]+(?=[\s»)]|$)|»)")
_AFTER_QUOTE = re.compile(r"«\s*")


def typeset(text: str, lang: str) -> str:
    parts = _CODE.split(text)
    parts[::2] = [_typeset_prose(part, lang) for part in parts[::2]]
    return "".join(parts)


def _typeset_prose(text: str, lang: str) -> str:
    text = _QUOTED.sub(_QUOTES[lang], text.replace("'", "’").replace("...", "…"))
    if lang == "fr":
        text = _BEFORE_MARK.sub(_NBSP + r"\1", text)
        text = re.sub(r"(?<=[!?])\s*»", _NBSP + "»", text)
        text = _AFTER_QUOTE.sub("«" + _NBSP, text)
    return text
