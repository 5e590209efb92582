"""The accordion, as an object."""

import itertools
from functools import cache

import pytest

from carnet.texts import catalogue
from tests.booklet.paper import MM, folded, glued, pieces_of, printed, squeezed, words_of

GAMES = ["bataille", "pouilleux", "menteur", "kems", "pige", "huit", "snap", "reussite"]
ORDERS = {
    "whole-fr-a4": ("fr", "a4", None),
    "whole-en-letter": ("en", "letter", None),
    "one-ink-saver": ("en", "a4", ("snap",), True),
    "two": ("fr", "letter", ("reussite", "pouilleux")),
    "three": ("fr", "a4", ("huit", "bataille", "huit", "pige")),
}


@cache
def pdf_of(lang, paper, games, ink_saver):
    return printed(lang=lang, paper=paper, games=games, name="Zoé", ink_saver=ink_saver)


class Carnet:
    def __init__(self, lang, paper, games, ink_saver=False):
        pdf = pdf_of(lang, paper, games, ink_saver)
        self.texts = catalogue(lang)
        self.games = [game for game in GAMES if games is None or game in games]
        self.pieces, self.panels = pieces_of(pdf, lang), glued(pdf, lang)

    def says(self, key, **params):
        return squeezed(self.texts.text(key, **params))


@pytest.fixture(scope="module", params=ORDERS.values(), ids=ORDERS)
def carnet(request):
    return Carnet(*request.param)


def test_the_cover_comes_first_and_the_games_follow_numbered_in_order(carnet):
    cover, *inside, back = carnet.panels
    assert cover.text.startswith("Carnetdecartes")
    assert cover.text.endswith("Zoé")
    for number, game in enumerate(carnet.games, 1):
        assert inside.pop(0).text.startswith(f"{number}{carnet.says(f'games.{game}.name')}")
    assert len(inside) == len(carnet.games) % 2
    assert all(panel.text.startswith(carnet.says("booklet.own.title")) for panel in inside)
    assert back.text.startswith(carnet.says("booklet.back.contents"))


def test_the_panels_are_of_one_size_and_the_right_way_up(carnet):
    sizes = {(round(each.width / MM, 1), round(each.height / MM, 1)) for each in carnet.panels}
    assert sizes == {(120, 182)}
    assert {letter.angle for each in carnet.panels for letter in each.letters} == {0}


def test_folded_as_marked_it_is_an_accordion_with_both_covers_outside(carnet):
    levels, face_up = zip(*folded(carnet.panels), strict=True)
    assert list(levels) == [-depth for depth in range(len(carnet.panels))]
    assert face_up[0]
    assert not face_up[-1]


def test_dots_fold_backwards_and_dashes_forwards_from_cut_to_cut(carnet):
    for piece in carnet.pieces:
        assert len(piece.folds) == 1 + piece.has_tab
        for fold, panel in zip(piece.folds, piece.panels(), strict=False):
            drawn, gap = fold.dashes()
            assert drawn < 1 < gap if panel.fold == "backwards" else drawn > 3 * MM
            assert [y for _, y in fold.points()] == pytest.approx([piece.top, piece.bottom])


def test_a_sheet_keeps_its_number_and_its_fold_labels_once_cut_and_glued(carnet):
    total = len(carnet.pieces)
    for number, piece in enumerate(carnet.pieces, 1):
        name = carnet.says("booklet.strip.name", number=number, total=total)
        assert words_of(piece.number) == name
        ways = [panel.fold for panel in piece.panels()]
        assert ways == ["backwards", "forwards" if number < total else None]


def test_only_instructions_are_left_out_of_the_panels(carnet):
    total = len(carnet.pieces)
    for number, piece in enumerate(carnet.pieces, 1):
        kept = {letter for panel in piece.panels() for letter in panel.letters}
        rest = words_of(letter for letter in piece.letters if letter not in kept)
        name = carnet.says("booklet.strip.name", number=number, total=total)
        expected = name + carnet.says("booklet.strip.advice")
        expected += name + carnet.says("booklet.strip.backwards")
        glue = ""
        if number < total:
            glue = carnet.says("booklet.strip.glue", number=number + 1)
            expected += glue + carnet.says("booklet.strip.forwards")
        assert rest == expected
        assert words_of(piece.on_tab()) == glue


def test_no_drawing_crosses_a_cut_or_a_fold(carnet):
    for piece in carnet.pieces:
        kept = [shape for shape in piece.drawings if shape.bottom < piece.top]
        assert all(piece.bottom < shape.bottom and shape.top < piece.top for shape in kept)
        for shape, edge in itertools.product(kept, piece.edges):
            # Pdfium's boxes are generous, so the points have the last word.
            if shape.left < edge < shape.right:
                assert len({x < edge for x, _ in shape.points()}) == 1


def test_a_panel_has_all_that_is_needed_to_play_and_a_picture(carnet):
    for game, panel in zip(carnet.games, carnet.panels[1:], strict=False):
        rules = carnet.texts.rules(game)
        for sentence in [
            rules.material,
            rules.aim,
            *rules.play,
            *rules.cards,
            *rules.calls,
            *rules.end,
        ]:
            assert squeezed(sentence) in panel.text
        assert "joueur" in panel.text[:50] or "player" in panel.text[:50]
        banner_foot = panel.letters[0].bottom - 15 * MM
        assert sum(shape.top < banner_foot for shape in panel.shapes) > 40


def test_a_panel_with_the_usual_rules_is_not_too_dense_for_a_child(carnet):
    for game, panel in zip(carnet.games, carnet.panels[1:], strict=False):
        aim = panel.text.index(squeezed(carnet.texts.rules(game).aim))
        assert panel.letters[aim].size >= 10.5, game
        assert len(panel.letters) < 800, game


@pytest.mark.parametrize(
    ("game", "words"),
    [
        (
            "bataille",
            ["2 à 4 joueurs", "Refais une", "pas assez de", "Mélange", "À trois ou"],
        ),
        ("pouilleux", ["2 à 6 joueurs", "Mélange tes cartes", "le fait à ta place"]),
        ("menteur", ["2 à 4 joueurs", "la carte visible qui commence", "ou te croit"]),
        ("kems", ["4, 6 ou 8 joueurs", "d’un seul geste", "10 secondes", "pioche est vide"]),
        ("pige", ["2 à 10 joueurs", "gauche du donneur commence", "le lac est vide"]),
        ("huit", ["2 à 10 joueurs", "aucun pouvoir", "pioche est vide", "donne 5", "pas un joker"]),
        ("snap", ["3 à 5 joueurs", "gauche du donneur commence", "Trois piles", "aucun snap"]),
        ("reussite", ["1 joueur", "la dernière des 28 cartes"]),
    ],
)
def test_a_panel_has_its_table_size_and_the_rulings_that_a_real_pack_needs(game, words):
    panel = glued(pdf_of("fr", "a4", None, False), "fr")[1 + GAMES.index(game)]
    assert [each for each in words if squeezed(each) not in panel.text] == []
