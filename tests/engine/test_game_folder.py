"""A game is eight files, the template has them all, and a bad game.toml is explained."""

import shutil
import subprocess
import sys

import pytest

import carnet
from carnet.booklet import BookletRequest, make_booklet
from carnet.games import all_games, folder_of
from carnet.room.tutorial import script_of
from carnet.terminal.layout import layout_of
from carnet.texts import LANGUAGES, catalogue
from tests.added_games import ROOT, copy_template

pytestmark = pytest.mark.usefixtures("own_games")

CODE = {"rules.py", "bot.py", "picture.py", "layout.js", "layout.css"}
DATA = {"game.toml", "fr.toml", "en.toml"}


def test_every_game_and_the_template_have_the_eight_files():
    carnet.add_game("examples.levee")
    for spec in all_games():
        names = {path.name for path in folder_of(spec.id).iterdir()}
        assert names >= CODE
        assert {name for name in names if name.endswith(".toml")} == DATA


def test_the_templates_tutorial_is_won_and_has_its_sentences():
    carnet.add_game("examples.levee")
    script = script_of("levee")
    match = carnet.new("levee", script.players, dealer=script.dealer, deck=script.deck.split())
    for step in script.steps:
        match.play(step.seat, step.action)
    assert match.outcome.winners == [0]
    for lang in LANGUAGES:
        assert set(catalogue(lang).entry("games.levee.guide")) == {s.say for s in script.steps}


def test_eight_files_copied_beside_the_other_games_are_found(tmp_path):
    package = shutil.copytree(ROOT / "src" / "carnet", tmp_path / "carnet")
    copy_template(package / "games", "plis", without=["__init__.py"])
    command = [sys.executable, "-c", "from carnet.cli import main; main()", "rules", "plis"]
    output = subprocess.check_output([*command, "--lang", "en"], cwd=tmp_path, encoding="utf-8")
    assert "Take the most tricks." in output


def print_booklet(game):
    make_booklet(BookletRequest(games=[game]))


@pytest.mark.parametrize(
    ("game", "text", "read", "why"),
    [
        ("torn_file", "[tutorial", script_of, "is not TOML in UTF-8"),
        ("bad_section", "[guide]", script_of, "'guide': its sections are tutorial, terminal"),
        ("no_deck", "[tutorial]\nplayers = 2", script_of, "bad tutorial section: .*`deck`"),
        ("bad_field", "[terminal]\nhands = 1", layout_of, "bad terminal section: .*`hands`"),
        ("bad_colour", '[booklet]\ncolour = "tartan"', print_booklet, "bad booklet .*'tartan'"),
    ],
)
def test_a_bad_game_toml_is_named_with_its_fault(tmp_path, monkeypatch, game, text, read, why):
    (copy_template(tmp_path, game) / "game.toml").write_text(text, "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    carnet.add_game(game)
    with pytest.raises(ValueError, match=rf"{game}.game\.toml .*{why}"):
        read(game)
