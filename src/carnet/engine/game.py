"""The base class of every game's rules."""

from typing import Any

from mypy_extensions import i64, mypyc_attr

from carnet.engine.cards import NAMES, NONE
from carnet.engine.choices import Choices, is_empty
from carnet.engine.errors import IllegalAction
from carnet.engine.journal import Announcement
from carnet.engine.outcome import Outcome
from carnet.engine.rng import Rng
from carnet.engine.spec import Setup
from carnet.engine.table import Table, Zone


@mypyc_attr(allow_interpreted_subclasses=True)
class Game:
    """A subclass lays out its zones and deals in `__init__`, then answers the questions below.

    There is no current player: any seat with a legal action may act.
    """

    def __init__(self, setup: Setup, listening: bool) -> None:
        self.setup = setup
        self.players = setup.players
        self.table = Table(setup.players, Rng(setup.seed), listening)
        if setup.keeps_last_said:
            self.table.last_said = [Announcement() for _ in range(setup.players)]
        # Whatever the game counts: tricks, turns, flips.
        self.count = 0
        self.outcome: Outcome | None = None
        # (due, timer, seat), the soonest first.
        self.timers: list[tuple[int, int, int]] = []
        self.dealer = setup.dealer
        pack = self.table.pack
        pack.cards = setup.pack.copy()
        pack.cards.reverse()
        if self.dealer == NONE:
            self.dealer = self.draw_dealer()
        if not setup.stacked:
            self.table.rng.shuffle(pack.cards)
        self.table.say("dealer", self.dealer)

    # Methods that a game must write

    def legal(self, seat: int) -> list[int]:
        """The actions open to `seat`. They must not depend on a card that it has not seen."""
        raise NotImplementedError

    def apply(self, seat: int, verb: int, first: int, second: int) -> None:
        """Carry out a legal action."""
        raise NotImplementedError

    def standing(self) -> list[int]:
        """Who wins if the game ends now."""
        raise NotImplementedError

    # Methods that a game may override

    def explain(self, seat: int, verb: int, first: int, second: int) -> IllegalAction:
        """Why an action is not legal, from what `seat` can see."""
        return (
            refusal("not_now", "it cannot be done now")
            if self.legal(seat)
            else self.not_your_turn()
        )

    def losers(self) -> list[int]:
        return []

    def scores(self) -> list[int]:
        return [0] * self.players

    def facts(self) -> dict[str, Any]:
        """What everyone knows besides the cards, ready for JSON."""
        return {}

    def awaited(self) -> list[int]:
        """The seats that the match is waiting for. This is public."""
        return actors_of(self)

    def sole_actor(self) -> int:
        """The seat that can act, if no other can. With NONE, the caller asks every seat."""
        return NONE

    def choices(self, seat: int) -> Choices:
        """A game may state its legal actions here, in another form, and have `legal` list them."""
        return self.legal(seat)

    def is_out(self, seat: int) -> bool:
        """Whether `seat` will never act again."""
        return False

    def spoiled_by_delay(self, seat: int, verb: int, first: int, made_at: int) -> bool:
        """Whether an action that was harmless at `made_at` would be punished now.

        A room that held it back to judge a race then drops it as too late.
        """
        return False

    def draw_dealer(self) -> int:
        return self.table.rng.below(self.players)

    def on_timer(self, timer: int, seat: int) -> None:
        """Called when a timer runs out."""

    # Helpers for games

    def other_seats(self, seat: int) -> int:
        """The other seats as a bit set, for `Every`."""
        one: i64 = 1
        return (one << self.players) - 1 - (one << seat)

    def left_of(self, seat: int) -> int:
        return seat + 1 if seat + 1 < self.players else 0

    def next_holding(self, zones: list[Zone], seat: int) -> int:
        """The first seat to the left of `seat` with cards in its zone, or else `seat`."""
        other = self.left_of(seat)
        while other != seat and not zones[other].cards:
            other = self.left_of(other)
        return other

    def deal(self, zones: list[Zone], each: int = 0) -> None:
        """Deal from the dealer's left: `each` cards a seat, or else the whole pack."""
        pack = self.table.pack
        self.table.deal(pack, zones, self.left_of(self.dealer), each * len(zones) or pack.size())

    def not_your_turn(self) -> IllegalAction:
        awaited = self.awaited()
        if not awaited:
            return refusal("not_now", "it cannot be done now")
        return refusal("not_your_turn", f"it is seat {awaited[0]}'s turn", target=awaited[0])

    def finish(
        self,
        reason: str = "finished",
        winners: list[int] | None = None,
        losers: list[int] | None = None,
    ) -> None:
        """End the game, by its standing unless told otherwise."""
        self.outcome = Outcome(
            self.standing() if winners is None else winners,
            self.losers() if losers is None else losers,
            self.scores(),
            reason,
            {self.setup.spec.counts: self.count},
        )
        self.timers = []
        self.table.say("end", word=reason, seats=self.outcome.winners)

    # Timers, each known by a number of the game's choosing and a seat

    def start_timer(self, timer: int, delay: int, seat: int = NONE) -> None:
        self.cancel_timer(timer, seat)
        due = self.table.now + delay
        position = len([entry for entry in self.timers if entry[0] <= due])
        self.timers.insert(position, (due, timer, seat))

    def cancel_timer(self, timer: int, seat: int = NONE) -> None:
        self.timers = [entry for entry in self.timers if entry[1] != timer or entry[2] != seat]

    def timer_end(self, timer: int, seat: int = NONE) -> int | None:
        for due, running, owner in self.timers:
            if running == timer and owner == seat:
                return due
        return None

    def is_running(self, timer: int, seat: int = NONE) -> bool:
        return self.timer_end(timer, seat) is not None

    def deadline(self) -> int:
        return self.timers[0][0] if self.timers else NONE

    def fire_timer(self) -> None:
        due, timer, seat = self.timers.pop(0)
        self.table.now = due
        self.on_timer(timer, seat)


def actors_of(game: Game) -> list[int]:
    """The seats that have a legal action."""
    sole = game.sole_actor()
    if sole != NONE:
        return [] if is_empty(game.choices(sole)) else [sole]
    return [seat for seat in range(game.players) if game.legal(seat)]


def refusal(code: str, why: str, **details: object) -> IllegalAction:
    """`code` is a key under `refusals` in the catalogues, and `details` its placeholders."""
    return IllegalAction(why, code, details)


def not_in_hand(card: int) -> IllegalAction:
    return refusal("not_in_hand", f"{NAMES[card]} is not in that hand", card=NAMES[card])


def you_are_out() -> IllegalAction:
    return refusal("you_are_out", "that player is out")


def sizes(zones: list[Zone]) -> list[int]:
    return [zone.size() for zone in zones]
