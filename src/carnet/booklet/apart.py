"""Makes a booklet in a process of its own, for a caller that lives long.

Typst keeps its caches, hundreds of megabytes after a few booklets, until its process ends.
"""

import os
import pickle
import subprocess
import sys

from carnet.booklet.errors import BookletError
from carnet.booklet.manuscript import manuscript_of
from carnet.booklet.order import Order
from carnet.booklet.press import Booklet, typeset

_PATIENCE_S = 120
_NICENESS = 5
_CHILD = f"import sys; sys.path = sys.argv[1:]; from {__name__} import _work; _work()"


def make_booklet_apart(order: Order) -> Booklet:
    """As `make_booklet`."""
    try:
        child = subprocess.run(
            [sys.executable, "-c", _CHILD, *sys.path],
            input=pickle.dumps(manuscript_of(order)),
            capture_output=True,
            timeout=_PATIENCE_S,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise BookletError("typst", cause=f"it took over {_PATIENCE_S} seconds") from None
    except OSError as error:
        raise BookletError("typst", cause=f"its process did not start ({error.strerror})") from None
    if child.returncode:
        raise BookletError("typst", cause=f"its process ended with status {child.returncode}")
    answer = pickle.loads(child.stdout)
    if isinstance(answer, Booklet):
        return answer
    code, details = answer
    raise BookletError(code, **details)


def _work() -> None:
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    try:
        pickle.dump(typeset(pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
    except BookletError as error:
        pickle.dump((error.code, error.details), sys.stdout.buffer)
