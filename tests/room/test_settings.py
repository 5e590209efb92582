"""A change names only what changed, and the preset for small children erases nothing."""

import pytest

from carnet.games import all_games
from tests.room.simulated_table import SimulatedTable, play_on

FAMILY = {"game": "menteur", "options": {"limit": 0}, "minutes": 20, "gages": False}


def settings(phone):
    return phone.table["next"]["options"], phone.table["next"]["minutes"]


def test_two_changes_made_before_either_is_answered_are_both_kept():
    sim = SimulatedTable()
    host = sim.person()
    host.must("choose", game="huit")
    host.link(lambda: 400)
    host.send("change", options={"eight_is_wild": True})
    host.send("change_helps", player=host.me["id"], helps={"lit": True})
    sim.wait(500)
    host.send("change", options={"aces_add_up": True})
    host.send("change_helps", player=host.me["id"], helps={"head_start_ms": 500})
    sim.wait(1000)
    assert settings(host) == ({"eight_is_wild": True, "aces_add_up": True}, 0)
    assert {name for name, on in host.me["helps"].items() if on} == {"lit", "head_start_ms"}


def test_the_preset_lies_over_the_familys_settings_even_across_a_restart():
    sim = SimulatedTable()
    host = sim.person()
    host.must("choose", **FAMILY)
    before = host.table["next"]
    host.must("change", small_children=True)
    assert settings(host) == ({"limit": 100, "ending": "first_out"}, 10)
    assert host.table["next"]["own"] == {"options": {"limit": 0}, "minutes": 20}
    sim.restart()
    host.connect()
    host.must("change", small_children=False)
    assert host.table["next"] == before


def test_what_is_changed_under_the_preset_shows_at_once_and_stays():
    host = SimulatedTable().person()
    host.must("choose", **FAMILY, small_children=True)
    host.must("change", options={"ending": None}, minutes=0)
    assert settings(host) == ({"limit": 100}, 0)
    host.must("change", small_children=False)
    assert settings(host) == ({"limit": 0}, 0)


@pytest.mark.parametrize("spec", all_games(), ids=lambda spec: spec.id)
def test_a_match_is_dealt_with_the_preset(spec):
    (phone,) = SimulatedTable().start(spec.id, small_children=True)
    assert spec.small_children.items() <= phone.view["options"].items()
    assert phone.table["round"]["ends_at"] == (spec.small_children_minutes * 60_000 or None)


@pytest.mark.parametrize("change", [{"size": 11}, {"options": {"skip": "A"}, "minutes": 5}])
def test_a_wrong_change_changes_nothing(change):
    host = SimulatedTable().person()
    host.must("choose", game="huit")
    before = host.table["next"]
    assert host.ask("change", **change) == "bad_setup"
    host.must("change")
    assert host.table["next"] == before


def test_a_third_child_joins_a_bataille_unless_a_house_rule_needs_two():
    sim = SimulatedTable()
    host, *_ = [sim.person() for _ in range(3)]
    host.must("choose", game="bataille")
    assert host.table["next"]["size"] == 3
    host.must("change", options={"pickup": "natural"})
    assert (host.table["next"]["size"], host.table["next"]["problem"]) == (2, None)
    assert host.ask("add_bot") == "too_many_players"


def test_a_child_with_the_help_judges_every_trick_and_the_bots_never_hurry_them():
    sim = SimulatedTable()
    child = sim.person()
    child.must("choose", game="bataille", size=4, options={"pack": 12})
    child.help(judge=True)
    for _ in range(6):
        child.must("start")
        assert child.view["options"]["judges"] == [0]
        play_on(sim, [child], lambda: child.table["phase"] == "over")
    games = [frame for frame in child.frames if frame["type"] == "game"]
    views = [frame["sides"][0]["view"] for frame in games]
    assert any(0 in view["out"] and view["legal"] for view in views)
    assert {frame["speed"] for frame in games} == {0, 1}


def test_small_children_have_their_own_tutorial_even_after_a_restart():
    sim = SimulatedTable()
    child = sim.person()
    child.must("choose", game="bataille", small_children=True)
    child.must("start", guided=True)
    made = []
    while not child.view["outcome"]:
        if action := (child.last("game")["guide"] or {}).get("action"):
            made.append(action)
            assert child.answer(child.play(action)) == "ack"
            sim.restart()
            child.connect()
        sim.wait(500)
    assert [action for action in made if action != "flip"] == [
        *("take 0", "take 1", "take 0", "tie", "take 0")
    ]
    assert (child.table["round"]["stopped_by"], child.view["scores"]) == ("tutorial", [10, 2])
