"""One bot, or one team, against a table of another, on paired deals."""

import statistics

from carnet.bots.bot import BotMaker
from carnet.bots.bot_match import BotMatch
from carnet.engine.raw_match import RawMatch
from carnet.engine.rng import Rng
from carnet.engine.spec import Setup
from carnet.games import find_game

# The bots are fitted on seeds below this one, and measured on those from it.
FIRST_SEED = 1_000_000
# In Menteur, what follows the first player out cannot change the winner.
WINNER_ONLY: dict[str, dict[str, object]] = {"menteur": {"ending": "first_out"}}
# A game that a player holds up for ever is stopped, and its standing decides.
MOST_STEPS = 20_000


def new_match(game: str, makers: list[BotMaker], seed: int, options: object = None) -> BotMatch:
    raw_match = RawMatch(Setup(find_game(game), len(makers), seed, options, dealer=0), True)
    return BotMatch(raw_match, [make(Rng(seed, seat + 1)) for seat, make in enumerate(makers)])


class Duel:
    def __init__(self, game: str, players: int, options: dict[str, object] | None = None) -> None:
        self.game = game
        self.players = players
        self.options = {**WINNER_ONLY.get(game, {}), **(options or {})}
        self.sides = players // find_game(game).team_size

    def share(self, one: BotMaker, others: BotMaker, seed: int) -> float:
        """The deal is played with the one in each seat, or team. A tie splits the win."""
        won = 0.0
        for side in range(self.sides):
            seats = [one if seat % self.sides == side else others for seat in range(self.players)]
            winners = new_match(self.game, seats, seed, self.options).play_out(MOST_STEPS).winners
            won += sum(seat % self.sides == side for seat in winners) / len(winners)
        return won / self.sides


def margin(shares: list[float]) -> float:
    """Half of a 95 % interval. With no spread at all, the rule of three gives the bound."""
    return 1.96 * statistics.stdev(shares) / len(shares) ** 0.5 or 3 / len(shares)


def percent(shares: list[float]) -> str:
    return f"{100 * statistics.mean(shares):.1f} % ± {100 * margin(shares):.1f}"
