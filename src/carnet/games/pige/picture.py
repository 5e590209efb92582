"""Pige dans le lac in pictures: ask for a rank, or go fishing."""

from carnet.art import album as a
from carnet.art import marks, props
from carnet.art import palette as c
from carnet.art import scene as s
from carnet.art.svg import at, both, disc, line, oval, shape, tube

_SEVENS = "7S 7H 7C 7D"
_ASK = s.sign("rank-7", -7, 0, 22) + marks.query(9, 0, 0.75)

EMBLEM = (
    oval(50, 76, 46, 20, c.WATER)
    + line("M14 76Q19 72 24 76T34 76M62 87Q67 83 72 87T82 87", 1.8)
    + tube("M7 54Q22 8 70 6", c.WOOD, 3, 1.6)
    + line("M70 6V24", 1.4)
    + s.card("7H", 70, 46, 0.34, 8)
    + disc(71, 22, 3.5, c.CORAL, 1.5)
    + at(34, 60, props.FISH, scale=0.9, turn=-25, flip=True)
)

AIM = s.wish(
    c.SKY,
    "frog",
    s.row(_SEVENS, -10, -21, 0.25, 27) + marks.star(57, -19, 10),
    s.row("3S 3H 3C 3D", -10, 22, 0.25, 27) + marks.star(57, 23, 10),
)

# Asked for sevens, the rabbit hands one over; the bear has none, so the frog fishes.
PLAY = s.stage(
    c.SKY,
    s.player(26, "frog", "open", "grin") + s.player(94, "rabbit"),
    s.speech(60, 17, _ASK, width=36),
    s.row("KC 7S", 33, 114, 0.24, 26) + s.card("7H", 96, 114, 0.24, 8),
    marks.arrow(86, 87, 50, 87, -12) + s.yes(71, 134),
    s.player(147, "frog", "open", "oh") + s.player(216, "bear", "shut", "oh"),
    s.speech(181, 17, s.sign("rank-7", -7, 0, 22), s.no(8, 1, 0.85), width=36, tail=1),
    oval(186, 119, 48, 25, c.WATER) + at(216, 122, props.FISH, scale=0.5),
    s.card("back", 186, 122, 0.22, 30) + s.card("back", 164, 112, 0.26, -20),
    marks.arrow(146, 108, 142, 84, 8),
    split=True,
)

_LAST_TWO = s.winner(70, "frog") + s.player(190, "rabbit", "open", "oh", (44, 14), (44, 14))

END = s.stage(
    c.SKY,
    _LAST_TWO,
    s.four("7", 30, 102) + s.four("5", 70, 102) + s.four("3", 110, 102),
    s.four("9", 168, 102) + s.gap(212, 102),
)

_PAIRS_AIM = s.wish(
    c.SKY,
    "frog",
    s.row("7S 7H", -14, -21, 0.26, 29) + marks.star(32, -19, 10),
    s.row("3C 3D", -14, 22, 0.26, 29) + marks.star(32, 23, 10),
)

_PAIRS_END = s.stage(
    c.SKY,
    _LAST_TWO,
    s.pair("7", 28, 102) + s.pair("5", 70, 102) + s.pair("3", 112, 102),
    s.pair("9", 168, 102) + s.gap(212, 102),
)

VARIANTS = [s.Variant("aim", {"group": 2}, _PAIRS_AIM), s.Variant("end", {"group": 2}, _PAIRS_END)]

PROPS = {
    "fish": at(52, 50, props.FISH, scale=1.8, flip=True),
    "wave": shape("M2 84Q14 56 26 76Q38 56 50 76Q62 56 74 76Q86 56 98 84Q50 104 2 84z", c.WATER),
}

STICKERS = {
    "given": a.sticker(
        "square",
        c.PINK,
        a.head("frog", -27, 22) + a.head("rabbit", 28, -21, "open", "smile"),
        s.speech(-14, -30, _ASK, width=40) + a.cards("7H", 27, 25, 1, 10),
        marks.arrow(14, 30, 3, 30),
    ),
    "group": a.sticker(
        "round",
        c.WATER,
        a.head("frog", 0, -30) + marks.star(-35, -22) + marks.star(35, -22),
        a.cards(_SEVENS, 0, 10, 0.92) + at(0, 41, props.FISH, scale=0.6),
    ),
    "groups": a.sticker(
        "flower",
        c.TEAL,
        a.cards(_SEVENS, -4, -28, 0.62) + a.cards("4S 4H 4C 4D", -12, -2, 0.62),
        a.cards("9S 9H 9C 9D", -12, 24, 0.62) + at(38, -14, props.FISH, scale=0.5, turn=70),
        a.times(3, 36, 18),
    ),
    "win": a.sticker(
        "burst",
        c.ORANGE,
        a.champion("frog") + oval(0, 30, 41, 17, c.WATER),
        both(at(-20, 29, props.FISH, scale=0.66, turn=20), axis=0),
    ),
    "strong": a.sticker(
        "shield",
        c.BLUE,
        a.podium(
            "frog",
            a.cards(_SEVENS, 0, 0, 0.4),
            robot_wears=at(0, -24, props.FISH, scale=0.75, turn=-10),
        ),
    ),
}

BACK = a.card_back(c.BLUE, "frog", at(-1, 0, props.FISH, scale=0.46))
