"""`carnet tournament` rates bots on paired deals."""

import json
import re
from statistics import fmean

import pytest

import carnet
from carnet.lab.plan import make_plan
from carnet.texts import LANGUAGES
from tests.cli.run import mistake, output

TWINS = """
import carnet

class First(carnet.Bot):
    def act(self, view):
        return view.legal[0]

class Twin(First):
    pass

class Clumsy(carnet.Bot):
    def act(self, view):
        return "play AS" if len(view.hand) > 11 else view.legal[0]
"""


def ranking(line):
    found = json.loads(output(f"tournament {line} --seed 1 --json"))
    return {each.pop("bot"): each for each in found["ranking"]}


@pytest.mark.parametrize("players", [2, 3])
def test_equal_bots_get_exactly_their_share_whatever_the_cards(folder, players):
    folder("twins.py", TWINS)
    bots = ranking(f"huit --players {players} --games 5 --jobs 1 --bots twins:First,twins:Twin")
    assert [bot["win_rate"] for bot in bots.values()] == pytest.approx([1 / players] * 2)
    low, high = bots["twins:First"]["win_interval"]
    assert high - low > 0.5
    assert bots["twins:First"]["lead"]["twins:Twin"]["win_rate"] == 0


@pytest.mark.parametrize(("game", "players", "places"), [("pige", 3, 3), ("kems", 4, 2)])
def test_a_bot_plays_each_deal_in_every_place_against_a_table_of_its_rival(game, players, places):
    first_seed = make_plan(game, 1, players, "random", None, 1, 0).first_seed()
    shares = []
    for deal in range(2):
        for place in range(places):
            match = carnet.new(game, players, seed=first_seed + deal, dealer=0)
            bots = ["normal" if seat % places == place else "easy" for seat in range(players)]
            winners = {seat % places for seat in carnet.play_out(match, bots).winners}
            shares.append((place in winners) / len(winners))
    found = ranking(f"{game} --players {players} --games 2 --jobs 1 --bots easy,normal")
    assert found["normal"]["against"]["easy"]["win_rate"] == pytest.approx(fmean(shares), abs=1e-5)


def test_the_better_bot_comes_first_with_a_clear_lead_whatever_the_number_of_workers():
    line = "pige --games 25 --bots random,normal,facile"
    bots = ranking(f"{line} --jobs 1")
    best = bots["normal"]
    assert next(iter(bots)) == "normal"
    assert best["win_interval"][0] < best["win_rate"] < best["win_interval"][1]
    assert best["lead"]["random"]["win_interval"][0] > 0
    against = [each["win_rate"] for each in best["against"].values()]
    assert best["win_rate"] == pytest.approx(fmean(against), abs=1e-5)
    assert bots == ranking(f"{line} --jobs 2")


def test_in_a_game_for_one_the_bots_play_the_same_deals_alone():
    bots = ranking("reussite --games 30 --jobs 1 --bots random,normal")
    alone = carnet.simulate("reussite", 30, bots="normal", seed=1)
    assert (bots["normal"]["win_rate"], bots["normal"]["against"]) == (alone.seats[0].win_rate, {})


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_report_ranks_every_level_by_default(lang):
    line = "tournament pige --games 2 --jobs 1 --seed 1"
    order = list(ranking("pige --games 2 --jobs 1"))
    assert sorted(order) == ["easy", "normal", "random", "strong"]
    assert re.findall(r" \d\. (\w+)", output(f"{line} --lang {lang}")) == order


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--bots strong", "two bots or more"),
        ("--bots easy,facile", "all different"),
        ("--bots easy,stong", "Did you mean “strong”?"),
        ("--bots easy,absent:Bot", "no module “absent”"),
    ],
)
def test_a_mistake(flags, cause):
    assert cause in mistake(f"tournament huit {flags}")


def test_a_failing_bot_comes_with_the_command_that_repeats_its_deal(folder):
    folder("twins.py", TWINS)
    message = mistake("tournament huit --bots random,easy,twins:Clumsy --seed 2 --jobs 1")
    again = re.search("`carnet (tournament .*)`", message)[1]
    assert "played 'play AS'" in message
    assert mistake(again) == message
