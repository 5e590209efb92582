"""Leaving and coming back."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from carnet.games import all_games
from carnet.terminal.saves import CannotSave
from tests.cli.run import ENGLISH, carnet, mistake, output
from tests.terminal.keyboard import AppDriver, ScreenDriver, launcher_in


@pytest.fixture
def save(tmp_path):
    output("play huit --seed 3 --data", tmp_path, input="draw\n")
    return tmp_path / "terminal" / "huit.json"


@pytest.mark.parametrize("game", [spec.id for spec in all_games()])
def test_a_resumed_game_is_where_it_was_left(game, tmp_path):
    left = ScreenDriver(launcher_in(tmp_path, seed=2, names=("Zoé",)), game)
    for _ in range(6):
        left.press("h", "enter", "enter", "space")
        left.wait(1500)
    back = ScreenDriver(launcher_in(tmp_path), game)
    assert "A game is waiting, with Zoé" in back.text
    back.press("enter")
    assert back.state.view["zones"] == left.state.view["zones"]
    assert back.state.view["scores"] == left.state.view["scores"]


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
    assert "cannot be resumed" in ScreenDriver(launcher_in(save.parent), "huit").text
    assert save.read_bytes() == spoiled


def test_a_game_is_still_offered_once_the_damaged_file_is_deleted(save, tmp_path):
    save.write_text("damaged")
    output("play huit --name Zoé --data", tmp_path, input="")
    save.unlink()
    assert "A game is waiting, with Zoé" in output("play huit --data", tmp_path, input="")


def test_a_killed_process_loses_no_move_that_it_has_shown(tmp_path):
    line = ["play", "reussite", "--plain", "--seed", "2", "--data", tmp_path]
    with subprocess.Popen(
        [sys.executable, "-m", "carnet", *line],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | ENGLISH | {"PYTHONUTF8": "1"},
        encoding="utf-8",
    ) as game:
        print("turn", file=game.stdin, flush=True)
        question = next(line for line in game.stdout if "Where does" in line)
        game.kill()
    assert game.returncode == -signal.SIGKILL
    resumed = output("play reussite --data", tmp_path, input="yes\n")
    assert " ".join(question.split()) in resumed


def test_checking_the_flags_or_looking_at_the_menu_leaves_the_save_alone(save, tmp_path):
    output("play kems --data", tmp_path, input="")
    before = {path: path.read_bytes() for path in save.parent.iterdir()}
    mistake("play kems --people 2 --data", tmp_path)
    output("play huit --players 5 --data", tmp_path, input="")
    driver = ScreenDriver(launcher_in(save.parent, people=2), None)
    driver.press("6", "j", "enter", "escape", "4", "enter", "n")
    assert "secret" in driver.text
    assert {path: path.read_bytes() for path in save.parent.iterdir()} == before


def test_a_house_rule_with_a_value_for_each_seat_is_saved(tmp_path):
    output("play huit --players 2 --option carte_ms=900,1900 --data", tmp_path, input="")
    driver = ScreenDriver(launcher_in(tmp_path / "terminal"), "huit")
    driver.press("enter")
    assert driver.state.view["options"]["carte_ms"] == [900, 1900]


def fill_the_disk(monkeypatch, after):
    def replace(draft, path):
        if len(json.loads(draft.read_bytes())["moves"]) > after:
            raise OSError(28, "")
        return usual(draft, path)

    usual = Path.replace
    monkeypatch.setattr(Path, "replace", replace)


def test_a_failed_save_says_why_and_keeps_the_last_one(save, tmp_path, monkeypatch):
    before = save.read_bytes()
    fill_the_disk(monkeypatch, after=-1)
    result = carnet("play huit --data", tmp_path, input="no\n")
    assert result.exit_code == 2
    assert "the disk is full" in result.stderr
    assert [path.read_bytes() for path in save.parent.iterdir()] == [before]


def test_a_move_that_cannot_be_saved_is_not_shown(tmp_path, monkeypatch):
    fill_the_disk(monkeypatch, after=0)
    result = carnet("play reussite --data", tmp_path, input="turn\n")
    assert result.exit_code == 2
    assert "reussite.json”: the disk is full" in result.stderr
    assert "Where does" not in result.stdout
    assert "Game saved" not in result.stdout
    assert "Resume it?" in output("play reussite --data", tmp_path, input="")


@pytest.mark.parametrize("after", [0, 1], ids=["a person's move", "a bot's move"])
def test_the_full_screen_closes_with_the_cause_if_the_disk_fails(after, tmp_path, monkeypatch):
    async def play(person):
        await person.pilot.press("space")
        for _ in range(40):
            person.wait()

    fill_the_disk(monkeypatch, after)
    app = AppDriver(launcher_in(tmp_path, seed=1), "bataille").run(play).app
    assert isinstance(app.return_value, CannotSave)


def test_a_finished_game_is_forgotten(tmp_path):
    output("play bataille --seed 54 --option face_down=3 --data", tmp_path, input="\n")
    assert "Game saved" not in output("play bataille --data", tmp_path, input="yes\n" + "\n" * 3000)
    assert not list((tmp_path / "terminal").iterdir())
