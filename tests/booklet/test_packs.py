"""The packs, their backs and their boxes, measured on the paper."""

import itertools
from functools import cache

import pypdfium2
import pytest
from PIL import ImageChops
from pypdfium2 import raw

from carnet.booklet import PAPERS
from tests.booklet.paper import MM, Shape, page_texts, printed

PACKS = {"pack": 52, "pack-32": 32, "pack-1-3": 12, "pack-1-6": 24, "pack-1-10": 40}
THICK_PAPER = 0.3


@cache
def pages_of(*sheets, paper="a4", two_sided=False):
    return list(pypdfium2.PdfDocument(printed(sheets=sheets, paper=paper, two_sided=two_sided)))


def lines_on(page):
    """Each line drawn, as whether it is dotted and its points in millimetres."""
    shapes = map(Shape, page.get_objects([raw.FPDF_PAGEOBJ_PATH]))
    return [
        (bool(shape.dashes()), [(round(x / MM, 2), round(y / MM, 2)) for x, y in shape.points()])
        for shape in shapes
        if shape.is_stroked() and max(shape.right - shape.left, shape.top - shape.bottom) > 15 * MM
    ]


def span(points):
    return max(points)[0] - min(points)[0]


def card_places(page):
    """The left, bottom, right and top of each card, between the lines to cut."""
    cuts = [points for _, points in lines_on(page) if len(points) == 2]
    across = sorted({a[0] for a, b in cuts if abs(a[1] - b[1]) > 200})
    up = sorted({a[1] for a, b in cuts if abs(a[0] - b[0]) > 150})
    spans = itertools.product(itertools.pairwise(across), itertools.pairwise(up))
    return [(left, bottom, right, top) for (left, right), (bottom, top) in spans]


def cut_out(picture, places, per_mm):
    """What lies a millimetre inside each place."""
    for left, bottom, right, top in places:
        x, y = round((left + 1) * per_mm), picture.height - round((top - 1) * per_mm)
        width, height = round(right - left - 2) * per_mm, round(top - bottom - 2) * per_mm
        yield picture.crop((x, y, x + width, y + height))


def rendered(page, per_mm):
    return page.render(scale=per_mm / MM).to_pil().convert("L")


@pytest.mark.parametrize(("pack", "count"), PACKS.items())
def test_a_pack_has_its_cards_once_each_and_blanks_to_fill_its_last_sheet(pack, count):
    pages = pages_of(pack)
    cards = [card for page in pages for card in cut_out(rendered(page, 1), card_places(page), 1)]
    tops = [card.crop((4, 4, 52, 59)) for card in cards]
    faces = [top.tobytes() for top in tops if top.getextrema()[0] < 128]
    assert len(faces) == len(set(faces)) == count
    assert len(cards) == 9 * len(pages) < count + 9


@pytest.mark.parametrize("paper", PAPERS)
def test_each_back_is_centred_behind_its_card_with_room_for_the_printer_to_slip(paper):
    pages = pages_of("pack-1-3", "backs", paper=paper, two_sided=True)
    for front, back in [(pages[0], pages[1]), (pages[2], pages[3]), (pages[0], pages[4])]:
        width = front.get_width() / MM
        turned = [(width - x2, y1, width - x1, y2) for x1, y1, x2, y2 in card_places(front)]
        assert len(turned) == 9
        for card in cut_out(rendered(back, 4), turned, 4):
            left, top, right, bottom = ImageChops.invert(card).getbbox()
            assert left == pytest.approx(card.width - right, abs=3)
            assert top == pytest.approx(card.height - bottom, abs=3)
            assert 1.5 * 4 < min(left, top) < 4 * 4


def test_on_both_sides_nothing_but_backs_is_printed_behind_a_sheet_to_cut():
    sheets = ["carnet", "large-print", "pack-1-3", "box"]
    for games in (["reussite"], ["reussite", "huit"]):
        pages = page_texts(printed(lang="en", games=games, sheets=sheets, two_sided=True))
        leaves = list(zip(pages[::2], pages[1::2], strict=True))
        behind = [back for front, back in leaves if front.startswith(("Sheet", "Makeyour"))]
        assert behind == [""] * 4
        behind = [back[:8] for front, back in leaves if front.startswith("Thecards")]
        assert behind == ["Thebacks"] * 2


@pytest.mark.parametrize(("number", "pack"), list(enumerate(PACKS, -len(PACKS))))
def test_a_box_folds_shut_around_its_pack(number, pack):
    lines = lines_on(pages_of(*PACKS, "box")[number])
    outline = next(
        points for _, points in reversed(lines) if len(points) > 30 and span(points) > 140
    )
    assert outline[0] == outline[-1]
    lowest = min(y for _, y in outline)
    folds = [points for dotted, points in lines if dotted and points[0][1] > lowest]
    upright = [(a, b) for a, b in folds if a[0] == b[0]]
    edges = [min(outline)[0], *sorted(a[0] for a, _ in upright), max(outline)[0]]
    back, side, front, other_side, tab = (b - a for a, b in itertools.pairwise(edges))
    floor, brim, lid = sorted({a[1] for a, b in folds if a[1] == b[1]})
    base = min(y for x, y in outline if x == edges[2])
    assert [front, other_side, lid - brim, floor - base] == pytest.approx(
        [back, side, side, side], abs=0.05
    )
    assert 8 < tab < back
    assert max(y for _, y in outline) - lid > 10

    left, bottom, right, top = card_places(pages_of(pack)[0])[0]
    pile = (right - left, top - bottom, 9 * len(pages_of(pack)) * THICK_PAPER)
    for inside, needed in zip((front, brim - floor, side), pile, strict=True):
        assert 2 < inside - needed < 4


def test_a_box_on_its_own_is_for_the_largest_pack():
    (page,) = page_texts(printed(lang="en", sheets=["box"], name="W" * 80))
    assert "52cards" in page
    assert "W" * 80 in page
