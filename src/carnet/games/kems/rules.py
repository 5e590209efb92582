"""Kem's: swap your way to a carré, then tell your partner with a secret sign."""

from typing import Any, Final

from carnet.engine.actions import CARD, NUMBER, Argument, Verbs, action_of, either_order
from carnet.engine.cards import NAMES, of_rank, pack_of, rank_of
from carnet.engine.errors import IllegalAction
from carnet.engine.game import Game, not_in_hand, refusal
from carnet.engine.journal import EVERYONE, only
from carnet.engine.options import Option, Options, Span
from carnet.engine.outcome import highest
from carnet.engine.spec import GameSpec, Setup
from carnet.engine.table import Zone

GESTURES: Final = ("wink", "squint", "nose", "ear", "tongue", "yawn", "brows", "cough")
_SIGN: Final = Argument("SIGN", GESTURES)

VERBS: Final = Verbs()
SECRET: Final = VERBS.add("secret", _SIGN)
TOP: Final = VERBS.add("top")
SWAP: Final = VERBS.add("swap", CARD, CARD, race=True, halts=True)
BALAYETTE: Final = VERBS.add("balayette")
GESTURE: Final = VERBS.add("gesture", _SIGN, aside=True)
KEMS: Final = VERBS.add("kems", race=True)
DOUBLE: Final = VERBS.add("double", race=True)
CONTRE: Final = VERBS.add("contre", NUMBER, race=True)
SHOW: Final = VERBS.add("show", CARD, CARD, unordered=True)

BAR_MS: Final = 10_000
# A call that would have been right so long before is only too late, and costs nothing.
LATE_MS: Final = 1000
_BAR: Final = 0


def is_carre(cards: list[int]) -> bool:
    return len(cards) == 4 and len(of_rank(cards, rank_of(cards[0]))) == 4


