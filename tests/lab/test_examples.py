"""The answers of the lesson in docs/enseignants.md hold, and the programs in examples/ work."""

import json
import re
import runpy
from pathlib import Path

from tests.cli.run import output

EXAMPLES = Path(__file__).parents[2] / "examples"


def simulated(arguments):
    return json.loads(output(f"simulate {arguments} --seed 1 --jobs 1 --json"))


def agrees(figure, interval):
    """Within three standard errors, since a true figure leaves its interval one time in twenty."""
    low, high = interval
    return low - (high - low) / 4 < figure < high + (high - low) / 4


def test_how_often_the_reussite_comes_out():
    found = simulated("reussite --games 400")
    assert agrees(0.31, found["seats"][0]["win_interval"])


def test_a_bataille_can_last_for_ever():
    found = simulated("bataille --games 30 --compare pickup=random,as_played")
    assert agrees(0.35, found["differences"][0]["reasons"]["cycle"]["interval"])
    assert found["results"][0]["reasons"] == {"finished": 30}


def test_it_is_better_to_deal_in_pouilleux():
    found = simulated("pouilleux --players 3 --games 200")
    assert agrees(0.21, found["seats"][0]["loss_interval"])
    assert found["seats"][0]["loss_interval"][1] < 1 / 3


def test_a_bigger_pack_makes_a_longer_bataille():
    found = simulated("bataille --games 30 --compare pack=32,52")
    assert agrees(441, found["results"][1]["counts"]["tricks"]["mean_interval"])
    assert found["differences"][0]["counts"]["tricks"]["mean_interval"][0] > 0


def test_the_example_bot_plays(folder):
    folder("my_bot.py", (EXAMPLES / "my_bot.py").read_text("utf-8"))
    found = simulated("huit --bots my_bot:MyBot,random --games 20")
    assert (found["entrants"][0]["bot"], found["games"]) == ("my_bot:MyBot", 20)


def test_the_learner_learns(capsys):
    runpy.run_path(str(EXAMPLES / "learn.py"))["main"](80, 40)
    before, after = re.findall(r"wins ([\d.]+)% \+/- ([\d.]+)%", capsys.readouterr().out)
    assert float(after[0]) - float(after[1]) > float(before[0])
