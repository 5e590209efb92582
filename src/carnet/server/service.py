"""One running server: its folder, its listeners and its end."""

import asyncio
import gc
import socket
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Any

import uvicorn

from carnet.server import network
from carnet.server.app import App
from carnet.server.door import Door
from carnet.server.folder import FolderLock
from carnet.server.hall import Hall
from carnet.server.problem import Problem
from carnet.server.settings import Settings
from carnet.server.store import Store
from carnet.server.wire import Wire
from carnet.server.writer import Writer

_OPEN_FILES = 10_240  # The most that macOS grants.
# Play leaves no cycles behind, yet at Python's own thresholds, looking for them took 6 % of a busy
# server's time and stopped every table for 0.1 s every few seconds.
_GC_THRESHOLDS = (20_000, 3, 3)


class Service(uvicorn.Server):
    """`run()` serves until Ctrl-C, or until `should_exit` is set."""

    def __init__(
        self, settings: Settings, on_ready: Callable[[], None], report: Callable[[Problem], None]
    ) -> None:
        """Take the data folder and the port, or raise `Problem`."""
        with ExitStack() as held:
            self._lock = FolderLock(settings.data)
            held.callback(self._lock.release)
            store = Store(settings.data)
            held.callback(store.close)
            self._listener = held.enter_context(network.listen(network.LOOPBACK, settings.port))
            self.port: int = self._listener.getsockname()[1]
            self._door = Door(settings)
            self.url = f"http://{network.LOOPBACK}:{self.port}{self._door.base}"
            public = settings.public_url
            self.public_url = public.origin + public.path if public else None
            self._lock.announce(self.url)
            self.hall = Hall(Writer(store, report), settings)
            self._held = held.pop_all()
        self.lan_url: str | None = None
        self._lan_wanted = settings.lan
        self._lan_addresses: set[str] = set()
        self._mending: dict[str, asyncio.Task[None]] = {}
        self._on_ready = on_ready
        self._report = report
        super().__init__(
            uvicorn.Config(
                App(self.hall, self._door, self, settings.lang),
                ws=Wire,
                lifespan="off",
                proxy_headers=False,
                server_header=False,
                access_log=False,
                log_config=None,
                log_level="error",
                timeout_graceful_shutdown=2,
            )
        )

    def run(self, sockets: list[socket.socket] | None = None) -> None:
        _allow_many_sockets()
        gc.set_threshold(*_GC_THRESHOLDS)
        with self._held:
            super().run([self._listener])

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        self.lifespan.state.update(hall=self.hall, door=self._door)
        asyncio.get_running_loop().set_exception_handler(self._on_loop_error)
        await super().startup(sockets)
        self._tidying = asyncio.create_task(self.hall.keep_tidy())
        if self._lan_wanted:
            try:
                await self.open_to_lan()
            except Problem as problem:
                self._report(problem)
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._tidying.cancel()
        await super().shutdown(sockets)
        await self.hall.writer.close()
        self.hall.close()

    async def open_to_lan(self) -> None:
        """Listen on the local network too, or raise `Problem`."""
        self.lan_url = None
        address = network.lan_address()
        if address is None:
            raise Problem("no_network")
        if address not in self._lan_addresses:
            listener = network.listen(address, self.port)
            self._lan_addresses.add(address)
            await self._serve_on(listener)
        self._lan_wanted = True
        self.lan_url = f"http://{address}:{self.port}{self._door.base}"

    async def shared_url(self) -> str | None:
        """Where other devices can come. It follows a laptop that changes network."""
        if self._lan_wanted:
            with suppress(Problem):
                await self.open_to_lan()
        return self.public_url or self.lan_url

    async def _serve_on(self, listener: socket.socket) -> None:
        loop = asyncio.get_running_loop()
        self.servers.append(
            await loop.create_server(self._http, sock=listener, backlog=self.config.backlog)
        )

    def _on_loop_error(self, loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        """On Windows, asyncio closes the listener when a phone drops out as it is connecting."""
        if context.get("message") != "Accept failed on a socket":
            loop.default_exception_handler(context)
            return
        address = context["socket"].getsockname()[0]
        self._mending[address] = loop.create_task(self._listen_again(address))

    async def _listen_again(self, address: str) -> None:
        try:
            await self._serve_on(network.listen(address, self.port))
        except Problem as problem:
            self._lan_addresses.discard(address)
            self._report(problem)

    def _http(self) -> asyncio.Protocol:
        make: Callable[..., asyncio.Protocol] = self.config.http_protocol_class
        return make(
            config=self.config, server_state=self.server_state, app_state=self.lifespan.state
        )


def _allow_many_sockets() -> None:
    """The usual limit, 256 open files on macOS and 1024 on Linux, is less than a school."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        if 0 <= soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
