"""Le Menteur: bluff while the pile is small, keep a true card for last, and count the suit."""

from typing import Final

from carnet.bots.bot import Advice, Move
from carnet.bots.levelled_bot import EASY, STRONG, LevelledBot, hand_of, hand_sizes, levels, seat_of
from carnet.engine.cards import NAMES, NONE, SUITS, suit_of
from carnet.engine.journal import Event
from carnet.engine.rng import Rng
from carnet.engine.view import View
from carnet.games.menteur.memory import Memory
from carnet.games.menteur.rules import ACCEPT, ACCUSE
from carnet.games.menteur.strong import Position

_PAUSES_MS: Final = {"accuse": 2400, "lead": 400, "last_card": 800, "out": 1500}
_SMALL_PILE: Final = 4
_FRESH_PLAYS: Final = 80
_FRESH_PLAYS_OF_STRONG: Final = 170
_TIRING_PLAYS: Final = 60


class MenteurBot(LevelledBot):
    def __init__(self, rng: Rng, level: int) -> None:
        super().__init__(rng, level)
        self._memory: Memory | None = None

    def memory(self, view: View) -> Memory:
        if self._memory is None:
            # Only `strong` allows from the start that the others may be playing at random.
            random_odds = 2.0 if self.level == STRONG else 0.0
            self._memory = Memory(seat_of(view), view.players, random_odds)
        return self._memory

    def remember(self, event: Event, view: View) -> None:
        self.memory(view).note(event)

    def pause_after(self, kind: str) -> int:
        return _PAUSES_MS.get(kind, 0)

    def suggest(self, view: View) -> Advice:
        suspect = view.facts["suspect"]
        if ACCUSE in view.actions and self._suspicion(view) > 0.5:
            why = "last_chance" if ACCEPT in view.actions else "suspect"
            return Advice("accuse", why, target=suspect, suit=view.facts["suit"])
        if ACCEPT in view.actions:
            return Advice("accept", "believe", target=suspect)
        return _lay(view, self._urge_to_bluff(view) > 0.5)

    def choose(self, view: View) -> Move | None:
        if ACCUSE in view.actions and self.rng.chance(
            self._suspicion(view) * self._alertness(view)
        ):
            return self.after(view, 1200, "accuse")
        if ACCEPT in view.actions:
            return self.after(view, 1200, "accept")
        return self.after(view, 1100, _lay(view, self.rng.chance(self._urge_to_bluff(view))).action)

    def _suspicion(self, view: View) -> float:
        """How much the bot feels like accusing, from 0 to 1."""
        last_card = ACCEPT in view.actions
        if self.level == EASY:
            return 0.5 if last_card else 0.15
        lie = self.memory(view).lie_odds()
        if last_card:
            return 1.0 if lie > (0.4 if view.out else 0.0) else 0.0
        if self.level == STRONG and not view.out:
            return Position(view, self.memory(view)).urge_to_accuse()
        sizes = hand_sizes(view)
        theirs = sizes[view.facts["suspect"]]
        mine = sizes[seat_of(view)]
        needed = 0.45 if theirs <= 2 and theirs < mine else 0.6 if theirs <= mine else 0.8
        return min(max(0.5 + 2.0 * (lie - needed), 0.04), 0.95)

    def _urge_to_bluff(self, view: View) -> float:
        if self.level == EASY:
            return 0.1
        memory = self.memory(view)
        if self.level == STRONG and not view.out and view.facts["suit"] is not None:
            return Position(view, memory).urge_to_bluff()
        if memory.accusing_odds(_next_seat(view), len(hand_of(view)), 0) > 0.45:
            return 0.05
        true = [card for card in hand_of(view) if SUITS[suit_of(card)] == view.facts["suit"]]
        if len(true) == 1 and len(hand_of(view)) <= 3:
            return 0.8
        return 0.55 if len(view.cards["pile"]) <= _SMALL_PILE else 0.1

    def _alertness(self, view: View) -> float:
        """Bots accuse less over time, so that the match ends; faster once a player is out."""
        fresh = _FRESH_PLAYS_OF_STRONG if self.level == STRONG and not view.out else _FRESH_PLAYS
        freshness = 1.0 - max(view.count - fresh, 0) / _TIRING_PLAYS
        if ACCEPT in view.actions:
            return max(freshness, 0.4)
        return max(freshness * (0.2 if view.out else 1.0), 0.02)


def _next_seat(view: View) -> int:
    sizes = hand_sizes(view)
    seats = [(seat_of(view) + step) % view.players for step in range(1, view.players + 1)]
    return next(seat for seat in seats if sizes[seat])


def _lay(view: View, bluffing: bool) -> Advice:
    suit = NONE if view.facts["suit"] is None else SUITS.index(view.facts["suit"])
    hand = hand_of(view)
    lengths = [len([card for card in hand if suit_of(card) == each]) for each in range(4)]
    true = [card for card in hand if suit_of(card) == suit]
    others = sorted([(lengths[suit_of(card)], card) for card in hand if card not in true])
    if suit == NONE:
        card, why = others[-1][1], "lead"
    elif true and not (bluffing and others):
        card, why = min(true), "truth"
    else:
        card, why = others[0][1], "bluff" if true else "must_lie"
    name = NAMES[card]
    return Advice(f"play {name}", why, card=name, suit=view.facts["suit"] or SUITS[suit_of(card)])


BOTS: Final = levels(MenteurBot)
