"""Prints what the installed engine does, for test_compiled.py to compare two builds."""

import json
from random import Random

import carnet
from carnet.bots.bot_match import BotMatch
from carnet.games import all_games, bots_of, make_bot
from tests.engine.bad_inputs import every_bad_input
from tests.engine.random_play import any_action, play_randomly


class Chatty(carnet.Bot):
    """A user's bot, in plain Python, that uses each thing a bot can."""

    heard = 0

    def observe(self, event):
        self.heard += 1

    def act(self, view):
        return carnet.Move(self.rng.choice(view.legal), 500 + self.heard % 500)


def by_hand(spec, players):
    rng = Random(players)
    match = carnet.new(spec.id, players, seed=2**70 + players)
    refusals = []
    for _ in range(15):
        try:
            play_randomly(match, rng, 8).play(rng.randrange(players), any_action(spec.id, rng))
        except carnet.IllegalAction as error:
            refusals.append([str(error), error.code, error.details])
    return [match.dumps(), match.view(0).to_dict(), match.events(0), refusals]


def by_bots(spec, bot):
    match = carnet.new(spec.id, seed=5)
    bots = [make_bot(spec.id, bot, 5, seat) for seat in range(match.players)]
    bot_match = BotMatch(match._raw_match, bots)
    # A bot that searches is slow, so this is only the opening.
    for _ in range(25):
        if not match.outcome:
            bot_match.step()
    return match.dumps()


def message_of(mistake):
    try:
        mistake()
    except carnet.CarnetError as error:
        return f"{type(error).__name__}: {error}"
    return None


def main():
    carnet.add_game("examples.levee")
    report = {"compiled": carnet.COMPILED, "errors": [message_of(m) for m in every_bad_input()]}
    for spec in all_games():
        for players in (spec.players[0], spec.players[-1]):
            report[f"{spec.id} for {players}"] = by_hand(spec, players)
        for level, bot in {**bots_of(spec.id), "plain Python": Chatty}.items():
            report[f"{spec.id} by {level}"] = by_bots(spec, bot)
        report[f"{spec.id} in a simulation"] = carnet.simulate(spec.id, 3, seed=5).to_dict()
    print(json.dumps(report))


if __name__ == "__main__":
    main()
