"""Snap in pictures: two cards alike, and the quickest cry."""

from carnet.art import marks
from carnet.art import palette as c
from carnet.art import scene as s
from carnet.art.svg import at, shape, star_path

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
