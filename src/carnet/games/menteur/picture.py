"""Le Menteur in pictures: a nose that grows, and a lie found out."""

from carnet.art import marks
from carnet.art import palette as c
from carnet.art import scene as s
from carnet.art.animals import face
from carnet.art.svg import (
    at,
    shape,
    tube,
)

_NOSE = tube("M0-23L50-29", c.WOOD, 6) + shape("M38-31Q36-46 50-46Q51-34 38-31z", c.LEAF)

EMBLEM = (
    s.card("back", 72, 74, 0.32, 14)
    + at(38, 76, at(-50, -84, face("fox", "aside", "smirk")), _NOSE, scale=0.84)
    + marks.query(86, 16, 1)
)

AIM = s.wish_for_none(c.LILAC, "fox", "4C 9S QH")

# The fox claims a heart while hiding a spade; accused, it takes the pile.
PLAY = s.stage(
    c.LILAC,
    s.player(32, "fox", "wink", "smirk") + s.speech(84, 26, s.sign("suit-H", 0, 0, 26)),
    s.card("7H", 82, 110, 0.38) + s.card("back", 94, 116, 0.36, 12),
    s.card("9S", 24, 104, 0.3, -14) + s.card("back", 33, 112, 0.3, -4),
    marks.arrow(44, 84, 68, 78, 10),
    s.player(148, "fox", "aside", "teeth", worn=at(0, 0, _NOSE, scale=0.9)),
    s.player(214, "owl", "stern", "oh", (50, 0)),
    s.speech(182, 18, s.sign("icon-long-nose", 0, 0, 22), width=28, tail=1),
    s.packet(156, 122, 4, 0.3, "7H") + s.card("9S", 206, 112, 0.4, 6) + s.no(224, 88),
    marks.arrow(136, 116, 136, 84, 8),
    split=True,
)

END = s.stage(
    c.LILAC,
    s.winner(52, "owl") + s.gap(52, 112) + s.yes(52, 112),
    s.player(166, "fox", "sad", "wobble") + s.fan("back " * 11, 166, 102, 0.33, 10),
)
