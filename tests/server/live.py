"""The real server, on loopback, in a thread."""

import asyncio
import threading
from contextlib import contextmanager
from dataclasses import replace
from unittest import mock

from carnet.server import network
from carnet.server.service import Service
from carnet.server.settings import Settings

LAN = "127.0.0.2"
"""Stands for the local network, so that no test ever listens on a real one."""


class LiveServer:
    def __init__(self, settings):
        self.settings = settings
        self.problems = []
        self.service = None

    def start(self):
        ready = threading.Event()

        def on_ready():
            self._loop = asyncio.get_running_loop()
            ready.set()

        self.service = Service(self.settings, on_ready, self.problems.append)
        self.port, self.url = self.service.port, self.service.url
        self._thread = threading.Thread(target=self.service.run, daemon=True)
        self._thread.start()
        assert ready.wait(30), "the server did not start"

    def stop(self):
        """Stop. `start` then comes back on the same port, data and networks."""
        if self.service is not None:
            lan = self.service.lan_url is not None
            self.settings = replace(self.settings, port=self.port, lan=lan)
            self.service.should_exit = True
            self._thread.join(30)
            assert not self._thread.is_alive(), "the server did not stop"
            self.service = None

    def restart(self):
        self.stop()
        self.start()

    def call(self, work):
        """Run `work(hall)` in the server's own thread, and give its result."""

        async def run():
            result = work(self.service.hall)
            return await result if asyncio.iscoroutine(result) else result

        return asyncio.run_coroutine_threadsafe(run(), self._loop).result(30)


@contextmanager
def live_server(tmp_path, seed=None, speed=1.0, **settings):
    """`settings` are those of `Settings`. `url` ends with a slash; Host `table.test` works too."""
    settings = {"port": 0, "hosts": ("table.test",)} | settings
    server = LiveServer(Settings(tmp_path / "data", seed=seed, speed=speed, **settings))
    with mock.patch.object(network, "lan_address", return_value=LAN):
        server.start()
        try:
            yield server
        finally:
            server.stop()
