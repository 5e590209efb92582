"""Tables of bots and of scripted people, for the tests of this folder."""

from carnet.bots.driver import Driver
from carnet.bots.pilot import Pilot
from carnet.engine.cards import NAMES, NONE
from carnet.engine.journal import witnessed
from carnet.engine.referee import Referee
from carnet.engine.spec import Setup
from carnet.games import all_games, find_game, make_bot

LEVELS = ["easy", "normal", "strong"]
GAMES = [spec.id for spec in all_games()]
MOST_STEPS = 200_000


def deal(game, players=None, seed=0, options=None, deck=None):
    spec = find_game(game)
    return Referee(Setup(spec, players or spec.usual_players, seed, options, 0, deck), True)


def seat_bots(referee, level, seed=0):
    setup = referee.setup
    bots = [make_bot(setup.spec.id, level, seed, seat) for seat in range(setup.players)]
    return Driver(referee, bots)


def stacked(game, players, top):
    """The game's pack, starting with the cards of `top`."""
    first = top.split()
    pack = [NAMES[card] for card in deal(game, players).setup.pack]
    return first + [card for card in pack if card not in first]


def heard(referee, seat, kind):
    events = witnessed(referee.game.table.journal, seat)
    return [event for event in events if event["type"] == kind]


class OneBot:
    """A table with one bot, where the test plays the other seats."""

    def __init__(self, referee, seat, level="normal", seed=0, people=()):
        self.referee = referee
        self.pilot = Pilot(referee, seat, make_bot(referee.setup.spec.id, level, seed, seat))
        self.pilot.bot.meet(list(people))

    @property
    def now(self):
        return self.referee.game.table.now

    def play(self, seat, text):
        action = self.referee.setup.spec.verbs.parse(text)
        self.referee.check(seat, action)
        self.referee.apply(seat, action)

    def wait(self, duration):
        referee, pilot = self.referee, self.pilot
        end = self.now + duration
        while referee.game.outcome is None:
            pilot.think()
            due = min(time for time in [pilot.due, referee.game.deadline(), end] if time != NONE)
            referee.run_to(due)
            if due == pilot.due:
                action = pilot.take()
                if action != NONE:
                    referee.apply(pilot.seat, action)
            elif due == end:
                return

    def moves(self, verb=""):
        """The bot's moves that start so, as (time, text)."""
        text = self.referee.setup.spec.verbs.text
        own = [(at, text(code)) for at, seat, code in self.referee.moves if seat == self.pilot.seat]
        return [(at, action) for at, action in own if action.startswith(verb)]
