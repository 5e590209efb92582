"""Turns a coloured picture into black line art on white."""

import re

from carnet.art.palette import INK, LINE_COLOURS, WHITE

_BLACK = "#000000"
_PAINT = re.compile(r'\b(fill|stroke|color)="(#[0-9a-f]{6})"')
_FLAT_COLOUR = re.compile(rf'(fill="(?!{INK}|{WHITE})#[0-9a-f]{{6}}") stroke="none"')


def to_outline(svg: str) -> str:
    """Lines turn black, colours turn white, and a shape with no outline gains one."""
    edged = _FLAT_COLOUR.sub(rf'\1 stroke="{INK}" stroke-width="1"', svg)
    return _PAINT.sub(_black_or_white, edged)


def _black_or_white(found: re.Match[str]) -> str:
    attribute, colour = found.groups()
    is_line = colour == INK if attribute == "fill" else colour in LINE_COLOURS
    return f'{attribute}="{_BLACK if is_line else WHITE}"'
