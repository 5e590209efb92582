"""A game from outside the package brings its own texts, or does without."""

import pytest
from click.testing import CliRunner

import carnet
from carnet.cli import main
from carnet.texts import catalogue

RULES = """
from carnet.engine.actions import Verbs
from carnet.engine.game import Game
from carnet.engine.options import Option
from carnet.engine.spec import GameSpec

VERBS = Verbs()
KNOCK = VERBS.add("knock")

class Knock(Game):
    def legal(self, seat):
        return [KNOCK] if seat == 0 else []

    def apply(self, seat, verb, first, second):
        self.table.say("knock", seat)
        self.finish("knocked")

    def standing(self):
        return [0]

GAME = GameSpec(
    __package__, Knock, verbs=VERBS, players=[2], counts="knocks", options=[Option("loud", [1, 2])]
)
"""
KNOCK = {"type": "knock", "seat": 0}


@pytest.fixture
def add(tmp_path, monkeypatch, own_games):
    monkeypatch.syspath_prepend(tmp_path)

    def add(game, files):
        (tmp_path / game).mkdir()
        for name, text in {"__init__.py": "", "rules.py": RULES, **files}.items():
            (tmp_path / game / name).write_text(text, "utf-8")
        carnet.add_game(game)

    return add


def test_its_files_are_merged_and_serve_for_a_missing_language(add):
    assert "porte" not in catalogue("fr").data["games"]
    own = 'name = "Toc toc!"\nevents.knock = "{seat} frappe."'
    add("porte", {"fr.toml": own, "more.fr.toml": 'events.wait = "Chut."'})
    assert catalogue("fr").data["games"]["porte"]["name"] == "Toc toc\u00a0!"
    assert catalogue("fr").entry("games.porte.events").keys() == {"knock", "wait"}
    assert catalogue("en").narrate("porte", KNOCK, ["Zoé"]) == "Zoé frappe."
    assert "Renard frappe." in CliRunner().invoke(main, "watch toc toc --lang fr").stdout


def test_with_no_texts_it_works_under_its_id(add):
    add("mute", {})
    assert catalogue("fr").narrate("mute", KNOCK, ["Zoé"]) is None
    for line, expected in [
        ("games", "mute (2 players"),
        ("rules mute", "loud"),
        ("watch mute --option loud=2", "Fox wins!"),
    ]:
        assert expected in CliRunner().invoke(main, f"{line} --lang en").stdout


def test_a_broken_file_is_named(add):
    add("torn", {"fr.toml": 'name = "Toc'})
    with pytest.raises(ValueError, match=r"torn.fr\.toml is not TOML"):
        catalogue("fr").text("games.torn.name")
