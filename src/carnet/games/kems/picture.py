"""Kem's in pictures: four of a kind, and a wink to a partner."""

from carnet.art import album as a
from carnet.art import marks
from carnet.art import palette as c
from carnet.art import scene as s
from carnet.art.svg import at, dotted, symbol

_CARRE = "QS QH QC QD"

EMBLEM = s.fan(_CARRE, 50, 28, 0.35, 18) + at(52, 66, symbol("animal-cat-wink", 70, 70))

AIM = s.wish(c.MINT, "cat", s.row(_CARRE, 0, 6, 0.4, 28), marks.star(0, -38, 12))

# Swap until you hold four, then sign to your partner, who calls.
PLAY = s.stage(
    c.MINT,
    s.player(59, "cat") + s.row("7S 7H 7C", 38, 80, 0.2, 22) + s.card("JD", 88, 76, 0.2, 12),
    s.row("8C 9S 7D 10H", 53, 130, 0.2, 24),
    marks.arrow(70, 112, 78, 101, -2, c.SUN) + marks.arrow(105, 84, 107, 110, 8),
    s.player(147, "cat", "wink", "smirk") + marks.sparkle(130, 20, 6) + dotted("M168 42H196", 2),
    s.player(216, "panda", "wide", "grin"),
    s.speech(184, 17, marks.star(0, 1, 11), width=28, tail=1),
    s.row("7S 7H 7C 7D", 172, 104, 0.2, 22) + s.yes(172, 132),
    split=True,
)

END = s.stage(
    c.MINT,
    s.winner(37, "cat") + s.winner(104, "panda"),
    s.player(166, "frog", "open", "oh") + s.player(214, "bear"),
    s.four("9", 28, 102) + s.four("8", 70, 102) + s.four("7", 112, 102) + s.four("Q", 190, 102),
)

_SEVENS = "7S 7H 7C 7D"

STICKERS = {
    "carre": a.sticker(
        "square",
        c.TEAL,
        a.cards("7S 7H", 0, -21, 1.1) + a.cards("7D 7C", 0, 21, 1.1),
        *[marks.sparkle(x, y, 8) for x, y in ((-41, -26), (41, -10), (-41, 14), (41, 30))],
    ),
    "kems": a.sticker(
        "flower",
        c.PINK,
        a.head("cat", -25, -6, "wink", "smirk") + a.head("panda", 25, -6, "wide", "grin"),
        s.speech(0, -39, marks.star(0, 1, 11), width=30, tail=1),
        a.cards(_SEVENS, 0, 30, 0.7),
    ),
    "contre": a.sticker(
        "burst",
        c.ORANGE,
        a.head("cat", -24, -12, "stern", "grin") + a.head("frog", 26, -4, "aside", "teeth"),
        s.speech(12, -38, s.sign("icon-shield", 0, 0, 24), width=32),
        a.cards(_SEVENS, 0, 29, 0.66) + s.no(36, 22, 1.1),
    ),
    "win": a.sticker(
        "round",
        c.BLUE,
        a.champion("cat", -22, 4, 0.46) + a.champion("panda", 22, 4, 0.46),
        marks.star(-22, 32, 11) + marks.star(0, 38, 13) + marks.star(22, 32, 11),
    ),
    "strong": a.sticker(
        "shield",
        c.PLUM,
        a.podium(
            "cat",
            a.cards("7S 7H", 0, -8.5, 0.45) + a.cards("7D 7C", 0, 8.5, 0.45),
            robot_wears=marks.query(-6, -34) + marks.query(12, -38, 0.8),
        ),
    ),
}

BACK = a.card_back(c.TEAL, "cat", marks.sparkle(0, 0, 10))
