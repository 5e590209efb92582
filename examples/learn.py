"""Learns Pige dans le lac from its wins alone, by REINFORCE, against the `normal` bot.

python examples/learn.py [GAMES_TO_LEARN] [GAMES_TO_TEST]
"""

import sys

import numpy as np

import carnet

TABLES = 20
LEARNING_RATE = 0.1

env = carnet.rl.vector("pige", TABLES, players=2, opponents="normal")
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
ASKS = [env.actions.index(f"ask 1 {rank}") for rank in RANKS]
RANK_WORDS = [env.words.index(rank) for rank in RANKS]


def features(seen, heard, asked):
    """For each table and action: how many cards of its rank we hold, and what we remember of it."""
    held = seen[:, env.layout["hand"]].reshape(TABLES, 13, 4).sum(2)
    found = np.zeros((TABLES, len(env.actions), 4))
    found[:, ASKS] = np.stack([held == 2, held == 3, heard, asked], 2)
    return found


def play(weights, seed, rng):
    """A game at each table: the rewards, and the directions that make its choices more likely."""
    rewards, gradients = np.zeros(TABLES), np.zeros((TABLES, len(weights)))
    playing = np.ones(TABLES, bool)
    # An observation has no memory. These are the ranks last spoken of at our seat, and by us.
    heard, asked = np.zeros((2, TABLES, 13))
    seen, info = env.reset(seed=seed)
    while playing.any():
        heard = np.maximum(heard, seen[:, env.layout["said/0/words"]][:, RANK_WORDS])
        found = features(seen, heard, asked)
        chances = np.exp(found @ weights) * info["action_mask"]
        chances /= chances.sum(1, keepdims=True)
        actions = rng.multinomial(1, chances).argmax(1)
        usual = np.einsum("ta,taf->tf", chances, found)
        gradients[playing] += (found[np.arange(TABLES), actions] - usual)[playing]
        asking = actions[:, None] == ASKS
        heard, asked = heard * ~asking, np.maximum(0.9 * asked, asking)
        seen, reward, terminated, truncated, info = env.step(actions)
        # A table that has finished is dealt again. Counting those games would favour short ones.
        rewards[playing] += reward[playing]
        playing &= ~(terminated | truncated)
    return rewards, gradients


def learn(weights, games, rng):
    for seed in range(0, games, TABLES):
        rewards, gradients = play(weights, seed, rng)
        weights += LEARNING_RATE * (rewards - rewards.mean()) @ gradients


def measure(title, weights, games, rng):
    """On deals that the learner has never seen."""
    rewards = np.ravel([play(weights, 10**9 + seed, rng)[0] for seed in range(0, games, TABLES)])
    margin = 1.96 * np.std(rewards, ddof=1) / np.sqrt(len(rewards))
    print(f"{title}: wins {np.mean(rewards):.1%} +/- {margin:.1%} of {len(rewards)} games")


def main(games_to_learn=400, games_to_test=400):
    rng = np.random.default_rng(1)
    weights = np.zeros(4)
    measure("Before", weights, games_to_test, rng)
    learn(weights, games_to_learn, rng)
    measure("After", weights, games_to_test, rng)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
