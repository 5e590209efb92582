"""The sockets that the server listens on: loopback, and the local network once it is opened."""

import asyncio
import logging
import socket
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.http import HttpProcessingError

from carnet.server import network
from carnet.server.connections import Connections
from carnet.server.errors import Report, ServerError
from carnet.server.invited_tables import InvitedTables
from carnet.server.settings import Settings

_SHUTDOWN_SECONDS = 1
# The network name is gone, a time-out, and a connection that was aborted.
_WINDOWS_DROPS = (64, 121, 1236)


class Listeners:
    _runner: web.AppRunner
    _deadlines: asyncio.Task[None]

    def __init__(
        self, loopback: socket.socket, settings: Settings, report: Report, invited: InvitedTables
    ) -> None:
        self.port: int = loopback.getsockname()[1]
        self._base_path = settings.base_path
        self.url = self._url_at(network.LOOPBACK)
        public = settings.public_url
        self.public_url = public.origin + public.path if public else None
        self.lan_urls: list[str] = []
        self._loopback = loopback
        self._report = report
        self._lan_wanted = settings.lan
        self._chosen_address = settings.address
        self._invited = invited
        self._lan_addresses: set[str] = set()
        self.connections = Connections(settings.limits)
        self._servers: list[asyncio.Server] = []
        self._reopening: dict[str, asyncio.Task[None]] = {}

    async def start(self, app: web.Application) -> None:
        asyncio.get_running_loop().set_exception_handler(self._on_loop_error)
        logging.getLogger("aiohttp.server").addFilter(_is_our_failure)
        logging.getLogger("aiohttp.websocket").setLevel(logging.ERROR)
        self._runner = web.AppRunner(
            app,
            access_log=None,
            auto_decompress=False,
            shutdown_timeout=_SHUTDOWN_SECONDS,
        )
        await self._runner.setup()
        self._deadlines = asyncio.create_task(self.connections.keep_deadlines())
        await self._serve_on(self._loopback)
        if self._lan_wanted:
            try:
                await self.open_to_lan()
            except ServerError as error:
                self._report(error)
        elif not self.public_url:
            await self._open_for_invited_tables()

    async def stop(self) -> None:
        self._deadlines.cancel()
        for server in self._servers:
            server.close()
        await self._runner.cleanup()

    async def open_to_lan(self) -> None:
        """Listen on the local network too, or raise `ServerError`."""
        await self._open(
            [self._chosen_address] if self._chosen_address else network.lan_addresses()
        )

    async def invitation_urls(self) -> list[str]:
        """Where other devices can connect. They are looked up each time, as a laptop may move."""
        if self._lan_wanted:
            with suppress(ServerError):
                await self.open_to_lan()
        return [self.public_url] if self.public_url else self.lan_urls

    def remember_invitation(self, code: str, address: str | None = None) -> None:
        """A device came to this table by `address`, or else is being shown the way to it."""
        if address is None and self.lan_urls:
            address = urlsplit(self.lan_urls[0]).hostname
        if address in self._lan_addresses:
            self._invited.add(code, address)

    async def _open_for_invited_tables(self) -> None:
        """Only at an address that their phones know, so a laptop stays closed elsewhere."""
        known = self._invited.addresses()
        if self._chosen_address:
            known = [address for address in known if address == self._chosen_address]
        with suppress(ServerError):
            await self._open([address for address in known if network.is_own(address)])
            usual = network.lan_addresses()
            if self._lan_addresses.isdisjoint(usual):  # It had been given with --address.
                self._chosen_address = min(self._lan_addresses)

    async def _open(self, addresses: list[str]) -> None:
        urls, failures = [], []
        for address in addresses:
            if address not in self._lan_addresses:
                try:
                    listener = network.listen(address, self.port)
                except ServerError as error:
                    # Windows still lists the address of an adapter that has been unplugged.
                    failures.append(error)
                    continue
                self._lan_addresses.add(address)
                await self._serve_on(listener)
            urls.append(self._url_at(address))
        self.lan_urls = urls
        if not urls:
            raise failures[0] if failures else ServerError("no_network")
        self._lan_wanted = True

    def _url_at(self, address: str) -> str:
        return f"http://{address}:{self.port}{self._base_path}"

    async def _serve_on(self, listener: socket.socket) -> None:
        assert self._runner.server is not None
        factory = self.connections.protocol_factory(self._runner.server)
        loop = asyncio.get_running_loop()
        self._servers.append(
            await loop.create_server(factory, sock=listener, backlog=network.BACKLOG)
        )

    def _on_loop_error(self, loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        if context.get("message") == "Accept failed on a socket":
            # On Windows, asyncio closes the listener when a phone drops out as it is connecting.
            address = context["socket"].getsockname()[0]
            self._reopening[address] = loop.create_task(self._listen_again(address))
        elif not _is_dropped_connection(context.get("exception")):
            loop.default_exception_handler(context)

    async def _listen_again(self, address: str) -> None:
        try:
            await self._serve_on(network.listen(address, self.port))
        except ServerError as error:
            self._lan_addresses.discard(address)
            self._report(error)


def _is_dropped_connection(error: object) -> bool:
    """On Windows, asyncio reports these as faults of its own, with a traceback."""
    return isinstance(error, ConnectionError) or getattr(error, "winerror", 0) in _WINDOWS_DROPS


def _is_our_failure(record: logging.LogRecord) -> bool:
    """Neither a malformed request nor a phone that drops out should print a traceback."""
    error = record.exc_info[1] if record.exc_info else None
    return not (isinstance(error, HttpProcessingError) or _is_dropped_connection(error))
