"""What a game's `picture.py` draws with. Cards and signs are placed by their centres."""

from collections.abc import Sequence
from typing import NamedTuple

from carnet.art import marks
from carnet.art import palette as c
from carnet.art.character import CHEERING, CROWN, RESTING, Point, character
from carnet.art.svg import at, box, disc, flat, line, part, shape, symbol, tag

WIDTH, HEIGHT = 240, 150

_TABLE_EDGE = 72
CLOTH = "#8cc7ae"
_SIZE = 0.5


class Variant(NamedTuple):
    """Replaces the picture of a step (`aim`, `play` or `end`) when all of `options` hold."""

    step: str
    options: dict[str, str | int]
    body: str


def stage(wall: str, *parts: str, split: bool = False) -> str:
    """A wall and a table; `split` makes two panels of 120, to be read left to right."""
    panels = [(1, 116), (123, 116)] if split else [(1, 238)]
    ground = "".join(
        box(x, 1, width, 148, 12, wall, "none")
        + flat(f"M{x} {_TABLE_EDGE}h{width}V137q0 12-12 12H{x + 12}q-12 0-12-12z", CLOTH)
        for x, width in panels
    )
    return ground + tag("g", "".join(parts), stroke_width=1.4)


def player(
    x: float,
    animal: str,
    eyes: str = "open",
    mouth: str = "smile",
    left: Point = RESTING,
    right: Point = RESTING,
    *,
    worn: str = "",
) -> str:
    """An animal sitting at the table."""
    figure = tag("g", character(animal, eyes, mouth, left, right, worn=worn), stroke_width=2.2)
    return at(x, _TABLE_EDGE - 40 * _SIZE, figure, scale=_SIZE)


def winner(x: float, animal: str) -> str:
    return player(x, animal, "happy", "grin", CHEERING, CHEERING, worn=CROWN)


def card(code: str, x: float, y: float, scale: float = 0.36, turn: float = 0) -> str:
    """`code` is `7H`, `10S`, `number-1H`, `strong-AS`, `back` or `pouilleux`."""
    is_tiny = scale < 0.27 and code[:-1].isalnum() and code[-1] in "SHDC"
    drawn = _token(code) if is_tiny else symbol(f"card-{code}", 100, 140)
    edge = tag("g", box(-50, -70, 100, 140, 9, "none"), stroke_width=1.1 / scale)
    return at(x, y, drawn, edge, scale=scale, turn=turn)


def _token(code: str) -> str:
    """A card too small for its pips shows only a large rank and suit."""
    rank, suit = code[:-1], code[-1]
    return (
        box(-50, -70, 100, 140, 9, c.CARD, "none")
        + at(0, -29, part(f"index-{rank}", c.RED if suit in "HD" else c.INK), scale=2.2)
        + at(0, 34, part(f"pip-{suit}"), scale=2.4)
    )


def fan(codes: str, x: float, y: float, scale: float = 0.36, step: float = 14) -> str:
    """Cards held in a hand, `step` degrees apart; `codes` are separated by spaces."""
    cards = codes.split()
    return "".join(
        at(x, y + 130 * scale, card(code, 0, -130 * scale, scale), turn=turn)
        for i, code in enumerate(cards)
        for turn in [(i - (len(cards) - 1) / 2) * step]
    )


def row(codes: str, x: float, y: float, scale: float = 0.36, step: float = 12) -> str:
    cards = codes.split()
    first = x - step * (len(cards) - 1) / 2
    return "".join(card(code, first + i * step, y, scale) for i, code in enumerate(cards))


def four(rank: str, x: float, y: float) -> str:
    """Four of a kind in a small square, with the star that they score."""
    square = row(f"{rank}S {rank}H", x, y - 12, 0.16, 17) + row(
        f"{rank}D {rank}C", x, y + 12, 0.16, 17
    )
    return square + marks.star(x, y + 34, 8)


def pair(rank: str, x: float, y: float) -> str:
    """Two of a kind, with the star that they score."""
    return row(f"{rank}S {rank}H", x, y, 0.17, 18) + marks.star(x, y + 26, 8)


def packet(x: float, y: float, layers: int = 3, scale: float = 0.3, top: str = "back") -> str:
    """A pile that grows upwards from (x, y)."""
    width, height = 100 * scale, 140 * scale
    under = "".join(
        box(x - width / 2, y - height / 2 - 2.6 * i, width, height, 9 * scale, c.CARD)
        for i in range(layers - 1)
    )
    return tag("g", under, stroke_width=0.8) + card(top, x, y - 2.6 * (layers - 1), scale)


