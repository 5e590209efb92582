"""La Réussite in pictures: every card in its own cell, before the four aces."""

from carnet.art import marks
from carnet.art import palette as c
from carnet.art import scene as s

_RANKS = ("7", "8", "9", "10", "J", "Q", "K")


def _grid(x: float, y: float, scale: float) -> str:
    """The finished game."""
    return "".join(
        s.row(
            " ".join(rank + suit for rank in _RANKS),
            x,
            y + (i - 1.5) * 146 * scale,
            scale,
            106 * scale,
        )
        for i, suit in enumerate("HDCS")
    )


EMBLEM = (
    s.row("7H 8H back", 50, 28, 0.29, 31)
    + s.row("back 8S", 34.5, 72, 0.29, 31)
    + s.gap(81, 72, 0.27)
    + marks.star(80, 73, 18)
)

AIM = s.wish(c.MINT, "owl", _grid(1, 1, 0.165))

# The 9 of hearts goes to its cell, and the card that lay there comes to hand.
PLAY = s.stage(
    c.MINT,
    s.player(200, "owl", "open", "smile", (50, 6)),
    s.row("7H 8H", 38, 118, 0.26, 32) + s.gap(87, 118, 0.26),
    s.row("10H back QH back", 169, 118, 0.26, 32),
    s.card("9H", 36, 38, 0.38, -10) + marks.arrow(60, 60, 81, 108, 12),
    s.card("back", 122, 36, 0.3, -4) + s.card("KS", 140, 38, 0.38, 10),
    marks.arrow(94, 106, 110, 68, 8, c.SUN),
)

# Every card placed wins; the fourth ace stops the game.
END = s.stage(
    c.MINT,
    s.winner(59, "owl") + _grid(59, 111, 0.122) + s.yes(102, 62),
    s.player(181, "owl", "sad", "pout") + s.row("AH AD AC AS", 181, 110, 0.36, 22) + s.no(224, 82),
    split=True,
)
