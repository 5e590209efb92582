"""Icons of 48 by 48, in the colour of the text around them."""

from carnet.art import palette as c
from carnet.art.svg import (
    Drawing,
    around,
    at,
    both,
    box,
    disc,
    dot,
    flat,
    line,
    oval,
    pen,
    shape,
    spot,
    star_path,
    tag,
)

_OWN = "currentColor"


def _solid(d: str) -> str:
    return shape(d, _OWN)


def _pierced(d: str) -> str:
    """A solid shape whose inner outlines are holes."""
    return tag("path", d=d, fill=_OWN, fill_rule="evenodd", stroke="none")


def _ring(x: float, y: float, radius: float) -> str:
    return disc(x, y, radius, "none")


def _pin(x: float, y: float, radius: float = 2.4) -> str:
    return dot(x, y, radius, _OWN)


def _mirrored(icon: str) -> str:
    return at(48, 0, icon, flip=True)


def _cog() -> str:
    tooth = ((15, -16), (20, -9), (20, 9), (15, 16))
    corners = (around(24, 24, r, turn + d) for turn in range(0, 360, 60) for r, d in tooth)
    return line("M" + " ".join(corners) + "z") + _ring(24, 24, 6)


_SPEAKER = _solid("M6 19H13L23 10V38L13 29H6z")
_NEXT = line("M18 9L33 24L18 39", 5)
_LAST = line("M12 10L26 24L12 38M36 10V38", 5)
_TURN = line("M39 29A16 16 0 1 1 35 13", 4.5) + _solid("M41 7V19H29z")
_EYE = line("M4 24Q24 0 44 24Q24 48 4 24z") + _pin(24, 24, 6.5)
_BULB = line("M19 34C19 29 13 27 13 20A11 11 0 0 1 35 20C35 27 29 29 29 34zM20 41H28")
_PERSON = _pin(24, 15, 9) + _solid("M9 41C9 25 39 25 39 41z")
_ROUND = line("M8 21A16.5 16.5 0 0 1 35 12") + shape("M41 7V18H30z", _OWN, 2)
_CLOCKWISE = _ROUND + at(48, 48, _ROUND, turn=180)
_VOICE = line("M12 7H36Q43 7 43 14V28Q43 35 36 35H22L12 43V35Q5 35 5 28V14Q5 7 12 7z")
_SHIELD = line("M24 5Q32 10 40 10C41 28 35 38 24 43C13 38 7 28 8 10Q16 10 24 5z")
_CARD_BACK = _pierced(
    "M-9-18H9Q13-18 13-14V14Q13 18 9 18H-9Q-13 18-13 14V-14Q-13-18-9-18z" + star_path(0, 0.5, 9)
)
_HAND = "M16 27V7A4 4 0 0 1 24 7V17Q29 14 31 19Q36 17 37 22Q43 21 43 27C43 40 39 45 29 45"
_HAND += "C19 45 16 41 7 30C5 26 11 22 16 29z"

