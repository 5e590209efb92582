"""One running server: it takes the data folder and the port, serves, and stops."""

import asyncio
import gc
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from dataclasses import replace

from carnet import client
from carnet.host import LoopClock, Registry
from carnet.host.classes import Classes
from carnet.server import network
from carnet.server.app import make_app
from carnet.server.database import Database
from carnet.server.errors import Report
from carnet.server.folder_lock import FolderLock
from carnet.server.invited_tables import InvitedTables
from carnet.server.listeners import Listeners
from carnet.server.origin_checks import OriginChecks
from carnet.server.routes import Routes
from carnet.server.settings import Settings
from carnet.server.stay_awake import StayAwake
from carnet.server.store import ThreadedStore

_OPEN_FILES = 10_240  # The most that macOS grants.
# For the database, the booklet's worker, and connections that are not counted yet.
_SPARE_FILES = 100
# The store's thread waits this long for the GIL, at each step of a commit, while a bot thinks.
_SWITCH_SECONDS = 0.001
# High, so that on a busy server garbage.py collects first.
_GC_THRESHOLDS = (20_000, 3, 3)


class Server:
    def __init__(self, settings: Settings, report: Report) -> None:
        """Take the data folder and the port, or raise `ServerError`."""
        connections = min(settings.limits.connections, _open_files() - _SPARE_FILES)
        settings = replace(settings, limits=replace(settings.limits, connections=connections))
        with ExitStack() as held:
            lock = held.enter_context(closing(FolderLock(settings.data)))
            database = held.enter_context(closing(Database(settings.data)))
            loopback = held.enter_context(network.listen(network.LOOPBACK, settings.port))
            invited = InvitedTables(settings.data, database)
            self.listeners = Listeners(loopback, settings, report, invited)
            lock.write_address(self.listeners.url)
            self._runner = held.enter_context(asyncio.Runner(loop_factory=_new_loop))
            self.loop = self._runner.get_loop()
            awake = held.enter_context(closing(StayAwake()))
            store = ThreadedStore(database, self.loop, report, awake.someone_played)
            held.callback(store.close)
            seed, speed, clock = settings.seed, settings.speed, LoopClock(self.loop)
            self.registry = Registry(
                clock, store, settings.limits, seed=seed, speed=speed, shard=settings.shard
            )
            Classes(self.registry, store)
            routes = Routes(settings, self.registry, store, self.listeners, OriginChecks(settings))
            self._app = make_app(routes)
            self._stopping = asyncio.Event()
            self._held = held.pop_all()

    def run(self, on_ready: Callable[[], None]) -> None:
        """Serve until `stop` is called."""
        sys.setswitchinterval(_SWITCH_SECONDS)
        gc.set_threshold(*_GC_THRESHOLDS)
        # This loads the games and the texts, which would otherwise stop the first tables.
        client.version()
        # Modules and texts stay for good, so the collector need not go over them again.
        gc.freeze()
        with self._held:
            self._held.callback(gc.unfreeze)
            self._runner.run(self._serve(on_ready))

    def stop(self) -> None:
        """Any thread or signal handler may call this, at any time and more than once."""
        if not self.loop.is_closed():
            self.loop.call_soon_threadsafe(self._stopping.set)

    async def _serve(self, on_ready: Callable[[], None]) -> None:
        await self.listeners.start(self._app)
        self.registry.keep_tidy()
        try:
            on_ready()
            await self._stopping.wait()
        finally:
            await self.listeners.stop()
            await asyncio.wrap_future(self.registry.close())


def _new_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop
    except ImportError:  # Windows has none.
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()


def _open_files() -> int:
    """Raises the limit first: the usual 256 on macOS and 1024 on Linux are too few for a school."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        if 0 <= soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
        soft, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
        return _OPEN_FILES if soft == resource.RLIM_INFINITY else soft
    return _OPEN_FILES
