"""La Bataille in pictures: crossed swords, and the higher card taking the trick."""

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

AIM = s.wish_for_all(c.BLUSH, "lion")


def _play(face_down: int) -> str:
    """A plain trick, then a tie settled by a bataille."""
    shifts = [(index - (face_down - 1) / 2) * 13 for index in range(face_down)]
    hidden = [s.card("back", x + shift, 110, 0.15) for x in (154, 208) for shift in shifts]
    last = 133 if face_down else 122
    return s.stage(
        c.BLUSH,
        s.player(30, "lion", "happy", "grin") + s.player(88, "mouse", "open", "oh"),
        s.card("KH", 33, 106, 0.4) + s.card("7S", 88, 106, 0.3),
        marks.arrow(86, 135, 62, 135, 8) + s.yes(54, 82),
        s.player(152, "lion", "wide", "oh") + s.player(210, "mouse", "happy", "grin"),
        s.card("9D", 154, 86, 0.19) + s.card("9C", 208, 86, 0.19) + s.same(181, 86),
        *hidden,
        s.card("8C", 154, last, 0.2) + s.card("QD", 208, last, 0.2) + s.yes(226, last),
        marks.arrow(171, last, 186, last),
        split=True,
    )


PLAY = _play(1)

END = s.won_everything(c.BLUSH, "lion", "mouse")

VARIANTS = [s.Variant("play", {"face_down": count}, _play(count)) for count in (0, 2, 3)]
