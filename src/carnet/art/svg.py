"""Small functions that each return a fragment of SVG.

Shapes inherit a round ink outline from their drawing; `flat`, `dot` and `spot` have none.
No gradient, clip, mask, filter or font is used, so every renderer agrees.
"""

import math
from typing import NamedTuple

from carnet.art.palette import INK


class Drawing(NamedTuple):
    """A picture's size and content."""

    width: int
    height: int
    body: str


def tag(name: str, content: str = "", /, **attributes: str | float | None) -> str:
    """One element. `stroke_width` becomes `stroke-width`, and None is left out."""
    written = "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{content}</{name}>" if content else f"<{name}{written}/>"


def number(value: float) -> str:
    return f"{round(value, 2) + 0:g}"


def shape(d: str, fill: str, width: float | None = None) -> str:
    return tag("path", d=d, fill=fill, stroke_width=width)


def flat(d: str, fill: str = INK) -> str:
    return tag("path", d=d, fill=fill, stroke="none")


def line(d: str, width: float | None = None, colour: str | None = None) -> str:
    return tag("path", d=d, stroke=colour, stroke_width=width)


def dotted(d: str, width: float = 2.5, colour: str = INK) -> str:
    gaps = f".1 {number(width * 2)}"
    return tag("path", d=d, stroke=colour, stroke_width=width, stroke_dasharray=gaps)


def tube(d: str, fill: str, width: float, edge: float = 2) -> str:
    """A thick outlined stroke: an arm, a tail, a handle."""
    return line(d, width + 2 * edge) + line(d, width, fill)


def limb(d: str, fill: str, width: float) -> str:
    """A tube with open ends, so that it grows out of the body it starts on."""
    return tag("path", d=d, stroke_width=width + 4, stroke_linecap="butt") + line(d, width, fill)


def disc(x: float, y: float, radius: float, fill: str, width: float | None = None) -> str:
    return tag("circle", cx=x, cy=y, r=radius, fill=fill, stroke_width=width)


def dot(x: float, y: float, radius: float, fill: str = INK) -> str:
    return tag("circle", cx=x, cy=y, r=radius, fill=fill, stroke="none")


def oval(x: float, y: float, rx: float, ry: float, fill: str, width: float | None = None) -> str:
    return tag("ellipse", cx=x, cy=y, rx=rx, ry=ry, fill=fill, stroke_width=width)


def spot(x: float, y: float, rx: float, ry: float, fill: str = INK) -> str:
    return tag("ellipse", cx=x, cy=y, rx=rx, ry=ry, fill=fill, stroke="none")


def box(
    x: float, y: float, w: float, h: float, radius: float, fill: str, stroke: str | None = None
) -> str:
    return tag("rect", x=x, y=y, width=w, height=h, rx=radius, fill=fill, stroke=stroke)


def around(x: float, y: float, radius: float, degrees: float) -> str:
    """A point of a circle as path coordinates, clockwise from the top."""
    angle = math.radians(degrees)
    return f"{round(x + radius * math.sin(angle), 1):g} {round(y - radius * math.cos(angle), 1):g}"


def star_path(x: float, y: float, radius: float, points: int = 5, waist: float = 0.5) -> str:
    corners = (
        around(x, y, radius * (waist if i % 2 else 1), i * 180 / points) for i in range(2 * points)
    )
    return "M" + " ".join(corners) + "z"


def frill_path(x: float, y: float, radius: float, bumps: int) -> str:
    """A scalloped circle: a mane, a cloud, a flower."""
    bulge = number(radius * 3.5 / bumps)
    arcs = (
        f"A{bulge} {bulge} 0 0 1 {around(x, y, radius, (i + 1.5) * 360 / bumps)}"
        for i in range(bumps)
    )
    return f"M{around(x, y, radius, 180 / bumps)}{''.join(arcs)}z"


def at(
    x: float, y: float, *parts: str, scale: float = 1, turn: float = 0, flip: bool = False
) -> str:
    """Move the parts' origin to (x, y), then turn, scale and mirror them about it."""
    transform = f"translate({number(x)} {number(y)})"
    if turn:
        transform += f"rotate({number(turn)})"
    if flip:
        transform += f"scale({number(-scale)} {number(scale)})"
    elif scale != 1:
        transform += f"scale({number(scale)})"
    return tag("g", "".join(parts), transform=transform)


def both(*parts: str, axis: float = 50) -> str:
    """The parts and their mirror image."""
    return "".join(parts) + at(2 * axis, 0, *parts, flip=True)


def pen(*parts: str, width: float = 2, colour: str = INK) -> str:
    """Set the outline that the parts inherit."""
    return tag(
        "g",
        "".join(parts),
        fill="none",
        stroke=colour,
        stroke_width=width,
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def part(name: str, colour: str | None = None) -> str:
    """A fragment that several drawings share; `colour` is its `currentColor`."""
    return tag("use", href=f"#art-{name}", color=colour)


def symbol(name: str, width: float, height: float, colour: str | None = None) -> str:
    """Another drawing, centred on the origin."""
    return tag(
        "use",
        href=f"#{name}",
        x=-width / 2,
        y=-height / 2,
        width=width,
        height=height,
        color=colour,
    )
