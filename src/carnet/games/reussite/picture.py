"""La Réussite in pictures: every card in its own cell, before the four aces."""

from carnet.art import album as a
from carnet.art import marks, props
from carnet.art import palette as c
from carnet.art import scene as s
from carnet.art.svg import at, box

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


def _placed(count: int, y: float) -> str:
    """The grid of a game in which `count` cards have been turned up."""
    cells = []
    for index in range(28):
        line, column = divmod(index, 7)
        x, top = column * 12.5 - 43, y + line * 14.5
        cells.append(box(x, top, 11, 13, 2, c.CARD if index < count else c.NAVY, "none"))
        if index < count:
            cells.append(s.sign(f"suit-{'HSDC'[line]}", x + 5.5, top + 6.5, 10))
    return "".join(cells)


STICKERS = {
    "ten": a.sticker(
        "square",
        c.WATER,
        a.head("owl", -20, -29, "open", "smile") + _placed(10, -8) + a.times(10, 24, -31),
    ),
    "twenty": a.sticker(
        "shield",
        c.ORANGE,
        _placed(20, -42) + a.head("owl", -18, 30) + a.times(20, 21, 30),
    ),
    "aces": a.sticker(
        "flower",
        c.PLUM,
        s.fan("AS AH AC AD", 0, -16, 0.34, 22) + a.head("owl", 0, 29, "wide", "oh"),
        marks.sparkle(-34, 28) + marks.sparkle(34, 28),
    ),
    "finish": a.sticker(
        "round",
        c.CORAL,
        a.finish_flag(9, -42) + a.figure("owl", -21, 0, right=(44, 2)),
        a.cards("7H 8H 9H", 0, 31, 0.76),
    ),
    "win": a.sticker(
        "burst", c.BLUE, a.champion("owl", 0, -12, 0.5), at(0, 3, _placed(28, 0), scale=0.74)
    ),
}

BACK = a.card_back(c.BROWN, "owl", at(0, 0, props.MOON, scale=0.46))
