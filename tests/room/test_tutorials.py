import pytest

from carnet.games import all_games
from carnet.room.tutorial import script_of
from carnet.texts import catalogue
from tests.room.simulated_table import SimulatedTable

GAMES = [spec.id for spec in all_games()]
CHILD_TAKES_MS = 4000


def guided(game, small_children=False):
    sim = SimulatedTable()
    child = sim.person()
    child.must("choose", game=game, small_children=small_children)
    child.must("start", guided=True)
    return sim, child


def pointed(child):
    return (child.last("game")["guide"] or {}).get("action")


@pytest.mark.parametrize(
    ("game", "small"), [*[(game, False) for game in GAMES], ("bataille", True)]
)
def test_following_the_hand_wins_the_guided_game_in_two_minutes(game, small):
    sim, child = guided(game, small)
    began = sim.now
    while True:
        sim.wait_for(lambda: pointed(child) or child.view["outcome"], limit=30_000)
        if child.view["outcome"]:
            break
        sim.wait(CHILD_TAKES_MS)
        assert child.answer(child.play(pointed(child))) == "ack"
    assert child.last("game")["stamp"][0] == len(script_of(game, small).steps)
    assert 0 in child.view["outcome"]["winners"]
    assert child.events("late") == child.events("forgot") == []
    assert sim.now - began <= 120_000
    assert child.me["wins"] == 0


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("lang", ["fr", "en"])
def test_every_step_has_its_sentence(game, lang):
    sentences = catalogue(lang).data["games"][game]["guide"]
    steps = script_of(game).steps + script_of(game, small_children=True).steps
    assert {step.say for step in steps} == set(sentences)


def test_a_guided_game_waits_for_the_child_and_takes_no_other_move():
    sim, child = guided("snap")
    sim.wait(600_000)
    assert child.answer(child.play("snap")) == "follow_the_hand"
    sim.restart()
    child.connect()
    assert (pointed(child), child.last("game")["stamp"]) == ("flip", [0, 0])
