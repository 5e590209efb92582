"""Every page of every sheet, as a printer sees it."""

import re
from functools import cache

import pypdfium2
import pytest

from carnet.booklet import sheet_names
from carnet.games import all_games
from carnet.room.gages import GAGES
from carnet.texts import catalogue
from tests.booklet.paper import (
    MM,
    SIZES,
    font_sizes,
    has_colour,
    margins,
    page_texts,
    printed,
    squeezed,
)

EDITIONS = [("fr", "letter", False), ("en", "a4", True)]


@cache
def everything(lang, paper, ink_saver):
    return printed(lang=lang, paper=paper, ink_saver=ink_saver, sheets=sheet_names())


@pytest.mark.parametrize(("lang", "paper", "ink_saver"), EDITIONS)
def test_each_page_has_its_size_its_margins_and_no_text_under_9_pt(lang, paper, ink_saver):
    for page in pypdfium2.PdfDocument(everything(lang, paper, ink_saver)):
        size = [side / MM for side in page.get_size()]
        assert sorted(size) == pytest.approx(SIZES[paper], abs=0.1)
        left, top, right, bottom = margins(page)
        # A printer needs more room at the two ends by which it feeds the paper.
        ends, sides = [(top, bottom), (left, right)][:: 1 if size[0] < size[1] else -1]
        assert min(ends) >= 12
        assert min(sides) >= 9.5
        assert min(font_sizes(page)) >= 9
        assert not (ink_saver and has_colour(page))


def test_without_the_ink_saver_there_is_colour():
    assert has_colour(pypdfium2.PdfDocument(everything(*EDITIONS[0]))[0])


@pytest.mark.parametrize("edition", EDITIONS)
def test_only_the_embedded_typeface_is_used(edition):
    fonts = set(re.findall(rb"/BaseFont\s*/\w+\+([A-Za-z]+)", everything(*edition)))
    assert fonts == {b"LibertinusSerif"}


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_steps_the_gages_and_the_signs_are_all_there(edition):
    texts, pages = catalogue(edition[0]), page_texts(everything(*edition))
    steps = [step["text"] for step in texts.entry("booklet.make.steps").values()]
    assert len(steps) == 4
    assert [step for step in steps if squeezed(step) not in pages[5]] == []
    gages = [texts.text(f"gages.{gage}") for gage in GAGES]
    signs = texts.entry("games.kems.signs").values()
    assert [said for said in [*gages, *signs] if squeezed(said) not in "".join(pages)] == []


def test_large_print_is_18_pt_and_leaves_out_what_only_a_screen_can_do():
    pdf = printed(sheets=["large-print"])
    assert min(min(font_sizes(page)) for page in pypdfium2.PdfDocument(pdf)) == 18
    text = "".join(page_texts(pdf))
    for spec in all_games():
        rules = catalogue("fr").rules(spec.id)
        told = [rules.aim, *rules.play, *rules.cards, *rules.calls, *rules.end]
        assert all(squeezed(said) in text for said in told)
    assert squeezed("Un échange annule toutes les balayettes") in text
    for screen_only in ["0,05 seconde", "0,9 seconde", "1000 échanges", "300 cartes"]:
        assert squeezed(screen_only) in squeezed(rulings_on_screen())
        assert squeezed(screen_only) not in text


def rulings_on_screen():
    return " ".join(said for spec in all_games() for said in catalogue("fr").rules(spec.id).rulings)


def test_the_mat_and_the_score_sheet_follow_the_house_rules():
    options = {"reussite": {"strict": True}, "kems": {"false_kems": "point"}}
    scores, *mat = page_texts(printed(lang="en", sheets=["mat", "scores"], options=options))
    assert squeezed("Cross out one of your stars") in scores
    assert "Crossout" not in "".join(page_texts(everything(*EDITIONS[1])))
    assert len(mat) == 4
    assert squeezed(catalogue("en").rules("reussite", {"strict": True}).end[-1]) in mat[2]
