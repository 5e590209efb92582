"""Common habits do not beat the bots, and the search and the trainer work."""

from statistics import mean

import pytest

from benchmarks.fit_bots import COURSES, Training
from benchmarks.habits import HabitSearch, faults
from benchmarks.support.duels import FIRST_SEED, Duel
from benchmarks.support.habits import HABITS
from benchmarks.support.habits.habit import Habit
from carnet.engine.rng import Rng
from carnet.games import bots_of, module_of


def wins(game, players, habit, level, games):
    duel, bot = Duel(game, players), HABITS[game]
    seeds = range(FIRST_SEED, FIRST_SEED + games // duel.sides)
    maker = bot.maker(bot.KNOWN[habit] if isinstance(habit, str) else habit)
    return mean(duel.share(maker, bots_of(game)[level], seed) for seed in seeds)


@pytest.mark.parametrize(
    ("game", "players", "habit", "games"),
    [
        ("menteur", 2, "always lying", 20),
        ("menteur", 2, "honest, then always lying", 20),
        ("menteur", 2, "dragging the game out, then always lying", 10),
        ("menteur", 2, "accusing sooner than lie", 6),
        ("menteur", 3, "accusing sooner than lie", 15),
        ("menteur", 3, Habit({"accuses_if_void": True, "lies": 0.5, "lies_until": 4}), 15),
        ("menteur", 4, "always lying", 20),
        ("pige", 2, "the rank last heard", 60),
        ("kems", 4, "calling whenever allowed", 6),
        ("kems", 4, "contre on the sign, once learnt", 6),
        ("kems", 4, "contre on three cards of a rank taken", 10),
    ],
)
def test_a_habit_wins_less_than_its_share_against_strong(game, players, habit, games):
    assert wins(game, players, habit, "strong", games) < 1 / Duel(game, players).sides


def test_always_lying_pays_less_at_each_level():
    easy, normal, strong = [
        wins("menteur", 2, "always lying", level, 20) for level in ["easy", "normal", "strong"]
    ]
    assert easy > normal >= strong


@pytest.mark.parametrize("game", HABITS)
def test_habits_drawn_at_random_play_legal_moves(game):
    duel, bot, rng = Duel(game, 4), HABITS[game], Rng(0)
    for seed in range(2):
        assert 0 <= duel.share(bot.maker(bot.any_habit(rng)), bots_of(game)["easy"], seed) <= 1


def test_the_search_finds_what_a_bot_is_weak_against():
    class WeakAgainstHoarding(Duel):
        def share(self, one, others, seed):
            return float(one.args[0].first.get("hoards") == "always")

    best = HabitSearch(WeakAgainstHoarding("kems", 4), 0, 2).best_habits()
    assert {habit.first.get("hoards") for habit in best} == {"always"}


def test_a_habit_that_beats_strong_or_upsets_the_levels_is_a_fault():
    low, fair, high = [0.0, 0.5] * 20, [0.5] * 40, [0.5, 1.0] * 20
    assert faults([high, fair, low], 0.5) == []
    assert faults([high, high, high], 0.5) == ["beats strong"]
    assert faults([high, low, fair], 0.5) == ["strong is easier than normal"]


@pytest.mark.parametrize("game", COURSES)
def test_the_trainer_fits_the_weights_that_are_shipped(game):
    fitted = Training(game, 3, 0, 0.001).fit()
    assert fitted.keys() == module_of(game, "weights").WEIGHTS.keys()
    assert fitted != dict.fromkeys(fitted, 0.0) | COURSES[game][3].start


def test_a_seed_decides_the_weights():
    assert Training("pige", 2, 1, 0.001).fit() == Training("pige", 2, 1, 0.001).fit()
