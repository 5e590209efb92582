"""The aiohttp application: the routes, behind the origin checks, with their headers and errors."""

from aiohttp import web
from aiohttp.typedefs import Handler

from carnet.host.api import FAILURES, ApiError
from carnet.server.booklet import BookletRoutes
from carnet.server.laboratory import LaboratoryRoutes
from carnet.server.language import language_of
from carnet.server.qr_codes import QrRoute
from carnet.server.routes import Routes
from carnet.server.security_policy import policy
from carnet.server.websocket import WebSockets

_HEADERS = {
    "Content-Security-Policy": policy(),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def make_app(routes: Routes) -> web.Application:
    settings = routes.settings
    sockets = WebSockets(routes.registry, routes.checks, routes.listeners)
    booklets = BookletRoutes(settings.lang)
    laboratory = LaboratoryRoutes(settings.lang)

    @web.middleware
    async def check_and_explain(request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            routes.checks.check(request)
            with routes.listeners.connections.answering(request):
                return await handler(request)
        except (web.HTTPNotFound, web.HTTPMethodNotAllowed) as unrouted:
            error = ApiError("not_found" if unrouted.status == 404 else "wrong_method")
        except FAILURES as failure:
            error = ApiError.of(failure)
        lang = language_of(request, settings.lang)
        if "text/html" in request.headers.get("Accept", ""):
            return web.Response(text=error.message(lang), status=error.status)
        return web.json_response(body=error.body(lang), status=error.status)

    app = web.Application(middlewares=[check_and_explain])
    app.on_response_prepare.append(_set_headers)
    app.on_shutdown.append(sockets.close_all)
    app.on_shutdown.append(laboratory.close)
    for route in [
        web.get("/", routes.page),
        web.get("/t/{code}", routes.page),
        web.get("/class", routes.page),
        web.get("/class/{code}", routes.page),
        web.get("/c/{code}", routes.page),
        web.get("/static/{name:.+}", routes.static),
        web.get("/art/{name}.svg", routes.picture),
        web.get("/api/version", routes.version),
        web.get("/api/games", routes.games),
        web.get("/api/texts/{lang}", routes.texts),
        web.get("/api/area/{name}", routes.area),
        web.post("/api/qr", QrRoute().answer),
        web.get("/api/tables/{code}/games/{number}/record", routes.record),
        web.get("/api/tables/{code}/games/{number}/replay", routes.replay),
        web.get("/api/invite", routes.invite),
        web.post("/api/invite", routes.invite),
        web.post("/api/booklet", booklets.for_family),
        web.post("/api/booklets", booklets.for_class),
        web.get("/api/lab", laboratory.menu),
        web.post("/api/lab/{action}", laboratory.answer),
        web.get("/health", routes.health),
        web.get("/ws", sockets.serve),
    ]:
        paths = _spellings(route.path, settings.base_path)
        app.add_routes(web.route(route.method, path, route.handler) for path in paths)
    return app


def _spellings(path: str, base_path: str) -> set[str]:
    """With or without the sub-path, which a proxy may strip, and with or without a final slash."""
    bare = {(base + path[1:]).rstrip("/") for base in ("/", base_path)}
    return {each + slash for each in bare for slash in ("", "/")} - {""}


async def _set_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.pop("Server", None)
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
