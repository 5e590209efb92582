"""What a game's `picture.py` draws its stickers and its card back with.

A sticker's parts lie within 52 of the origin. It is also the picture of how to earn it, so it
shows the deed itself.
"""

from carnet.art import marks, scene
from carnet.art import palette as c
from carnet.art.animals import face
from carnet.art.character import CHEERING, CROWN, RESTING, Point, character
from carnet.art.glyphs import LETTERS
from carnet.art.svg import (
    at,
    both,
    box,
    disc,
    dot,
    flat,
    frill_path,
    line,
    oval,
    part,
    shape,
    star_path,
    tag,
    tube,
)

STICKER_SIZE = 128

_OUTLINES = {
    "round": "M0-56A56 56 0 0 1 0 56A56 56 0 0 1 0-56z",
    "square": "M-34-53H34Q53-53 53-34V34Q53 53 34 53H-34Q-53 53-53 34V-34Q-53-53-34-53z",
    "flower": frill_path(0, 0, 51, 12),
    "burst": star_path(0, 0, 58, 16, 0.87),
    "shield": "M0-57Q26-48 52-50V16Q52 48 0 58Q-52 48-52 16V-50Q-26-48 0-57z",
}


# The closed album, in a box of 100 by 100.
COVER = at(
    50,
    50,
    box(-32, -40, 70, 86, 6, c.CARD),
    box(-38, -45, 70, 86, 6, c.TEAL) + box(-38, -45, 11, 86, 4, c.CORAL),
    shape(frill_path(3, -10, 21, 10), c.WHITE) + marks.star(3, -10, 17),
    marks.heart(-10, 26, 0.9, -12) + disc(16, 26, 8, c.WATER),
    turn=-6,
)


def sticker(outline: str, colour: str, *parts: str) -> str:
    """`outline` is `round`, `square`, `flower`, `burst` or `shield`."""
    edge = _OUTLINES[outline]
    ground = line(edge, 11, c.EDGE) + line(edge, 9.5, c.WHITE) + flat(edge, colour)
    return at(
        STICKER_SIZE / 2, STICKER_SIZE / 2, ground, tag("g", "".join(parts), stroke_width=1.5)
    )


def head(animal: str, x: float, y: float, eyes: str = "happy", mouth: str = "grin") -> str:
    drawn = tag("g", at(-50, -55, face(animal, eyes, mouth)), stroke_width=2.6)
    return at(x, y, drawn, scale=0.52)


def figure(
    animal: str,
    x: float,
    y: float,
    eyes: str = "happy",
    mouth: str = "grin",
    left: Point = RESTING,
    right: Point = RESTING,
    *,
    worn: str = "",
    scale: float = 0.54,
) -> str:
    """An animal from the waist up, placed by its chin."""
    drawn = character(animal, eyes, mouth, left, right, worn=worn)
    return at(x, y, tag("g", drawn, stroke_width=2.6), scale=scale)


def champion(animal: str, x: float = 0, y: float = -5, scale: float = 0.56) -> str:
    return figure(animal, x, y, left=CHEERING, right=CHEERING, worn=CROWN, scale=scale)


def cards(codes: str, x: float, y: float, size: float = 1, turn: float = 0) -> str:
    """Cards side by side, 26 wide at size 1. Each shows only a large rank and suit."""
    return at(x, y, scene.row(codes, 0, 0, 0.26, 27), scale=size, turn=turn)


def times(count: int, x: float, y: float) -> str:
    """How often the deed must be done: up to 10, or a multiple of 10."""
    digits = line(LETTERS[str(count if count <= 10 else count // 10)], 4.2)
    if count > 10:
        digits = at(-8.5, 0, digits, scale=0.95) + oval(9, 0, 5.5, 10.5, "none", 4)
    return disc(x, y, 15, c.SUN) + at(x, y, digits, scale=0.72)


def no_cards_left(x: float, y: float) -> str:
    return box(x - 12, y - 17, 24, 34, 4, c.MINT, "none") + scene.gap(x, y, 0.24) + scene.yes(x, y)


def finish_flag(x: float, y: float) -> str:
    """A chequered flag, placed by the top of its pole."""
    squares = "".join(
        f"M{9 * i} {9 * j}h9v9h-9z" for i in range(4) for j in range(3) if (i + j) % 2
    )
    cloth = box(0, 0, 36, 27, 0, c.WHITE) + flat(squares)
    return at(x, y, cloth, tube("M0-2V60", c.WOOD, 3, 1.4), turn=10)


def _robot(x: float, y: float, worn: str = "") -> str:
    """The strong bot, dizzy with defeat, placed by the middle of its face."""
    arm = tube("M12 22H22V11", c.GREY, 5, 1.5) + disc(22, 9, 4.5, c.CORAL)
    return at(
        x,
        y,
        both(arm, box(-20, -5, 6, 10, 2, c.SUN), axis=0),
        box(-13, 13, 26, 22, 4, c.SLATE) + marks.star(0, 24, 7),
        line("M0-13V-19L5-22") + disc(7, -23, 3, c.CORAL),
        box(-16, -13, 32, 26, 7, c.GREY),
        both(disc(-7, -3, 5.2, c.WHITE, 1.2), line("M-9-5L-5-1M-5-5L-9-1"), axis=0),
        line("M-6 8Q-4 5-2 7T2 7T6 7"),
        worn,
        scale=0.92,
    )


def podium(animal: str, *parts: str, robot_wears: str = "") -> str:
    """The animal stands above the strong bot. The parts go on the front of its step."""
    return (
        box(2, 34, 42, 12, 2, c.CARD)
        + _robot(26, 2, robot_wears)
        + champion(animal, -22, -10, 0.45)
        + box(-45, 8, 47, 38, 3, c.SUN)
        + at(-21.5, 27, *parts)
    )


def card_back(colour: str, animal: str, motif: str) -> str:
    """Coloured to its rim like the usual back, so that nobody takes it for a face.

    `motif` is about 20 across, around the origin.
    """
    half = "".join(at(x, y, motif) for x, y in ((24, 25), (50, 25), (76, 25)))
    half += dot(19, 46, 2, c.CREAM) + dot(81, 46, 2, c.CREAM)
    return (
        part("blank")
        + box(5, 5, 90, 130, 6, colour, "none")
        + tag("g", box(9.5, 9.5, 81, 121, 4, "none", c.CREAM), stroke_width=1.2)
        + tag("g", half + at(100, 140, half, turn=180), stroke_width=1.2)
        + flat(frill_path(50, 70, 26, 14), c.SUN)
        + dot(50, 70, 23, c.CREAM)
        + at(50, 71, head(animal, 0, 0, "happy", "smile"), scale=0.86)
    )
