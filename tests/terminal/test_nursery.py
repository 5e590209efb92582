"""La Bataille of the nursery school, at a keyboard."""

import re

import pytest

from tests.cli.run import output
from tests.terminal.keyboard import ScreenDriver, launcher_in

NURSERY = "bataille --option pack=12 --option ending=one_pass"


def test_a_judge_is_given_a_clue_and_may_answer_me(tmp_path):
    line = f"play {NURSERY} --option judges=0 --players 3 --seed 2 --lang fr --data"
    said = output(line, tmp_path, input="\nbataille\nmoi\n\ntable\n")
    assert "Ce n’est pas pareil ! C’est ça, bravo ! Tu ramasses les 3 cartes." in said
    assert "1 de " in said
    assert "as de " not in said


def test_a_hidden_1_is_not_called_an_ace():
    said = output(f"watch {NURSERY} --players 4 --seed 3 --lang fr")
    assert "carte cachée : le 1 de trèfle." in said


@pytest.mark.parametrize(("lang", "pack", "corner"), [("fr", 32, "A"), ("en", 12, "1")])
def test_the_ace_is_drawn_as_what_it_is_worth(tmp_path, lang, pack, corner):
    driver = ScreenDriver(launcher_in(tmp_path, lang, seed=1, options={"pack": pack}), "bataille")
    while not (ace := re.search(r"│([A1])[♠♥♦♣♡♢]", driver.text)):
        driver.wait_for_turn("flip")
        driver.press("space")
    assert ace[1] == corner


def test_only_a_person_who_lost_is_praised(tmp_path):
    line = f"play {NURSERY} --players 4 --seed 2 --lang fr --data"
    said = output(line, tmp_path, input="\n" * 9)
    assert said.endswith("Chat : 8 cartes. Bien joué ! Tu as joué 3 fois.")
