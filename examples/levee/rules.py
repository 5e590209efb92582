"""La Levée, a toy game and a template: each lays a card, and the highest takes the trick."""

from carnet.engine.actions import CARD, Verbs
from carnet.engine.cards import rank_of
from carnet.engine.game import Game, not_in_hand
from carnet.engine.journal import EVERYONE
from carnet.engine.options import Option
from carnet.engine.outcome import highest
from carnet.engine.spec import GameSpec

VERBS = Verbs()
PLAY = VERBS.add("play", CARD)


class Levee(Game):
    def __init__(self, setup, listening):
        super().__init__(setup, listening)
        self.hands = self.table.hands()
        self.stock = self.table.zone("stock")
        self.trick = self.table.zone("trick", EVERYONE)
        self.won = self.table.zone_each("won")
        self.turn = self.left_of(self.dealer)
        self.deal(self.hands, setup.options["each"])
        self.table.move_all(self.table.pack, self.stock)

    def legal(self, seat):
        return [PLAY | card for card in self.hands[seat].cards] if seat == self.turn else []

    def apply(self, seat, verb, first, second):
        self.table.move(first, self.hands[seat], self.trick)
        self.table.say("play", seat, card=first)
        self.turn = self.left_of(seat)
        if self.trick.size() == self.players:
            self._take_trick()

    def _take_trick(self):
        # The turn is back with the leader. Of equal ranks, the first laid wins.
        best = highest([rank_of(card) for card in self.trick.cards])[0]
        self.turn = (self.turn + best) % self.players
        self.table.say("take", self.turn)
        self.table.move_all(self.trick, self.won[self.turn])
        self.count += 1
        if not self.hands[self.turn].cards:
            self.finish()

    def scores(self):
        return [won.size() // self.players for won in self.won]

    def standing(self):
        return highest(self.scores())

    def explain(self, seat, verb, first, second):
        return not_in_hand(first) if seat == self.turn else self.not_your_turn()


GAME = GameSpec(
    "levee",
    Levee,
    verbs=VERBS,
    players=range(2, 5),
    counts="tricks",
    options=[Option("each", [3, 5])],
    secret_hands=True,
)
