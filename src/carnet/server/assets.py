"""Files, pictures and catalogues: compressed once, and sent again only when they change."""

import gzip
import hashlib
import re
from functools import lru_cache
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response

from carnet.engine.errors import InvalidSetup
from carnet.games import folder_of

JSON = "application/json"
SVG = "image/svg+xml"

_PACKAGE = Path(__file__).parent.parent
# Stated here because Windows takes its own idea of these from the registry.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": SVG}
_STATIC = re.compile(r"(web|games)(/[\w-]+)+(\.[\w-]+)*\.(js|css|svg)", re.ASCII)
_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))")


class Asset:
    def __init__(self, body: bytes | str, media_type: str) -> None:
        self._body = body.encode() if isinstance(body, str) else body
        self._packed = gzip.compress(self._body, 9 if len(body) < 1 << 20 else 4, mtime=0)
        self._type = media_type
        self._tag = f'W/"{hashlib.sha256(self._body).hexdigest()[:20]}"'

    def response(self, request: Request) -> Response:
        # Addresses carry no version, so a browser must ask each time; a 304 is all it costs.
        headers = {"ETag": self._tag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
        if self._tag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if _GZIP.search(request.headers.get("accept-encoding", "")):
            return Response(self._packed, 200, headers | {"Content-Encoding": "gzip"}, self._type)
        return Response(self._body, 200, headers, self._type)


def static_file(name: str) -> Asset | None:
    """One of the client's modules or styles, and nothing else in the package."""
    if not _STATIC.fullmatch(name):
        return None
    top, game, *rest = Path(name).parts
    try:
        # An added game keeps its layout in its own package.
        path = folder_of(game).joinpath(*rest) if top == "games" else _PACKAGE / name
        return _read(path, path.stat().st_mtime_ns)
    except (OSError, InvalidSetup):
        return None


@lru_cache(maxsize=512)
def _read(path: Path, _changed_at: int) -> Asset:
    return Asset(path.read_bytes(), _TYPES[path.suffix])