class Kems(Game):
    def __init__(self, setup: Setup, listening: bool) -> None:
        super().__init__(setup, listening)
        self.false_kems_costs_a_point = setup.options["false_kems"] == "point"
        self.limit: int = setup.options["limit"]
        self.hands = self.table.hands()
        self.spread = self.table.zone("table", EVERYONE)
        self.stock = self.table.zone("stock")
        self.bin = self.table.zone("bin")
        self.made = self.table.zone("made", EVERYONE)
        self.teams = self.players // 2
        self.points = [0] * self.teams
        self.has_sign = [False] * self.teams
        self.swapping = False
        self.swaps = 0
        self.idle_sweeps = 0
        self.done = [False] * self.players
        self.may_contre = [True] * self.players
        self.must_show = [False] * self.players
        # When each seat last held a carré, and when both players of each team last did.
        self.carre_until = [-LATE_MS] * self.players
        self.double_until = [-LATE_MS] * self.teams
        self.table.move_all(self.table.pack, self.stock)

    def team_of(self, seat: int) -> int:
        return seat % self.teams

    def members(self, team: int) -> list[int]:
        return [team, team + self.teams]

    def partner_of(self, seat: int) -> int:
        return (seat + self.teams) % self.players

    def is_dealt(self) -> bool:
        return all(self.has_sign)

    def legal(self, seat: int) -> list[int]:
        team = self.team_of(seat)
        hand = self.hands[seat].cards
        if not self.is_dealt():
            return [] if self.has_sign[team] else [SECRET | sign for sign in range(len(GESTURES))]
        if self.must_show[seat]:
            return [either_order(SHOW, a, b) for a in hand for b in hand if a < b]
        actions: list[int] = []
        if self.swapping:
            actions += [action_of(SWAP, own, other) for own in hand for other in self.spread.cards]
            if hand and not self.done[seat]:
                actions.append(BALAYETTE)
        elif seat == self.dealer:
            actions.append(TOP)
        actions += [GESTURE | sign for sign in range(len(GESTURES))]
        if not self.is_running(_BAR, seat):
            actions += [KEMS, DOUBLE]
        if self.may_contre[seat]:
            actions += [CONTRE | other for other in range(self.teams) if other != team]
        return actions

    def apply(self, seat: int, verb: int, first: int, second: int) -> None:
        if verb == SECRET:
            self._pick_sign(seat, first)
        elif verb == TOP:
            self.swapping = True
            self.table.say("top", seat)
        elif verb == SWAP:
            self._swap(seat, first, second)
        elif verb == BALAYETTE:
            self.done[seat] = True
            self.table.say("balayette", seat)
            self._sweep_if_unanimous()
        elif verb == GESTURE:
            self.table.say("gesture", seat, word=GESTURES[first])
        elif verb == KEMS:
            self._call("kems", seat, [self.partner_of(seat)])
        elif verb == DOUBLE:
            self._call("double", seat, self.members(self.team_of(seat)))
        elif verb == CONTRE:
            self._contre(seat, first)
        else:
            self._show(seat, [first, second])

    def _pick_sign(self, seat: int, sign: int) -> None:
        team = self.team_of(seat)
        self.has_sign[team] = True
        self.table.say("ready", seats=self.members(team))
        self.table.tell("secret", self.members(team), GESTURES[sign])
        if self.is_dealt():
            self.table.deal(self.stock, self.hands, self.left_of(self.dealer), 4 * self.players)
            self._draw_four(self.spread)
            self.table.say("spread", self.dealer)

    def _swap(self, seat: int, own: int, other: int) -> None:
        self._note_carre(seat)
        self.table.exchange(own, self.hands[seat], other, self.spread)
        self.table.say("swap", seat, card=own, taken=other)
        self.done = [False] * self.players
        self.idle_sweeps = 0
        self.swaps += 1
        if self.swaps == self.limit:
            self.finish("limit")

    def _sweep_if_unanimous(self) -> None:
        if any(hand.cards and not self.done[seat] for seat, hand in enumerate(self.hands)):
            return
        self.done = [False] * self.players
        self.count += 1
        self.idle_sweeps += 1
        reserve = self.stock.size() + self.bin.size()
        if self.idle_sweeps >= reserve // 4 + 3:
            self.finish("stalemate")
        elif reserve == 0:
            self.table.say("table_stays")
        else:
            self.table.move_all(self.spread, self.bin)
            self._draw_four(self.spread)
            self.swapping = False
            self.table.say("spread", self.dealer)

    def _draw_four(self, zone: Zone) -> None:
        if not self.stock.cards and self.bin.cards:
            self.table.move_all(self.bin, self.stock)
            self.table.shuffle(self.stock)
        if self.stock.cards:
            self.table.deal(self.stock, [zone], 0, 4)

    def _call(self, call: str, seat: int, holders: list[int]) -> None:
        if all(is_carre(self.hands[holder].cards) for holder in holders):
            self.table.say(call, seat, word="right", seats=holders)
            self._score(seat, len(holders), holders)
        elif self.false_kems_costs_a_point:
            self.table.say(call, seat, word="wrong_point", seats=holders)
            self.points[self.team_of(seat)] -= 1
        else:
            self.table.say(call, seat, word="wrong", seats=holders)
            self.start_timer(_BAR, BAR_MS, seat)

    def _contre(self, seat: int, team: int) -> None:
        accused = self.members(team)
        holders = [other for other in accused if is_carre(self.hands[other].cards)]
        self.table.say("contre", seat, word="right" if holders else "wrong", seats=accused)
        if holders:
            self._score(seat, 1, holders)
        else:
            self.may_contre[seat] = False
            self.must_show[seat] = self.hands[seat].size() > 0

    def _show(self, seat: int, cards: list[int]) -> None:
        team = self.team_of(seat)
        opponents = [other for other in range(self.players) if self.team_of(other) != team]
        self.must_show[seat] = False
        self.table.show(cards, self.hands[seat], only(opponents))
        self.table.say("show", seat)

    def _score(self, caller: int, points: int, holders: list[int]) -> None:
        self.points[self.team_of(caller)] += points
        self.idle_sweeps = 0
        for holder in holders:
            hand = self.hands[holder]
            self.table.say("carre", holder, rank=rank_of(hand.top()))
            self._note_carre(holder)
            self.table.move_all(hand, self.made)
            self._draw_four(hand)
            if not hand.cards:
                self.must_show[holder] = False
        if any(hand.cards for hand in self.hands):
            # The last one who had not said balayette may just have run out of cards.
            self._sweep_if_unanimous()
        else:
            self.finish()

    def _note_carre(self, seat: int) -> None:
        """Call before a hand changes."""
        if is_carre(self.hands[seat].cards):
            self.carre_until[seat] = self.table.now
            if is_carre(self.hands[self.partner_of(seat)].cards):
                self.double_until[self.team_of(seat)] = self.table.now

    def spoiled_by_delay(self, seat: int, verb: int, first: int, made_at: int) -> bool:
        """A call that is wrong now, but was right when it was made or just before."""
        if verb not in (KEMS, DOUBLE, CONTRE):
            return False
        team = first if verb == CONTRE else self.team_of(seat)
        holders = [self.partner_of(seat)] if verb == KEMS else self.members(team)
        carres = [is_carre(self.hands[holder].cards) for holder in holders]
        if verb == DOUBLE:
            return not all(carres) and self.double_until[team] > made_at - LATE_MS
        return not any(carres) and max([self.carre_until[h] for h in holders]) > made_at - LATE_MS

    def scores(self) -> list[int]:
        return [self.points[self.team_of(seat)] for seat in range(self.players)]

    def standing(self) -> list[int]:
        return highest(self.scores())

    def awaited(self) -> list[int]:
        seats = range(self.players)
        if not self.is_dealt():
            return [seat for seat in seats if not self.has_sign[self.team_of(seat)]]
        if not self.swapping:
            return [self.dealer]
        return [seat for seat in seats if self.hands[seat].cards and not self.done[seat]]

    def facts(self) -> dict[str, Any]:
        seats = range(self.players)
        return {
            "phase": "swap" if self.swapping else "top" if self.is_dealt() else "secret",
            "done": [seat for seat in seats if self.done[seat]],
            "must_show": [seat for seat in seats if self.must_show[seat]],
            "no_contre": [seat for seat in seats if not self.may_contre[seat]],
            "barred_until": [self.timer_end(_BAR, seat) for seat in seats],
            "swaps_left": self.limit - self.swaps if self.limit else None,
        }

    def explain(self, seat: int, verb: int, first: int, second: int) -> IllegalAction:
        hand = self.hands[seat].cards
        if verb == SECRET:
            return refusal("sign_picked", "the team has already picked its sign")
        if not self.is_dealt():
            return refusal("not_dealt", "the cards are dealt once every team has a secret sign")
        if verb == SHOW:
            if not self.must_show[seat]:
                return refusal("nothing_to_show", "only a wrong contre obliges a player to show")
            return refusal("show_two", "two different cards of one's own hand must be shown")
        if self.must_show[seat]:
            return refusal("must_show", "after a wrong contre, two cards must be shown first")
        if verb in (KEMS, DOUBLE):
            return refusal("barred", "a wrong call bars kems and double for 10 s")
        if verb == CONTRE:
            if not self.may_contre[seat]:
                return refusal("no_more_contre", "a wrong contre bars it for the rest of the game")
            return refusal("contre_whom", "contre names another team")
        if verb == TOP:
            if self.swapping:
                return refusal("top_said", "top has already been said")
            return refusal("not_meneur", "only the dealer says top", target=self.dealer)
        if not self.swapping:
            return refusal("wait_for_top", "the dealer has not said top", target=self.dealer)
        if not hand:
            return refusal("no_cards", "the hand is empty")
        if verb == BALAYETTE:
            return refusal("already_done", "balayette has already been said")
        if first not in hand:
            return not_in_hand(first)
        return refusal("card_gone", f"{NAMES[second]} is not on the table", card=NAMES[second])


def _pack(players: int, options: Options) -> list[int]:
    return pack_of(32 if players == 4 else 52)


GAME: Final = GameSpec(
    "kems",
    Kems,
    number=4,
    age=8,
    verbs=VERBS,
    players=[4, 6, 8],
    minutes=10,
    counts="sweeps",
    pack=_pack,
    options=[
        Option("false_kems", ["wait", "point"]),
        Span("limit", [1000, 100, 300, 0], 0, 10_000),
    ],
    real_time=True,
    secret_hands=True,
    team_size=2,
    skill=True,
    small_children_minutes=10,
)
