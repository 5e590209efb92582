"""What fills the screen, and the page of text that serves for rules and questions."""

from collections.abc import Callable
from typing import NamedTuple

from rich.cells import cell_len

from carnet.terminal.canvas import KEY, Box, Canvas, Spot, clipped, wrapped
from carnet.terminal.layout import QUIT_KEY
from carnet.texts import Catalogue

# A key, and what it does.
Legend = list[tuple[str, str]]
# A heading, and its paragraphs.
Sections = list[tuple[str, list[str]]]

_WIDEST_PAGE = 76


class Screen:
    """`press` and `click` return the screen that comes next."""

    def __init__(self, texts: Catalogue) -> None:
        self.texts = texts

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def press(self, key: str) -> "Screen":
        raise NotImplementedError

    def click(self, spot: Spot) -> "Screen":
        return self.press(spot.word) if spot.group == KEY and spot.word else self

    def pass_time(self, milliseconds: int) -> bool:
        """Returns whether there is something new to draw."""
        return False

    def key_name(self, key: str) -> str:
        """What is written on a key."""
        return str(self.texts.entry("terminal.keys").get(key, key.upper()))

    def legend_width(self, legend: Legend) -> int:
        return sum(cell_len(self.key_name(key) + label) + 5 for key, label in legend)

    def legend_rows(self, legend: Legend, width: int) -> list[Legend]:
        rows: list[Legend] = [[]]
        for item in legend:
            if rows[-1] and self.legend_width([*rows[-1], item]) > width:
                rows.append([])
            rows[-1].append(item)
        return rows

    def draw_legend(self, canvas: Canvas, x: int, y: int, legend: Legend) -> None:
        for key, label in legend:
            x = canvas.button(x, y, self.key_name(key), label, key) + 2

    def draw_title(self, canvas: Canvas, title: str, legend: Legend) -> None:
        legend = [*legend, (QUIT_KEY, self.texts.text("terminal.quit"))]
        left = canvas.width - self.legend_width(legend) + 1
        canvas.fill(Box(0, 0, canvas.width, 1), "bar")
        canvas.write(1, 0, clipped(title, left - 2), "title")
        self.draw_legend(canvas, left, 0, legend)

    def draw_footer(self, canvas: Canvas, rows: list[Legend]) -> None:
        top = canvas.height - len(rows)
        canvas.fill(Box(0, top, canvas.width, len(rows)), "bar")
        for y, row in enumerate(rows, top):
            self.draw_legend(canvas, 1, y, row)


class PageKey(NamedTuple):
    """A key that leaves a page."""

    key: str
    label: str
    go: Callable[[], Screen]


class TextPage(Screen):
    """Sections of text that scroll. The game's clock is stopped while one is open."""

    def __init__(self, texts: Catalogue, title: str, sections: Sections, keys: list[PageKey]):
        super().__init__(texts)
        self._title, self._sections, self._keys = title, sections, keys
        self._top = 0
        self._height = 1

    def draw(self, canvas: Canvas) -> None:
        width = min(canvas.width - 4, _WIDEST_PAGE)
        lines = []
        for heading, paragraphs in self._sections:
            lines += [("", "table")] + [(line, "turn") for line in wrapped(heading, width)]
            for paragraph in paragraphs:
                bulleted = len(paragraphs) > 1 and not paragraph[0].isdigit()
                for number, line in enumerate(wrapped(paragraph, width - 2)):
                    bullet = "• " if number == 0 and bulleted else "  "
                    lines.append((bullet + line, "table"))
        legend = [(each.key, each.label) for each in self._keys]
        if len(lines) > canvas.height - 2:
            say = self.texts.text
            legend += [("down", say("terminal.more")), ("up", say("terminal.back_up"))]
        rows = self.legend_rows(legend, canvas.width)
        self._height = canvas.height - 1 - len(rows)
        self._top = max(min(self._top, len(lines) - self._height), 0)
        margin = max((self._height - len(lines)) // 3, 0)
        widest = max(cell_len(line) for line, _ in lines)
        for y, (line, ink) in enumerate(lines[self._top :][: self._height], 1 + margin):
            canvas.write((canvas.width - widest) // 2, y, line, ink)
        self.draw_title(canvas, self._title, [])
        self.draw_footer(canvas, rows)

    def press(self, key: str) -> Screen:
        scrolls = {"up": -2, "down": 2, "pageup": -self._height, "pagedown": self._height}
        self._top += scrolls.get(key, 0)
        for each in self._keys:
            if key == each.key or (len(self._keys) == 1 and key in ("escape", "enter", "?")):
                return each.go()
        return self
