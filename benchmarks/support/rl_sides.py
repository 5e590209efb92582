"""One timed run of one learning loop, in a process of its own: rl_sides.py SIDE GAME STEPS SEED.

It prints the observed steps per CPU second. Each has an observation and a mask, and its action is
chosen at random. Imports, making the environment and a warm-up are not timed.
"""

import random
import sys
import time
from functools import partial

import numpy as np

PLAYERS = 4
TABLES = 256


def pettingzoo(game, seed):
    import carnet

    env, choice = carnet.rl.env(game, PLAYERS), random.Random(seed).choice
    env.reset(seed=seed)

    def play():
        steps = 0
        env.reset()
        for _ in env.agent_iter():
            seen, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                env.step(choice(seen["action_mask"].nonzero()[0].tolist()))
                steps += 1
        return steps

    return play


def vector(game, seed):
    import carnet

    env = carnet.rl.vector(game, TABLES, PLAYERS, opponents="random")
    rng, width = np.random.default_rng(seed), len(env.actions)
    _, info = env.reset(seed=seed)

    def play():
        nonlocal info
        # A table that has ended is only dealt again: that is timed, but is no step of the learner.
        steps = TABLES - np.count_nonzero(info.get("_outcome", 0))
        legal = np.flatnonzero(info["action_mask"].view(bool))
        counts = np.bincount(legal // width)
        *_, info = env.step(legal[counts.cumsum() - 1 - rng.integers(counts)] % width)
        return steps

    return play


def open_spiel(observed, name, seed):
    import pyspiel
    from open_spiel.python.observation import make_observation

    special = {"use_special_cards": True} if name == "crazy_eights" else {}
    game = pyspiel.load_game(name, {"players": PLAYERS, **special})
    # It fills one NumPy array in place, which is faster than `state.observation_tensor()`.
    observation, choice = make_observation(game), random.Random(seed).choice

    def play():
        steps, state = 0, game.new_initial_state()
        while not state.is_terminal():
            player = state.current_player()
            if player in observed:
                observation.set_from(state, player)
                state.legal_actions_mask()
                steps += 1
            state.apply_action(choice(state.legal_actions()))
        return steps

    return play


def rate(play, least):
    began, steps = time.process_time(), 0
    while steps < least:
        steps += play()
    return steps / (time.process_time() - began)


SIDES = {
    "pettingzoo": pettingzoo,
    "vector": vector,
    "open_spiel_all": partial(open_spiel, set(range(PLAYERS))),
    "open_spiel_one": partial(open_spiel, {0}),
}

if __name__ == "__main__":
    loop, wanted = SIDES[sys.argv[1]](sys.argv[2], int(sys.argv[4])), int(sys.argv[3])
    rate(loop, wanted // 10)
    print(rate(loop, wanted))
