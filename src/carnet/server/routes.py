"""What each HTTP route answers. docs/protocol.md lists them."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TypeVar

from aiohttp.web import Request, Response, StreamResponse, json_response

from carnet import client
from carnet.games import pictures
from carnet.host import Registry, api
from carnet.host.codes import read_code
from carnet.host.store import SavedMatch
from carnet.server.assets import JSON, SVG, Asset, static_file
from carnet.server.errors import ServerError
from carnet.server.language import language_of
from carnet.server.listeners import Listeners
from carnet.server.origin_checks import OriginChecks
from carnet.server.qr_codes import qr_code
from carnet.server.replay import Replays
from carnet.server.security_policy import policy
from carnet.server.settings import Settings
from carnet.server.store import ThreadedStore
from carnet.texts import LANGUAGES

T = TypeVar("T")

_CLOSED: dict[str, str | None] = {"url": None, "qr": None}


@dataclass
class Routes:
    settings: Settings
    registry: Registry
    store: ThreadedStore
    listeners: Listeners
    checks: OriginChecks

    def __post_init__(self) -> None:
        self._replays = Replays(self.registry)
        self._one_thread = asyncio.Lock()

    async def page(self, request: Request) -> Response:
        """The page is the same for every code, so it does not tell which tables exist."""
        lang = language_of(request, self.settings.lang)
        html = client.render(
            "web/page.html",
            lang,
            base=self.settings.base_path,
            version=client.version(),
            unable=client.unable_notices("shell.unable"),
        )
        response = Asset(html, "text/html").response(request)
        response.headers["Vary"] += ", Accept-Language"
        response.headers["Content-Security-Policy"] = policy(self.checks.socket_origins(request))
        return response

    async def version(self, request: Request) -> Response:
        return json_response({"client": client.version()})

    async def static(self, request: Request) -> Response:
        return static_file(request.match_info["name"]).response(request)

    async def picture(self, request: Request) -> Response:
        lang = request.query.get("lang", "fr")
        four_colour = request.query.get("four_colour", "0") in ("1", "true")
        asset = await self._off_the_loop(_picture, request.match_info["name"], lang, four_colour)
        return asset.response(request)

    async def games(self, request: Request) -> Response:
        return (await self._off_the_loop(_games)).response(request)

    async def texts(self, request: Request) -> Response:
        return (await self._off_the_loop(_texts, request.match_info["lang"])).response(request)

    async def area(self, request: Request) -> Response:
        return (await self._off_the_loop(_area, request.match_info["name"])).response(request)

    async def record(self, request: Request) -> Response:
        async with self._replays.places:
            record, _ = await self._finished_match(request)
            response = (await asyncio.to_thread(Asset, record, JSON)).response(request)
        name = api.record_file_name(request.match_info["code"], int(request.match_info["number"]))
        response.headers["Content-Disposition"] = f'attachment; filename="{name}"'
        return response

    async def replay(self, request: Request) -> StreamResponse:
        async with self._replays.places:
            return await self._replays.send(request, await self._finished_match(request))

    async def invite(self, request: Request) -> Response:
        may_open = self.checks.from_this_computer(request)
        if request.method == "POST":
            if not may_open:
                raise api.ApiError("not_this_computer")
            try:
                await self.listeners.open_to_lan()
            except ServerError:
                raise api.ApiError("no_network") from None
        urls = await self.listeners.invitation_urls()
        code = read_code(request.query.get("table", ""))
        if code in self.registry.live:
            self.listeners.remember_invitation(code)
        ways = [await self._off_the_loop(_with_qr, url + f"t/{code}" * bool(code)) for url in urls]
        first, *others = ways or [_CLOSED]
        answer = {"open": bool(urls), "may_open": may_open, **first}
        if self.settings.public_url:
            answer["public"] = True
        return json_response({**answer, "others": others} if others else answer)

    async def health(self, request: Request) -> Response:
        await self.store.check_health()
        return json_response({"status": "ok"})

    async def _off_the_loop(self, work: Callable[..., T], *arguments: object) -> T:
        """One at a time, as each thread takes turns with the tables for the GIL."""
        async with self._one_thread:
            return await asyncio.to_thread(work, *arguments)

    def _finished_match(self, request: Request) -> asyncio.Future[SavedMatch]:
        code, number = request.match_info["code"], api.match_number(request.match_info["number"])
        address = self.checks.client_address(request)
        return asyncio.wrap_future(self.registry.finished_match(code, number, address))


def _with_qr(url: str) -> dict[str, str | None]:
    return {"url": url, "qr": qr_code(url)}


@cache
def _picture(name: str, lang: str, four_colour: bool) -> Asset:
    if lang not in LANGUAGES or name not in ("sprite", *pictures.names()):
        raise api.ApiError("not_found")
    if name == "sprite":
        return Asset(pictures.sprite(lang, four_colour), SVG)
    return Asset(pictures.picture(name, lang=lang, four_colour=four_colour), SVG)


def _games() -> Asset:
    return _json_asset(api.games())


def _texts(lang: str) -> Asset:
    return _json_asset(api.texts(lang))


def _area(name: str) -> Asset:
    return _json_asset(api.area(name))


@lru_cache(maxsize=8)
def _json_asset(body: bytes) -> Asset:
    return Asset(body, JSON)
