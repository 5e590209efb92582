"""The PettingZoo environments."""

import copy
import pickle
import sys
from collections import Counter

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import carnet
from carnet.games import all_games
from tests.rl.trace import digest

GAMES = [spec.id for spec in all_games()]


def dealt(game, seed=1, **settings):
    env = carnet.rl.env(game, **settings)
    env.reset(seed=seed)
    return env


def allowed(env):
    return [env.actions[i] for i in np.flatnonzero(env.last()[0]["action_mask"])]


def do(env, action):
    env.step(env.actions.index(action))


def part(env, seat, name):
    return env.observe(f"player_{seat}")["observation"][env.layout[name]]


def seat_to_act(env):
    return env.possible_agents.index(env.agent_selection)


@pytest.mark.parametrize("game", GAMES)
def test_pettingzoos_own_tests_pass(game):
    api_test(carnet.rl.env(game, max_steps=150), num_cycles=200)
    seed_test(lambda: carnet.rl.env(game), num_cycles=15)


def test_an_added_game_gets_an_environment_in_which_a_timer_can_end_it(shout):
    api_test(carnet.rl.env(shout), num_cycles=20)
    env = dealt(shout)
    for _ in range(3):
        assert allowed(env) == ["shout", "(wait)"]
        do(env, "(wait)")
    assert (env.match.outcome.reason, env.match.now) == ("silence", 5000)
    assert list(env.rewards.values()) == [1 / 3] * 3


@pytest.mark.parametrize("spec", all_games(), ids=lambda spec: spec.id)
def test_the_mask_is_what_is_legal_and_the_reward_is_the_share_of_the_win(spec):
    rng = np.random.default_rng(1)
    env = dealt(spec.id, players=spec.players[-1], max_steps=400)
    while env.match.outcome is None:
        legal = env.match.legal(seat_to_act(env)) + ["(wait)"] * spec.real_time
        assert sorted(allowed(env)) == sorted(legal)
        do(env, rng.choice(legal))
    outcome = carnet.loads(env.match.dumps()).outcome
    assert [seat for seat, won in enumerate(env.rewards.values()) if won] == outcome.winners
    assert sum(env.rewards.values()) == pytest.approx(spec.team_size * bool(outcome.winners))
    assert env.truncations["player_0"] == (outcome.reason == "stopped")
    assert env.terminations["player_0"] != env.truncations["player_0"]


def test_cards_that_a_seat_cannot_see_do_not_change_its_observation():
    env = dealt("huit", players=3)
    before = [env.observe(agent)["observation"] for agent in env.agents]
    zones = {zone.name: zone.cards for zone in env.match._raw_match.game.table.zones}
    zones["hand/1"][0], zones["stock"][0] = zones["stock"][0], zones["hand/1"][0]
    after = [env.observe(agent)["observation"] for agent in env.agents]
    assert list(map(np.array_equal, before, after)) == [True, False, True]


def test_a_sign_is_seen_by_all_and_a_secret_only_by_its_team():
    env = dealt("kems")
    picker = seat_to_act(env)
    do(env, "secret nose")
    nose, ear = env.words.index("nose"), env.words.index("ear")
    knows = [part(env, seat, "facts/*/words")[nose] for seat in range(4)]
    assert knows == [seat % 2 == picker % 2 for seat in range(4)]
    phases = [part(env, 0, "facts/phase/words")]
    do(env, "secret wink")
    signer = seat_to_act(env)
    do(env, "gesture ear")
    assert all(part(env, seat, f"said/{signer}/words")[ear] for seat in range(4))
    phases.append(part(env, 0, "facts/phase/words"))
    while "top" not in allowed(env):
        do(env, "(wait)")
    do(env, "top")
    phases.append(part(env, 0, "facts/phase/words"))
    assert len({phase.argmax() for phase in phases}) == 3


