"""A user's bot in `carnet watch` and `carnet play`, and a game known by its entry point."""

import json
import re

import pytest

import carnet
from tests.cli.run import carnet as run
from tests.cli.run import mistake, output
from tests.lab.conftest import SHOUT

BOTS = """
import carnet

class Queens(carnet.Bot):
    def act(self, view):
        print("thinking")
        return max(view.legal, key=lambda action: action.endswith("Q"))

class Cheat(carnet.Bot):
    def act(self, view):
        return f"ask {view.seat} Q"

class Broken(carnet.Bot):
    def act(self, view):
        return 1 / 0

class Stillborn(Broken):
    def __init__(self, rng):
        raise ValueError("no model")

class Idle(carnet.Bot):
    def act(self, view):
        return None
"""
FAILURES = [
    ("Cheat", "which is illegal"),
    ("Broken", "ZeroDivisionError: division by zero (mine.py:15)"),
    ("Stillborn", "ValueError: no model"),
    ("Idle", "answered None"),
]


@pytest.fixture(autouse=True)
def mine(folder, monkeypatch):
    folder("mine.py", BOTS)
    monkeypatch.setattr("carnet.games._added_bots", {})


def play(bots, first=""):
    # Whatever is not a legal move is only refused.
    typed = first + "ace\nfish\n7\nfish\n10\nfish\n"
    return run(f"play pige --players 2 --seed 1 --data data --bots {bots}", input=typed)


def test_watch_plays_the_game_that_the_library_plays(tmp_path):
    told = output("watch pige --players 2 --seed 1 --bots mine:Queens,easy --save game.json")
    import mine

    match = carnet.new("pige", 2, seed=1)
    carnet.play_out(match, [mine.Queens, "easy"])
    assert (tmp_path / "game.json").read_text().strip() == match.dumps()
    assert "thinking" not in told


@pytest.mark.parametrize(("bot", "cause"), FAILURES)
def test_watch_names_a_failing_bot_and_the_seed(bot, cause):
    message = mistake(f"watch pige --bots easy,mine:{bot}")
    assert f"the bot mine:{bot} " in message
    assert cause in message
    seed = re.search(r"--seed \d+", message)[0]
    assert mistake(f"watch pige --bots easy,mine:{bot} {seed}") == message


def test_a_person_plays_against_their_bot_and_can_go_on_without_it(tmp_path):
    result = play("mine:Queens")
    assert (result.exit_code, result.stderr) == (0, "")
    assert "thinking" in result.stdout
    before = json.loads((tmp_path / "data/terminal/pige.json").read_text())["moves"]
    carnet.games._added_bots.clear()
    result = play("normal", "yes\n")
    after = json.loads((tmp_path / "data/terminal/pige.json").read_text())["moves"]
    assert (result.exit_code, after[: len(before)]) == (0, before)
    assert {move[3] for move in after[len(before) :]} == {0, 1}


@pytest.mark.parametrize(("bot", "cause"), FAILURES)
def test_a_failing_bot_stops_the_game_with_one_line(bot, cause):
    result = play(f"mine:{bot}")
    (message,) = result.stderr.splitlines()
    assert (result.exit_code, f"the bot mine:{bot} " in message) == (2, True)
    assert cause in message


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("play --bots mine:Queens", "belongs to a game"),
        ("play pige --level mine:Absent", "no “Absent” in"),
        ("play pige --players 2 --bots easy,strong", "Give at most 1"),
        (f"play pige --bots mine:{'Q' * 60}", "too long"),
    ],
)
def test_a_mistake_in_the_bots(line, cause):
    assert cause in mistake(f"{line} --data data")


def test_an_installed_game_is_known_by_its_entry_point(folder, tmp_path, monkeypatch, own_games):
    folder("entry_shout/__init__.py", "")
    folder("entry_shout/rules.py", SHOUT)
    folder("shouting-1.dist-info/METADATA", "Name: shouting\nVersion: 1\n")
    entries = "[carnet.games]\nlost = no_such_package\nshout = entry_shout\n"
    folder("shouting-1.dist-info/entry_points.txt", entries)
    monkeypatch.syspath_prepend(tmp_path)
    result = run("simulate shout --games 4 --jobs 2 --json")
    assert json.loads(result.stdout)["reasons"] == {"shouted": 4}
    assert "“lost” is left out" in result.stderr
    assert "shout" in [game["id"] for game in json.loads(output("games --json"))]
