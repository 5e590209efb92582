"""Group commit: while one transaction is being stored, the rows of the next one gather."""

import logging
from collections.abc import Callable
from functools import partial
from typing import Protocol

from carnet.host.clock import Clock
from carnet.host.store import Batch, Pending, StorageError, Store

log = logging.getLogger(__name__)

# A commit costs as much CPU as several moves, so a busy host lets more of them gather.
_GATHER_MS = 8


class Source(Protocol):
    """A table with something to store."""

    def fill(self, batch: Batch) -> None: ...

    def stored(self) -> None: ...

    def not_stored(self) -> None: ...


class Writer:
    def __init__(self, clock: Clock, store: Store) -> None:
        self._clock = clock
        self._store = store
        self._waiting: dict[Source, None] = {}
        self._busy = False
        self._when_idle: list[Callable[[], object]] = []

    def submit(self, source: Source) -> None:
        self._waiting[source] = None
        if not self._busy:
            self._busy = True
            self._clock.call_later(0, self._commit)

    def when_idle(self, callback: Callable[[], object]) -> None:
        if self._busy:
            self._when_idle.append(callback)
        else:
            callback()

    def _commit(self) -> None:
        sources, self._waiting = list(self._waiting), {}
        batch = Batch()
        for source in sources:
            source.fill(batch)
        if batch != Batch():
            self._store.write(batch).add_done_callback(partial(self._written, sources))
        else:
            self._tell(sources, stored=True)

    def _written(self, sources: list[Source], write: Pending[None]) -> None:
        try:
            write.result()
        except Exception as error:
            if not isinstance(error, StorageError):
                log.exception("A commit failed")
            self._tell(sources, stored=False)
        else:
            self._tell(sources, stored=True)

    def _tell(self, sources: list[Source], stored: bool) -> None:
        try:
            for source in sources:
                if stored:
                    source.stored()
                else:
                    source.not_stored()
        finally:
            self._busy = bool(self._waiting)
            if self._busy:
                self._clock.call_later(_GATHER_MS, self._commit)
            while not self._busy and self._when_idle:
                self._when_idle.pop(0)()
