"""Brings a stored table or class into memory once, however many clients ask for it meanwhile."""

import logging
from collections.abc import Callable, Generator
from functools import partial
from typing import Generic, TypeVar

from carnet.host.scheduler import Scheduler
from carnet.host.store import Pending, StorageError

T = TypeVar("T")
# It is given None, or the `closed` code of a failure.
Then = Callable[[str | None], object]

log = logging.getLogger(__name__)


class Loader(Generic[T]):
    def __init__(
        self,
        scheduler: Scheduler,
        read: Callable[[str], Pending[T]],
        restore: Callable[[str, T], Generator[None, None, None]],
    ) -> None:
        """`restore` yields between slices of its work."""
        self._scheduler = scheduler
        self.waiting: dict[str, list[Then]] = {}
        self._read = read
        self._restore = restore

    def load(self, code: str, then: Then) -> None:
        if code in self.waiting:
            self.waiting[code].append(then)
        else:
            self.waiting[code] = [then]
            self._read(code).add_done_callback(partial(self._was_read, code))

    def _was_read(self, code: str, read: Pending[T]) -> None:
        self._scheduler.in_slices(self._finish(code, read))

    def _finish(self, code: str, read: Pending[T]) -> Generator[None, None, None]:
        failure = None
        try:
            yield from self._restore(code, read.result())
        except StorageError:
            failure = "storage"
        except Exception:
            log.exception("%s cannot be restored, and is left as it is", code)
            failure = "table_broken"
        for then in self.waiting.pop(code):
            then(failure)
