"""Snap in pictures: two cards alike, and the quickest cry."""

from carnet.art import album as a
from carnet.art import marks
from carnet.art import palette as c
from carnet.art import scene as s
from carnet.art.svg import at, both, disc, oval, shape, star_path

_BOLT = shape("M8-36L-20 6H-2L-8 38L20-8H2z", c.SUN)

EMBLEM = (
    shape(star_path(50, 50, 48, 12, 0.78), c.CORAL)
    + s.card("QS", 27, 50, 0.38, -10)
    + s.card("QH", 73, 50, 0.38, 10)
    + at(50, 50, _BOLT, scale=1.1)
)

AIM = s.wish_for_all(c.BUTTER, "rabbit")

PLAY = s.stage(
    c.BUTTER,
    s.player(38, "rabbit", "wide", "grin", (44, -18))
    + s.speech(82, 22, s.sign("icon-bolt", 0, 0, 26)),
    s.player(124, "koala", "shut", "oh") + s.player(202, "cat", "wide", "oh"),
    s.packet(38, 108, 3, 0.38, "6S") + s.packet(124, 102, 3, 0.3, "KD"),
    s.packet(202, 108, 3, 0.38, "6H"),
    marks.arrow(178, 128, 66, 128, 16, c.SUN) + s.same(122, 136),
    marks.sparkle(62, 80) + marks.sparkle(178, 80),
)

END = s.won_everything(c.BUTTER, "rabbit", "koala", "cat")

_FIRST_EMPTY_END = s.stage(
    c.BUTTER,
    s.winner(52, "rabbit") + s.gap(52, 112) + s.yes(52, 112),
    s.player(142, "koala", "open", "oh") + s.packet(142, 118, 6),
    s.player(204, "cat", "open", "oh") + s.packet(204, 118, 4),
)

VARIANTS = [
    s.Variant(
        "aim", {"ending": "first_empty"}, s.wish_for_none(c.BUTTER, "rabbit", "back back back")
    ),
    s.Variant("end", {"ending": "first_empty"}, _FIRST_EMPTY_END),
]

PROPS = {"bolt": at(50, 50, _BOLT, scale=1.25)}

STICKERS = {
    "snap": a.sticker(
        "burst",
        c.CORAL,
        a.head("rabbit", 0, -26, "wide"),
        a.cards("6S", -25, 17, 1.1, -10) + a.cards("6H", 25, 17, 1.1, 10),
        at(0, 22, _BOLT, scale=0.7),
    ),
    "pool": a.sticker(
        "round",
        c.LEAF,
        oval(-12, 22, 36, 22, c.WATER) + a.cards("back", -24, 12, 1, -24),
        a.cards("9C", -13, 12, 1.1) + a.cards("9D", 29, -10, 1.1, 10) + s.same(11, 6),
        at(-12, -31, _BOLT, scale=0.55, turn=15) + marks.drop(-38, -16),
        disc(26, 29, 14, c.WHITE) + s.sign("icon-pool", 26, 29, 22),
    ),
    "snaps": a.sticker(
        "flower",
        c.BLUE,
        *[at(0, 6, at(0, -40, _BOLT, scale=0.4), turn=turn) for turn in range(-72, 73, 36)],
        a.cards("3H 3C", -8, 16, 1, -4) + a.times(5, 28, 29),
    ),
    "win": a.sticker(
        "square",
        c.PLUM,
        a.champion("rabbit") + s.packet(0, 35, 6, 0.22),
        both(at(-32, 28, _BOLT, scale=0.5), axis=0),
    ),
    "strong": a.sticker(
        "shield",
        c.TEAL,
        a.podium(
            "rabbit",
            a.cards("6S 6H", 0, 0, 0.72),
            robot_wears=at(-2, -32, _BOLT, scale=0.55, turn=10),
        ),
    ),
}

BACK = a.card_back(c.SLATE, "rabbit", at(0, 0, _BOLT, scale=0.32))
