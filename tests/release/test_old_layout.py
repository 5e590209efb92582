"""A game written for release 0.1.0, with a file for each purpose, still loads whole."""

import pytest

import carnet
from carnet.art import scene
from carnet.games import has_layout, pictures
from carnet.room.tutorial import script_of
from carnet.terminal.layout import layout_of
from carnet.texts import catalogue
from tests.added_games import OLD_LAYOUT_GAME
from tests.booklet.paper import page_texts, printed


@pytest.fixture(autouse=True)
def _add_the_game(own_games):
    carnet.add_game(OLD_LAYOUT_GAME)


def test_its_bot_plays_and_a_browser_can_draw_it():
    assert carnet.play_out(carnet.new("toc"), ["normal", "normal"]).counts == {"knocks": 1}
    assert has_layout("toc")


@pytest.mark.parametrize(("lang", "door"), [("fr", "La porte"), ("en", "The door")])
def test_its_catalogues_are_merged(lang, door):
    texts = catalogue(lang).data["games"]["toc"]
    assert texts.keys() >= {"rules", "events", "guide", "hints", "lab", "sheets"}
    assert texts["table"] == texts["terminal"]["zones"] == {"door": door}


def test_its_tutorial_and_terminal_layout_are_read():
    assert [(step.seat, step.action) for step in script_of("toc").steps] == [(0, "knock")]
    assert [(button.action, button.key) for button in layout_of("toc").buttons] == [("knock", "k")]


def test_its_pictures_are_drawn():
    assert scene.fan("7H 8H 9H", 50, 50, scale=0.46) in pictures.picture("game-toc")
    assert {"rules-toc-aim", "rules-toc-play", "rules-toc-end"} <= set(pictures.names())


def test_its_panel_and_its_own_sheet_are_printed():
    panel, large_print, sheet = (
        "".join(page_texts(printed(lang="en", games=["toc"], sheets=[name])))
        for name in ("carnet", "large-print", "door")
    )
    assert "Knockgently." in panel
    assert "Knockgently." in large_print
    assert "Tapthescreen." not in panel + large_print
    assert "Thedoortocolour" in sheet
