"""Le Menteur: count the suit, learn who lies and who accuses, and keep a true card for last."""

from typing import Final

from carnet.bots.bot import Advice, Move
from carnet.bots.levelled_bot import LevelledBot, hand_of, levels, seat_of
from carnet.bots.policy import Features, Policy
from carnet.engine.cards import NAMES, SUITS, suit_of
from carnet.engine.journal import Event
from carnet.engine.rng import Rng
from carnet.engine.view import View
from carnet.games.menteur.memory import Memory
from carnet.games.menteur.rules import ACCEPT, ACCUSE
from carnet.games.menteur.strong import ACCUSATION, BLUFF, PLAIN, Position, leads
from carnet.games.menteur.weights import WEIGHTS

_PAUSES_MS: Final = {"accuse": 2400, "lead": 400, "last_card": 800, "out": 1500}
# By level: the share of turns on which the bot thinks. On the others it follows a hunch.
_THINKS: Final = [0.0, 0.5, 1.0]
_HUNCH_ACCUSES: Final = 0.15
_HUNCH_BLUFFS: Final = 0.1
_LIKELY: Final = 0.8
_SURE: Final = 0.999
# Once the winner is known, bots seldom accuse, so that nobody waits long for the end.
_ACCUSES_FOR_SECOND_PLACE: Final = 0.2
_FRESH_PLAYS: Final = 80
_TIRING_PLAYS: Final = 60
# By level. Careful bots would play for ever, so after so many cards they only follow hunches.
_CAREFUL_PLAYS: Final = [-1, 110, 300]


class MenteurBot(LevelledBot):
    def __init__(self, rng: Rng, level: int) -> None:
        super().__init__(rng, level)
        self.policy = Policy(WEIGHTS)
        self._memory: Memory | None = None

    def memory(self, view: View) -> Memory:
        if self._memory is None:
            self._memory = Memory(seat_of(view), view.players)
        return self._memory

    def remember(self, event: Event, view: View) -> None:
        self.memory(view).note(event)

    def pause_after(self, kind: str) -> int:
        return _PAUSES_MS.get(kind, 0)

    def suggest(self, view: View) -> Advice:
        suspect, suit = view.facts["suspect"], view.facts["suit"]
        if ACCEPT in view.actions:
            if self._doubts_last_card(view):
                return Advice("accuse", "last_chance", target=suspect, suit=suit)
            return Advice("accept", "believe", target=suspect)
        memory = self.memory(view)
        lie = memory.claim().lie_odds if ACCUSE in view.actions else 0.0
        if suit is None:
            choice = PLAIN
        elif view.out:
            choice = ACCUSATION if lie > _LIKELY else self._lay_for_second_place(view)
        else:
            options = self._options(view)
            # A hint gives its reason, so it accuses only a likely lie, and always a sure one.
            if lie <= 0.5:
                options.pop(ACCUSATION, None)
            choice = list(options)[self.policy.best(list(options.values()), view.players)]
            if lie > _SURE and ACCUSATION in options:
                choice = ACCUSATION
        if choice != ACCUSATION:
            return _lay(view, choice)
        why = "suspect" if memory.claim().true_cards < 0.5 else "fibbing"
        return Advice("accuse", why, target=suspect, suit=suit)

    def choose(self, view: View) -> Move | None:
        careful = view.count <= _CAREFUL_PLAYS[self.level]
        if ACCEPT in view.actions:
            if not careful:
                doubts = self.rng.chance(0.5 * max(_freshness(view), 0.4))
            else:
                doubts = self._doubts_last_card(view)
            return self.after(view, 1200, "accuse" if doubts else "accept")
        thinks = _THINKS[self.level] if careful else 0.0
        choice = self._think(view) if self.rng.chance(thinks) else self._hunch(view)
        if choice == ACCUSATION:
            return self.after(view, 1200, "accuse")
        return self.after(view, 1100, _lay(view, choice).action)

    def _doubts_last_card(self, view: View) -> bool:
        """To accept the first last card is to lose."""
        return not view.out or self.memory(view).claim().lie_odds > 0.4

    def _options(self, view: View) -> dict[str, Features]:
        if view.facts["suit"] is None:
            return leads(self.memory(view))
        pile = len(view.cards["pile"])
        return Position(self.memory(view), pile, view.facts["plays_left"]).options()

    def _lay_for_second_place(self, view: View) -> str:
        memory = self.memory(view)
        last_true = view.facts["suit"] is not None and memory.suits[memory.seat][memory.suit] == 1
        return BLUFF if last_true else PLAIN

    def _think(self, view: View) -> str:
        if view.out:
            doubts = ACCUSE in view.actions and self.memory(view).claim().lie_odds > _LIKELY
            if doubts and self.rng.chance(_alertness(view)):
                return ACCUSATION
            return self._lay_for_second_place(view)
        options = self._options(view)
        return list(options)[self.policy.pick(list(options.values()), view.players, self.rng)]

    def _hunch(self, view: View) -> str:
        if ACCUSE in view.actions and self.rng.chance(_HUNCH_ACCUSES * _alertness(view)):
            return ACCUSATION
        return BLUFF if self.rng.chance(_HUNCH_BLUFFS) else PLAIN


def _freshness(view: View) -> float:
    return 1.0 - max(view.count - _FRESH_PLAYS, 0) / _TIRING_PLAYS


def _alertness(view: View) -> float:
    """Hunches, and accusations for second place, grow rare as a match goes on, so that it ends."""
    return max(_freshness(view) * (_ACCUSES_FOR_SECOND_PLACE if view.out else 1.0), 0.02)


def _lay(view: View, choice: str) -> Advice:
    """Lead from the suit chosen or else the longest, and lie from the shortest."""
    suits: list[list[int]] = [[], [], [], []]
    for card in hand_of(view):
        suits[suit_of(card)].append(card)
    suit: str | None = view.facts["suit"]
    true = [] if suit is None else suits.pop(SUITS.index(suit))
    others = sorted([(len(cards), max(cards)) for cards in suits if cards])
    if suit is None:
        card, why = max(suits[SUITS.index(choice)]) if choice in SUITS else others[-1][1], "lead"
    elif true and not (choice == BLUFF and others):
        card, why = min(true), "truth"
    else:
        card, why = others[0][1], "bluff" if true else "must_lie"
    name = NAMES[card]
    return Advice(f"play {name}", why, card=name, suit=suit or SUITS[suit_of(card)])


BOTS: Final = levels(MenteurBot)
