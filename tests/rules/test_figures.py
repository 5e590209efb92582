"""The figures that a right implementation reproduces, with seat 0 dealing and uniform choices.

Each must fall within 3.5 standard errors. `--thorough 100` makes that ten times as tight.
"""

from math import comb, factorial, sqrt
from statistics import fmean, stdev

import pytest

from carnet.engine.raw_match import RawMatch
from carnet.engine.rng import Rng
from carnet.engine.spec import Setup
from carnet.games import find_game
from carnet.games.huit.rules import CARTE


@pytest.fixture
def outcomes(thorough):
    def play(games, game, players=None, **options):
        spec = find_game(game)
        setups = (Setup(spec, players, seed, options, 0) for seed in range(games * thorough))
        return [play_out(RawMatch(setup), Rng(setup.seed, stream=1)) for setup in setups]

    return play


def play_out(raw_match, rng):
    game = raw_match.game
    says_carte = raw_match.setup.spec.id == "huit"
    seat = 0
    while game.outcome is None:
        if actions := game.legal(seat):
            raw_match.apply(seat, CARTE if says_carte and CARTE in actions else rng.choice(actions))
        else:
            seat = (seat + 1) % game.players
    return game.outcome


def assert_mean(values, expected, rounding=0.0):
    error = stdev(values) / sqrt(len(values))
    assert fmean(values) == pytest.approx(expected, abs=3.5 * error + rounding)


def test_reussite_is_won_30_8_times_in_100(outcomes):
    exact = sum(comb(k + 3, 3) / 35960 / factorial(28 - k) for k in range(29))
    assert exact == pytest.approx(0.307986, abs=1e-6)
    assert_mean([len(outcome.winners) for outcome in outcomes(4000, "reussite")], exact)


def test_strict_reussite_is_won_once_in_eight(outcomes):
    assert_mean(
        [len(outcome.winners) for outcome in outcomes(3000, "reussite", strict=True)], 1 / 8
    )


@pytest.mark.parametrize(
    ("pack", "games", "mean", "median"), [(52, 400, 441.4, 334), (32, 1200, 126.1, 96)]
)
def test_the_length_of_bataille(outcomes, pack, games, mean, median):
    tricks = [outcome.counts["tricks"] for outcome in outcomes(games, "bataille", pack=pack)]
    assert_mean(tricks, mean, 0.4)
    # Half the games are shorter, give or take the 1 % that have just about that length.
    assert_mean([(count < median) + (count == median) / 2 for count in tricks], 0.5, 0.01)


def test_the_length_of_bataille_for_three_with_the_numbers_1_to_6(outcomes):
    assert_mean(
        [each.counts["tricks"] for each in outcomes(800, "bataille", 3, pack=24)], 57.1, 0.3
    )


def test_the_length_and_the_shared_wins_of_one_pass(outcomes):
    played = outcomes(3000, "bataille", pack=24, ending="one_pass")
    assert_mean([outcome.counts["tricks"] for outcome in played], 9.66, 0.005)
    assert_mean([len(outcome.winners) > 1 for outcome in played], 0.131, 0.001)


def test_a_third_of_batailles_cycle_when_cards_are_picked_up_as_played(outcomes):
    played = outcomes(400, "bataille", pickup="as_played")
    assert_mean([outcome.reason == "cycle" for outcome in played], 0.352, 0.001)


@pytest.mark.parametrize("rates", [(0.49588, 0.50412), (0.213, 0.391, 0.396)])
def test_who_loses_at_pouilleux(outcomes, rates):
    played = outcomes(1200, "pouilleux", len(rates))
    for seat, rate in enumerate(rates):
        assert_mean([outcome.losers == [seat] for outcome in played], rate, 0.001)


def test_the_length_of_huit(outcomes):
    assert_mean([outcome.counts["turns"] for outcome in outcomes(3000, "huit", 4)], 61.2, 0.1)


def test_the_length_of_pige(outcomes):
    assert_mean([outcome.counts["asks"] for outcome in outcomes(1200, "pige", 4)], 65.2, 0.1)
