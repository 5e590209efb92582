"""The language of a request."""

import re

from starlette.requests import Request

from carnet.texts import LANGUAGES

_WISH = re.compile(r"\s*([a-z]{2})(?:-[\w-]*)?\s*(?:;\s*q=(\d(?:\.\d*)?))?\s*", re.ASCII)


def language_of(request: Request, default: str) -> str:
    """`?lang=`, or else the browser's favourite among ours."""
    asked = request.query_params.get("lang", "")
    if asked in LANGUAGES:
        return asked
    best, best_weight = default, 0.0
    for wish in request.headers.get("accept-language", "").lower().split(","):
        found = _WISH.fullmatch(wish)
        if found and found[1] in LANGUAGES and float(found[2] or 1) > best_weight:
            best, best_weight = found[1], float(found[2] or 1)
    return best
