"""Reads a PDF back, and cuts, glues and folds it as its own lines and words say."""

import ctypes
import itertools
import re
from dataclasses import dataclass
from functools import cache

import pypdfium2
from PIL import ImageChops
from pypdfium2 import raw

from carnet.booklet import BookletRequest, make_booklet
from carnet.texts import catalogue

MM = 72 / 25.4
SIZES = {"a4": (210, 297), "letter": (215.9, 279.4)}


def printed(**request):
    return make_booklet(BookletRequest(**request)).pdf


def squeezed(text):
    """Without spaces, which a PDF does not keep faithfully. Pdfium marks a line-end hyphen."""
    return re.sub(r"\s", "", text.replace("\ufffe", "-").replace("\x02", "-"))


def page_texts(pdf):
    return [squeezed(page.get_textpage().get_text_range()) for page in pypdfium2.PdfDocument(pdf)]


def font_sizes(page):
    text = page.get_textpage()
    drawn = [i for i in range(text.count_chars()) if not text.get_text_range(i, 1).isspace()]
    return {round(raw.FPDFText_GetFontSize(text, i), 2) for i in drawn}


def margins(page):
    """The blank millimetres at the left, top, right and bottom of the rendered page."""
    picture = page.render(scale=0.75).to_pil()
    left, top, right, bottom = ImageChops.invert(picture).getbbox()
    blank = (left, top, picture.width - right, picture.height - bottom)
    return [pixels / 0.75 / MM for pixels in blank]


def has_colour(page):
    red, green, blue = page.render(scale=0.4).to_pil().convert("RGB").split()
    return any(ImageChops.difference(red, other).getextrema()[1] > 8 for other in (green, blue))


class Mark:
    """Something on a page: its box, in points from the bottom left corner."""

    def __init__(self, box):
        self.left, self.bottom, self.right, self.top = box


class Letter(Mark):
    def __init__(self, text, index):
        super().__init__(text.get_charbox(index))
        self.text = text.get_text_range(index, 1)
        self.size = raw.FPDFText_GetFontSize(text, index)
        self.angle = raw.FPDFText_GetCharAngle(text, index)


class Shape(Mark):
    def __init__(self, path):
        super().__init__(path.get_bounds())
        self.path = path

    def points(self):
        x, y, matrix = ctypes.c_float(), ctypes.c_float(), self.path.get_matrix()
        points = []
        for index in range(raw.FPDFPath_CountSegments(self.path)):
            raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(self.path, index), x, y)
            points.append(matrix.on_point(x.value, y.value))
        return points

    def is_stroked(self):
        filled, stroked = ctypes.c_int(), ctypes.c_int()
        raw.FPDFPath_GetDrawMode(self.path, filled, stroked)
        return bool(stroked.value)

    def dashes(self):
        lengths = (ctypes.c_float * raw.FPDFPageObj_GetDashCount(self.path))()
        raw.FPDFPageObj_GetDashArray(self.path, lengths, len(lengths))
        return list(lengths)


def within(marks, left, bottom, right, top):
    return [
        each
        for each in marks
        if left <= each.left and each.right <= right and bottom <= each.bottom and each.top <= top
    ]


def words_of(letters):
    return squeezed("".join(letter.text for letter in letters))


@dataclass
class Panel:
    width: float
    height: float
    letters: list
    shapes: list
    # The way that the fold at its right edge goes, if there is one.
    fold: str | None

    @property
    def text(self):
        return words_of(self.letters)


class Piece:
    """What the scissors leave of one sheet."""

    def __init__(self, page, lang):
        self.words = catalogue(lang).entry("booklet.strip")
        text = page.get_textpage()
        letters = (Letter(text, index) for index in range(text.count_chars()))
        self.letters = [each for each in letters if each.text.strip()]
        self.shapes = [Shape(path) for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH])]
        long = [each for each in self.shapes if each.top - each.bottom > 175 * MM]
        (self.cut,) = [each for each in long if each.is_stroked() and not each.dashes()]
        self.folds = [each for each in long if each.dashes()]
        self.drawings = [each for each in self.shapes if each not in long]
        outline = self.cut.points()
        assert outline[0] == outline[-1], "the cut does not go all the way round"
        across, up = zip(*outline, strict=True)
        self.left, self.bottom, self.right, self.top = min(across), min(up), max(across), max(up)
        # The full height stops where the tab's slanted sides begin.
        self.end = max(x for x, y in outline if y == self.top)
        self.has_tab = self.right > self.end
        self.edges = sorted([self.left, *(fold.points()[0][0] for fold in self.folds)])
        if not self.has_tab:
            self.edges.append(self.end)
        foot = (self.left + 2 * MM, self.bottom + 2 * MM, self.left + 40 * MM, self.bottom + 6 * MM)
        self.number = within(self.letters, *foot)

    def panels(self):
        return [self._panel(left, right) for left, right in itertools.pairwise(self.edges)]

    def _panel(self, left, right):
        # A child's scissors stray, so only what is well inside counts as kept.
        area = (left + 6.2 * MM, self.bottom + 2 * MM, right - 6.2 * MM, self.top - 2 * MM)
        letters, shapes = within(self.letters, *area), within(self.drawings, *area)
        letters = [each for each in letters if each not in self.number]
        return Panel(right - left, self.top - self.bottom, letters, shapes, self._way(right))

    def _way(self, x):
        label = words_of(within(self.letters, x - 6 * MM, self.bottom, x, self.top))
        ways = {squeezed(self.words[way]): way for way in ("backwards", "forwards")}
        return ways.get(label)

    def on_tab(self):
        return within(self.letters, self.end, self.bottom, self.right, self.top)

    def marks(self, x):
        """The points of the signs just right of `x`, from the top of that edge."""
        signs = within(self.drawings, x, self.bottom, x + 7 * MM, self.top)
        return [n for sign in signs for px, py in sign.points() for n in (px - x, py - self.top)]


@cache
def pieces_of(pdf, lang):
    """Each numbered sheet, cut out. The first says how many there are."""
    pages = pypdfium2.PdfDocument(pdf)
    total = int(re.match(r"\D+1\D+(\d)", page_texts(pdf)[0])[1])
    return [Piece(pages[number], lang) for number in range(total)]


@cache
def glued(pdf, lang):
    """The panels from left to right, once each sheet lies on the tab that has its marks."""
    first, *loose = pieces_of(pdf, lang)
    strip = [first]
    while strip[-1].has_tab:
        marks = strip[-1].marks(strip[-1].end)
        assert marks
        (match,) = [each for each in loose if _same(each.marks(each.edges[0]), marks)]
        loose.remove(match)
        strip.append(match)
    assert loose == []
    return [panel for piece in strip for panel in piece.panels()]


def _same(these, those):
    return len(these) == len(those) and all(
        abs(a - b) < 0.1 for a, b in zip(these, those, strict=True)
    )


def folded(panels):
    """Each panel's (height in the pile, printed side up), the first being held face up."""
    pile = [(0, True)]
    for panel in panels[:-1]:
        level, face_up = pile[-1]
        towards_print = {"forwards": True, "backwards": False}[panel.fold]
        pile.append((level + (1 if towards_print == face_up else -1), not face_up))
    return pile
