"""The api/lab routes. Their work is done in one low-priority process, a request at a time."""

import asyncio
from concurrent.futures import BrokenExecutor

from aiohttp.web import (
    Application,
    HTTPRequestEntityTooLarge,
    Request,
    RequestPayloadError,
    Response,
)

from carnet.games import all_games, package_of
from carnet.lab import api
from carnet.lab.process_pool import ProcessPool
from carnet.server.language import language_of

_NICENESS = 10
# A class of tablets, each with one request.
_MOST_QUEUED = 48
_TIMEOUT_S = 45
# The process gives its memory back between lessons.
_IDLE_S = 600


class LaboratoryRoutes:
    def __init__(self, lang: str) -> None:
        self._lang = lang
        self._one_at_a_time = asyncio.Lock()
        self._queued = 0
        self._pool: ProcessPool | None = None
        self._idle: asyncio.TimerHandle | None = None
        self._closed = False

    async def menu(self, request: Request) -> Response:
        return Response(body=await asyncio.to_thread(api.menu), content_type="application/json")

    async def answer(self, request: Request) -> Response:
        lang = language_of(request, self._lang)
        try:
            answer = await self._in_turn(request, await _read(request), lang)
        except api.Refusal as refusal:
            answer = refusal.answer(lang)
        return Response(body=answer.body, status=answer.status, content_type=answer.content_type)

    async def close(self, _: Application) -> None:
        self._closed = True
        self._end_process()

    async def _in_turn(self, request: Request, body: bytes, lang: str) -> api.Answer:
        if self._queued >= _MOST_QUEUED:
            raise api.Refusal("busy")
        self._queued += 1
        try:
            async with self._one_at_a_time:
                # The server may have stopped, or the page gone, during the wait.
                if self._closed or request.transport is None:
                    raise api.Refusal("no_worker")
                return await self._work(request.match_info["action"], body, lang)
        finally:
            self._queued -= 1

    async def _work(self, action: str, body: bytes, lang: str) -> api.Answer:
        if self._idle is not None:
            self._idle.cancel()
        packages = [package_of(spec.id) for spec in all_games()]
        try:
            # Starting a process would hold up the loop.
            pool = self._pool = self._pool or await asyncio.to_thread(ProcessPool, 1, _NICENESS)
            future = await asyncio.to_thread(pool.submit, api.answer, action, body, lang, packages)
            return await asyncio.wait_for(asyncio.wrap_future(future), _TIMEOUT_S)
        except (BrokenExecutor, OSError) as error:
            self._end_process()
            code = "too_slow" if isinstance(error, TimeoutError) else "no_worker"
            raise api.Refusal(code) from None
        finally:
            self._idle = asyncio.get_running_loop().call_later(_IDLE_S, self._end_process)

    def _end_process(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False)
            self._pool = None


async def _read(request: Request) -> bytes:
    try:
        return await request.read()
    except HTTPRequestEntityTooLarge:
        raise api.Refusal("too_big") from None
    except (ConnectionError, RequestPayloadError):
        raise api.Refusal("request", "it was cut short") from None
