"""Learns Le Menteur from its wins alone, by REINFORCE on a linear policy, against `random`.

python examples/learn.py [GAMES_TO_LEARN] [GAMES_TO_TEST]
"""

import sys

import numpy as np

import carnet

env = carnet.rl.env("menteur", players=2)
# All that the learner looks at: its own cards, and the suit to follow.
LOOKS_AT = np.r_[env.layout["hand"], env.layout["facts/suit/words"]]
LEARNING_RATE = 0.05


def play(weights, seat, seed, rng):
    """One game. Returns the reward, and the direction that makes its choices more likely."""
    gradient = np.zeros_like(weights)
    env.reset(seed=seed)
    while True:
        seen, _, over, cut_short, _ = env.last()
        if over or cut_short:
            return env.rewards[f"player_{seat}"], gradient
        legal = np.flatnonzero(seen["action_mask"])
        if env.agent_selection != f"player_{seat}":
            env.step(legal[rng.integers(len(legal))])
            continue
        features = np.append(seen["observation"][LOOKS_AT], 1)
        scores = weights[legal] @ features
        chances = np.exp(scores - scores.max())
        chances /= chances.sum()
        choice = rng.choice(len(legal), p=chances)
        gradient[legal] -= np.outer(chances, features)
        gradient[legal[choice]] += features
        env.step(legal[choice])


def learn(weights, games, rng):
    usual = 0.5
    for game in range(games):
        reward, gradient = play(weights, game % 2, game, rng)
        weights += LEARNING_RATE * (reward - usual) * gradient
        usual += (reward - usual) / 20


def measure(title, weights, games, rng):
    """On deals that the learner has never seen."""
    rewards = [play(weights, game % 2, 10**9 + game, rng)[0] for game in range(games)]
    margin = 1.96 * np.std(rewards, ddof=1) / np.sqrt(games)
    print(f"{title}: wins {np.mean(rewards):.1%} +/- {margin:.1%} of {games} games")


def main(games_to_learn=150, games_to_test=500):
    rng = np.random.default_rng(1)
    weights = np.zeros((len(env.actions), len(LOOKS_AT) + 1))
    measure("Before", weights, games_to_test, rng)
    learn(weights, games_to_learn, rng)
    measure("After", weights, games_to_test, rng)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
