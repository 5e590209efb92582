"""One timed run of one side, in a process of its own: sides.py SIDE GAME GAMES SEED.

It prints decisions per CPU second. Each side imports only its own library, since the peers have
their own environment. Imports, a warm-up and the counting of a peer's decisions are not timed.
"""

import contextlib
import io
import json
import random
import sys
import time

PLAYERS = 4


def carnet(game, games, seed):
    from carnet.cli import main

    arguments = f"--games {games} --players {PLAYERS} --bots random --seed {seed} --jobs 1 --json"
    with contextlib.redirect_stdout(io.StringIO()) as output:
        began = time.process_time()
        main(["simulate", game, *arguments.split()], standalone_mode=False)
        seconds = time.process_time() - began
    # Turns, or asks. « Carte ! » and fishing take us time as well, but hold no decision.
    [count] = json.loads(output.getvalue())["counts"].values()
    return count["mean"] * games / seconds


def open_spiel(name, games, seed):
    import pyspiel

    special = {"use_special_cards": True} if name == "crazy_eights" else {}
    game = pyspiel.load_game(name, {"players": PLAYERS, **special})

    def play():
        bots = [pyspiel.make_uniform_random_bot(seat, seed + seat) for seat in range(PLAYERS)]
        for number in range(games):
            state = game.new_initial_state()
            pyspiel.evaluate_bots(state, bots, seed + number)
            yield state

    began = time.process_time()
    for _ in play():
        pass
    seconds = time.process_time() - began
    # The same games again. Chance is a player with a negative number.
    return sum(move.player >= 0 for state in play() for move in state.full_history()) / seconds


def rlcard(how, games, seed):
    """`step` is the game's own interface. `round` goes under it, and builds no state at all."""
    from rlcard.games.uno.game import UnoGame

    game, choice, decisions = UnoGame(num_players=PLAYERS), random.Random(seed).choice, 0
    game.np_random.seed(seed)
    began = time.process_time()
    for _ in range(games):
        state, _ = game.init_game()
        while not game.is_over():
            if how == "step":
                state, _ = game.step(choice(state["legal_actions"]))
            else:
                game.round.proceed_round(game.players, choice(game.get_legal_actions()))
            decisions += 1
    return decisions / (time.process_time() - began)


if __name__ == "__main__":
    side = {"carnet": carnet, "open_spiel": open_spiel, "rlcard": rlcard}[sys.argv[1]]
    side(sys.argv[2], 20, 0)
    print(side(sys.argv[2], int(sys.argv[3]), int(sys.argv[4])))
