"""Le 8 américain: follow suit or rank, mind the special cards, and say « Carte ! »."""

from typing import Any, Final

from mypy_extensions import i64

from carnet.engine.actions import CARD, RANK, SUIT, Verbs, action_of
from carnet.engine.cards import (
    EIGHT,
    NAMES,
    NONE,
    RANKS,
    SUITS,
    cards_like,
    name_of,
    rank_of,
    suit_of,
)
from carnet.engine.choices import ActionBuffer, Choices, listed
from carnet.engine.errors import IllegalAction, InvalidSetup
from carnet.engine.game import Game, not_in_hand, refusal, sizes
from carnet.engine.journal import EVERYONE
from carnet.engine.options import Option, Options, Span
from carnet.engine.outcome import lowest
from carnet.engine.spec import GameSpec, Setup

VERBS: Final = Verbs()
PLAY: Final = VERBS.add("play", CARD)
PLAY_EIGHT: Final = VERBS.add("play", CARD, SUIT)
DRAW: Final = VERBS.add("draw")
PASS: Final = VERBS.add("pass")
CARTE: Final = VERBS.add("carte", chore=True)

EFFECTS: Final = {"draw_two": "A", "play_again": "2", "skip": "7", "reverse": "10"}
_CARTE_WAIT: Final = 0


def effect_rank(options: Options, effect: str) -> int:
    return RANK.values.get(options[effect], NONE)


