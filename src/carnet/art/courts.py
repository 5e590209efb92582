"""The twelve jacks, queens and kings, each with a different face and object."""

from collections.abc import Callable
from typing import NamedTuple

from carnet.art import marks, svg
from carnet.art import palette as c
from carnet.art.glyphs import PIPS
from carnet.art.svg import at, both, box, disc, dot, flat, line, oval, part, pen, shape, spot, tube

_FAIR, _TAN, _DEEP = "#ffdcc0", "#e3aa7c", "#b0744c"
_GINGER, _RAVEN = "#d9692e", "#4a3a45"
_ROBES = {"S": c.BLUE, "H": c.CHERRY, "D": c.ORANGE, "C": c.TEAL}


class Sitter(NamedTuple):
    skin: str
    hair: str
    treasure: str


def _staff(top: str) -> str:
    return tube("M19 124V76", c.SUN, 2.4, 1.3) + top


_SWORD = shape("M16 94V68L19 62L22 68V94z", c.SKY) + tube("M12 95H26M19 95V108", c.SUN, 2.6, 1.3)
_STEM = tube("M20 108Q17 92 18 78", c.LEAF, 1.8, 1.1) + shape(
    "M17 93Q8 92 8 84Q16 85 17 93z", c.LEAF
)
_ROSE = (
    _STEM
    + shape(svg.frill_path(18, 73, 6.5, 6), c.CORAL)
    + line("M18 73Q21 72 19 70Q14 70 16 76", 1)
)
_DAISY = _STEM + shape(svg.frill_path(18, 73, 7, 8), c.WHITE) + disc(18, 73, 3.2, c.SUN)
_MIRROR = (
    tube("M19 106V86", c.SUN, 3, 1.3) + oval(19, 77, 9, 11, c.SUN) + oval(19, 77, 5.5, 7.5, c.SKY)
)
_BALLOON = line("M20 100Q15 92 18 82", 1.2) + marks.heart(18, 74, 1.05)
_TRUMPET = shape("M17.5 108V86Q17 76 9 71H29Q21 76 20.5 86V108z", c.SUN)
_PENNANT = tube("M22 124V66", c.WOOD, 2.2, 1.2) + shape("M21 67L5 75L21 84z", c.SUN)

_SITTERS = {
    "KS": Sitter(_FAIR, "#cfd3dc", _SWORD),
    "KH": Sitter(_DEEP, c.WHITE, _staff(marks.heart(19, 73, 0.8))),
    "KD": Sitter(_FAIR, _GINGER, _staff(shape("M19 63L27 73L19 83L11 73z", c.WATER))),
    "KC": Sitter(_TAN, c.BROWN, _staff(at(19, 73, shape(PIPS["C"], c.LEAF), scale=0.9))),
    "QS": Sitter(_TAN, _RAVEN, _staff(marks.star(19, 73, 10))),
    "QH": Sitter(_FAIR, c.SUN, _ROSE),
    "QD": Sitter(_DEEP, _RAVEN, _MIRROR),
    "QC": Sitter(_FAIR, _GINGER, _DAISY),
    "JS": Sitter(_FAIR, c.BROWN, _staff(shape("M19 60L25 74L19 79L13 74z", c.SKY))),
    "JH": Sitter(_TAN, c.BROWN, _BALLOON),
    "JD": Sitter(_FAIR, c.SUN, _TRUMPET),
    "JC": Sitter(_DEEP, _RAVEN, _PENNANT),
}

_EYES = both(spot(43, 51, 2, 2.5), dot(43.6, 50.1, 0.7, c.WHITE))
_CHEEKS = both(spot(38.5, 57, 3.2, 2.3, "#f48b86"))
_SMILE = line("M45.5 59Q50 63.5 54.5 59")


def court(rank: str, suit: str, tint: str) -> str:
    """The middle of a jack, queen or king."""
    sitter, robe = _SITTERS[rank + suit], _ROBES[suit]
    arch = flat("M29.5 131V30C29.5 2 70.5 2 70.5 30V131z", tint)
    arms = (
        tube("M39 78Q30 92 23 98", robe, 7, 1.5)
        + sitter.treasure
        + disc(20.5, 99, 4.2, sitter.skin)
    )
    badge = disc(50, 104, 9.5, c.CARD) + at(50, 104, part(f"pip-{suit}"), scale=0.6)
    return pen(arch, _FIGURES[rank](sitter, robe, arms, badge), width=1.5)


def _king(sitter: Sitter, robe: str, arm: str, badge: str) -> str:
    beard = "M32 51Q38 60 50 57Q62 60 68 51C72 70 60 82 50 87C40 82 28 70 32 51z"
    ermine = "".join(spot(x, 125.5, 1, 1.8) for x in (32, 40, 48, 56, 64))
    return "".join(
        [
            arm,
            shape("M36 68H64Q71 84 69 124H28Q28 84 36 68z", robe),
            box(26, 120, 44, 11, 5, c.WHITE) + ermine,
            shape("M36 66Q26 74 30 84Q50 90 70 84Q74 74 64 66z", c.WHITE) + badge,
            both(oval(34, 47, 4, 8, sitter.hair)) + disc(50, 51, 17, sitter.skin),
            shape(beard, sitter.hair) + at(0, -2, _EYES),
            line("M46.5 66Q50 69 53.5 66"),
            both(shape("M50 57Q42 54 37 61Q45 66 50 60z", sitter.hair)),
            oval(50, 55, 3.4, 2.8, "#f48b86"),
            shape("M34 40L31 17L41 27L50 13L59 27L69 17L66 40Q50 36 34 40z", c.SUN),
            both(disc(31.5, 16, 2.3, c.SUN)) + disc(50, 11, 2.8, robe) + disc(50, 31, 3, robe),
        ]
    )


