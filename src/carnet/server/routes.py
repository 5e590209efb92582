"""What each HTTP route answers. docs/protocol.md lists them."""

import asyncio
from functools import cache, lru_cache
from pathlib import Path
from typing import Protocol

import jinja2
import segno
from msgspec.json import encode
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from carnet.games import pictures
from carnet.room.game_list import describe_games
from carnet.room.replay import replay_of
from carnet.server.assets import JSON, SVG, Asset, static_file
from carnet.server.booklet import PrintShop
from carnet.server.codes import read_code
from carnet.server.door import Door
from carnet.server.hall import Hall
from carnet.server.language import language_of
from carnet.texts import LANGUAGES, catalogue

_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
)
_MAX_ROUND_DIGITS = 9


class Entrance(Protocol):
    """The way in for other devices."""

    async def open_to_lan(self) -> None: ...

    async def shared_url(self) -> str | None: ...


class Routes:
    def __init__(self, hall: Hall, door: Door, entrance: Entrance, lang: str) -> None:
        self._hall = hall
        self._door = door
        self._entrance = entrance
        self._lang = lang
        self._replaying = asyncio.Lock()

    def all(self) -> list[Route]:
        return [
            Route("/", self.page),
            Route("/t/{code}", self.page),
            Route("/static/{name:path}", self.static),
            Route("/art/{name}.svg", self.picture),
            Route("/api/games", self.games),
            Route("/api/texts/{lang}", self.texts),
            Route("/api/tables/{code}/games/{number}/record", self.record),
            Route("/api/tables/{code}/games/{number}/replay", self.replay),
            Route("/api/invite", self.invite, methods=["GET", "POST"]),
            Route("/api/booklet", PrintShop(self._lang).answer, methods=["POST"]),
            Route("/health", self.health),
        ]

    async def page(self, request: Request) -> Response:
        """The same for every code, so it tells nothing about which tables exist."""
        lang = language_of(request, self._lang)
        template = _TEMPLATES.get_template("page.html")
        html = template.render(base=self._door.base, lang=lang, t=catalogue(lang).text)
        response = Asset(html, "text/html").response(request)
        response.headers.add_vary_header("Accept-Language")
        return response

    async def static(self, request: Request) -> Response:
        asset = static_file(request.path_params["name"])
        if asset is None:
            raise HTTPException(404)
        return asset.response(request)

    async def picture(self, request: Request) -> Response:
        lang = request.query_params.get("lang", "fr")
        four_colour = request.query_params.get("four_colour", "0") in ("1", "true")
        return _picture(request.path_params["name"], _known(lang), four_colour).response(request)

    async def games(self, request: Request) -> Response:
        return _games().response(request)

    async def texts(self, request: Request) -> Response:
        return _texts(_known(request.path_params["lang"])).response(request)

    async def record(self, request: Request) -> Response:
        record, _ = await self._finished_game(request)
        response = (await run_in_threadpool(Asset, record, JSON)).response(request)
        code, number = read_code(request.path_params["code"]), request.path_params["number"]
        name = f"carnet-{code}-{number}.json"
        response.headers["Content-Disposition"] = f'attachment; filename="{name}"'
        return response

    async def replay(self, request: Request) -> Response:
        record, seats = await self._finished_game(request)
        # One at a time: a long replay competes with the games for the interpreter.
        async with self._replaying:
            asset = await run_in_threadpool(_replay, record, seats)
        return asset.response(request)

    async def invite(self, request: Request) -> Response:
        version = request.scope["http_version"]
        may_open = self._door.from_this_computer(_peer(request), request.headers, version)
        if request.method == "POST":
            if not may_open:
                raise HTTPException(403)
            await self._entrance.open_to_lan()
        url = await self._entrance.shared_url()
        if url and (code := read_code(request.query_params.get("table", ""))):
            url += f"t/{code}"
        qr = url and segno.make_qr(url).svg_data_uri(light="#fff", omitsize=True)
        return JSONResponse({"open": url is not None, "may_open": may_open, "url": url, "qr": qr})

    async def health(self, request: Request) -> Response:
        await self._hall.writer.check()
        return JSONResponse({"status": "ok"})

    async def _finished_game(self, request: Request) -> tuple[str, str]:
        code, number = request.path_params["code"], request.path_params["number"]
        if not (number.isascii() and number.isdigit() and len(number) <= _MAX_ROUND_DIGITS):
            raise HTTPException(404)
        address = self._door.client(_peer(request), request.headers)
        return await self._hall.finished_game(code, int(number), address)


def _peer(request: Request) -> str:
    return request.client.host if request.client else ""


def _known(lang: str) -> str:
    if lang not in LANGUAGES:
        raise HTTPException(404)
    return lang


@cache
def _picture(name: str, lang: str, four_colour: bool) -> Asset:
    if name == "sprite":
        return Asset(pictures.sprite(lang, four_colour), SVG)
    if name not in pictures.names():
        raise HTTPException(404)
    return Asset(pictures.picture(name, lang=lang, four_colour=four_colour), SVG)


@lru_cache(maxsize=4)
def _replay(record: str, seats: str) -> Asset:
    return Asset(encode(replay_of(record, seats)), JSON)


@cache
def _games() -> Asset:
    """Those that a browser can draw."""
    drawn = [game for game in describe_games() if static_file(f"games/{game['id']}/layout.js")]
    return Asset(encode(drawn), JSON)


@cache
def _texts(lang: str) -> Asset:
    return Asset(encode(catalogue(lang).data), JSON)