class Huit(Game):
    def __init__(self, setup: Setup, listening: bool) -> None:
        super().__init__(setup, listening)
        options = setup.options
        self.wild: i64 = cards_like(EIGHT, NONE) if options["eight_is_wild"] else 0
        self.aces_add_up: bool = options["aces_add_up"]
        self.play_drawn: bool = options["play_drawn"]
        self.draw_two = effect_rank(options, "draw_two")
        self.play_again = effect_rank(options, "play_again")
        self.skip = effect_rank(options, "skip")
        self.reverse = effect_rank(options, "reverse")
        wait = options["carte_ms"]
        self.carte_ms: list[int] = wait if isinstance(wait, list) else [wait] * self.players
        self.hands = self.table.hands()
        self.stock = self.table.zone("stock")
        self.discard = self.table.zone("discard", EVERYONE)
        self.turn = self.left_of(self.dealer)
        self.direction: i64 = 1
        # Cards to draw for an unpaid ace.
        self.owed = 0
        # With `play_drawn`, the card just drawn, until it is laid or kept.
        self.drawn = NONE
        self.said_carte = False
        self.awaiting_carte = False
        self._actions = ActionBuffer()
        self.deal(self.hands, 8 if self.players < 7 else 40 // self.players)
        self.table.move_all(self.table.pack, self.stock)
        first = self.table.draw(self.stock, self.discard)
        self._follow(first, suit_of(first))
        self.table.say("start", card=first)

    def _follow(self, card: int, suit: int) -> None:
        self.rank = rank_of(card)
        self.suit = suit
        self.following: i64 = cards_like(self.rank, suit) | self.wild

    def fitting(self) -> i64:
        """The cards that may be laid, one bit each."""
        return cards_like(self.draw_two, NONE) if self.owed else self.following

    def sole_actor(self) -> int:
        return self.turn

    def legal(self, seat: int) -> list[int]:
        return listed(self.choices(seat)) if seat == self.turn else []

    def choices(self, seat: int) -> Choices:
        if seat != self.turn:
            return []
        if self.awaiting_carte:
            return [CARTE]
        hand = self.hands[seat].cards
        fitting = self.fitting()
        actions = self._actions
        actions.clear()
        card: i64
        for card in hand if self.drawn == NONE else [self.drawn]:
            if not fitting >> card & 1:
                continue
            if rank_of(card) == EIGHT:
                for suit in range(4):
                    actions.add(action_of(PLAY_EIGHT, card, suit))
            else:
                actions.add(PLAY | card)
        if self.drawn != NONE:
            actions.add(PASS)
        elif self.owed or not actions.size:
            actions.add(DRAW)
        if len(hand) == 2 and not self.said_carte:
            actions.add(CARTE)
        return actions

    def apply(self, seat: int, verb: int, first: int, second: int) -> None:
        if verb == PLAY:
            self._lay(seat, first, suit_of(first))
        elif verb == PLAY_EIGHT:
            self._lay(seat, first, second)
        elif verb == DRAW:
            self._draw(seat)
        elif verb == PASS:
            self.table.say("pass", seat)
            self._pass_turn(1)
        else:
            self._say_carte(seat)

    def _lay(self, seat: int, card: int, suit: int) -> None:
        hand = self.hands[seat]
        self.count += 1
        self.drawn = NONE
        self._follow(card, suit)
        self.table.move(card, hand, self.discard)
        self.table.say("play", seat, card=card)
        if self.rank == EIGHT:
            self.table.say("suit", seat, suit=suit)
        if not hand.cards:
            self.finish()
        elif len(hand.cards) == 1 and not self.said_carte:
            self.awaiting_carte = True
            self.start_timer(_CARTE_WAIT, self.carte_ms[seat])
        else:
            self._take_effect()

    def _say_carte(self, seat: int) -> None:
        self.said_carte = True
        self.table.say("carte", seat)
        if self.awaiting_carte:
            self.cancel_timer(_CARTE_WAIT)
            self._take_effect()

    def on_timer(self, timer: int, seat: int) -> None:
        self.table.say("forgot", self.turn, count=self._take_from_stock(self.turn, 1))
        self._take_effect()

    def _take_effect(self) -> None:
        self.awaiting_carte = False
        rank = self.rank
        if rank == self.draw_two:
            self.owed = self.owed + 2 if self.aces_add_up else 2
            self.table.say("owes", self._seat_after(1), rank=rank, count=self.owed)
        elif rank == self.play_again:
            self.table.say("again", self.turn)
        elif rank == self.skip:
            self.table.say("skipped", self._seat_after(1))
        elif rank == self.reverse:
            self.direction = -self.direction
            self.table.say("reverse", self.turn)
        self._pass_turn(0 if rank == self.play_again else 2 if rank == self.skip else 1)

    def _draw(self, seat: int) -> None:
        self.count += 1
        paying = self.owed > 0
        drawn = self._take_from_stock(seat, self.owed or 1)
        self.table.say("draw" if drawn else "nothing_to_draw", seat, count=drawn)
        self.owed = 0
        self.said_carte = False
        if self.play_drawn and drawn and not paying:
            self.drawn = self.hands[seat].top()
        else:
            self._pass_turn(1)

    def _take_from_stock(self, seat: int, wanted: int) -> int:
        """Returns how many cards there were to take."""
        for taken in range(wanted):
            if not self.stock.cards:
                if self.discard.size() == 1:
                    return taken
                self.table.move_some(self.discard.cards[:-1], self.discard, self.stock)
                self.table.shuffle(self.stock)
                self.table.say("refill")
            self.table.draw(self.stock, self.hands[seat])
        return wanted

    def _seat_after(self, steps: i64) -> int:
        return (self.turn + steps * self.direction) % self.players

    def _pass_turn(self, steps: i64) -> None:
        self.turn = self._seat_after(steps)
        self.drawn = NONE
        self.said_carte = False

    def standing(self) -> list[int]:
        return lowest(sizes(self.hands))

    def facts(self) -> dict[str, Any]:
        return {
            "turn": self.turn,
            "suit": SUITS[self.suit],
            "direction": self.direction,
            "owed": self.owed,
            "has_drawn": self.drawn != NONE,
            "said_carte": self.said_carte,
            "carte_until": self.timer_end(_CARTE_WAIT),
        }

    def explain(self, seat: int, verb: int, first: int, second: int) -> IllegalAction:
        if verb == CARTE:
            if seat == self.turn and self.said_carte:
                return refusal("carte_said", "carte has already been said")
            return refusal("not_carte", "carte is said as one lays one's last card but one")
        if seat != self.turn:
            return self.not_your_turn()
        if self.awaiting_carte:
            return refusal("not_now", "play is waiting for carte")
        if verb == PASS:
            return refusal("no_pass", "pass only keeps a card just drawn, with play_drawn")
        if self.drawn != NONE and (verb == DRAW or first != self.drawn):
            why = "the card just drawn must be laid, or kept with pass"
            return refusal("drawn_or_pass", why, card=name_of(self.drawn))
        if verb == DRAW:
            return refusal("must_play", "one draws only with no card to lay")
        return self._explain_card(seat, first)

    def _explain_card(self, seat: int, card: int) -> IllegalAction:
        if card not in self.hands[seat].cards:
            return not_in_hand(card)
        if self.fitting() >> card & 1:
            if rank_of(card) == EIGHT:
                return refusal("name_a_suit", f"an 8 names a suit, as in 'play {NAMES[card]} S'")
            return refusal("only_eights", "only an 8 names a suit")
        if self.owed:
            rank = RANKS[self.draw_two]
            why = f"the choice is to lay a card of rank {rank} or to draw {self.owed}"
            return refusal("answer_or_pay", why, rank=rank, count=self.owed)
        rank = RANKS[self.rank]
        suit = SUITS[self.suit]
        why = f"the card must be of suit {suit} or of rank {rank}"
        return refusal("does_not_fit", why, suit=suit, rank=rank)


def _effect_option(effect: str) -> Option:
    others = [rank for rank in RANKS if rank not in ("8", EFFECTS[effect])]
    return Option(effect, [EFFECTS[effect], *others, "none"])


def _check_no_rank_twice(options: Options) -> None:
    taken: dict[str, str] = {}
    for effect in EFFECTS:
        rank = options[effect]
        if rank in taken and rank != "none":
            raise InvalidSetup(f"options {taken[rank]} and {effect} cannot both be rank {rank}")
        taken[rank] = effect


GAME: Final = GameSpec(
    "huit",
    Huit,
    number=6,
    age=6,
    verbs=VERBS,
    players=range(2, 11),
    usual_players=3,
    minutes=5,
    counts="turns",
    options=[
        Option("eight_is_wild", [False, True]),
        Option("aces_add_up", [False, True]),
        Option("play_drawn", [False, True]),
        *[_effect_option(effect) for effect in EFFECTS],
        Span("carte_ms", [2000, 1000, 5000, 10_000], 500, 10_000, by_seat=True, patient=6000),
    ],
    check_options=_check_no_rank_twice,
    secret_hands=True,
    skill=True,
    small_children={"eight_is_wild": True, "reverse": "none", "carte_ms": 5000},
)
