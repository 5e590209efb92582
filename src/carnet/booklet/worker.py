"""Makes a booklet in a process of its own, for a long-running server.

Typst keeps its caches, hundreds of megabytes after a few booklets, until its process ends.
"""

import os
import pickle
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from subprocess import DEVNULL, PIPE, Popen
from typing import IO, Any

from carnet.booklet.class_booklets import render_for_class
from carnet.booklet.render import Booklet, render, require_typst
from carnet.booklet.request import BookletError, BookletRequest, checked_name
from carnet.booklet.template_data import template_data

_TIMEOUT_S = 120
_NICENESS = 5
_CHILD = f"import sys; sys.path = sys.argv[1:]; from {__name__} import work; work()"
# The program that scripts/app builds is no Python, and has no -c.
PROGRAM_FLAG = "--booklet-worker"


def make_booklet_in_worker(request: BookletRequest) -> Booklet:
    return _in_worker(request, None, lambda _: None)


def make_class_booklets_in_worker(
    request: BookletRequest, names: list[str], on_progress: Callable[[int], None]
) -> Booklet:
    """`on_progress` is told how many pupils are done. If it raises, the work stops."""
    return _in_worker(request, [checked_name(name) for name in names], on_progress)


def _in_worker(
    request: BookletRequest, names: list[str] | None, on_progress: Callable[[int], None]
) -> Booklet:
    require_typst()
    job = pickle.dumps((template_data(request), names))
    arguments = [PROGRAM_FLAG] if getattr(sys, "frozen", False) else ["-c", _CHILD, *sys.path]
    try:
        child = Popen([sys.executable, *arguments], stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
    except OSError as error:
        raise BookletError("typst", cause=f"its process did not start ({error.strerror})") from None
    assert child.stdin
    assert child.stdout
    with child:
        try:
            # A child that has died is reported by `_next_message`.
            with suppress(OSError), child.stdin:
                child.stdin.write(job)
            while isinstance(answer := _next_message(child, child.stdout), int):
                on_progress(answer)
        finally:
            child.kill()
    if isinstance(answer, Booklet):
        return answer
    code, details = answer
    raise BookletError(code, **details)


def _next_message(child: "Popen[bytes]", output: IO[bytes]) -> Any:
    watchdog = threading.Timer(_TIMEOUT_S, child.kill)
    started = time.monotonic()
    watchdog.start()
    try:
        return pickle.load(output)
    except (EOFError, pickle.UnpicklingError):
        cause = f"its process ended with status {child.wait()}"
        if time.monotonic() - started >= _TIMEOUT_S:
            cause = f"it took over {_TIMEOUT_S} seconds"
        raise BookletError("typst", cause=cause) from None
    finally:
        watchdog.cancel()


def work() -> None:
    def send(message: object) -> None:
        pickle.dump(message, sys.stdout.buffer)
        sys.stdout.buffer.flush()

    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    data, names = pickle.load(sys.stdin.buffer)
    try:
        send(render(data) if names is None else render_for_class(data, names, send))
    except BookletError as error:
        send((error.code, error.details))
