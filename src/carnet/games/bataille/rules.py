"""La Bataille: the highest card takes the trick."""

from typing import Any, Final

from carnet.engine.actions import NUMBER, Verbs
from carnet.engine.cards import ACE, NAMES, NONE, pack_of, rank_of
from carnet.engine.errors import IllegalAction, InvalidSetup
from carnet.engine.game import Game, refusal, sizes, you_are_out
from carnet.engine.options import Judges, Option, Options
from carnet.engine.outcome import highest
from carnet.engine.spec import GameSpec, Setup
from carnet.engine.table import Zone

VERBS: Final = Verbs()
FLIP: Final = VERBS.add("flip")
TAKE: Final = VERBS.add("take", NUMBER, option="judges")
TIE: Final = VERBS.add("tie", option="judges")

NUMBER_PACKS: Final = (12, 24, 40)


class Bataille(Game):
    def __init__(self, setup: Setup, listening: bool) -> None:
        # The cut for the dealer compares cards too.
        self.numbers = setup.options["pack"] in NUMBER_PACKS
        super().__init__(setup, listening)
        self.face_down: int = setup.options["face_down"]
        self.pickup: str = setup.options["pickup"]
        self.one_pass = setup.options["ending"] == "one_pass"
        self.judges: list[int] = setup.options["judges"]
        self.packets = self.table.zone_each("packet")
        self.laid = self.table.zone_each("laid")
        self.won: list[Zone] = self.table.zone_each("won") if self.one_pass else []
        self.order = [(self.dealer + 1 + place) % self.players for place in range(self.players)]
        # Those who may still win this trick, in the order that they lay.
        self.contenders = self.order
        self.in_trick = self.players
        # NONE while the table waits for a judge.
        self.turn = self.order[0]
        # Face-down cards that each contender still has to lay in this bataille.
        self.to_hide = 0
        self.positions: set[bytes] = set()
        if self.one_pass:
            self.deal(self.packets, self.table.pack.size() // self.players)
            self.table.move_all(self.table.pack, self.table.zone("stock"))
        else:
            self.deal(self.packets)
            self._end_if_repeated()

    def value_of(self, card: int) -> int:
        """2 to 14, or 1 for the ace of a number pack."""
        return 1 if self.numbers and rank_of(card) == ACE else rank_of(card) + 2

    def draw_dealer(self) -> int:
        pack = self.table.pack.cards
        while True:
            self.table.rng.shuffle(pack)
            for seat in range(self.players):
                self._say_card("cut", seat, pack[seat])
            best = highest([self.value_of(card) for card in pack[: self.players]])
            if len(best) == 1:
                return best[0]

    def sole_actor(self) -> int:
        return self.turn

    def legal(self, seat: int) -> list[int]:
        if self.turn != NONE:
            return [FLIP] if seat == self.turn else []
        if seat not in self.judges:
            return []
        best = self._highest()
        return [TIE] if len(best) > 1 else [TAKE | best[0]]

    def apply(self, seat: int, verb: int, first: int, second: int) -> None:
        if verb == FLIP:
            self._flip(seat)
        else:
            self.table.say("judge", seat)
            self._compare()

    def _flip(self, seat: int) -> None:
        contenders = self.contenders
        if seat == contenders[0] and not self.laid[seat].cards:
            self.count += 1
        face_up = self.to_hide == 0
        card = self.table.draw(self.packets[seat], self.laid[seat], face_up)
        if face_up:
            self._say_card("flip", seat, card)
        else:
            self.table.say("hide", seat)
        if seat != contenders[-1]:
            self.turn = contenders[contenders.index(seat) + 1]
        elif not face_up:
            self.turn = contenders[0]
            self.to_hide -= 1
        elif self.judges:
            self.turn = NONE
        else:
            self._compare()

    def _say_card(self, kind: str, seat: int, card: int) -> None:
        """A card of a number pack is called by its number."""
        if self.numbers:
            self.table.say(kind, seat, card=card, count=self.value_of(card), word="number")
        else:
            self.table.say(kind, seat, card=card)

    def _highest(self) -> list[int]:
        values = [self.value_of(self.laid[seat].top()) for seat in self.contenders]
        return [self.contenders[place] for place in highest(values)]

    def _compare(self) -> None:
        self.turn = self.contenders[0]
        best = self._highest()
        if len(best) == 1:
            self._take(best[0])
        else:
            self._bataille(best)

    def _bataille(self, tied: list[int]) -> None:
        short = [seat for seat in sorted(tied) if self.packets[seat].size() <= self.face_down]
        if short and self.one_pass:
            self._share(short)
            return
        card = self.laid[tied[0]].top()
        self.table.say(
            "bataille",
            rank=rank_of(card),
            count=self.value_of(card) if self.numbers else NONE,
            word="number" if self.numbers else None,
            seats=sorted(tied) if self.players > 2 else None,
        )
        self.to_hide = self.face_down
        if len(short) == len(tied) and self.in_trick > 2:
            short.remove(tied[highest([self.packets[seat].size() for seat in tied])[0]])
        for seat in short:
            self.table.say("short", seat)
        if short and self.in_trick == 2:
            self.finish()
            return
        for seat in short:
            self.table.move_all(self.packets[seat], self.laid[seat])
        self.contenders = [seat for seat in tied if seat not in short]
        self.turn = self.contenders[0]
        if len(self.contenders) == 1:
            self._take(self.turn)

    def _take(self, winner: int) -> None:
        self._turn_up_pot()
        self.table.say("take", winner, card=self.laid[winner].top(), count=sum(sizes(self.laid)))
        target = self.won[winner] if self.one_pass else self.packets[winner]
        self.table.put_under(self.laid, target, self._pickup_order(winner))
        self._next_trick()

    def _share(self, short: list[int]) -> None:
        self._turn_up_pot()
        self.table.say("share", seats=short)
        for seat in range(self.players):
            self.table.move_all(self.laid[seat], self.won[seat])
        self._next_trick()

    def _turn_up_pot(self) -> None:
        for laid in self.laid:
            if laid.size() > 1:
                self.table.turn_up(laid)

    def _next_trick(self) -> None:
        self.to_hide = 0
        self.contenders = [seat for seat in self.order if self.packets[seat].cards]
        self.in_trick = len(self.contenders)
        if self.in_trick > 1:
            self.turn = self.contenders[0]
            self._end_if_repeated()
            return
        if self.one_pass:
            for seat in self.contenders:
                self.table.move_all(self.packets[seat], self.won[seat])
        self.finish()

    def _pickup_order(self, winner: int) -> list[int] | None:
        if self.pickup == "random":
            return None
        won = self.laid[winner].cards
        lost = self.laid[1 - winner].cards
        if self.pickup == "winner_first":
            return won + lost
        if self.pickup == "loser_first":
            return lost + won
        if self.pickup == "as_played":
            return _interleave(self.laid[1 - self.dealer].cards, self.laid[self.dealer].cards)
        return _interleave(won[::-1], lost[::-1])

    def _end_if_repeated(self) -> None:
        if self.pickup == "random":
            return
        position = bytes([*self.packets[0].cards, 255, *self.packets[1].cards])
        if position in self.positions:
            self.finish("cycle", winners=[0, 1])
        self.positions.add(position)

    def standing(self) -> list[int]:
        held = [self.packets[seat].size() + self.laid[seat].size() for seat in range(self.players)]
        return highest([cards + won for cards, won in zip(held, self.scores(), strict=True)])

    def scores(self) -> list[int]:
        return sizes(self.won) if self.one_pass else [0] * self.players

    def is_out(self, seat: int) -> bool:
        """A judge who is out still judges."""
        return self.players > 2 and not self.packets[seat].cards and not self.laid[seat].cards

    def facts(self) -> dict[str, Any]:
        facts: dict[str, Any] = {
            "turn": None if self.turn == NONE else self.turn,
            "to_hide": self.to_hide,
        }
        # The booklet's game keeps its two facts, on which trained agents depend.
        if self.players > 2 or self.judges:
            facts["contenders"] = sorted(self.contenders)
        return facts

    def explain(self, seat: int, verb: int, first: int, second: int) -> IllegalAction:
        if verb == FLIP and self.is_out(seat):
            return you_are_out()
        if verb == FLIP and self.turn == NONE:
            return refusal("judge_first", "a judge must speak first", target=self.judges[0])
        if verb == FLIP:
            return self.not_your_turn()
        if seat not in self.judges:
            return refusal("not_a_judge", "only a judge says which card wins")
        if self.turn != NONE:
            return refusal("not_all_laid", "a card is still to be laid", target=self.turn)
        if verb == TAKE and first not in self.contenders:
            return refusal("not_a_contender", f"seat {first} has no card to compare")
        best = self._highest()
        if verb == TIE:
            others = [other for other in self.contenders if other != best[0]]
            second = highest([self.value_of(self.laid[other].top()) for other in others])[0]
            return self._clue("not_a_tie", "only one card is the highest", others[second], best[0])
        if len(best) > 1:
            return self._clue("is_a_tie", "the highest cards are equal", best[0], best[1])
        return self._clue("not_highest", "another card is higher", first, best[0])

    def _clue(self, code: str, why: str, seat: int, best: int) -> IllegalAction:
        """The two cards to compare again, the higher one last."""
        cards = [self.laid[seat].top(), self.laid[best].top()]
        return refusal(
            code,
            f"{why}: compare {NAMES[cards[0]]} with {NAMES[cards[1]]}",
            cards=[NAMES[card] for card in cards],
            values=[self.value_of(card) for card in cards],
            word="number" if self.numbers else "rank",
        )


def _interleave(firsts: list[int], seconds: list[int]) -> list[int]:
    return [card for i in range(len(firsts)) for card in (firsts[i], seconds[i])]


def _pack(players: int, options: Options) -> list[int]:
    size: int = options["pack"]
    return [*range(size - 4), *pack_of(4)] if size in NUMBER_PACKS else pack_of(size)


def _check_table(players: int, options: Options) -> None:
    if players > 2 and options["pickup"] != "random":
        raise InvalidSetup(f"option pickup={options['pickup']} needs 2 players, not {players}")


GAME: Final = GameSpec(
    "bataille",
    Bataille,
    number=1,
    age=4,
    verbs=VERBS,
    players=[2, 3, 4],
    minutes=10,
    counts="tricks",
    pack=_pack,
    options=[
        Option("pack", [32, 52, *NUMBER_PACKS]),
        Option("face_down", [1, 0, 2, 3]),
        Option("pickup", ["random", "winner_first", "loser_first", "as_played", "natural"]),
        Option("ending", ["all_cards", "one_pass"], added=True),
        Judges("judges"),
    ],
    check_table=_check_table,
    small_children={"pack": 24, "ending": "one_pass"},
)
