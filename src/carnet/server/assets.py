"""Files, pictures and catalogues: compressed once, and sent again only when they change."""

import gzip
import hashlib
import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from aiohttp.web import Request, Response

from carnet import client
from carnet.host.api import ApiError

JSON = "application/json"
SVG = "image/svg+xml"

# Not from `mimetypes`, which on Windows reads the registry and may get them wrong.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": SVG}
_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))")


class Asset:
    def __init__(self, body: bytes | str, media_type: str) -> None:
        self._body = body.encode() if isinstance(body, str) else body
        self._gzipped = gzip.compress(self._body, 9 if len(body) < 1 << 20 else 4, mtime=0)
        self._type = media_type + "; charset=utf-8" * media_type.startswith("text/")
        self._digest = hashlib.sha256(self._body).hexdigest()

    def response(self, request: Request) -> Response:
        headers = cache_headers(self._digest)
        if is_cached(request, headers):
            return Response(status=304, headers=headers)
        headers["Content-Type"] = self._type
        if accepts_gzip(request):
            return Response(body=self._gzipped, headers=headers | {"Content-Encoding": "gzip"})
        return Response(body=self._body, headers=headers)


def cache_headers(digest: str) -> dict[str, str]:
    """URLs carry no version, so a browser must ask each time, and usually gets a 304."""
    return {"ETag": f'W/"{digest[:20]}"', "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}


def is_cached(request: Request, headers: dict[str, str]) -> bool:
    return headers["ETag"] in request.headers.get("If-None-Match", "")


def accepts_gzip(request: Request) -> bool:
    return bool(_GZIP.search(request.headers.get("Accept-Encoding", "")))


def static_file(name: str) -> Asset:
    """One of the client's modules or styles. Nothing else in the package is served."""
    if path := client.path_of(name):
        with suppress(OSError):
            return _read(path, path.stat().st_mtime_ns)
    raise ApiError("not_found")


@lru_cache(maxsize=512)
def _read(path: Path, _changed_at: int) -> Asset:
    return Asset(path.read_bytes(), _TYPES[path.suffix])