def _queen(sitter: Sitter, robe: str, arm: str, badge: str) -> str:
    hair = "M50 29C34 29 29 42 30 56C31 64 24 68 27 77Q32 85 42 79H58Q68 85 73 77"
    hair += "C76 68 69 64 70 56C71 42 66 29 50 29z"
    hem = "".join(dot(x, 122 - abs(x - 47) / 8, 1.8, c.CARD) for x in range(31, 66, 8))
    return "".join(
        [
            shape(hair, sitter.hair) + arm,
            tube("M60 75Q73 82 62 89", robe, 5.5, 1.5),
            shape("M41 68H59L61 87Q70 102 69 126Q48 136 25 125Q27 102 39 87z", robe) + hem,
            tube("M40 87Q50 90 60 87", c.SUN, 2.6, 1.2) + badge,
            "".join(disc(x, 75 - abs(x - 50) ** 2 / 16, 2.1, c.WHITE, 1) for x in range(42, 59, 4)),
            disc(50, 52, 17, sitter.skin) + _EYES + _CHEEKS + both(line("M41.5 49.5L39 48", 1.2)),
            shape("M46 60Q50 61 54 60Q50 66 46 60z", c.RED, 1),
            shape("M32 52C30 26 70 26 68 52Q55 48 50 38Q45 48 32 52z", sitter.hair),
            shape("M40 33L37 21L45 26L50 17L55 26L63 21L60 33Q50 30 40 33z", c.SUN),
            both(disc(37, 20, 2, c.WHITE, 1)) + disc(50, 15.5, 2.4, c.WHITE, 1),
        ]
    )


def _jack(sitter: Sitter, robe: str, arm: str, badge: str) -> str:
    return "".join(
        [
            both(
                tube("M44 108V125", c.CARD, 5, 1.5),
                shape("M47.5 123V131H34Q34 124 47.5 123z", c.BROWN),
            ),
            arm + tube("M61 77Q76 84 63 94", robe, 6, 1.5),
            shape("M39 69H61L66 110H34z", robe) + tube("M36 102H64", c.SUN, 3, 1.2),
            at(0, -15, badge),
            shape("M37 68L40 77L46 72L50 78L54 72L60 77L63 68z", c.WHITE),
            shape("M33 40Q27 54 33 62H67Q73 54 67 40z", sitter.hair),
            disc(50, 52, 16.5, sitter.skin) + _EYES + _CHEEKS + _SMILE,
            shape("M33 48L35 36H65L67 48Q60 46 57 41Q45 47 33 48z", sitter.hair),
            shape("M57 31Q58 12 82 10Q80 29 57 31z", c.WHITE) + line("M58 30Q66 20 75 15", 1),
            shape("M33 40C22 28 50 17 66 28Q73 34 66 39Q50 34 33 40z", robe),
        ]
    )


def pouilleux() -> str:
    """The pouilleux is the only yellow card, and a louse under its corner shows in a fan."""
    mop = "M33 60L28 55L32 48L29 39L35 37L33 25L42 29L46 15L53 27L64 17L65 29L77 27L72 38"
    mop += "L82 43L73 49L77 58z"
    return "".join(
        [
            box(3.5, 3.5, 93, 133, 7, c.BUTTER, "none"),
            tube("M44 106L42 125", _FAIR, 5, 1.5) + tube("M57 106L59 125", c.CORAL, 5, 1.5),
            oval(38, 128, 7.5, 3.6, _FAIR) + shape("M55 122V132H70Q70 124 55 122z", c.BROWN),
            tube("M40 79Q30 88 26 100", c.PLUM, 7, 1.5) + disc(25, 103, 4.2, _FAIR),
            tube("M61 78Q88 72 80 52", c.PLUM, 7, 1.5),
            shape("M39 70H62L68 114L61 108L56 115L50 108L44 115L39 108L33 113z", c.PLUM),
            at(56, 98, box(-6, -6, 12, 12, 1, c.LEAF), line("M-8-2H-4M-8 3H-4M2-8V-4", 1), turn=12),
            shape(mop, _GINGER) + disc(51, 54, 19, _FAIR),
            shape("M32 50L36 35L52 31L67 36L70 50L62 42L58 46L51 39L45 45L41 41z", _GINGER),
            spot(44, 52, 2.2, 2.8) + dot(44.7, 51, 0.8, c.WHITE) + line("M55 53Q58 49 61 53", 1.8),
            shape("M43 61Q52 63 61 60C59 71 46 71 43 61z", "#7a2434"),
            flat("M49 62.5H54V66H49z", c.WHITE) + oval(51, 57, 2.6, 2, "#f48b86", 1),
            spot(36.5, 60, 2.6, 2, "#f48b86") + spot(66, 58, 2.6, 2, "#f48b86"),
            disc(77, 47, 4.6, _FAIR) + line("M86 40L90 37M88 47H93", 1.3),
            marks.louse(84, 17, 0.85, 20) + marks.louse(16, 75, 1.1, -10),
            marks.louse(17, 123, 0.75, 15),
        ]
    )


_FIGURES: dict[str, Callable[[Sitter, str, str, str], str]] = {"K": _king, "Q": _queen, "J": _jack}
