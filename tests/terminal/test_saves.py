"""Leaving and coming back."""

import json
from pathlib import Path

import pytest

from carnet.games import all_games
from tests.cli.run import carnet, output
from tests.terminal.keyboard import Desk, visit_to


@pytest.fixture
def save(tmp_path):
    output("play huit --seed 3 --data", tmp_path, input="draw\n")
    return tmp_path / "terminal" / "huit.json"


@pytest.mark.parametrize("game", [spec.id for spec in all_games()])
def test_a_resumed_game_is_where_it_was_left(game, tmp_path):
    left = Desk(visit_to(tmp_path, seed=2, names=("Zoé",)), game)
    for _ in range(6):
        left.press("h", "enter", "enter", "space")
        left.wait(1500)
    assert left.visit.save() == game
    back = Desk(visit_to(tmp_path), game)
    assert "A game is waiting, with Zoé" in back.text
    back.press("enter")
    assert back.witness.view["zones"] == left.witness.view["zones"]
    assert back.witness.view["scores"] == left.witness.view["scores"]


def test_an_unanswered_offer_leaves_the_save_alone(save, tmp_path):
    before = save.read_bytes()
    assert output("play huit --data", tmp_path, input="yse\n\n").count("Resume it?") == 3
    assert save.read_bytes() == before


def edited(change):
    def edit(data):
        saved = json.loads(data)
        change(saved)
        return json.dumps(saved).encode()

    return edit


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: data[:100], "is damaged"),
        (lambda data: b"", "is damaged"),
        (lambda data: b"\xff" + data, "is damaged"),
        (edited(lambda saved: saved["moves"].reverse()), "is damaged"),
        (edited(lambda saved: saved["room"].update(round=None)), "is damaged"),
        (edited(lambda saved: saved["room"]["round"].update(seats=[])), "is damaged"),
        (edited(lambda saved: saved["room"]["round"]["seats"].pop()), "is damaged"),
        (edited(lambda saved: saved["room"]["party"].update(game="chess")), "is damaged"),
        (edited(lambda saved: saved.update(version=2, moves=0)), "a newer Carnet"),
        (edited(lambda saved: saved["room"].update(version=99)), "a newer Carnet"),
    ],
)
def test_an_unusable_save_is_named_and_never_overwritten(spoil, message, save, tmp_path):
    spoiled = spoil(save.read_bytes())
    save.write_bytes(spoiled)
    said = output("play huit --seed 1 --data", tmp_path, input="")
    assert f"{save} " in said
    assert message in said
    assert "Resume it?" in output("play huit --data", tmp_path, input="yes\n")
    assert "cannot be resumed" in Desk(visit_to(save.parent), "huit").text
    assert save.read_bytes() == spoiled


def test_a_game_is_still_offered_once_the_damaged_file_is_deleted(save, tmp_path):
    save.write_text("damaged")
    output("play huit --name Zoé --data", tmp_path, input="")
    save.unlink()
    assert "A game is waiting, with Zoé" in output("play huit --data", tmp_path, input="")


def test_a_failed_save_says_why_and_keeps_the_last_one(save, tmp_path, monkeypatch):
    def full(*_):
        raise OSError(28, "")

    before = save.read_bytes()
    monkeypatch.setattr(Path, "replace", full)
    result = carnet("play huit --data", tmp_path, input="no\n")
    assert result.exit_code == 2
    assert "cannot save the game" in result.stderr
    assert [path.read_bytes() for path in save.parent.iterdir()] == [before]


def test_a_finished_game_is_forgotten(tmp_path):
    output("play bataille --seed 54 --option face_down=3 --data", tmp_path, input="\n")
    assert "Game saved" not in output("play bataille --data", tmp_path, input="yes\n" + "\n" * 3000)
    assert not list((tmp_path / "terminal").iterdir())
