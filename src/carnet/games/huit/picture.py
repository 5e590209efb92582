"""Le 8 américain in pictures: follow the suit or the rank."""

from carnet.art import album as a
from carnet.art import marks
from carnet.art import palette as c
from carnet.art import scene as s
from carnet.art.svg import at, box, disc

EMBLEM = at(
    50, 50, box(-27, -40, 54, 80, 8, c.CARD), s.sign("rank-8", 0, 0, 74, c.RED), turn=-6
) + "".join(
    disc(x, y, 13, tint) + s.sign(f"suit-{suit}", x, y, 21)
    for suit, tint, x, y in (
        ("S", c.SKY, 16, 22),
        ("H", c.BLUSH, 82, 17),
        ("D", c.BUTTER, 18, 83),
        ("C", c.MINT, 84, 78),
    )
)

AIM = s.wish_for_none(c.CREAM, "dog", "3D 8S KH")


def _play(rank: str = "5", wild: bool = False) -> str:
    """On a heart goes another of its rank or another heart, but not the king of clubs."""
    refused = s.card("KC", 0, 116, 0.34) + s.no(16, 134, 1.2)
    eight = s.card("8C", 98, 116, 0.34) + s.yes(110, 135)
    return s.stage(
        s.CLOTH,
        s.packet(120, 46, 3, 0.42, f"{rank}H"),
        s.card(f"{rank}S", 40, 108, 0.42, -6) + s.yes(60, 134) + marks.arrow(48, 72, 88, 40, 18),
        disc(44, 36, 14, c.WHITE) + s.sign(f"rank-{rank}", 44, 36, 22),
        s.card("3H", 200, 108, 0.42, 6) + s.yes(180, 134) + marks.arrow(192, 72, 152, 40, -18),
        disc(196, 36, 14, c.WHITE) + s.sign("suit-H", 196, 36, 22),
        eight + at(140, 0, refused) if wild else at(120, 0, refused),
    )


def _end(top: str = "9H") -> str:
    """Call with one card left, then lay it."""
    return s.stage(
        c.CREAM,
        s.player(34, "dog", "open", "grin", right=(44, 0)),
        s.speech(88, 26, s.sign("icon-one-card", 0, 0, 24)),
        s.card("4H", 34, 110) + s.packet(88, 114, 3, 0.32, top),
        s.winner(181, "dog") + s.gap(150, 114) + s.packet(210, 116, 4, 0.32, "4H"),
        marks.arrow(158, 88, 190, 88, 12),
        split=True,
    )


PLAY, END = _play(), _end()

# A card that makes the next player draw cannot be followed by its suit, so another is shown.
VARIANTS = [
    s.Variant("play", {"eight_is_wild": True, "draw_two": "5"}, _play("6", wild=True)),
    s.Variant("play", {"eight_is_wild": True}, _play(wild=True)),
    s.Variant("play", {"draw_two": "5"}, _play("6")),
    s.Variant("end", {"draw_two": "9"}, _end("6H")),
]

_SUITS = "".join(
    disc(x, y, 12, c.WHITE) + s.sign(f"suit-{suit}", x, y, 19)
    for suit, x, y in (("S", -36, -19), ("H", 36, -19), ("D", -36, 19), ("C", 36, 19))
)

STICKERS = {
    "eight": a.sticker(
        "flower", c.PLUM, a.cards("8H", 0, 0, 1.6, -5), _SUITS, marks.sparkle(0, -43, 9)
    ),
    "ace": a.sticker(
        "burst",
        c.CORAL,
        s.card("AS", -25, 0, 0.4, -8) + a.head("cat", 22, -22, "wide", "oh"),
        a.cards("back back", 21, 24, 0.8, 6) + marks.arrow(-22, 36, -8, 38, -4, c.SUN),
    ),
    "skip": a.sticker(
        "round",
        c.PINK,
        a.cards("7D", -28, 14, 1.15, -8) + a.head("koala", 14, 22, "shut", "oh"),
        marks.arrow(-26, -16, 40, -8, 50) + marks.snore(12, -12, 0.9),
    ),
    "win": a.sticker(
        "square",
        c.LEAF,
        a.champion("dog"),
        a.no_cards_left(-20, 31) + marks.arrow(-3, 32, 6, 32) + a.cards("4H", 29, 30, 0.9, 10),
    ),
    "strong": a.sticker(
        "shield",
        c.CHERRY,
        a.podium("dog", a.cards("8S", 0, 0, 0.85), robot_wears=s.fan("back " * 5, 0, 25, 0.15, 20)),
    ),
}

BACK = a.card_back(c.RUST, "dog", marks.puff(0, 0, 9))
