"""The twelve heads, without expression.

All have eyes at x = 36 and 64, a nose at (50, 61) and a mouth just under it, so that one set of
expressions fits them all.
"""

from typing import NamedTuple

from carnet.art import palette as c
from carnet.art.svg import both, disc, dot, flat, frill_path, line, oval, shape, spot


class Head(NamedTuple):
    coat: str
    shirt: str
    skull: str
    nose: str
    ear: tuple[int, int]
    eye_level: int = 51
    eye_colour: str = c.INK
    smile: str = "smile"
    spare_ear: str = ""  # Worn only for the ear gesture, by an animal with none to show.


_ROUND = "M50 25C73 25 86 40 86 58C86 78 70 88 50 88S14 78 14 58C14 40 27 25 50 25z"
_BUTTON = shape("M45 59Q50 57 55 59Q54 64 50 64.5Q46 64 45 59z", c.INK, 1.5)
_PINK_BUTTON = shape("M45.5 59.5Q50 58 54.5 59.5Q53 64 50 64.5Q47 64 45.5 59.5z", c.CORAL, 1.5)
_CHEEKS = both(spot(25, 65, 5.5, 4, c.PINK))
_WHISKERS = both(line("M20 62L7 59M20 68L8 71", 1.6))


def _fox(coat: str) -> Head:
    outline = "M50 26Q80 26 85 52L94 63Q76 88 50 88Q24 88 6 63L15 52Q20 26 50 26z"
    skull = (
        both(shape("M17 48Q10 22 17 7Q35 12 44 30z", coat), flat("M22 38Q18 24 21 16Q30 21 34 30z"))
        + flat(outline, coat)
        + flat("M6 63Q32 52 50 63Q68 52 94 63Q76 88 50 88Q24 88 6 63z", c.CARD)
        + both(spot(27, 68, 5, 3.5, c.PINK))
        + line(outline)
    )
    return Head(coat, c.TEAL, skull, _BUTTON, (76, 22), eye_level=49)


def _bear(coat: str) -> Head:
    ears = both(disc(23, 29, 13, coat), dot(23, 29, 7, c.SAND))
    skull = ears + shape(_ROUND, coat) + spot(50, 70, 18, 15, c.SAND)
    skull += both(spot(24, 64, 5, 3.6, c.CORAL))
    return Head(coat, c.CHERRY, skull, oval(50, 61, 6, 4, c.INK), (81, 27))


def _rabbit(coat: str) -> Head:
    ears = both(
        shape("M30 42C16 18 21 2 31 2S48 18 46 38z", coat),
        flat("M35 35C26 18 28 9 32 9S41 19 40 34z", c.PINK),
    )
    face = "M50 32C70 32 83 46 83 63C83 81 68 89 50 89S17 81 17 63C17 46 30 32 50 32z"
    skull = ears + shape(face, coat) + both(spot(27, 67, 5.5, 4, c.PINK))
    return Head(coat, c.CORAL, skull, _PINK_BUTTON, (70, 17), eye_level=53)


def _cat(coat: str) -> Head:
    ears = both(shape("M16 50Q12 26 18 13Q33 16 43 29z", coat), flat("M21 38L22 21L34 29z", c.PINK))
    stripes = flat("M47 26H53L50 39zM38 27L43 26L42 36zM62 27L57 26L58 36z", c.SLATE)
    skull = ears + shape(_ROUND, coat) + stripes + spot(50, 71, 16, 13, c.CARD)
    return Head(coat, c.SUN, skull + _CHEEKS + _WHISKERS, _PINK_BUTTON, (76, 26))


def _owl(coat: str) -> Head:
    tufts = both(shape("M38 26Q24 21 11 12Q11 20 15 24L8 25Q11 34 20 38z", coat))
    wings = both(shape("M17 52Q1 68 10 86Q22 85 30 78z", "#7a58a6"))
    mask = "M50 44C42 27 17 32 17 52C17 64 28 70 33 71Q36 87 50 87T67 71C72 70 83 64 83 52"
    mask += "C83 32 58 27 50 44z"
    skull = tufts + wings + oval(50, 56, 37, 34, coat) + flat(mask, c.CREAM)
    skull += both(dot(35, 51, 11.5, c.SUN)) + line("M43 29Q46 34 50 29Q54 34 57 29", 1.6)
    beak = shape("M43 58Q50 51 57 58Q55 65 50 70Q45 65 43 58z", c.ORANGE, 1.6)
    return Head(coat, c.LEAF, skull, beak, (82, 24), smile="beam")


