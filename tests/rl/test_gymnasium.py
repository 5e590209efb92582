"""One seat against bots: `single` and `vector`."""

import copy
import pickle
import subprocess
import sys
import warnings
from functools import partial

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.wrappers.vector import DictInfoToList

import carnet
from carnet.bots.random_bot import RandomBot
from carnet.engine.spec import Setup
from carnet.games import all_games, bots_of, find_game
from tests.engine.test_short_cuts import ThroughViews
from tests.rl.from_views import ViewEncoder

GAMES = [spec.id for spec in all_games()]


def pick(mask, rng):
    return rng.choice(np.flatnonzero(mask))


def play(env, seed, most_steps=10_000):
    """Every step of an episode, with the learner choosing at random."""
    rng = np.random.default_rng(seed)
    seen, info = env.reset(seed=seed)
    for _ in range(most_steps):
        seen, reward, terminated, truncated, info = env.step(pick(info["action_mask"], rng))
        yield seen, reward, terminated, truncated, info
        if terminated or truncated:
            return


def allowed(env, info):
    return [env.actions[i] for i in np.flatnonzero(info["action_mask"])]


@pytest.mark.parametrize("game", [*GAMES, "levee", "shout"])
def test_gymnasiums_own_checks_pass_without_a_warning(game, shout):
    carnet.add_game("examples.levee")
    with warnings.catch_warnings(action="error"):
        check_env(carnet.rl.single(game, opponents="normal" if game != shout else "random"))


@pytest.mark.parametrize("spec", all_games(), ids=lambda spec: spec.id)
def test_the_learner_gets_its_view_its_legal_actions_and_its_share_of_the_win(spec):
    players = spec.usual_players
    seat = players - 1
    env = carnet.rl.single(spec.id, players, opponents="easy", seat=seat, max_steps=60)
    sample = carnet.new(spec.id, players, seed=1).view(0)
    slow = ViewEncoder(sample, Setup(spec, players).verbs_in_use())
    for seen, reward, terminated, truncated, info in play(env, 2):
        view = env.match.view(seat)
        assert np.array_equal(seen, slow.encode(view, env.match.events(seat)))
        assert seen in env.observation_space
        waits = ["(wait)"] * (spec.real_time or view.outcome is not None)
        assert sorted(allowed(env, info)) == sorted(view.legal + waits)
        assert (terminated or truncated) == (view.outcome is not None)
        assert view.outcome is not None or (view.legal and reward == 0)
    outcome = carnet.loads(env.match.dumps()).outcome
    assert info["outcome"] == outcome.to_dict()
    assert (terminated, truncated) == (outcome.reason != "stopped", outcome.reason == "stopped")
    assert reward * len(outcome.winners) == spec.team_size * (seat in outcome.winners)
    with pytest.raises(carnet.CarnetError, match="over: call reset"):
        env.step(0)


@pytest.mark.parametrize("game", GAMES)
def test_random_opponents_played_directly_leave_the_very_same_record(game):
    players, records = find_game(game).usual_players, []
    for opponents in ("random", lambda rng: ThroughViews(RandomBot(rng))):
        env = carnet.rl.single(game, players, opponents=opponents, max_steps=30)
        records.append([list(play(env, seed)) and env.match.dumps() for seed in range(3)])
    assert records[0] == records[1]


@pytest.mark.parametrize("game", [*GAMES, "shout"])
def test_a_vector_plays_as_gymnasiums_own_vector_of_singles_does(game, shout):
    settings = {"opponents": "random" if game in ("huit", shout) else "easy", "max_steps": 9}
    ours = carnet.rl.vector(game, 3, **settings)
    theirs = gymnasium.vector.SyncVectorEnv([partial(carnet.rl.single, game, **settings)] * 3)
    assert isinstance(ours, gymnasium.vector.VectorEnv)
    assert ours.metadata["autoreset_mode"] == theirs.metadata["autoreset_mode"]
    assert ours.observation_space == theirs.observation_space
    assert ours.action_space == theirs.action_space
    rng = np.random.default_rng(1)
    ours.action_space.seed(1)
    given, expected = ours.reset(seed=5), theirs.reset(seed=5)
    for number in range(25):
        assert data_equivalence(given[:-1], expected[:-1], exact=True)
        for key in ("action_mask", "_action_mask", "illegal_action", "_illegal_action"):
            assert data_equivalence(given[-1][key], expected[-1][key], exact=True)
        actions = np.array([pick(mask, rng) for mask in given[-1]["action_mask"]])
        actions = ours.action_space.sample() if number == 14 else actions
        given, expected = ours.step(actions), theirs.step(actions)
    assert [each.dumps() for each in ours.matches] == [each.match.dumps() for each in theirs.envs]