def test_real_time_goes_a_tick_a_round_and_no_seat_is_always_first():
    env = dealt("snap", tick_ms=100)
    firsts = Counter()
    for tick in range(60):
        firsts[env.agent_selection] += 1
        asked = []
        for _ in range(3):
            assert env.match.now == 100 * tick
            asked.append(env.agent_selection)
            do(env, "(wait)")
        assert sorted(asked) == env.possible_agents
    assert min(firsts[agent] for agent in env.agents) > 10


@pytest.mark.parametrize("action", [-1, 10**6, None, "draw", 1.5, "masked", "(wait)"])
def test_a_forbidden_action_changes_nothing(action):
    env = dealt("huit")
    masked = int(env.last()[0]["action_mask"].argmin())
    action = {"masked": masked, "(wait)": len(env.actions) - 1}.get(action, action)
    before = env.match.dumps(), env.agent_selection
    with pytest.raises(carnet.IllegalAction):
        env.step(action)
    assert (env.match.dumps(), env.agent_selection) == before


def test_a_seed_deals_as_new_does_and_fixes_the_later_deals():
    one = dealt("pige", seed=9, render_mode="ansi")
    assert one.match.dumps() == carnet.new("pige", seed=9).dumps()
    assert "?? ?? ?? ?? ??" in one.render()
    other = pickle.loads(pickle.dumps(one))
    other.reset(seed=9)
    for env in (one, other):
        env.reset()
    assert one.match.dumps() == other.match.dumps() != carnet.new("pige", seed=9).dumps()


# Made by trace.py under release 0.1.0.
RELEASED = {
    "bataille": "eb69a05056b7c9c3",
    "huit": "46b95802e4f9ee4d",
    "kems": "ecddb3767e373d79",
    "menteur": "cce4b2de7da9d95b",
    "pige": "aee7658f18554feb",
    "pouilleux": "4175280f11e7041f",
    "reussite": "f3e8135f66c0637e",
    "snap": "5f051259a2123df4",
}


@pytest.mark.parametrize("game", RELEASED)
def test_a_trained_agent_gets_the_observations_and_masks_of_the_first_release(game):
    assert digest(game) == RELEASED[game]


def future(env, steps=40):
    """What the environment gives from here on, new deals included."""
    given = []
    for _ in range(steps):
        if not env.agents:
            env.reset()
        agent, (seen, *rest) = env.agent_selection, env.last()
        given.append((agent, seen["observation"].tobytes(), bytes(seen["action_mask"]), rest))
        env.step(
            None if rest[1] or rest[2] else env.action_space(agent).sample(seen["action_mask"])
        )
    return given, env.match.dumps()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("steps", [14, 31])
def test_copies_and_pickles_go_on_from_the_same_position_and_apart(game, steps):
    env = dealt(game, max_steps=30)
    for agent in env.agents:
        env.action_space(agent).seed(1)
    future(env, steps)
    copies = [copy.copy(env), copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    assert [future(each) for each in copies] == [future(env)] * 3


def test_an_environment_pickled_by_the_first_release_opens():
    env = pickle.loads(
        b"ccopy_reg\n_reconstructor\n(ccarnet.rl.environment\nCardEnv\nc__builtin__\nobject\nNtR"
        b"(dV_ezpickle_args\n(Vhuit\nI3\n(dVplay_drawn\nI01\nsI250\nI100000\nNts"
        b"V_ezpickle_kwargs\n(dsb."
    )
    env.reset(seed=1)
    assert env.match.dumps() == carnet.new("huit", 3, seed=1, options={"play_drawn": True}).dumps()


def test_misuse_is_named(monkeypatch):
    with pytest.raises(carnet.CarnetError, match="call reset"):
        carnet.rl.env("huit").step(0)
    with pytest.raises(carnet.InvalidSetup, match="tick_ms"):
        carnet.rl.env("snap", tick_ms=0)
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    with pytest.raises(ImportError, match=r"install .*pettingzoo"):
        carnet.rl.env("huit")
