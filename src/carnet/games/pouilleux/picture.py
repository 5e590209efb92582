"""Le Pouilleux in pictures: the jack that nobody wants."""

from carnet.art import marks
from carnet.art import palette as c
from carnet.art import scene as s

EMBLEM = (
    s.card("back", 36, 52, 0.5, -16)
    + s.card("pouilleux", 54, 50, 0.62, 6)
    + marks.louse(16, 79, 1.4, -15)
)

AIM = s.wish(c.BUTTER, "pig", s.card("pouilleux", -4, 0, 0.66, -5), s.no(36, 26, 2.2))

# Draw a hidden card, then lay the pair that it makes.
PLAY = s.stage(
    c.BUTTER,
    s.player(30, "bear") + s.player(88, "pig", "open", "oh"),
    s.fan("back back back", 34, 108, 0.3, 14) + s.card("back", 92, 112, 0.3, 12),
    marks.arrow(48, 84, 76, 85, 14) + s.sign("icon-hand-point", 98, 132, 28),
    s.player(181, "pig", "happy", "grin", (44, 24), (44, 24)),
    s.card("5H", 152, 110, 0.4, -5) + s.card("5D", 210, 110, 0.4, 5),
    s.same(181, 108) + s.yes(181, 136),
    split=True,
)

END = s.stage(
    c.BUTTER,
    s.winner(40, "bear") + s.gap(40, 112) + s.winner(200, "pig") + s.gap(200, 112),
    s.player(120, "dog", "aside", "teeth") + s.card("pouilleux", 120, 110, 0.48, 4),
    marks.louse(146, 16, 0.8, 20) + marks.louse(94, 14, 0.7, -20),
)
