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

# A plain trick, then a tie settled by a bataille.
PLAY = s.stage(
    c.BLUSH,
    s.player(30, "lion", "happy", "grin") + s.player(88, "mouse", "open", "oh"),
    s.card("KH", 33, 106, 0.4) + s.card("7S", 88, 106, 0.3),
    marks.arrow(86, 135, 62, 135, 8) + s.yes(54, 82),
    s.player(152, "lion", "wide", "oh") + s.player(210, "mouse", "happy", "grin"),
    s.card("9D", 154, 88, 0.19) + s.card("9C", 208, 88, 0.19) + s.same(181, 88),
    s.card("back", 154, 111, 0.2, 90) + s.card("back", 208, 111, 0.2, 90),
    s.card("8C", 154, 131, 0.2) + s.card("QD", 208, 131, 0.2) + s.yes(226, 126),
    marks.arrow(171, 132, 186, 132),
    split=True,
)

END = s.won_everything(c.BLUSH, "lion", "mouse")
