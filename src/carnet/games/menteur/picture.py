"""Le Menteur in pictures: a nose that grows, and a lie found out."""

from carnet.art import album as a
from carnet.art import marks
from carnet.art import palette as c
from carnet.art import scene as s
from carnet.art.svg import at, both, disc, dot, line, oval, shape, spot, tube

_NOSE = shape("M0-30L66-27V-22L0-18Q-7-24 0-30z", "#f2873a") + disc(68, -24.5, 4.5, c.INK)
_WOOD = "#ffd9ac"

# The wooden boy of the tale, whose nose grows when he lies.
_BOY = (
    shape("M12 96Q12 76 32 76T52 96z", c.TEAL)
    + disc(32, 54, 25, _WOOD)
    + shape("M8 60Q2 44 14 35L46 32Q36 44 22 43Q22 56 14 57z", c.BROWN)
    + shape("M10 38Q8 18 16 4Q38 12 50 32z", c.RED)
    + tube("M8 40L51 31", c.SUN, 3.5)
    + oval(39, 49, 5, 6, c.WHITE, 1.5)
    + dot(37, 48, 2.8)
    + spot(26, 62, 5.5, 4, c.PINK)
    + line("M34 67Q41 72 48 67")
)
_BOYS_NOSE = shape("M74 48Q72 34 86 33Q87 46 74 48z", c.LEAF) + shape(
    "M50 50L94 46Q99 48 94 51L50 60", _WOOD
)

EMBLEM = s.card("back", 74, 76, 0.28, 14) + _BOY + _BOYS_NOSE

AIM = s.wish_for_none(c.LILAC, "fox", "4C 9S QH")

# The fox claims a heart while hiding a spade; accused, it takes the pile.
PLAY = s.stage(
    c.LILAC,
    s.player(32, "fox", "wink", "smirk") + s.speech(84, 26, s.sign("suit-H", 0, 0, 26)),
    s.card("7H", 72, 112, 0.34) + s.card("back", 92, 119, 0.32, 8),
    s.card("4S", 24, 114, 0.34, -6) + marks.arrow(36, 85, 82, 84, 14),
    s.player(148, "fox", "aside", "teeth", worn=_NOSE),
    s.player(214, "owl", "stern", "oh", (50, 14)),
    s.speech(182, 17, s.sign("icon-long-nose", 0, 0, 24), width=32, tail=1),
    s.packet(162, 120, 4, 0.32, "7H") + s.card("4S", 208, 114, 0.38, 6) + s.no(226, 90),
    marks.arrow(138, 118, 138, 85, 8),
    split=True,
)

END = s.stage(
    c.LILAC,
    s.winner(52, "owl") + s.gap(52, 112) + s.yes(52, 112),
    s.player(166, "fox", "sad", "wobble") + s.fan("back " * 11, 166, 102, 0.33, 10),
)

_HALO = tube("M0-76C30-76 30-64 0-64S-30-76 0-76", c.SUN, 5)
_MAGNIFIER = tube("M13 13L26 26", c.BROWN, 5) + disc(0, 0, 19, c.SUN) + disc(0, 0, 15, c.SKY)
_LIAR = a.figure("fox", 0, 0, "aside", "teeth", worn=_NOSE)
_SAYS_HEART = s.speech(0, 0, s.sign("suit-H", 0, 0, 24), width=32)

PROPS = {"boy": _BOY, "nose": _BOYS_NOSE}

STICKERS = {
    "caught": a.sticker(
        "burst",
        c.WATER,
        at(-22, 12, _LIAR) + at(20, -31, _SAYS_HEART),
        a.cards("4S", 21, 24, 1, 10) + s.no(37, 9, 1.1),
    ),
    "truth": a.sticker(
        "flower",
        c.LEAF,
        a.figure("fox", -22, 12, "shut", "smile", (8, 18), (8, 18), worn=_HALO),
        at(24, -27, _SAYS_HEART) + a.cards("4H", 22, 20, 1, 10) + s.yes(36, 34),
    ),
    "detective": a.sticker(
        "square",
        c.ORANGE,
        a.head("owl", -24, -26, "stern", "smile") + a.times(3, 29, -29),
        *[at(x, y, _LIAR, scale=0.5) for x, y in ((-36, 30), (31, 30))],
        at(0, 13, _MAGNIFIER, turn=45) + at(-4, 20, _LIAR, scale=0.55),
    ),
    "win": a.sticker(
        "round",
        c.PLUM,
        a.champion("fox"),
        a.no_cards_left(0, 32),
        both(marks.star(-28, 26, 11), axis=0),
    ),
    "strong": a.sticker(
        "shield",
        c.TEAL,
        a.podium(
            "owl",
            at(-3, -3, _MAGNIFIER, scale=0.6),
            robot_wears=shape("M0-1L32 0V4L0 5z", c.ORANGE) + disc(32, 2, 3, c.RED),
        ),
    ),
}

BACK = a.card_back(c.PLUM, "fox", at(-1, -1, _MAGNIFIER, scale=0.42))
