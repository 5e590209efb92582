"""`POST api/booklet` and `api/booklets`: the PDFs to print. docs/protocol.md has the requests."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Annotated, TypeVar
from urllib.parse import quote

import msgspec
from aiohttp.web import Request, RequestPayloadError, Response, StreamResponse, json_response

from carnet.booklet import BookletError, BookletRequest, make_booklet_in_worker
from carnet.booklet.worker import make_class_booklets_in_worker
from carnet.host.class_protocol import MAX_PUPILS
from carnet.server.language import language_of
from carnet.texts import catalogue

_MOST_BYTES = 8192
_MOST_QUEUED = 4
_STATUS = {"busy": 429, "overflow": 500, "typst": 500, "no_typst": 501}
# nginx would otherwise hold the progress back.
_STREAM_HEADERS = {"Content-Type": "application/x-ndjson", "X-Accel-Buffering": "no"}


class _Order(msgspec.Struct, forbid_unknown_fields=True):
    paper: str = "a4"
    games: list[str] | None = None
    ink_saver: bool = False
    options: dict[str, dict[str, bool | int | str]] | None = None


class _FamilyOrder(_Order):
    sheets: tuple[str, ...] = ("carnet",)
    name: str = ""
    two_sided: bool = False


class _ClassOrder(_Order, kw_only=True):
    names: Annotated[list[str], msgspec.Meta(min_length=1, max_length=MAX_PUPILS)]


_Kind = TypeVar("_Kind", bound=_Order)


class BookletRoutes:
    """Makes one PDF at a time, in a process of its own so that the games go on."""

    def __init__(self, lang: str) -> None:
        self._lang = lang
        self._one_at_a_time = asyncio.Lock()
        self._queued = 0

    async def for_family(self, request: Request) -> Response:
        lang = language_of(request, self._lang)
        try:
            fields = msgspec.structs.asdict(await _read_order(request, _FamilyOrder))
            asked = BookletRequest(lang=lang, **fields)
            async with self._turn():
                booklet = await asyncio.to_thread(make_booklet_in_worker, asked)
        except BookletError as error:
            return _refusal(error, lang)
        headers = {"Content-Disposition": 'attachment; filename="carnet.pdf"'}
        if booklet.warning:
            headers["Carnet-Warning"] = quote(booklet.warning)
        return Response(body=booklet.pdf, headers=headers, content_type="application/pdf")

    async def for_class(self, request: Request) -> StreamResponse:
        lang = language_of(request, self._lang)
        loop, response = asyncio.get_running_loop(), StreamResponse(headers=_STREAM_HEADERS)

        async def send(line: object) -> None:
            await response.prepare(request)
            await response.write(msgspec.json.encode(line) + b"\n")

        def on_progress(done: int) -> None:
            asyncio.run_coroutine_threadsafe(send({"done": done}), loop).result()

        # If the teacher has gone, `send` raises, which ends the worker.
        with suppress(ConnectionError):
            try:
                fields = msgspec.structs.asdict(await _read_order(request, _ClassOrder))
                names = fields.pop("names")
                asked = BookletRequest(lang=lang, **fields)
                async with self._turn():
                    work = make_class_booklets_in_worker
                    booklet = await asyncio.to_thread(work, asked, names, on_progress)
                await send(booklet._asdict())
            except BookletError as error:
                if not response.prepared:
                    return _refusal(error, lang)
                await send(_explained(error, lang))
        return response

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        if self._queued >= _MOST_QUEUED:
            raise BookletError("busy")
        self._queued += 1
        try:
            async with self._one_at_a_time:
                yield
        finally:
            self._queued -= 1


def _explained(error: BookletError, lang: str) -> dict[str, str]:
    message = catalogue(lang).text(error.key, **error.details)
    return {"code": f"booklet_{error.code}", "message": message}


def _refusal(error: BookletError, lang: str) -> Response:
    return json_response(_explained(error, lang), status=_STATUS.get(error.code, 400))


async def _read_order(request: Request, kind: type[_Kind]) -> _Kind:
    body = b""
    try:
        async for chunk in request.content.iter_any():
            body += chunk
            if len(body) > _MOST_BYTES:
                raise BookletError("request", cause=f"it is over {_MOST_BYTES} bytes")
        return msgspec.json.decode(body or b"{}", type=kind)
    except (msgspec.DecodeError, UnicodeError, ConnectionError, RequestPayloadError) as error:
        raise BookletError("request", cause=str(error) or "it was cut short") from None