_ICONS = {
    "home": line("M5 24L24 7L43 24M11 20V41H37V20") + _solid("M21 41V30H27V41z"),
    "rules": both(
        line("M24 13Q15 7 5 10V37Q15 34 24 40V13"), line("M11 18L18 19M11 26L18 27", 2.5), axis=24
    ),
    "hint": at(24, 27, at(-24, -24, _BULB), scale=0.9)
    + both(line("M24 3V6M9 9L11 11M3 23H7", 3), axis=24),
    "lightbulb": _BULB + line("M24 33V24M20 20L24 24L28 20", 2.5),
    "sound-on": _SPEAKER + line("M30 18Q35 24 30 30M36 11Q47 24 36 37"),
    "sound-off": _SPEAKER + line("M31 18L43 30M43 18L31 30"),
    "voice": _VOICE + line("M14 19V23M21 14V28M28 17V25M34 20V22", 3),
    "settings": _cog(),
    "stop": box(11, 11, 26, 26, 4, _OWN),
    "pause": box(12, 10, 6, 28, 2, _OWN) + box(30, 10, 6, 28, 2, _OWN),
    "play": _solid("M15 9L39 24L15 39z"),
    "replay": _mirrored(_TURN) + flat("M20 17L32 24.5L20 32z", _OWN),
    "next": _NEXT,
    "previous": _mirrored(_NEXT),
    "last": _LAST,
    "first": _mirrored(_LAST),
    "close": line("M11 11L37 37M37 11L11 37", 5),
    "check": line("M8 26L19 37L40 12", 5.5),
    "invite": at(-2, 5, _PERSON, scale=0.85) + line("M38 12V26M31 19H45"),
    "bot": box(9, 15, 30, 25, 7, "none")
    + both(_pin(18, 25, 3), line("M4 24V31"), axis=24)
    + line("M24 15V9M19 33H29", 3)
    + _pin(24, 6.5, 3.5),
    "person": _PERSON,
    "players": at(-3, 8, _PERSON, scale=0.75)
    + _pin(34, 15, 6)
    + flat("M27 27C36 21 46 26 46 36H33Q31 30 27 27z", _OWN),
    "crown": _solid("M10 33L6 14L16 23L24 9L32 23L42 14L38 33z") + line("M10 40H38"),
    "clock": _ring(24, 24, 18) + line("M24 13V24L32 29"),
    "moon": _solid("M21 6A18 18 0 1 0 42 29A15 15 0 0 1 21 6z"),
    "hourglass": line("M11 6H37M11 42H37M14 6C14 22 34 26 34 42M34 6C34 22 14 26 14 42")
    + flat("M16 41L24 32L32 41zM18 16H30L24 24z", _OWN),
    "screen": box(5, 8, 38, 26, 4, "none") + line("M24 34V41M15 41H33"),
    "phone": box(13, 4, 22, 40, 5, "none") + _pin(24, 37),
    "download": line("M24 6V30M14 21L24 31L34 21M7 33V41H41V33"),
    "print": line("M14 17V6H34V17M14 35H6V17H42V35H34M14 28H34V43H14z") + line("M20 35H28", 2.5),
    "hand-point": pen(shape(_HAND, c.WHITE), line("M24 17V25M31 19V26M37 22V28"), width=2.4),
    "arrow-clockwise": _TURN,
    "arrow-counter": _mirrored(_TURN),
    "broom": at(
        25,
        23,
        line("M0-24V-1", 4.5),
        flat("M-7 2Q0-5 7 2V4H-7zM-7.5 6H7.5L13 22H7L5 14L3.5 22H-3.5L-5 14L-7 22H-13z", _OWN),
        turn=38,
    )
    + _pin(36, 41, 2)
    + _pin(42, 35, 2),
    "fish": _pierced(
        "M3 24C11 8 28 10 35 21L45 13Q42 24 45 35L35 27C28 38 11 40 3 24z"
        "M11 22A2.5 2.5 0 1 0 11 21.9z"
    ),
    "eye": _EYE,
    "eye-off": _EYE + line("M9 41L39 7"),
    "star": _solid(star_path(24, 25.5, 19.5, waist=0.48)),
    "double-star": shape(star_path(15, 16, 13), _OWN, 2.5)
    + shape(star_path(33, 34, 13), _OWN, 2.5),
    "trophy": _solid("M15 7H33V18C33 31 15 31 15 18z")
    + both(line("M14 11H6Q6 23 16 23", 3), axis=24)
    + line("M24 28V39M15 41H33", 4.5),
    "gift": line("M6 16H42V24H6zM9 24V42H39V24M24 16V42")
    + both(line("M24 15C21 2 9 6 15 14", 3), axis=24),
    "magnifier": _ring(20, 20, 13) + line("M31 31L41 41", 6),
    "bell": _solid("M8 34Q13 29 13 21C13 5 35 5 35 21Q35 29 40 34z")
    + line("M20 41Q24 44 28 41M24 5V8"),
    "no-shield": _SHIELD + line("M5 43L43 5", 5),
    "shield": _SHIELD + flat("M24 5Q32 10 40 10L39 24H9Q13 38 24 43z", _OWN),
    "bolt": shape("M29 3L9 27H22L18 45L39 19H26z", _OWN, 2.5),
    "pool": line("M16 29V10Q16 5 22 5M31 29V10Q31 5 37 5M16 15H31M16 23H31")
    + line("M4 34Q9 29 14 34T24 34T34 34T44 34M4 42Q9 37 14 42T24 42T34 42T44 42"),
    "flag": line("M11 5V43") + _solid("M11 8Q19 4 25 8T40 8V26Q32 30 25 26T11 26z"),
    "swap": line("M8 16H39M31 8L39 16L31 24M40 32H9M17 24L9 32L17 40"),
    "remove": line("M8 13H40M18 12V6H30V12M12 14L14 42H34L36 14") + line("M21 21V34M27 21V34", 3),
    "teddy": oval(24, 27, 17, 15, "none")
    + both(_pin(10, 12, 6.5), _pin(17, 24), axis=24)
    + spot(24, 29, 3.5, 2.6, _OWN)
    + line("M19 34Q24 38 29 34", 2.4),
    "language": _ring(24, 24, 18)
    + oval(24, 24, 8, 18, "none", 2.8)
    + line("M8 18H40M8 30H40", 2.8),
    "away": _solid("M19 8A17 17 0 1 0 39 31A17 17 0 0 1 19 8z") + line("M31 7H41L31 18H41", 3),
    "scales": line("M24 8V40M14 41H34M9 13H39M9 13L3 28M9 13L15 28M39 13L33 28M39 13L45 28", 3)
    + both(_solid("M3 28H15Q9 37 3 28z"), axis=24),
    "swords": both(line("M8 7L33 32", 5), line("M27 38L39 26M34 33L41 40"), axis=24),
    "equal": line("M10 17H38M10 31H38", 6),
    "wand": line("M7 41L26 22", 5)
    + shape(star_path(32, 16, 11), _OWN, 2)
    + _pin(13, 12, 2)
    + _pin(39, 35, 2),
    "lift": box(15, 19, 18, 25, 3, "none") + line("M16 11L24 4L32 11"),
    "long-nose": line("M28 19A13.5 15 0 1 0 28 31")
    + shape("M22 21.5L46 23.5L22 28z", _OWN, 2.4)
    + _pin(17, 19.5)
    + line("M12 30Q16 34 20 33", 2.5)
    + flat("M4 17L9 2L26 12z", _OWN),
    "thumb-up": _solid("M18 23Q25 16 25 7C32 6 31 15 29 21H39Q43 22 41 28L38 39Q37 41 34 41H18z")
    + box(5, 22, 8, 21, 2, _OWN, "none"),
    # A card's back and a cry: on a French pack, a card that bears a 1 is an ace.
    "one-card": at(18, 24, _CARD_BACK, turn=-8) + line("M41 8L40 28", 5.5) + _pin(39.5, 39, 3.4),
    "cards": at(30, 25, _CARD_BACK, turn=12, scale=0.95) + line("M16 9L4 13L11 39", 3.2),
    "no-cards": line("M10 12V5H17M31 5H38V12M38 36V43H31M17 43H10V36M10 21V27M38 21V27", 3.2),
    "show-cards": at(9.5, -4, _EYE, scale=0.6)
    + both(at(13, 34, _CARD_BACK, scale=0.68, turn=-8), axis=24),
    "deal": at(33, 24, _CARD_BACK, turn=14, scale=0.85) + line("M7 14H16M3 23H14M5 32H11", 3.2),
    "hush": _VOICE + line("M17 14L31 28M31 14L17 28"),
    "skip": line("M5 36C5 8 36 6 38 28") + _solid("M31 28H45L38 38z") + _pin(21, 35, 5),
    "clockwise": _CLOCKWISE,
    "anticlockwise": _mirrored(_CLOCKWISE),
    "blocked": _ring(24, 24, 18) + line("M14 24H34", 7),
    "smile": _ring(24, 24, 19) + _pin(17, 20) + _pin(31, 20) + line("M15 28Q24 38 33 28", 3.2),
    "key": _ring(14, 24, 9) + line("M23 24H44V32M36 24V30"),
    "door": line("M26 13V5H7V43H26V35M19 24H42M35 16L43 24L35 32"),
}


def drawings() -> dict[str, Drawing]:
    return {
        f"icon-{name}": Drawing(48, 48, pen(icon, width=3.6, colour=_OWN))
        for name, icon in _ICONS.items()
    }
