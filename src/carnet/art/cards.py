"""The packs: 52 faces, number cards, special faces, the back, and the suit and rank signs."""

from carnet.art import palette as c
from carnet.art.courts import court, pouilleux
from carnet.art.glyphs import CORNERS, LETTERS, PIPS
from carnet.art.svg import (
    Drawing,
    at,
    box,
    disc,
    dot,
    dotted,
    flat,
    frill_path,
    line,
    part,
    pen,
    shape,
    star_path,
    tag,
)

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = "SHDC"

_TWO_COLOURS = {"S": c.INK, "H": c.RED, "D": c.RED, "C": c.INK}
_FOUR_COLOURS = {"S": c.INK, "H": c.RED, "D": c.RUST, "C": c.PINE}
_TINTS = {c.INK: c.SKY, c.RED: c.BLUSH, c.RUST: c.CREAM, c.PINE: c.MINT}

# The heights of the pips in each side column, then in the middle one, from the card's centre.
_LAYOUTS: dict[str, tuple[tuple[int, ...], tuple[int, ...]]] = {
    "2": ((), (-32, 32)),
    "3": ((), (-38, 0, 38)),
    "4": ((-36, 36), ()),
    "5": ((-36, 36), (0,)),
    "6": ((-40, 0, 40), ()),
    "7": ((-42, 0, 42), (-21,)),
    "8": ((-42, 0, 42), (-21, 21)),
    "9": ((-49, -18, 18, 49), (0,)),
    "10": ((-49, -16, 16, 49), (-33, 33)),
}
# A number card's pips as on a die, row by row, in steps from their centre.
_DICE: dict[int, tuple[tuple[float, ...], ...]] = {
    1: ((), (0,), ()),
    2: ((0.8,), (), (-0.8,)),
    3: ((0.9,), (0,), (-0.9,)),
    4: ((-0.8, 0.8), (), (-0.8, 0.8)),
    5: ((-0.9, 0.9), (0,), (-0.9, 0.9)),
    6: ((-0.7, 0.7), (-0.7, 0.7), (-0.7, 0.7)),
    7: ((-0.5, 0.5), (-1, 0, 1), (-0.5, 0.5)),
    8: ((-1, 0, 1), (-1, 1), (-1, 0, 1)),
    9: ((-1, 0, 1), (-1, 0, 1), (-1, 0, 1)),
    10: ((-0.8, 0, 0.8), (-1.2, -0.4, 0.4, 1.2), (-0.8, 0, 0.8)),
}
_CROWN = "M-17 10L-21-10L-9-1L0-15L9-1L21-10L17 10z"
_RIM = "M10 3H90Q97 3 97 10V130Q97 137 90 137H10Q3 137 3 130V10Q3 3 10 3z"
_WEDGE = "M3 122Q18 122 18 137H10Q3 137 3 130z"
_WEDGE_BEADS = ((7, 127), (8, 132.5), (13.5, 133))


def parts(lang: str, four_colour: bool) -> dict[str, str]:
    colours = _FOUR_COLOURS if four_colour else _TWO_COLOURS
    shared = {"blank": pen(box(0.6, 0.6, 98.8, 138.8, 9, c.CARD), width=1.2, colour=c.EDGE)}
    for suit in SUITS:
        shared[f"pip-{suit}"] = flat(PIPS[suit], colours[suit])
    for rank in RANKS:
        letter = LETTERS[CORNERS[lang].get(rank, rank)]
        shared[f"index-{rank}"] = line(letter, 4 if rank == "10" else 4.6, "currentColor")
    # Unlike the ace's index, these two are the same in every language.
    shared["index-1"] = line(LETTERS["1"], 4.6, "currentColor")
    shared["index-strong-A"] = line(LETTERS["A"], 4.6, "currentColor")
    return shared


def drawings(four_colour: bool) -> dict[str, Drawing]:
    found = {
        f"card-{rank}{suit}": Drawing(100, 140, _face(rank, suit, four_colour))
        for suit in SUITS
        for rank in RANKS
    }
    found["card-pouilleux"] = Drawing(
        100, 140, _face("J", "S", four_colour, pen(pouilleux(), width=1.5))
    )
    found["card-back"] = Drawing(100, 140, _back())
    for suit in SUITS:
        found[f"card-strong-A{suit}"] = Drawing(100, 140, _strong_ace(suit, four_colour))
        for number in _DICE:
            body = _number_card(number, suit, four_colour)
            found[f"card-number-{number}{suit}"] = Drawing(100, 140, body)
        # The pale rim keeps a black suit visible on a dark page.
        sign = line(PIPS[suit], 2.4, c.CARD) + part(f"pip-{suit}")
        found[f"suit-{suit}"] = Drawing(48, 48, at(24, 24, sign, scale=1.9))
    for rank in RANKS:
        found[f"rank-{rank}"] = Drawing(48, 48, at(24, 24, part(f"index-{rank}"), scale=1.6))
    found["rank-number-1"] = Drawing(48, 48, at(24, 24, part("index-1"), scale=1.6))
    crown = at(24, 10, shape(_CROWN, c.SUN, 3), scale=0.6)
    found["rank-strong-A"] = Drawing(48, 48, crown + at(24, 34, part("index-strong-A")))
    return found


