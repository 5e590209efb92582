"""`POST api/booklet`: the PDF to print. docs/booklet.md has the request."""

import asyncio
from urllib.parse import quote

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from carnet.booklet import BookletError, BookletRequest, make_booklet_in_worker
from carnet.server.language import language_of
from carnet.texts import catalogue

_MOST_BYTES = 8192
_MOST_IN_LINE = 4
_STATUS = {"busy": 429, "overflow": 500, "typst": 500}


class _Wish(msgspec.Struct, forbid_unknown_fields=True):
    paper: str = "a4"
    games: list[str] | None = None
    sheets: tuple[str, ...] = ("carnet",)
    name: str = ""
    ink_saver: bool = False
    options: dict[str, dict[str, bool | int | str]] | None = None


class PrintShop:
    """Makes one booklet at a time, away from the games."""

    def __init__(self, lang: str) -> None:
        self._lang = lang
        self._press = asyncio.Lock()
        self._in_line = 0

    async def answer(self, request: Request) -> Response:
        lang = language_of(request, self._lang)
        try:
            wish = await _read_wish(request)
            return await self._print(BookletRequest(lang=lang, **msgspec.structs.asdict(wish)))
        except BookletError as error:
            message = catalogue(lang).text(error.key, **error.details)
            body = {"code": f"booklet_{error.code}", "message": message}
            return JSONResponse(body, _STATUS.get(error.code, 400))

    async def _print(self, order: BookletRequest) -> Response:
        if self._in_line >= _MOST_IN_LINE:
            raise BookletError("busy")
        self._in_line += 1
        try:
            async with self._press:
                booklet = await run_in_threadpool(make_booklet_in_worker, order)
        finally:
            self._in_line -= 1
        headers = {"Content-Disposition": 'attachment; filename="carnet.pdf"'}
        if booklet.warning:
            headers["Carnet-Warning"] = quote(booklet.warning)
        return Response(booklet.pdf, 200, headers, "application/pdf")


async def _read_wish(request: Request) -> _Wish:
    body = b""
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > _MOST_BYTES:
                raise BookletError("request", cause=f"it is over {_MOST_BYTES} bytes")
        return msgspec.json.decode(body or b"{}", type=_Wish)
    except (msgspec.DecodeError, UnicodeError, ClientDisconnect) as error:
        raise BookletError("request", cause=str(error) or "it was cut short") from None
