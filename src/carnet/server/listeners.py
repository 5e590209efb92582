"""The sockets that the server listens on: loopback, and the local network once it is opened."""

import asyncio
import logging
import socket
from contextlib import suppress
from typing import Any

from aiohttp import web
from aiohttp.http import HttpProcessingError

from carnet.server import network
from carnet.server.errors import Report, ServerError
from carnet.server.settings import Settings

_KEEP_ALIVE_SECONDS = 15
_SHUTDOWN_SECONDS = 1


class Listeners:
    _runner: web.AppRunner

    def __init__(self, loopback: socket.socket, settings: Settings, report: Report) -> None:
        self.port: int = loopback.getsockname()[1]
        self._base_path = settings.base_path
        self.url = self._url_at(network.LOOPBACK)
        public = settings.public_url
        self.public_url = public.origin + public.path if public else None
        self.lan_url: str | None = None
        self._loopback = loopback
        self._report = report
        self._lan_wanted = settings.lan
        self._lan_addresses: set[str] = set()
        self._reopening: dict[str, asyncio.Task[None]] = {}

    async def start(self, app: web.Application) -> None:
        asyncio.get_running_loop().set_exception_handler(self._on_loop_error)
        logging.getLogger("aiohttp.server").addFilter(_is_our_failure)
        logging.getLogger("aiohttp.websocket").setLevel(logging.ERROR)
        self._runner = web.AppRunner(
            app,
            access_log=None,
            auto_decompress=False,
            keepalive_timeout=_KEEP_ALIVE_SECONDS,
            shutdown_timeout=_SHUTDOWN_SECONDS,
        )
        await self._runner.setup()
        await self._serve_on(self._loopback)
        if self._lan_wanted:
            try:
                await self.open_to_lan()
            except ServerError as error:
                self._report(error)

    async def stop(self) -> None:
        await self._runner.cleanup()

    async def open_to_lan(self) -> None:
        """Listen on the local network too, or raise `ServerError`."""
        self.lan_url = None
        address = network.lan_address()
        if address is None:
            raise ServerError("no_network")
        if address not in self._lan_addresses:
            listener = network.listen(address, self.port)
            self._lan_addresses.add(address)
            await self._serve_on(listener)
        self._lan_wanted = True
        self.lan_url = self._url_at(address)

    async def invitation_url(self) -> str | None:
        """Where other devices can connect. It is looked up each time, as a laptop may move."""
        if self._lan_wanted:
            with suppress(ServerError):
                await self.open_to_lan()
        return self.public_url or self.lan_url

    def _url_at(self, address: str) -> str:
        return f"http://{address}:{self.port}{self._base_path}"

    async def _serve_on(self, listener: socket.socket) -> None:
        await web.SockSite(self._runner, listener, backlog=network.BACKLOG).start()

    def _on_loop_error(self, loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        """On Windows, asyncio closes the listener when a phone drops out as it is connecting."""
        if context.get("message") != "Accept failed on a socket":
            loop.default_exception_handler(context)
            return
        address = context["socket"].getsockname()[0]
        self._reopening[address] = loop.create_task(self._listen_again(address))

    async def _listen_again(self, address: str) -> None:
        try:
            await self._serve_on(network.listen(address, self.port))
        except ServerError as error:
            self._lan_addresses.discard(address)
            self._report(error)


def _is_our_failure(record: logging.LogRecord) -> bool:
    """A malformed request gets its 400, but should not print a traceback in the terminal."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))
