"""The laboratory's pages and examples run, and say what comes out."""

import doctest
import json
import re
import runpy
from pathlib import Path

import pytest

from tests.cli.run import output

ROOT = Path(__file__).parents[2]
# The pages ask for more games than a test has time for; the last --games wins.
QUICK = "--seed 1 --jobs 1 --games"


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def commands(name):
    return re.findall(r"^carnet (simulate .*)$", page(name), re.MULTILINE)


def answers(name):
    return [int(figure) for figure in re.findall(r"\*\*(\d+)\s.*?\*\*", page(name))]


def answer_to(question, games):
    command = commands("teachers.md")[question - 1]
    return json.loads(output(f"{command} {QUICK} {games} --json")), answers("teachers.md")[
        question - 1
    ]


def agrees(figure, interval):
    """Within three standard errors, since a true figure leaves its interval one time in twenty."""
    low, high = interval
    return low - (high - low) / 4 < figure < high + (high - low) / 4


def test_both_languages_give_the_same_commands_and_answers():
    french = [line.replace("--lang fr", "--lang en") for line in commands("enseignants.md")]
    assert french == commands("teachers.md")
    assert answers("enseignants.md") == answers("teachers.md")
    assert len(answers("teachers.md")) == 5


@pytest.mark.parametrize("command", commands("enseignants.md") + commands("laboratory.md"))
def test_each_command_runs(command, folder):
    assert "█" in output(f"{command} {QUICK} 2")
    for picture in re.findall(r"\S+\.png", command):
        assert Path(picture).read_bytes().startswith(b"\x89PNG")


def test_how_often_the_reussite_comes_out():
    found, percent = answer_to(1, 400)
    assert agrees(percent / 100, found["seats"][0]["win_interval"])


def test_a_bataille_can_last_for_ever():
    found, percent = answer_to(2, 30)
    assert agrees(percent / 100, found["differences"][0]["reasons"]["cycle"]["interval"])
    assert found["results"][0]["reasons"] == {"finished": 30}


def test_it_is_better_to_deal_in_pouilleux():
    found, percent = answer_to(3, 200)
    assert agrees(percent / 100, found["seats"][0]["loss_interval"])
    assert found["seats"][0]["loss_interval"][1] < 1 / 3


def test_a_bigger_pack_makes_a_longer_bataille():
    found, tricks = answer_to(4, 30)
    assert agrees(tricks, found["results"][1]["counts"]["tricks"]["mean_interval"])
    assert found["differences"][0]["counts"]["tricks"]["mean_interval"][0] > 0


def test_thinking_helps_in_pige():
    found, percent = answer_to(5, 120)
    assert found["entrants"][0]["win_interval"][0] > percent / 100


@pytest.mark.parametrize("name", ["laboratory.md", "reinforcement-learning.md"])
def test_the_python_examples_run(name):
    failed, tried = doctest.testfile(str(ROOT / "docs" / name), False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


def test_the_example_bot_is_the_one_on_the_page_and_plays(folder):
    source = (ROOT / "examples" / "my_bot.py").read_text("utf-8")
    assert source[source.index("import carnet") :] in page("laboratory.md")
    folder("my_bot.py", source)
    assert "Which bot wins? my_bot:MyBot" in output(
        f"{re.search('simulate .*m', source)[0]} {QUICK} 20"
    )


def test_the_learner_beats_random(capsys):
    runpy.run_path(str(ROOT / "examples" / "learn.py"))["main"](50, 24)
    before, after = re.findall(r"wins ([\d.]+)% \+/- ([\d.]+)%", capsys.readouterr().out)
    assert float(after[0]) - float(after[1]) > max(50, float(before[0]))
