"""Le 8 américain in pictures: follow the suit or the rank."""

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

# On the 5 of hearts goes another 5 or another heart, but not the king of clubs.
PLAY = s.stage(
    s.CLOTH,
    s.packet(120, 46, 3, 0.42, "5H"),
    s.card("5S", 40, 108, 0.42, -6) + s.yes(60, 134) + marks.arrow(48, 72, 88, 40, 18),
    disc(44, 36, 14, c.WHITE) + s.sign("rank-5", 44, 36, 22),
    s.card("3H", 200, 108, 0.42, 6) + s.yes(180, 134) + marks.arrow(192, 72, 152, 40, -18),
    disc(196, 36, 14, c.WHITE) + s.sign("suit-H", 196, 36, 22),
    s.card("KC", 120, 116, 0.34) + s.no(136, 134, 1.2),
)

# Call with one card left, then lay it.
END = s.stage(
    c.CREAM,
    s.player(34, "dog", "open", "grin", right=(44, 0)),
    s.speech(88, 26, s.sign("icon-one-card", 0, 0, 24)),
    s.card("4H", 34, 110) + s.packet(88, 114, 3, 0.32, "9H"),
    s.winner(181, "dog") + s.gap(150, 114) + s.packet(210, 116, 4, 0.32, "4H"),
    marks.arrow(158, 88, 190, 88, 12),
    split=True,
)
