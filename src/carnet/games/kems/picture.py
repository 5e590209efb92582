"""Kem's in pictures: four of a kind, and a wink to a partner."""

from carnet.art import marks
from carnet.art import palette as c
from carnet.art import scene as s
from carnet.art.svg import at, symbol

_CARRE = "KS KH KC KD"

EMBLEM = s.fan(_CARRE, 50, 28, 0.35, 18) + at(52, 66, symbol("animal-cat-wink", 70, 70))

AIM = s.wish(c.MINT, "cat", s.row(_CARRE, 0, 6, 0.4, 28), marks.star(0, -38, 12))

# Swap until you hold four, then sign to your partner, who calls.
PLAY = s.stage(
    c.MINT,
    s.player(59, "cat") + s.row("KS KH KC", 38, 80, 0.2, 22) + s.card("7D", 88, 76, 0.2, 12),
    s.row("8C 9S KD 10H", 53, 130, 0.2, 24),
    marks.arrow(70, 112, 78, 101, -2, c.SUN) + marks.arrow(105, 84, 107, 110, 8),
    s.player(147, "cat", "wink", "smirk") + marks.sparkle(170, 40, 7),
    s.player(216, "panda", "wide", "grin", right=(36, -14)),
    s.speech(184, 17, marks.star(0, 1, 11), width=28, tail=1),
    s.row(_CARRE, 170, 108, 0.2, 22) + s.yes(170, 134),
    split=True,
)

END = s.stage(
    c.MINT,
    s.winner(35, "cat") + s.winner(98, "panda"),
    s.player(160, "frog", "open", "oh") + s.player(212, "bear"),
    s.four("9", 24, 102) + s.four("K", 64, 102) + s.four("7", 104, 102) + s.four("Q", 186, 102),
)
