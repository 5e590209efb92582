"""Makes a booklet in a process of its own, for a long-running server.

Typst keeps its caches, hundreds of megabytes after a few booklets, until its process ends.
"""

import os
import pickle
import subprocess
import sys

from carnet.booklet.render import Booklet, render, require_typst
from carnet.booklet.request import BookletError, BookletRequest
from carnet.booklet.template_data import template_data

_TIMEOUT_S = 120
_NICENESS = 5
_CHILD = f"import sys; sys.path = sys.argv[1:]; from {__name__} import work; work()"
# The program that scripts/app builds is no Python, and has no -c.
PROGRAM_FLAG = "--booklet-worker"


def make_booklet_in_worker(request: BookletRequest) -> Booklet:
    require_typst()
    arguments = [PROGRAM_FLAG] if getattr(sys, "frozen", False) else ["-c", _CHILD, *sys.path]
    try:
        child = subprocess.run(
            [sys.executable, *arguments],
            input=pickle.dumps(template_data(request)),
            capture_output=True,
            timeout=_TIMEOUT_S,
        )
    except subprocess.TimeoutExpired:
        raise BookletError("typst", cause=f"it took over {_TIMEOUT_S} seconds") from None
    except OSError as error:
        raise BookletError("typst", cause=f"its process did not start ({error.strerror})") from None
    if child.returncode:
        raise BookletError("typst", cause=f"its process ended with status {child.returncode}")
    answer = pickle.loads(child.stdout)
    if isinstance(answer, Booklet):
        return answer
    code, details = answer
    raise BookletError(code, **details)


def work() -> None:
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    try:
        pickle.dump(render(pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
    except BookletError as error:
        pickle.dump((error.code, error.details), sys.stdout.buffer)
