"""`POST api/booklet`: the PDF to print. docs/protocol.md has the request."""

import asyncio
from urllib.parse import quote

import msgspec
from aiohttp.web import Request, RequestPayloadError, Response, json_response

from carnet.booklet import BookletError, BookletRequest, make_booklet_in_worker
from carnet.server.language import language_of
from carnet.texts import catalogue

_MOST_BYTES = 8192
_MOST_QUEUED = 4
_STATUS = {"busy": 429, "overflow": 500, "typst": 500, "no_typst": 501}


class _Fields(msgspec.Struct, forbid_unknown_fields=True):
    paper: str = "a4"
    games: list[str] | None = None
    sheets: tuple[str, ...] = ("carnet",)
    name: str = ""
    ink_saver: bool = False
    two_sided: bool = False
    options: dict[str, dict[str, bool | int | str]] | None = None


class BookletRoute:
    """Makes one booklet at a time, in a process of its own so that the games go on."""

    def __init__(self, lang: str) -> None:
        self._lang = lang
        self._one_at_a_time = asyncio.Lock()
        self._queued = 0

    async def answer(self, request: Request) -> Response:
        lang = language_of(request, self._lang)
        try:
            fields = await _read_fields(request)
            return await self._make(BookletRequest(lang=lang, **msgspec.structs.asdict(fields)))
        except BookletError as error:
            message = catalogue(lang).text(error.key, **error.details)
            body = {"code": f"booklet_{error.code}", "message": message}
            return json_response(body, status=_STATUS.get(error.code, 400))

    async def _make(self, asked: BookletRequest) -> Response:
        if self._queued >= _MOST_QUEUED:
            raise BookletError("busy")
        self._queued += 1
        try:
            async with self._one_at_a_time:
                booklet = await asyncio.to_thread(make_booklet_in_worker, asked)
        finally:
            self._queued -= 1
        headers = {"Content-Disposition": 'attachment; filename="carnet.pdf"'}
        if booklet.warning:
            headers["Carnet-Warning"] = quote(booklet.warning)
        return Response(body=booklet.pdf, headers=headers, content_type="application/pdf")


async def _read_fields(request: Request) -> _Fields:
    body = b""
    try:
        async for chunk in request.content.iter_any():
            body += chunk
            if len(body) > _MOST_BYTES:
                raise BookletError("request", cause=f"it is over {_MOST_BYTES} bytes")
        return msgspec.json.decode(body or b"{}", type=_Fields)
    except (msgspec.DecodeError, UnicodeError, ConnectionError, RequestPayloadError) as error:
        raise BookletError("request", cause=str(error) or "it was cut short") from None
