"""The HTTP application: the routes behind the door, with their headers and their errors."""

from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.types import Message, Receive, Scope, Send

from carnet.engine.errors import InvalidRecord
from carnet.server.door import Door
from carnet.server.hall import Hall, TurnedAway
from carnet.server.language import language_of
from carnet.server.problem import Problem
from carnet.server.routes import Entrance, Routes
from carnet.texts import catalogue

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_EXPLAINED = (HTTPException, TurnedAway, InvalidRecord, Problem)
_HTTP_CODES = {403: "not_this_computer", 404: "not_found", 405: "wrong_method"}


class App:
    def __init__(self, hall: Hall, door: Door, entrance: Entrance, lang: str) -> None:
        self._door = door
        self._lang = lang
        self._routes = Starlette(
            routes=Routes(hall, door, entrance, lang).all(),
            exception_handlers=dict.fromkeys(_EXPLAINED, self._explain),
        )
        # Behind a proxy that strips the prefix, such a redirect would leave the site.
        self._routes.router.redirect_slashes = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        scope["path"] = self._door.route(scope["path"]).rstrip("/") or "/"
        request = Request(scope)
        refusal = self._door.refusal(request.headers)
        answer = self._error(request, 403, refusal) if refusal else self._routes
        await answer(scope, receive, send_with_headers)

    async def _explain(self, request: Request, error: Exception) -> Response:
        if isinstance(error, HTTPException):
            return self._error(request, error.status_code, _HTTP_CODES[error.status_code])
        if isinstance(error, TurnedAway):
            return self._error(request, 404 if error.code == "no_game" else 429, error.code)
        if isinstance(error, InvalidRecord):
            return self._error(request, 500, "bad_record")
        # The details of a problem name files, which are for the terminal alone.
        assert isinstance(error, Problem)
        return self._error(request, 503, "storage" if "path" in error.details else "no_network")

    def _error(self, request: Request, status: int, code: str) -> Response:
        message = catalogue(language_of(request, self._lang)).text(f"server.http.{code}")
        if "text/html" in request.headers.get("accept", ""):
            return PlainTextResponse(message, status)
        return JSONResponse({"code": code, "message": message}, status)
