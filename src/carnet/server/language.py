"""The language of a request."""

import re

from aiohttp.web import Request

from carnet.texts import LANGUAGES

_ACCEPTED = re.compile(r"\s*([a-z]{2})(?:-[\w-]*)?\s*(?:;\s*q=(\d(?:\.\d*)?))?\s*", re.ASCII)


def language_of(request: Request, default: str) -> str:
    """`?lang=`, or else the language that the browser prefers among those we have."""
    asked = request.query.get("lang", "")
    if asked in LANGUAGES:
        return asked
    best, best_weight = default, 0.0
    for accepted in request.headers.get("Accept-Language", "").lower().split(","):
        found = _ACCEPTED.fullmatch(accepted)
        if found and found[1] in LANGUAGES and float(found[2] or 1) > best_weight:
            best, best_weight = found[1], float(found[2] or 1)
    return best
