"""The pictures that only paper needs: the cover, and how to put the carnet together."""

from carnet.art import marks
from carnet.art import palette as c
from carnet.art import scene as s
from carnet.art.character import CHEERING, CROWN, character
from carnet.art.svg import Drawing, at, box, disc, dotted, flat, line, oval, shape, tag

_BLADE = shape("M-8 3L30-10Q26 0 2 5z", c.GREY, 1.5) + (
    shape("M0-1L-12 4L-9 10L2 4z", c.CORAL, 1.5)
    + oval(-17, 10, 9, 7, c.CORAL, 1.5)
    + oval(-17, 10, 5, 3.2, c.WHITE, 1.5)
)
_SCISSORS = _BLADE + tag("g", _BLADE, transform="scale(1 -1)") + disc(2, 0, 1.6, c.WHITE, 1.2)
_GLUE = (
    box(-6, 14, 12, 10, 3, c.WHITE)
    + box(-8, -20, 16, 36, 2, c.SUN)
    + box(-8, -28, 16, 8, 2, c.CORAL)
    + marks.drop(0, -1, 0.7)
)
_TINTS = (c.BLUSH, c.BUTTER, c.LILAC, c.MINT, c.SKY)


def by_name() -> dict[str, Drawing]:
    steps = {"cut": _cut(), "glue": _glue(), "fold": _fold(), "close": _close()}
    return {
        "cover": Drawing(240, 168, _cover()),
        "scissors": Drawing(60, 38, at(28, 19, _SCISSORS)),
        **{f"make-{name}": Drawing(s.WIDTH, s.HEIGHT, body) for name, body in steps.items()},
    }


def _cover() -> str:
    """Three friends at the table."""
    hand = s.fan("back back back", 0, 17, 0.24, 20)
    rabbit = character("rabbit", "open", "smile", (17, 31), (17, 31), tilt=-7, held=hand)
    bear = character("bear", "wink", "smile", (17, 31), (17, 31), tilt=7, held=hand)
    fox = character("fox", "happy", "grin", CHEERING, CHEERING, worn=CROWN)
    return (
        marks.sparkle(74, 20, 7)
        + marks.sparkle(170, 14, 6, c.PINK)
        + marks.sparkle(226, 30, 5)
        + marks.sparkle(10, 42, 5, c.WATER)
        + marks.heart(194, 26, 0.5, 14)
        + at(120, 78, fox, scale=0.82)
        + at(46, 82, rabbit, scale=0.72)
        + at(194, 82, bear, scale=0.72)
        + box(2, 116, 236, 50, 25, c.TEAL)
        + box(2, 110, 236, 50, 25, s.CLOTH)
        + s.fan("AS KH QC JD 8H", 120, 129, 0.38, 17)
        + s.packet(36, 138, 3, 0.2)
        + marks.louse(204, 136, 0.9, 20)
    )


def _page(number: int) -> str:
    """A panel 40 by 60, from its top left corner. Number 0 is the cover."""
    if number == 0:
        title = line("M10 10H30M13 16H27", 3, c.RED)
        return box(0, 0, 40, 60, 0, c.CREAM, "none") + title + s.sign("animal-fox-win", 20, 39, 32)
    return (
        box(0, 0, 40, 60, 0, c.WHITE, "none")
        + box(4, 4, 32, 13, 3, _TINTS[(number - 1) % len(_TINTS)], "none")
        + box(8, 22, 24, 14, 2, s.CLOTH, "none")
        + line("M7 42H33M7 47H33M7 52H24", 1, c.EDGE)
    )


def _strip(first: int) -> str:
    """Two panels and their tab, 92 by 60."""
    return (
        _page(first)
        + at(40, 0, _page(first + 1))
        + flat("M80 0L92 5V55L80 60z", c.BUTTER)
        + dotted("M40 0V60", 1.3)
        + line("".join(f"M80 {y}v6" for y in range(3, 60, 12)), 1.1)
        + line("M0 0H80L92 5V55L80 60H0z", 1.2)
    )


def _background(tint: str, *parts: str) -> str:
    return box(1, 1, 238, 148, 12, tint, "none") + tag("g", "".join(parts), stroke_width=1.4)


def _cut() -> str:
    paper = box(-9, -9, 110, 78, 1, c.WHITE, c.EDGE)
    return _background(
        c.SKY,
        at(50, 24, paper, _strip(0), scale=1.5),
        at(62, 114, _SCISSORS, scale=1.35),
    )


def _glue() -> str:
    return _background(
        c.MINT,
        at(12, 66, _strip(0), s.sign("suit-H", 86, 30, 11), scale=1.08),
        at(130, 66, _strip(2), s.sign("suit-H", 6, 30, 11), scale=1.08),
        at(92, 42, _GLUE, turn=-24),
        marks.arrow(160, 54, 122, 52, -22),
    )


def _zigzag(panels: int, width: float, drop: float) -> str:
    """Seen from the front and above: the fold after the cover points at the reader."""
    parts = []
    for number in range(panels):
        rising = number % 2
        slope = (-drop if rising else drop) / 40
        place = f"matrix({width / 40} {slope} 0 1 {number * width} {drop * rising})"
        parts.append(tag("g", _page(number) + line("M0 0H40V60H0z", 1.2), transform=place))
    return "".join(parts)


def _fold() -> str:
    return _background(
        c.BLUSH,
        at(24, 20, _zigzag(6, 25, 13), scale=1.28),
        marks.arrow(28, 130, 76, 130) + marks.arrow(212, 130, 164, 130),
    )


def _close() -> str:
    leaves = "".join(box(shift, -shift, 40, 60, 0, c.WHITE) for shift in (4.5, 3, 1.5))
    carnet = tag("g", leaves + _page(0) + box(0, 0, 40, 60, 0, "none"), stroke_width=0.8)
    reader = tag("g", character("panda", "happy", "grin", CHEERING, CHEERING), stroke_width=2)
    return _background(
        c.BUTTER,
        at(70, 113, reader, scale=0.88),
        at(152, 26, carnet, scale=1.6, turn=6),
        marks.sparkle(128, 26, 9) + marks.sparkle(24, 30, 7) + marks.sparkle(226, 130, 6),
    )
