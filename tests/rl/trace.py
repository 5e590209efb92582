"""Digests of all that the PettingZoo environment gives in seeded games. Prints them if run."""

import hashlib
import json
from random import Random

import numpy as np

import carnet

TABLES = {
    "bataille": 2,
    "huit": 4,
    "kems": 4,
    "menteur": 3,
    "pige": 4,
    "pouilleux": 5,
    "reussite": 1,
    "snap": 3,
}


def digest(game, seeds=(3, None), max_steps=150):
    env, rng = carnet.rl.env(game, TABLES[game], max_steps=max_steps), Random(1)
    layout = {name: (part.start, part.stop) for name, part in env.layout.items()}
    found = hashlib.sha256(json.dumps([env.actions, env.words, layout]).encode())
    for seed in seeds:
        env.reset(seed=seed)
        for agent in env.agent_iter():
            seen, *rest = env.last()
            found.update(json.dumps([agent, *rest]).encode())
            # A lost réussite has since come to say which cards were misplaced.
            if not (game == "reussite" and env.terminations[agent]):
                found.update(seen["observation"].astype("<f4").tobytes())
            found.update(bytes(seen["action_mask"]))
            legal = np.flatnonzero(seen["action_mask"])
            env.step(legal[int(rng.random() * len(legal))] if len(legal) else None)
    return found.hexdigest()[:16]


if __name__ == "__main__":
    print(json.dumps({game: digest(game) for game in TABLES}, indent=4))