def _frog(coat: str) -> Head:
    outline = "M50 35A15 15 0 1 1 79 42Q92 51 92 64C92 81 72 88 50 88"
    outline += "S8 81 8 64Q8 51 21 42A15 15 0 1 1 50 35z"
    skull = shape(outline, coat) + both(dot(35.5, 35, 10, c.CARD), spot(21, 63, 6, 4.5, c.PINK))
    skull += flat("M22 77Q50 70 78 77Q68 86 50 86T22 77z", c.MINT)
    nostrils = both(dot(46, 58, 1.6))
    ear = oval(89, 42, 9, 11, coat) + line("M87 47Q93 44 92 39Q88 34 85 39")
    return Head(coat, c.PLUM, skull, nostrils, (88, 42), 35, smile="beam", spare_ear=ear)


def _panda(coat: str) -> Head:
    patch = flat("M38 40C47 41 47 52 42 58S25 64 24 56S30 39 38 40z", coat)
    skull = both(disc(23, 29, 12.5, coat)) + shape(_ROUND, c.WHITE) + both(patch)
    skull += both(spot(26, 70, 5, 3.5, c.PINK))
    return Head(coat, c.LEAF, skull, _BUTTON, (81, 27), eye_colour=c.CHALK)


def _pig(coat: str) -> Head:
    ears = both(shape("M39 27Q26 12 10 20Q10 36 21 44Q32 39 39 27z", "#ee8595"))
    skull = shape(_ROUND, coat) + ears + both(spot(25, 66, 5.5, 4, "#ee8595"))
    snout = oval(50, 60, 11, 7.5, "#ee8595") + both(spot(46, 60, 1.7, 2.6))
    return Head(coat, c.BLUE, skull, snout, (78, 29), eye_level=49, smile="beam")


def _lion(coat: str) -> Head:
    skull = (
        shape(frill_path(50, 53, 41, 13), "#cf6a32")
        + both(disc(27, 31, 8.5, coat), dot(27, 31, 4, c.CORAL))
        + oval(50, 57, 31, 29, coat)
        + spot(50, 70, 15, 13, c.CREAM)
        + both(spot(28, 64, 4.5, 3.4, c.CORAL))
    )
    return Head(coat, c.BLUE, skull, shape("M44 58H56L50 65z", c.BROWN, 1.6), (74, 30))


def _mouse(coat: str) -> Head:
    ears = both(disc(21, 27, 19, coat), dot(21, 27, 12.5, c.PINK))
    face = "M50 30C70 30 82 44 82 59C82 76 62 89 50 89S18 76 18 59C18 44 30 30 50 30z"
    skull = ears + shape(face, coat) + both(spot(29, 65, 5, 3.6, c.PINK)) + _WHISKERS
    return Head(coat, c.CHERRY, skull, disc(50, 61, 4, c.CORAL, 1.5), (79, 26))


def _koala(coat: str) -> Head:
    ears = both(shape(frill_path(19, 37, 15, 9), coat), dot(19, 38, 9, c.CARD))
    skull = ears + oval(50, 58, 33, 30, coat) + both(spot(28, 66, 5, 3.6, c.PINK))
    nose = oval(50, 56, 6.5, 9.5, c.SLATE) + spot(48, 52, 1.5, 2.5, c.WHITE)
    return Head(coat, c.ORANGE, skull, nose, (85, 34), smile="beam")


def _dog(coat: str) -> Head:
    ears = both(shape("M33 27C18 19 4 38 5 58C6 71 19 71 22 58Q24 40 33 27z", c.BROWN))
    skull = oval(50, 56, 33, 32, coat) + spot(64, 49, 11, 12, c.WOOD) + spot(50, 70, 17, 14, c.CARD)
    return Head(coat, c.TEAL, skull + ears, oval(50, 61, 6, 4, c.INK), (86, 44))


HEADS = {
    "fox": _fox("#f2873a"),
    "bear": _bear("#b87a4b"),
    "rabbit": _rabbit("#fff8ee"),
    "cat": _cat("#a9adb8"),
    "owl": _owl("#9a78c2"),
    "frog": _frog("#86c95c"),
    "panda": _panda("#575160"),
    "pig": _pig("#fbbfc0"),
    "lion": _lion("#ffcf5c"),
    "mouse": _mouse("#d8c7bd"),
    "koala": _koala("#9dbdd4"),
    "dog": _dog("#f5dcae"),
}
