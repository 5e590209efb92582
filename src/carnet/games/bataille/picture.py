"""La Bataille in pictures: crossed swords, and the higher card taking the trick."""

from carnet.art import album as a
from carnet.art import marks
from carnet.art import palette as c
from carnet.art import scene as s
from carnet.art.svg import at, both, disc, shape, tube

_SWORD = (
    shape("M-4.5 22V-42L0-51L4.5-42V22z", c.SKY)
    + tube("M0 24V38", c.BROWN, 4)
    + tube("M-10 23H10", c.SUN, 4)
    + disc(0, 41, 4, c.SUN)
)

EMBLEM = (
    s.card("KH", 27, 40, 0.42, -12)
    + s.card("KS", 73, 40, 0.42, 12)
    + both(at(50, 66, _SWORD, turn=48, scale=0.85))
    + marks.sparkle(50, 11, 9)
)

# A high card and a low one; two equal cards; then a low card and a high one.
_USUAL_CARDS = "strong-AH 7S 9D 9C 8C QD"
_NUMBER_CARDS = {
    12: "number-3H number-1S number-2D number-2C number-1C number-3D",
    24: "number-5H number-2S number-3D number-3C number-1C number-4D",
    40: "number-8H number-3S number-5D number-5C number-1C number-7D",
}


def _play(face_down: int, cards: str = _USUAL_CARDS) -> str:
    """A plain trick, then a tie settled by a bataille."""
    high, low, tied, also_tied, loses, wins = cards.split()
    shifts = [(index - (face_down - 1) / 2) * 13 for index in range(face_down)]
    hidden = [s.card("back", x + shift, 110, 0.15) for x in (154, 208) for shift in shifts]
    last = 133 if face_down else 122
    return s.stage(
        c.BLUSH,
        s.player(30, "lion", "happy", "grin") + s.player(88, "mouse", "open", "oh"),
        s.card(high, 33, 106, 0.4) + s.card(low, 88, 106, 0.3),
        marks.arrow(86, 135, 62, 135, 8) + s.yes(54, 82),
        s.player(152, "lion", "wide", "oh") + s.player(210, "mouse", "happy", "grin"),
        s.card(tied, 154, 86, 0.19) + s.card(also_tied, 208, 86, 0.19) + s.same(181, 86),
        *hidden,
        s.card(loses, 154, last, 0.2) + s.card(wins, 208, last, 0.2) + s.yes(226, last),
        marks.arrow(171, last, 186, last),
        split=True,
    )


def _aim(cards: str) -> str:
    return s.wish_for_all(c.BLUSH, "lion", cards.split()[:4])


AIM = s.wish_for_all(c.BLUSH, "lion")

PLAY = _play(1)

END = s.won_everything(c.BLUSH, "lion", "mouse")

_AIM_IN_ONE_PASS = s.wish(
    c.BLUSH,
    "lion",
    s.packet(-26, 22, 13, 0.42) + s.yes(-4, -36),
    s.packet(36, 22, 3, 0.42),
    marks.sparkle(-58, -22, 8),
)

_END_OF_ONE_PASS = s.stage(
    c.BLUSH,
    s.winner(60, "lion") + s.packet(60, 122, 9, 0.34),
    marks.sparkle(22, 104, 8) + marks.sparkle(98, 96),
    s.player(180, "mouse") + s.packet(180, 122, 3, 0.34),
)

VARIANTS = [
    s.Variant("aim", {"ending": "one_pass"}, _AIM_IN_ONE_PASS),
    *(s.Variant("aim", {"pack": pack}, _aim(cards)) for pack, cards in _NUMBER_CARDS.items()),
    *(
        s.Variant("play", {"pack": pack, "face_down": count}, _play(count, cards))
        for pack, cards in _NUMBER_CARDS.items()
        for count in range(4)
    ),
    *(s.Variant("play", {"face_down": count}, _play(count)) for count in (0, 2, 3)),
    s.Variant("end", {"ending": "one_pass"}, _END_OF_ONE_PASS),
]

_SWORDS = both(at(0, 0, _SWORD, turn=42), axis=0)

PROPS = {"sword": at(50, 53, _SWORD)}

STICKERS = {
    "tricks": a.sticker(
        "round",
        c.WATER,
        a.head("lion", -16, -27) + a.times(5, 26, -27),
        a.cards("2S", 29, 17, 0.85, 10) + a.cards("6H", -20, 20, 1.3, -6),
        marks.arrow(24, 39, 7, 42, 4),
    ),
    "bataille": a.sticker(
        "shield",
        c.CORAL,
        at(0, -20, _SWORDS, scale=0.7),
        a.cards("5H", -25, 20, 1.15, -6) + a.cards("5S", 25, 20, 1.15, 6) + s.same(0, 22),
    ),
    "double": a.sticker(
        "burst",
        c.PLUM,
        both(at(-21, -26, _SWORDS, scale=0.46), axis=0),
        a.cards("5H 5S", -24, 12, 0.82, -6) + a.cards("3C 3D", 24, 12, 0.82, 6),
        a.times(2, 0, 38),
    ),
    "finish": a.sticker(
        "square",
        c.LEAF,
        a.finish_flag(12, -46) + a.figure("lion", -19, 2, right=(44, 2)),
        a.cards("4H", -24, 32, 0.8, -8) + a.cards("back", 2, 33, 0.8, 6) + s.yes(31, 30),
    ),
    "win": a.sticker(
        "flower",
        c.CHERRY,
        a.champion("lion"),
        s.packet(-25, 30, 4, 0.2) + s.packet(25, 30, 4, 0.2) + s.packet(0, 37, 7, 0.22),
    ),
}

BACK = a.card_back(c.RED, "lion", at(0, 0, _SWORDS, scale=0.27))