def _face(rank: str, suit: str, four_colour: bool, figure: str = "") -> str:
    colour = (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit]
    corner = at(16.5, 20, part(f"index-{rank}", colour)) + at(16.5, 46, part(f"pip-{suit}"))
    if rank in _LAYOUTS:
        # The tint sets the pips to count apart from those of the corners.
        middle = box(29.5, 9, 41, 122, 8, _TINTS[colour], "none") + _pips(rank, suit)
    elif rank == "A":
        middle = _ace(suit, _TINTS[colour])
    else:
        middle = figure or court(rank, suit, _TINTS[colour])
    rim = _family_rim(suit) if four_colour else ""
    return part("blank") + middle + rim + corner + at(100, 140, corner, turn=180)


def _pips(rank: str, suit: str) -> str:
    sides, middle = _LAYOUTS[rank]
    places = [(x, y) for y in sides for x in (-10, 10)] + [(0, y) for y in middle]
    scale = 1.4 if not sides else 0.9 if len(sides) < 4 else 0.8
    pip = part(f"pip-{suit}")
    return "".join(at(50 + x, 70 + y, pip, scale=scale, turn=180 * (y > 0)) for x, y in places)


def _ace(suit: str, tint: str) -> str:
    return flat(frill_path(50, 70, 27, 12), tint) + at(50, 70, part(f"pip-{suit}"), scale=2)


def _strong_ace(suit: str, four_colour: bool) -> str:
    """Where the ace beats the king, it is golden and crowned, and never reads as a 1."""
    colour = (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit]
    pip = part(f"pip-{suit}")
    corner = at(17, 21, part("index-strong-A", colour))
    return "".join(
        [
            part("blank") + box(4, 4, 92, 132, 7, c.SUN, "none"),
            flat(star_path(50, 78, 45, 12, 0.74), c.CARD) + at(50, 80, pip, scale=2.3),
            at(52, 36, shape(_CROWN, c.CORAL, 2), scale=1.05),
            _family_rim(suit) if four_colour else "",
            corner + at(100, 140, corner, turn=180),
        ]
    )


def _number_card(number: int, suit: str, four_colour: bool) -> str:
    """One numeral, and no pip but those to count."""
    colour = (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit]
    scale = 1.1 if number < 10 else 0.88
    pips = "".join(
        at(50 + 26 * step, 66 + 25 * row, part(f"pip-{suit}"), scale=scale)
        for row, steps in enumerate(_DICE[number])
        for step in steps
    )
    numeral = at(50, 26, part(f"index-{number}", colour), scale=1.5)
    rim = _family_rim(suit) if four_colour else ""
    return part("blank") + box(7, 50, 86, 82, 8, _TINTS[colour], "none") + numeral + pips + rim


def _family_rim(suit: str) -> str:
    """With four colours, red beads or solid black still tell the two families apart."""
    if suit in "HD":
        rim = dotted(_RIM, 2.8, c.RED)
        mark = flat(_WEDGE, c.RED) + "".join(dot(x, y, 1.7, c.WHITE) for x, y in _WEDGE_BEADS)
    else:
        rim, mark = line(_RIM, 1.8, c.INK), flat(_WEDGE)
    return rim + mark + at(100, 140, mark, turn=180)


def _back() -> str:
    stars = [(22, 22), (78, 22), (50, 27), (22, 118), (78, 118), (50, 113)]
    specks = [(35, 16), (65, 16), (18, 42), (82, 42), (33, 36), (67, 36)]
    return "".join(
        [
            part("blank"),
            box(5, 5, 90, 130, 6, c.NAVY, "none"),
            *(flat(star_path(x, y, 6), c.SUN) for x, y in stars),
            *(dot(x, y, 1.6, c.WATER) + dot(x, 140 - y, 1.6, c.WATER) for x, y in specks),
            flat(star_path(50, 70, 31, 12, 0.72), c.CORAL),
            dot(50, 70, 20, c.SUN),
            tag("g", disc(50, 70, 15.5, "none", 1.2), stroke=c.CARD),
            flat(star_path(50, 70, 12, 4, 0.4), c.NAVY),
        ]
    )