def test_a_vector_takes_gymnasiums_wrappers_and_reports_each_outcome():
    env = DictInfoToList(carnet.rl.vector("pige", 2, max_steps=2))
    _, infos = env.reset(seed=[4, 9])
    for _ in range(2):
        assert "outcome" not in infos[0]
        *_, infos = env.step([info["action_mask"].argmax() for info in infos])
    assert [info["outcome"] for info in infos] == [
        match.outcome.to_dict() for match in env.unwrapped.matches
    ]


def test_a_vector_deals_again_only_the_tables_that_it_is_told_to():
    env = carnet.rl.vector("huit", 2)
    before, _ = env.reset(seed=np.int64(1))
    after, _ = env.reset(options={"reset_mask": np.array([False, True])})
    assert list(map(np.array_equal, before, after)) == [True, False]


def test_each_other_seat_gets_its_own_opponent(folder):
    folder("first.py", "import carnet\nclass First(carnet.Bot):\n act = lambda _, v: v.legal[0]")
    seats = {}

    def noted(name):
        class Noted(carnet.Bot):
            def act(self, view):
                seats[view.seat] = name
                return view.legal[0]

        return Noted

    env = carnet.rl.single("pige", 5, seat=1, opponents=[noted("a"), "first:First", noted("b")])
    list(play(env, 1, 12))
    assert seats == {0: "a", 3: "b", 4: "b"}


def test_in_real_time_the_learner_is_asked_each_tick_and_bots_take_their_own_time():
    env = carnet.rl.single("snap", opponents="strong", tick_ms=100)
    _, info = env.reset(seed=1)
    times = []
    for _ in range(200):
        times.append(env.match.now)
        _, _, _, _, info = env.step(
            env.actions.index("flip" if info["action_mask"][0] else "(wait)")
        )
    assert times == list(range(0, 20_000, 100))
    moves = env.match._raw_match.moves
    assert {at % 100 for at, seat, _ in moves if seat == 0} == {0}
    assert len({at % 100 for at, seat, _ in moves if seat == 1}) > 2


def test_a_learner_that_waits_out_of_turn_lets_the_others_act(shout):
    env = carnet.rl.single(shout)
    assert allowed(env, env.reset(seed=1)[1]) == ["shout", "(wait)"]
    assert env.step(1)[1:3] == (0, True)
    env.reset(seed=1)
    assert env.step(0)[1:3] == (1, True)


def test_a_game_that_ends_before_the_learners_turn_still_has_a_step_and_a_reward():
    env = carnet.rl.single("pige", 10, options={"group": 2})
    for seed in range(200):
        _, info = env.reset(seed=seed)
        if env.match.outcome is not None:
            break
    assert allowed(env, info) == ["(wait)"]
    *_, terminated, _, info = env.step(len(env.actions) - 1)
    assert (terminated, info["outcome"]) == (True, env.match.outcome.to_dict())


def test_a_forbidden_action_is_not_played_and_cannot_win_by_stalling():
    env = carnet.rl.single("pige", max_steps=2)
    seen, info = env.reset(seed=1)
    before, forbidden = env.match.dumps(), info["action_mask"].argmin()
    again, reward, *ended, info = env.step(forbidden)
    assert (env.match.dumps(), reward, ended) == (before, 0, [False, False])
    assert info["illegal_action"]
    assert np.array_equal(seen, again)
    _, reward, _, truncated, info = env.step(forbidden)
    assert (0 in info["outcome"]["winners"], truncated, reward) == (True, True, 0)


