"""The paper carnet and the other sheets to print, as one PDF. See docs/booklet.md."""

from carnet.booklet.apart import make_booklet_apart
from carnet.booklet.errors import BookletError
from carnet.booklet.order import LONGEST_NAME, PAPERS, Order, sheet_names
from carnet.booklet.press import Booklet, make_booklet

__all__ = [
    "LONGEST_NAME",
    "PAPERS",
    "Booklet",
    "BookletError",
    "Order",
    "make_booklet",
    "make_booklet_apart",
    "sheet_names",
]
