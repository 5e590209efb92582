"""Tables of bots and of scripted people, for the tests of this folder."""

from carnet.bots.bot_match import BotMatch
from carnet.bots.seated_bot import SeatedBot
from carnet.engine.cards import NAMES, NONE
from carnet.engine.journal import events_seen
from carnet.engine.raw_match import RawMatch
from carnet.engine.spec import Setup
from carnet.games import all_games, find_game, make_bot

LEVELS = ["easy", "normal", "strong"]
GAMES = [spec.id for spec in all_games()]
MOST_STEPS = 200_000


def deal(game, players=None, seed=0, options=None, deck=None):
    spec = find_game(game)
    return RawMatch(Setup(spec, players or spec.usual_players, seed, options, 0, deck), True)


def seat_bots(raw_match, level, seed=0):
    setup = raw_match.setup
    bots = [make_bot(setup.spec.id, level, seed, seat) for seat in range(setup.players)]
    return BotMatch(raw_match, bots)


def stacked(game, players, top):
    """The game's pack, starting with the cards of `top`."""
    first = top.split()
    pack = [NAMES[card] for card in deal(game, players).setup.pack]
    return first + [card for card in pack if card not in first]


def heard(raw_match, seat, kind):
    events = events_seen(raw_match.game.table.journal, seat)
    return [event for event in events if event["type"] == kind]


class OneBot:
    """A table with one bot, where the test plays the other seats."""

    def __init__(self, raw_match, seat, level="normal", seed=0, people=()):
        self.raw_match = raw_match
        self.seated_bot = SeatedBot(
            raw_match, seat, make_bot(raw_match.setup.spec.id, level, seed, seat)
        )
        self.seated_bot.bot.meet(list(people))

    @property
    def now(self):
        return self.raw_match.game.table.now

    def play(self, seat, text):
        action = self.raw_match.setup.spec.verbs.parse(text)
        self.raw_match.check(seat, action)
        self.raw_match.apply(seat, action)

    def wait(self, duration):
        raw_match, seated_bot = self.raw_match, self.seated_bot
        end = self.now + duration
        while raw_match.game.outcome is None:
            seated_bot.think()
            due = min(
                time for time in [seated_bot.due, raw_match.game.deadline(), end] if time != NONE
            )
            raw_match.run_to(due)
            if due == seated_bot.due:
                action = seated_bot.take()
                if action != NONE:
                    raw_match.apply(seated_bot.seat, action)
            elif due == end:
                return

    def moves(self, verb=""):
        """The bot's moves that start so, as (time, text)."""
        text = self.raw_match.setup.spec.verbs.text
        own = [
            (at, text(code))
            for at, seat, code in self.raw_match.moves
            if seat == self.seated_bot.seat
        ]
        return [(at, action) for at, action in own if action.startswith(verb)]
