"""A grid of characters to draw on, and the spots in it that answer a click."""

from dataclasses import dataclass
from itertools import groupby

from rich.cells import cell_len, chop_cells, set_cell_size

KEY = "key"


@dataclass(frozen=True)
class Box:
    x: int
    y: int
    width: int
    height: int

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height


@dataclass(frozen=True)
class Spot:
    """The `index`th thing of a `group`. In the group `KEY`, `word` is the key that it presses."""

    box: Box
    group: str
    index: int = 0
    word: str | None = None


def clipped(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, max(width - 1, 0)) + "…"


def wrapped(text: str, width: int) -> list[str]:
    """Lines of `width` cells at most. Rich's own wrapping would break at no-break spaces."""
    lines: list[str] = []
    for word in text.split(" "):
        if lines and cell_len(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines += chop_cells(word, width) or [""]
    return lines


class Canvas:
    """An `ink` is the name of a style in `palette.py`."""

    def __init__(self, width: int, height: int, colour: bool = True) -> None:
        self.width, self.height, self.colour = width, height, colour
        self.spots: list[Spot] = []
        # True once something did not fit.
        self.overflowed = False
        self._cells = [[(" ", "table")] * width for _ in range(height)]

    def write(self, x: int, y: int, text: str, ink: str = "table") -> int:
        """Returns the column after the text."""
        width = cell_len(text)
        if not (x >= 0 and x + width <= self.width and 0 <= y < self.height):
            self.overflowed = True
        elif width:
            # Wide and combining characters stay together, in the first of their cells.
            simple = all(cell_len(character) == 1 for character in text)
            parts = list(text) if simple else [text] + [""] * (width - 1)
            self._cells[y][x : x + width] = [(part, ink) for part in parts]
        return x + width

    def centre(self, box: Box, line: int, text: str, ink: str = "table") -> None:
        text = clipped(text, box.width)
        self.write(box.x + (box.width - cell_len(text)) // 2, box.y + line, text, ink)

    def fill(self, box: Box, ink: str) -> None:
        for y in range(box.y, box.y + box.height):
            self.write(box.x, y, " " * box.width, ink)

    def frame(self, box: Box, ink: str, strokes: str = "╭╮╰╯─│", fill: str = " ") -> None:
        top_left, top_right, bottom_left, bottom_right, across, down = list(strokes)
        inner = box.width - 2
        self.write(box.x, box.y, top_left + across * inner + top_right, ink)
        for y in range(box.y + 1, box.y + box.height - 1):
            self.write(box.x, y, down + fill * inner + down, ink)
        self.write(box.x, box.y + box.height - 1, bottom_left + across * inner + bottom_right, ink)

    def button(self, x: int, y: int, key_name: str, label: str, key: str, ink: str = "bar") -> int:
        """A key and what it does. Returns the column after it."""
        end = self.write(self.write(x, y, f" {key_name} ", "key"), y, f" {label}", ink)
        self.spots.append(Spot(Box(x, y, end - x, 1), KEY, word=key))
        return end

    def spot_at(self, x: int, y: int) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.box.holds(x, y)), None)

    def runs(self, y: int) -> list[tuple[str, str]]:
        """A line, as pieces of text with their ink."""
        by_ink = groupby(self._cells[y], key=lambda cell: cell[1])
        return [("".join(part for part, _ in cells), ink) for ink, cells in by_ink]

    def text(self) -> str:
        return "\n".join("".join(part for part, _ in row) for row in self._cells)
