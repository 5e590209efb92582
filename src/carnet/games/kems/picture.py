"""Kem's in pictures: four of a kind, and a wink to a partner."""

from carnet.art import marks
from carnet.art import palette as c
from carnet.art import scene as s
from carnet.art.svg import (
    at,
    symbol,
)

_CARRE = "9S 9H 9C 9D"

EMBLEM = s.fan(_CARRE, 50, 28, 0.35, 19) + at(52, 66, symbol("animal-cat-wink", 70, 70))

AIM = s.wish(c.MINT, "cat", s.row(_CARRE, 0, 6, 0.4, 28), marks.star(0, -38, 12))

# Swap until you hold four, then sign to your partner, who calls.
PLAY = s.stage(
    c.MINT,
    s.player(59, "cat") + s.row("9S 9H 9C", 42, 78, 0.25, 11) + s.card("KD", 88, 74, 0.25, 10),
    s.row("7C QS 9D 8H", 59, 128, 0.25, 27),
    marks.arrow(70, 111, 68, 99, 2, c.SUN) + marks.arrow(106, 82, 104, 102, 8),
    s.player(150, "cat", "wink", "smirk") + marks.sparkle(171, 36, 7),
    s.player(214, "panda", "wide", "grin", right=(36, -14)),
    s.speech(184, 17, marks.star(0, 1, 11), width=28, tail=1),
    s.row(_CARRE, 168, 112, 0.36, 14) + s.yes(200, 134),
    split=True,
)

END = s.stage(
    c.MINT,
    s.winner(34, "cat") + s.winner(94, "panda"),
    s.player(160, "frog", "open", "oh") + s.player(212, "bear"),
    *(
        s.row(" ".join(rank + suit for suit in "SHCD"), x, 102, 0.22, 4) + marks.star(x, 133, 10)
        for rank, x in (("9", 26), ("K", 66), ("7", 106), ("Q", 186))
    ),
)
