"""The paper carnet and the other sheets to print, as one PDF."""

from carnet.booklet.render import Booklet, make_booklet
from carnet.booklet.request import PAPERS, BookletError, BookletRequest, sheet_names
from carnet.booklet.worker import make_booklet_in_worker

__all__ = [
    "PAPERS",
    "Booklet",
    "BookletError",
    "BookletRequest",
    "make_booklet",
    "make_booklet_in_worker",
    "sheet_names",
]
