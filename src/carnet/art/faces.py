"""Eyes and mouths. Eyes are drawn about y = 0, since not every animal wears them at one height."""

from carnet.art import palette as c
from carnet.art.marks import heart
from carnet.art.svg import at, both, disc, dot, flat, line, oval, shape, spot, tube

_OWN = "currentColor"
_THROAT = "#7a2434"


def _bead(x: float, y: float = 0) -> str:
    return spot(x, y, 4.6, 5.4, _OWN) + spot(x, y, 3.4, 4.2) + dot(x + 1.3, y - 1.8, 1.5, c.WHITE)


def _saucer(x: float, radius: float, look_x: float = 0, look_y: float = 0) -> str:
    pupil = radius * 0.46
    glint = dot(x + look_x + pupil / 3, look_y - pupil / 3, pupil / 3, c.WHITE)
    return disc(x, 0, radius, c.WHITE) + dot(x + look_x, look_y, pupil) + glint


EYES = {
    "open": _bead(36) + _bead(64),
    "happy": both(line("M30 2Q36-7 42 2", 3.2, _OWN)),
    "shut": both(line("M30-1Q36 6 42-1", 3, _OWN)),
    "tight": both(line("M30-5L41 0L30 4", 3.2, _OWN)),
    "sad": _bead(36, 2) + _bead(64, 2) + both(line("M28-6Q35-6 40-11", 2.4)),
    "stern": _bead(36, 1) + _bead(64, 1) + both(line("M28-11L43-6", 3)),
    "wide": _saucer(36, 8) + _saucer(64, 8),
    "aside": _saucer(36, 8, 3.5) + _saucer(64, 8, 3.5),
    "up": _saucer(36, 7, 2, -3) + _saucer(64, 7, 2, -3),
    "wink": _saucer(65, 9.5, -1) + line("M27-6L43 1L27 4", 4.4, _OWN),
    "crossed": both(disc(35.5, -6, 14.5, c.WHITE), dot(43, -6, 5.2), dot(44.5, -8, 1.6, c.WHITE)),
    "hearts": heart(35, 0, 0.85, -8) + heart(65, 0, 0.85, 8),
    "brows": _saucer(36, 6.5, 0, -2)
    + _saucer(64, 6.5, 0, -2)
    + both(line("M25-15Q33-28 44-19", 9.5, c.CARD), line("M25-15Q33-28 44-19", 6.5)),
}

MOUTHS = {
    "smile": line("M50 65V68M40 69Q45 75 50 68Q55 75 60 69", 2.2),
    "beam": line("M39 71Q50 80 61 71", 2.2),
    "grin": shape("M37 69Q50 72 63 69C62 86 38 86 37 69z", _THROAT)
    + flat("M43 79Q50 73 57 79Q50 83 43 79z", c.PINK),
    "smirk": line("M59 72Q46 79 37 68M39 66L35 69", 2.4),
    "pout": line("M43 75Q50 70 57 75", 2.4),
    "flat": line("M43 73H57", 2.4),
    "wobble": line("M39 75Q42 70 45 74T51 74T57 74T62 73", 2.4),
    "oh": oval(50, 75, 4.5, 5, _THROAT),
    "teeth": shape("M40 70H60A4.5 4.5 0 0 1 60 79H40A4.5 4.5 0 0 1 40 70z", c.WHITE)
    + line("M43 70V79M50 70V79M57 70V79", 1.2),
    "tongue": shape("M38 71V85C38 102 62 102 62 85V71z", "#f2506b", 2.2)
    + line("M50 73V87", 1.8)
    + line("M33 68Q50 75 67 68", 3),
    "yawn": oval(50, 79, 15, 16, _THROAT, 2.4)
    + flat("M40 89Q50 80 60 89Q50 98 40 89z", c.PINK)
    + flat("M44 65H56V69H44z", c.WHITE),
}


def paw(x: float, y: float, turn: float = 0, coat: str = _OWN) -> str:
    """An open paw with its fingers up."""
    outline = "M-7 3C-12-2-9-7-5.5-4.5C-7-12-1-13 0-7.5C1-13 7-12 5.5-4.5C9-7 12-2 7 3Q0 11-7 3z"
    return at(x, y, shape(outline, coat), spot(0, 1, 3.2, 2.7, c.PINK), turn=turn)


def finger(x: float, y: float, turn: float = 0, coat: str = _OWN) -> str:
    """A paw whose pointing finger ends at (x, y)."""
    outline = "M-3.5 19V3A3.5 3.5 0 0 1 3.5 3V9Q13 7 13 16C13 28-3.5 28-3.5 19z"
    return at(x, y, shape(outline, coat), line("M3.5 9V14M8.5 9.5V14", 1.4), turn=turn)


def sleeve(d: str, colour: str) -> str:
    """An arm in a colour of its own, so that it stands out from any coat."""
    return tube(d, colour, 11)
