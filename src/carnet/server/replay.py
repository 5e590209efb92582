"""`api/tables/…/replay`: made in pieces between the tables' turns, and sent as it is made."""

import asyncio
import hashlib
from collections.abc import Generator, Iterator

from aiohttp.web import ContentCoding, Request, Response, StreamResponse

from carnet import client
from carnet.host import Registry
from carnet.host.store import SavedMatch
from carnet.room.replay import replay_of
from carnet.server.assets import JSON, accepts_gzip, cache_headers, is_cached

# Each holds a match's log in memory.
_AT_ONCE = 4
_PIECES_A_WRITE = 4
# So that a client that reads very slowly does not keep its place for ever.
_LONGEST_SECONDS = 120


class Replays:
    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self.places = asyncio.Semaphore(_AT_ONCE)

    async def send(self, request: Request, match: SavedMatch) -> StreamResponse:
        digest = hashlib.sha256("".join([client.version(), *match]).encode()).hexdigest()
        headers = cache_headers(digest)
        if is_cached(request, headers):
            return Response(status=304, headers=headers)
        pieces = replay_of(*match)
        # A bad record is found here, while there is still time to say so.
        text = await self._next(pieces)
        response = StreamResponse(headers=headers | {"Content-Type": JSON})
        if accepts_gzip(request):
            response.enable_compression(ContentCoding.gzip)
        try:
            async with asyncio.timeout(_LONGEST_SECONDS):
                await response.prepare(request)
                while text and request.method != "HEAD":
                    await response.write(text)
                    text = await self._next(pieces)
        except (ConnectionError, TimeoutError):
            if request.transport is not None:
                request.transport.abort()
        return response

    def _next(self, pieces: Iterator[bytes]) -> asyncio.Future[bytes]:
        return asyncio.wrap_future(self._registry.scheduler.in_slices(_some_of(pieces)))


def _some_of(pieces: Iterator[bytes]) -> Generator[None, None, bytes]:
    gathered = []
    for piece in pieces:
        gathered += [piece] if piece else []
        if len(gathered) == _PIECES_A_WRITE:
            break
        yield
    return b"".join(gathered)
