"""A pool of processes that cannot outlive its simulation, even if the parent is killed."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

T = TypeVar("T")

# All that Windows allows in one pool.
MOST_JOBS = 61
_IDLE_PRIORITY_CLASS = 0x40


def available_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return min(len(affinity(0)) if affinity else os.cpu_count() or 1, MOST_JOBS)


class ProcessPool(ProcessPoolExecutor):
    """They are spawned on every system, so that Linux tests what Windows and macOS run."""

    def __init__(self, jobs: int, niceness: int = 0) -> None:
        context = multiprocessing.get_context("spawn")
        self._worker_end, self._parent_end = context.Pipe(duplex=False)
        start = self._worker_end, sys.stdout is sys.stderr, niceness
        super().__init__(jobs, context, _start, start)

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        with _holding_interrupts():
            return super().submit(fn, *args, **kwargs)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """End the workers at once, even one whose bot is caught in a loop."""
        self._parent_end.close()
        super().shutdown(wait, cancel_futures=cancel_futures)
        self._worker_end.close()


@contextmanager
def _holding_interrupts() -> Iterator[None]:
    """A worker inherits the mask, so Ctrl-C cannot catch it while it starts."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start(pipe: Any, print_to_stderr: bool, niceness: int) -> None:
    if niceness:
        _lower_priority(niceness)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if print_to_stderr:
        sys.stdout = sys.stderr
    threading.Thread(target=_exit_when_closed, args=[pipe], daemon=True).start()


def _lower_priority(niceness: int) -> None:
    if sys.platform == "win32":
        import ctypes

        # -1 stands for this process.
        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(-1), _IDLE_PRIORITY_CLASS)
    else:
        os.nice(niceness)


def _exit_when_closed(pipe: Any) -> None:
    with suppress(EOFError, OSError):
        pipe.recv_bytes()
    os._exit(0)
