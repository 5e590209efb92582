"""A name is plain text, fits on the cover, and is never printed wrong in silence."""

import pypdfium2
import pytest

from carnet.booklet import BookletError, BookletRequest, make_booklet
from carnet.booklet.request import LONGEST_NAME
from tests.booklet.paper import MM, font_sizes, squeezed

# The white label of the cover, on A4: left, bottom, right and top, in millimetres.
LABEL = (39, 23, 125, 39.7)


def cover_of(name):
    booklet = make_booklet(BookletRequest(name=name, games=["reussite"], lang="en"))
    page = pypdfium2.PdfDocument(booklet.pdf)[0]
    text = page.get_textpage()
    whole = squeezed(text.get_text_range()).partition("belongsto")[2].partition("1Patience")[0]
    assert squeezed(text.get_text_bounded(*(side * MM for side in LABEL))) == whole
    assert min(font_sizes(page)) >= 9
    return whole, booklet.warning


@pytest.mark.parametrize(
    "name",
    [
        '#x <b>x =1+1 [red]x *a* _b_ $c$ \\n "d" @e -- //f {name} #panic()',
        "N'Golo Nguyễn Женя ♥",
        "W" * LONGEST_NAME,
        "Marie-Charlotte de La Tour du Pin, Jean-Baptiste et toute la classe de CE2",
    ],
)
def test_a_name_is_printed_as_typed_within_its_label(name):
    assert cover_of(name) == (squeezed(name), None)


def test_a_name_is_composed_and_loses_what_has_no_shape():
    assert BookletRequest(name=" Zoe\u0301\x00\u202e\n\tet \ud800Léa ").name == "Zoé et Léa"


def test_an_emoji_is_left_out_with_a_warning():
    name, warning = cover_of("Zoe\u0301 👨\u200d👩\u200d👧")
    assert name == "Zoé"
    assert "👨👩👧" in warning


def test_a_name_that_would_lack_a_letter_is_left_to_be_written_by_hand():
    name, warning = cover_of("Léa 李")
    assert name == ""
    assert "李" in warning
    assert "by hand" in warning


def test_a_name_too_long_for_the_cover_is_refused():
    with pytest.raises(BookletError, match="81 characters"):
        BookletRequest(name="é" * (LONGEST_NAME + 1))
