"""Le Pouilleux in pictures: the jack that nobody wants."""

from carnet.art import album as a
from carnet.art import marks
from carnet.art import palette as c
from carnet.art import scene as s
from carnet.art.svg import at, disc, shape

EMBLEM = (
    s.card("back", 36, 52, 0.5, -16)
    + s.card("pouilleux", 54, 50, 0.62, 6)
    + marks.louse(16, 79, 1.4, -15)
)

AIM = s.wish(c.BUTTER, "pig", s.card("pouilleux", -4, 0, 0.66, -5), s.no(36, 26, 2.2))

# Draw a hidden card, then lay the pair that it makes.
PLAY = s.stage(
    c.BUTTER,
    s.player(30, "bear") + s.player(88, "pig", "open", "oh"),
    s.fan("back back back", 34, 108, 0.3, 14) + s.card("back", 92, 112, 0.3, 12),
    marks.arrow(48, 84, 76, 85, 14) + s.sign("icon-hand-point", 98, 132, 28),
    s.player(181, "pig", "happy", "grin", (44, 24), (44, 24)),
    s.card("5H", 152, 110, 0.4, -5) + s.card("5D", 210, 110, 0.4, 5),
    s.same(181, 108) + s.yes(181, 136),
    split=True,
)

END = s.stage(
    c.BUTTER,
    s.winner(40, "bear") + s.gap(40, 112) + s.winner(200, "pig") + s.gap(200, 112),
    s.player(120, "dog", "aside", "teeth") + s.card("pouilleux", 120, 110, 0.48, 4),
    marks.louse(146, 16, 0.8, 20) + marks.louse(94, 14, 0.7, -20),
)

_RIBBONS = shape("M-10 6L-15 30L-6 26L0 31L6 26L15 30L10 6z", c.RED)

PROPS = {"louse": marks.louse(50, 54, 3.8), "puff": marks.puff(50, 50, 40)}

STICKERS = {
    "pairs": a.sticker(
        "flower",
        c.PINK,
        a.head("bear", -16, -26) + a.times(5, 26, -26),
        a.cards("3H", -22, 19, 1.15, -6) + a.cards("3D", 22, 19, 1.15, 6) + s.same(0, 20),
    ),
    "drawn_pair": a.sticker(
        "square",
        c.WATER,
        s.fan("back back back", -20, -28, 0.24, 20) + marks.arrow(12, -34, 30, -12, 12),
        a.cards("6S", -14, 24, 1.1, -6) + a.cards("6C", 28, 19, 1.1, 10) + s.same(7, 24),
        s.sign("icon-hand-point", -2, -10, 26) + marks.sparkle(-40, 20) + marks.sparkle(40, -38, 6),
    ),
    "first_safe": a.sticker(
        "round",
        c.LEAF,
        a.figure("pig", 0, -12, left=(54, -20), right=(54, -20)),
        a.no_cards_left(-18, 29) + at(20, 19, _RIBBONS) + a.times(1, 20, 19),
    ),
    "finish": a.sticker(
        "shield",
        c.ORANGE,
        a.finish_flag(9, -42) + a.figure("dog", -21, 4, right=(44, 2)),
        a.cards("4H 4D", -6, 34, 0.7) + marks.louse(31, 14, 1.3, 15),
    ),
    "win": a.sticker(
        "burst",
        c.TEAL,
        a.champion("pig", -12, -3),
        s.card("pouilleux", 18, 24, 0.36, 12) + s.no(-6, 35, 1.5),
    ),
}

BACK = a.card_back("#b8467c", "pig", disc(0, 0, 8, c.PINK) + disc(-2.5, -2.5, 2.2, c.WHITE, 0))
