"""The real server, on loopback, in a thread."""

import asyncio
import inspect
import threading
from contextlib import contextmanager
from dataclasses import replace
from unittest import mock

from carnet.server import network
from carnet.server.server import Server
from carnet.server.settings import Settings

LAN = "127.0.0.2"
"""Stands for the local network, so that no test ever listens on a real one."""


class LiveServer:
    def __init__(self, settings):
        self.settings = settings
        self.errors = []
        self._server = None

    def start(self):
        ready = threading.Event()

        self._server = Server(self.settings, self.errors.append)
        self.port, self.url = self._server.listeners.port, self._server.listeners.url
        self._thread = threading.Thread(target=self._server.run, args=[ready.set], daemon=True)
        self._thread.start()
        assert ready.wait(30), "the server did not start"

    def stop(self):
        """Stop. `start` then comes back on the same port and data."""
        if self._server is not None:
            self.settings = replace(self.settings, port=self.port)
            self._server.stop()
            self._thread.join(30)
            assert not self._thread.is_alive(), "the server did not stop"
            self._server = None

    def restart(self):
        self.stop()
        self.start()

    def call(self, work):
        """Run `work(registry)` in the server's own thread, and give its result."""

        async def run():
            result = work(self._server.registry)
            return await result if inspect.isawaitable(result) else result

        return asyncio.run_coroutine_threadsafe(run(), self._server.loop).result(30)


@contextmanager
def live_server(tmp_path, seed=None, speed=1.0, **settings):
    """`settings` are those of `Settings`. `url` ends with a slash; Host `table.test` works too."""
    settings = {"port": 0, "hosts": ("table.test",)} | settings
    server = LiveServer(Settings(tmp_path / "data", seed=seed, speed=speed, **settings))
    with mock.patch.object(network, "lan_addresses", return_value=[LAN]):
        server.start()
        try:
            yield server
        finally:
            server.stop()