def gap(x: float, y: float, scale: float = 0.3) -> str:
    """Where cards would be, if any were left."""
    outline = box(x - 50 * scale, y - 70 * scale, 100 * scale, 140 * scale, 4, "none")
    return tag("g", outline, stroke_dasharray="3 4", stroke_width=1.4)


def sign(name: str, x: float, y: float, size: float = 22, colour: str = c.INK) -> str:
    """An icon, a suit or a rank, by its id."""
    return at(x, y, symbol(name, size, size, colour))


def yes(x: float, y: float) -> str:
    return disc(x, y, 8, "#2f8f4e") + at(x, y, line("M-4 0L-1 3.5L4-3.5", 2.4, c.CHALK))


def no(x: float, y: float, scale: float = 1) -> str:
    cross = line("M-3.3-3.3L3.3 3.3M3.3-3.3L-3.3 3.3", 2.4, c.CHALK)
    return at(x, y, disc(0, 0, 8, c.RED), cross, scale=scale)


def same(x: float, y: float) -> str:
    return disc(x, y, 8, c.SUN) + at(x, y, line("M-4-2.3H4M-4 2.3H4", 2))


def speech(x: float, y: float, *parts: str, width: float = 34, tail: int = -1) -> str:
    """A bubble around parts centred on the origin; the speaker is left (-1) or right (1) of it."""
    half = width / 2
    outline = (
        f"M{10 - half}-15H{half - 10}q10 0 10 10V5q0 10-10 10H{12 - half}"
        f"L{-half - 5} 21L{1 - half} 9Q{-half} 7 {-half} 5V-5q0-10 10-10z"
    )
    return at(x, y, at(0, 0, shape(outline, c.WHITE), flip=tail > 0), *parts, scale=0.9)


def wish(wall: str, animal: str, *parts: str) -> str:
    """The aim of a game: an animal dreams of the parts, which fill 130 by 90 around the origin."""
    cloud = (
        "M-70-30A26 26 0 0 1-36-58A30 22 0 0 1 6-59A30 22 0 0 1 46-55A24 24 0 0 1 73-22"
        "A26 34 0 0 1 74 22A26 26 0 0 1 44 58A30 22 0 0 1 2 61A30 22 0 0 1-40 58"
        "A26 26 0 0 1-70 22A30 44 0 0 1-70-30z"
    )
    dreamer = tag("g", character(animal, "up", "smile", (14, 28), (14, 4)), stroke_width=2)
    return (
        box(1, 1, 238, 148, 12, wall, "none")
        + at(39, 120, dreamer, scale=0.7)
        + disc(48, 50, 3, c.WHITE, 1.4)
        + disc(62, 38, 5.5, c.WHITE, 1.4)
        + at(153, 73, tag("g", shape(cloud, c.WHITE) + "".join(parts), stroke_width=1.4))
    )


def wish_for_all(wall: str, animal: str, codes: Sequence[str] = ("KH", "8S", "9C", "QD")) -> str:
    """The aim of winning every card, of which four are shown."""
    places = [(-50, -12, -16), (50, -12, 16), (-46, 29, -6), (46, 29, 6)]
    loose = "".join(
        card(code, x, y, 0.27, turn) for code, (x, y, turn) in zip(codes, places, strict=True)
    )
    gather = marks.arrow(-48, -39, -24, -44, 9) + marks.arrow(48, -39, 24, -44, -9)
    return wish(wall, animal, loose, packet(0, 22, 13, 0.42), gather)


def wish_for_none(wall: str, animal: str, hand: str) -> str:
    """The aim of getting rid of every card."""
    return wish(
        wall,
        animal,
        fan(hand, -33, 0, 0.38, 11),
        marks.arrow(9, 2, 19, 2),
        gap(49, 2, 0.36),
        yes(49, 2),
        marks.sparkle(36, -38, 8),
    )


def won_everything(wall: str, champion: str, *others: str) -> str:
    """The end of a game in which one player has taken every card."""
    places = [180] if len(others) == 1 else [142, 204]
    beaten = "".join(
        player(x, animal, "open", "oh") + gap(x, 112)
        for x, animal in zip(places, others, strict=True)
    )
    glitter = marks.sparkle(22, 104, 8) + marks.sparkle(98, 96) + marks.sparkle(94, 126, 5)
    return stage(wall, winner(60, champion), packet(60, 122, 9, 0.34), glitter, beaten)
