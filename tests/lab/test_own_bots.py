"""Users' bots: finding them, and telling what they did wrong."""

import json
import re
from pathlib import Path

import pytest

import carnet
from tests.cli.run import carnet as run
from tests.cli.run import mistake, process

BOTS = """
import carnet

class Chatty(carnet.Bot):
    def act(self, view):
        print("thinking")
        return self.rng.choice(view.legal)

class Clumsy(carnet.Bot):
    def act(self, view):
        return "play AS" if len(view.hand) > 10 else view.legal[0]

class Plain:
    pass
"""


def failure(act, game="huit", **more):
    bot = type("Mine", (carnet.Bot,), {"act": lambda self, view: act(view), **more})
    with pytest.raises(carnet.BotError) as caught:
        carnet.simulate(game, 3, bots=[bot, "random"], seed=1)
    return caught.value


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_bot_is_found_in_the_current_folder_and_its_prints_stay_out_of_the_json(folder, jobs):
    folder("mine.py", BOTS)
    # With -P the folder is not on the path, just as for the installed command.
    line = f"simulate huit --games 4 --seed 1 --bots mine:Chatty,RANDOM --json --jobs {jobs}"
    done = process(line, python=["-P"])
    assert b"thinking" in done.stderr
    here = carnet.simulate("huit", 4, seed=1, bots="mine:Chatty,random")
    assert json.loads(done.stdout) == here.to_dict()


def test_an_illegal_action_comes_with_the_command_that_repeats_it(folder):
    folder("mine.py", BOTS)
    line = "simulate huit --bots mine:Clumsy,random --seed 2 --option carte_ms=900,800"
    message = mistake(f"{line} --compare skip=7,none --jobs 2")
    number, seed = re.search(r"in seat \d of game (\d+) \(seed (\d+)\)", message).groups()
    assert "played 'play AS'" in message
    assert int(number) > 0
    again = re.search("`carnet (.*)`", message)[1]
    assert again.endswith(f"--start {number} --games 1")
    assert mistake(again) == message
    assert seed in mistake(f"{again} --lang fr")


def test_an_exception_gives_the_seed_the_seat_the_line_and_the_match():
    error = failure(lambda view: view.legal[0] if view.count < 5 else 1 / 0)
    assert re.search(r"ZeroDivisionError: division by zero \(test_own_bots.py:\d+\)", str(error))
    assert f"(seed {error.seed})" in str(error)
    assert f"previous action was {error.action!r}" in str(error)
    assert "Traceback" in error.__notes__[0]
    assert carnet.loads(error.record).actors == [error.seat]


@pytest.mark.parametrize(
    ("act", "more", "why"),
    [
        (lambda view: "dance", {}, "played 'dance'.*no such action"),
        (lambda view: 3, {}, "answered 3"),
        (lambda view: view.legal, {}, r"answered \["),
        (lambda view: None, {}, "answered None while the table was waiting"),
        (lambda view: carnet.Move(view.legal[0], 10**20), {}, "a delay of 1000"),
        (lambda view: __import__("sys").exit(4), {}, "SystemExit: 4"),
        (None, {"observe": lambda self, event: event["nope"]}, "KeyError: 'nope'"),
        (None, {"__init__": lambda self: None}, "TypeError.*before its first action"),
    ],
)
def test_every_way_of_failing_blames_the_right_seat(act, more, why):
    error = failure(act, **more)
    assert re.search(why, str(error))
    assert (error.number, error.seat) == (0, 0)


def test_a_game_that_would_never_end_is_stopped(monkeypatch):
    class Dawdler(carnet.Bot):
        def act(self, view):
            return carnet.Move(None)

    monkeypatch.setattr("carnet.lab.chunk.MOST_STEPS", 500)
    assert carnet.simulate("huit", 2, bots=Dawdler).reasons == {"stopped": 2}


@pytest.mark.parametrize(
    ("bot", "why"),
    [
        ("absent:Bot", "there is no module “absent”"),
        ("mine:Absent", "there is no “Absent” in"),
        ("mine:Plain", "must derive from carnet.Bot"),
        ("mine:", "Write module:Class"),
        ("../mine.py:Chatty", "Write module:Class"),
        ("typo:Bot", "SyntaxError"),
        ("needy:Bot", "No module named 'not_there' (needy.py:1)"),
    ],
)
def test_a_bot_that_cannot_be_loaded_says_why(folder, bot, why):
    folder("mine.py", BOTS)
    folder("typo.py", "class Bot(:")
    folder("needy.py", "import not_there")
    assert why in mistake("simulate huit --bots", bot)


def test_a_name_stays_text_in_the_csv_and_the_report(folder):
    for module in ("=1+1", "[red]$x$"):
        folder(f"{module}.py", BOTS)
    line = "simulate huit --games 2 --jobs 1 --bots"
    assert ",'=1+1:Chatty," in run(line, "=1+1:Chatty", "--csv").stdout
    report = run(line, "[red]$x$:Chatty,random", "--plot", "a.svg").stdout
    assert "[red]$x$:Chatty" in report
    assert ">[red]$x$:Chatty<" in Path("a.svg").read_text("utf-8")