@pytest.mark.parametrize("wrong", [-1, 10**6, None, "draw", 1.0, True, [0]])
def test_what_is_not_an_action_raises_and_changes_no_table(wrong):
    one, many = carnet.rl.single("huit"), carnet.rl.vector("huit", 2)
    one.reset(seed=1)
    legal = many.reset(seed=1)[1]["action_mask"][0].argmax()
    before = [match.dumps() for match in [one.match, *many.matches]]
    for step in (partial(one.step, wrong), partial(many.step, [legal, wrong])):
        with pytest.raises(carnet.IllegalAction, match="an action is a number from 0 to 263"):
            step()
    with pytest.raises(carnet.IllegalAction, match="give 2 actions"):
        many.step(wrong)
    assert [match.dumps() for match in [one.match, *many.matches]] == before


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: carnet.rl.single("huit", opponents="strnog"), "did you mean 'strong'"),
        (lambda: carnet.rl.single("huit", opponents=["easy"] * 2), "give 1 to 1 opponents"),
        (lambda: carnet.rl.single("huit", opponents=carnet.Bot(carnet.Rng(1))), "a bot is"),
        (lambda: carnet.rl.single("huit", seat=2), "seat must be a whole number from 0 to 1"),
        (lambda: carnet.rl.single("huit", options={"wild": True}), "no option 'wild'"),
        (lambda: carnet.rl.single("huit").reset(seed="1"), "the seed must be"),
        (lambda: carnet.rl.single("huit").step(0), "call reset"),
        (lambda: carnet.rl.vector("huit", 0), "num_envs must be"),
        (lambda: carnet.rl.vector("huit", 2).reset(seed=[1]), "one seed, or 2"),
        (lambda: carnet.rl.vector("huit", 2).reset(seed=1.5), "the seed must be"),
        (lambda: carnet.rl.vector("huit", 2).reset(options={"reset_mask": [1]}), "2 booleans"),
        (lambda: carnet.rl.vector("huit", 2).step([0, 0]), "call reset"),
    ],
)
def test_misuse_is_named(mistake, message):
    with pytest.raises(carnet.CarnetError, match=message):
        mistake()


@pytest.mark.parametrize(
    ("answer", "message"),
    [(lambda: 1 / 0, "ZeroDivisionError"), (lambda: "fish", "illegal"), (lambda: None, "waiting")],
)
def test_a_users_bot_that_fails_is_named_with_its_game(answer, message):
    class Broken(carnet.Bot):
        def act(self, view):
            return answer()

    env = carnet.rl.single("pige", opponents=Broken)
    with pytest.raises(carnet.BotError, match=f"Broken, in seat 1 .*seed 3.*{message}") as failure:
        list(play(env, 3))
    assert carnet.loads(failure.value.record).actors == [1]
    with pytest.raises(carnet.CarnetError, match="call reset"):
        env.step(0)


def future(env, info, steps):
    """What a vector or a single gives from here on, new deals included."""
    rng, given = np.random.default_rng(1), []
    for _ in range(steps):
        actions = np.apply_along_axis(pick, -1, info["action_mask"], rng)
        *step, info = env.step(actions)
        given.append([np.asarray(each).tobytes() for each in step])
        if actions.ndim == 0 and "outcome" in info:
            _, info = env.reset()
    return given, info


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("make", [carnet.rl.single, partial(carnet.rl.vector, num_envs=2)])
def test_copies_and_pickles_go_on_from_the_same_position_and_apart(game, make):
    env = make(game, opponents=bots_of(game)["normal"] if game == "pige" else "normal", max_steps=8)
    _, info = future(env, env.reset(seed=1)[1], 5)
    copies = [copy.copy(env), copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    assert [future(each, info, 7)[0] for each in copies] == [future(env, info, 7)[0]] * 3


def test_a_copy_keeps_the_position_though_the_opponent_has_changed_its_mind():
    class Learning(carnet.Bot):
        favourite = 0

        def act(self, view):
            return view.legal[self.favourite]

    env = carnet.rl.single("pige", opponents=Learning)
    *_, info = list(play(env, 1, 6))[-1]
    Learning.favourite = -1
    twin = copy.deepcopy(env)
    assert twin.match.dumps() == env.match.dumps()
    assert future(twin, info, 3)[0] == future(env, info, 3)[0]


def test_a_pickle_brings_its_added_game_to_another_process(own_games):
    carnet.add_game("examples.levee")
    env = carnet.rl.single("levee", opponents="normal")
    list(play(env, 1, 1))
    program = "import pickle, sys; print(pickle.load(sys.stdin.buffer).match.dumps())"
    found = subprocess.check_output([sys.executable, "-c", program], input=pickle.dumps(env))
    assert found.decode().strip() == env.match.dumps()
