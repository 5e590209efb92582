"""What a simulation counts, against the same games counted here by hand."""

import json
import random
import statistics
from collections import Counter
from fractions import Fraction

import pytest

import carnet
from carnet.games import all_games
from carnet.lab import estimates
from carnet.lab.totals import WHOLE, Totals

WIN = ("win", 0)


def simulated(game, games, **settings):
    played = []
    return carnet.simulate(game, games, seed=3, on_game=played.append, **settings), played


def totals(values):
    parts = [int(value * WHOLE) for value in values]
    sums, squares = Counter({WIN: sum(parts)}), Counter({WIN: sum(part**2 for part in parts)})
    return Totals(len(parts), sums, squares)


@pytest.mark.parametrize("spec", all_games(), ids=lambda spec: spec.id)
def test_each_game_is_the_match_of_its_seed_dealt_by_seat_0(spec):
    results, (game,) = simulated(spec.id, 1)
    match = carnet.new(spec.id, seed=game.seed, dealer=0)
    assert carnet.play_out(match, game.bots) == game.outcome
    assert results.counts[spec.counts].mean == game.outcome.counts[spec.counts]
    assert json.loads(json.dumps(results.to_dict())) == results.to_dict()


def test_the_json_agrees_with_the_games_and_ties_split_the_win():
    results, played = simulated("pige", 60, players=3, bots=["easy", "random"])
    found = results.to_dict()
    assert any(len(game.outcome.winners) > 1 for game in played)

    def share(seat_in):
        shares = [Fraction(seat_in(g) in g.outcome.winners, len(g.outcome.winners)) for g in played]
        return float(sum(shares) / 60)

    asks = [game.outcome.counts["asks"] for game in played]
    assert (found["games"], found["reasons"]) == (60, {"finished": 60})
    assert found["counts"]["asks"]["mean"] == statistics.mean(asks)
    assert found["counts"]["asks"]["median"] == statistics.median(asks)
    assert dict(found["counts"]["asks"]["histogram"]) == Counter(asks)
    for seat in range(3):
        assert found["seats"][seat]["win_rate"] == share(lambda _, seat=seat: seat)
    assert [each["bot"] for each in found["entrants"]] == ["easy", "random", "random"]
    assert found["entrants"][0]["win_rate"] == share(lambda game: game.bots.index("easy"))
    assert [game.bots.index("easy") for game in played[:4]] == [0, 1, 2, 0]


def test_losses_are_counted_by_seat():
    results, played = simulated("pouilleux", 20, players=3)
    lost = Counter(game.outcome.losers[0] for game in played)
    assert [seat.loss_rate for seat in results.seats] == [lost[seat] / 20 for seat in range(3)]


def test_an_entry_in_kems_is_a_team_and_a_tie_is_split_between_teams():
    results, played = simulated("kems", 3, players=6, bots="easy,random", options={"limit": 1})
    assert [game.bots for game in played[:2]] == [
        ["easy", "random", "random"] * 2,
        ["random", "easy", "random"] * 2,
    ]
    assert all(len(game.outcome.winners) == 6 for game in played)
    assert [each.win_rate for each in results.entrants] == [1 / 3] * 3
    assert [each.win_rate for each in results.seats] == [1 / 3] * 6


def test_simulations_with_neighbouring_seeds_share_no_game():
    played = []
    for seed in (1, 2):
        carnet.simulate("reussite", 5, seed=seed, on_game=played.append)
    assert len({game.seed for game in played}) == 10


def test_a_comparison_is_two_simulations_of_the_same_deals():
    played = []
    both = carnet.compare("reussite", "strict", [False, True], 80, seed=3, on_game=played.append)
    alone = carnet.simulate("reussite", 80, seed=3, options={"strict": True})
    assert both.results[1].to_dict() == alone.to_dict()
    assert [game.seed for game in played[::2]] == [game.seed for game in played[1::2]]
    (difference,) = both.to_dict()["differences"]
    gap = difference["seats"][0]
    rates = [each.seats[0].win_rate for each in both.results]
    assert gap["win_rate"] == pytest.approx(rates[1] - rates[0])
    assert gap["win_interval"][0] < gap["win_rate"] < gap["win_interval"][1] < 0
    # The rule moves no card, which only a paired interval can know.
    assert difference["counts"]["placed"] == {"mean": 0, "mean_interval": [0, 0]}


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1))],
)
def test_whole_wins_get_wilsons_interval(wins, games, interval):
    rate = estimates.rate(totals([1] * wins + [0] * (games - wins)), WIN)
    assert rate.interval == pytest.approx(interval, abs=1e-4)


@pytest.mark.parametrize(
    ("estimate", "values"),
    [
        (estimates.rate, [0, Fraction(1, 3), Fraction(1, 3), Fraction(1, 2)]),
        (estimates.rate_difference, [-1, 0, 0, 0, Fraction(1, 2), 1, 1]),
    ],
)
def test_intervals_hold_the_truth_95_times_in_100(estimate, values):
    rng, truth = random.Random(1), float(sum(values) / len(values))
    parts = [int(value * WHOLE) / WHOLE for value in values]
    intervals = [estimate(totals(rng.choices(parts, k=100)), WIN).interval for _ in range(1500)]
    assert 0.93 < statistics.mean(low <= truth <= high for low, high in intervals) < 0.97


def test_a_mean_has_an_interval_only_with_enough_games():
    assert estimates.mean({1: 10, 3: 10}) == (2, None)
    assert estimates.mean({1: 50, 3: 50}).interval == pytest.approx((1.803, 2.197), abs=1e-3)
    assert estimates.median({1: 50, 4: 50}) == 2.5


@pytest.mark.parametrize(
    ("settings", "why"),
    [
        ({"games": 0}, "games must be a whole number"),
        ({"games": 2.5}, "games must be a whole number"),
        ({"start": -1}, "start must be"),
        ({"jobs": 0}, "jobs must be"),
        ({"players": 11}, "2 to 10 players"),
        ({"bots": []}, "give 1 to 2 bots"),
        ({"bots": ["random"] * 3}, "give 1 to 2 bots"),
        ({"bots": "storng"}, "did you mean 'strong'"),
        ({"bots": [3]}, "a bot is a level"),
        ({"options": {"skip": "A"}}, "cannot both be"),
        ({"executor": "dask"}, "get_executor"),
        ({"bots": lambda rng: None, "jobs": 2}, "cannot be sent to other processes"),
    ],
)
def test_a_wrong_argument_is_named(settings, why):
    with pytest.raises(carnet.InvalidSetup, match=why):
        carnet.simulate("huit", **settings)


@pytest.mark.parametrize(
    ("values", "options", "why"),
    [
        ([32], None, "two values or more"),
        ([32, 32], None, "must differ"),
        ([32, 33], None, "must be one of"),
        ([32, 52], {"pack": 32}, "cannot also be set"),
    ],
)
def test_a_wrong_comparison_is_named(values, options, why):
    with pytest.raises(carnet.InvalidSetup, match=why):
        carnet.compare("bataille", "pack", values, options=options)
