"""A Kem's partner: it collects, signs until it is seen, makes decoys and watches the faces."""

from typing import Final

from carnet.bots.bot import Advice, Move
from carnet.bots.levelled_bot import EASY, STRONG, LevelledBot, hand_of, levels, seat_of
from carnet.engine.actions import first_of, second_of, verb_of
from carnet.engine.cards import NAMES, NONE, RANKS, of_rank, rank_of
from carnet.engine.journal import Event
from carnet.engine.rng import Rng
from carnet.engine.view import View
from carnet.games.kems.collecting import Plan
from carnet.games.kems.memory import Memory
from carnet.games.kems.rules import (
    BALAYETTE,
    CONTRE,
    DOUBLE,
    GESTURE,
    GESTURES,
    KEMS,
    SECRET,
    SHOW,
    TOP,
    VERBS,
    is_carre,
)

_PERSON_PICKS_MS: Final = 15_000
# By level. A card lies on the table for `_REACH_MS` before a bot takes it.
_REACH_MS: Final = (7000, 3500, 2000)
_DONE_MS: Final = (3000, 1800, 300)
_NOTICE_MS: Final = (2200, 1400, 900)
_NOTICES: Final = [0.7, 0.9, 1.0]
_CONTRE_MS: Final = (0, 2200, 900)
_CLUES_NEEDED: Final = [99.0, 2.0, 1.0]
_SIGN_MS: Final = (1200, 1200, 600)
_SIGN_AGAIN_MS: Final = 4500
_DECOY_MS: Final = 12_000
_STALLING_MS: Final = 8000
_CARDS_BEFORE_BOREDOM: Final = 24
_HOPELESS: Final = 0.1


class KemsBot(LevelledBot):
    """Each planned action is scheduled once, so other players cannot delay it."""

    def __init__(self, rng: Rng, level: int) -> None:
        super().__init__(rng, level)
        self._memory: Memory | None = None
        self._people: list[int] = []
        self._times: dict[str, int] = {}
        self._weariness = [0] * len(RANKS)
        # Cards that have come to the table since the seat last swapped.
        self._cards_passed = 0
        self._favourite = rng.below(len(GESTURES))
        self._has_signed = False
        self._may_decoy = False
        self._missed_sign_at = NONE

    def memory(self, view: View) -> Memory:
        if self._memory is None:
            self._memory = Memory(view.players)
        return self._memory

    def meet(self, people: list[int]) -> None:
        self._people = list(people)

    def observe(self, event: Event) -> bool | None:
        super().observe(event)
        return True

    def remember(self, event: Event, view: View) -> None:
        self.memory(view).note(event)
        kind: str = event["type"]
        own = event.get("seat") == view.seat
        if kind == "move" and event["to"] == "table":
            self._cards_passed += len(event["cards"])
            self._may_decoy = True
        elif own and kind in ("swap", "carre"):
            self._cards_passed = 0
            self._has_signed = False
            if kind == "carre":
                self._weariness = [0] * len(RANKS)
        elif own and kind == "gesture":
            self._may_decoy = False
            self._has_signed = self._has_signed or event["word"] in self._signs(view)

    def suggest(self, view: View) -> Advice:
        verb = verb_of(view.actions[0])
        if verb == SECRET:
            return Advice(VERBS.text(SECRET | self._favourite), "secret")
        if verb == SHOW:
            return Advice(VERBS.text(_least_telling(view)), "show")
        # A hint is for a person, who knows of no spare sign.
        if self._partner_signed_at(view, [view.facts["secret"]]) != NONE and KEMS in view.actions:
            call = VERBS.text(_call(view))
            return Advice(call, call, target=_partner(view))
        if TOP in view.actions:
            return Advice("top", "top")
        if is_carre(hand_of(view)):
            return Advice(f"gesture {view.facts['secret']}", "sign", target=_partner(view))
        if view.facts["phase"] == "swap" and hand_of(view):
            plan = Plan(view, self.memory(view), self.level, self._weariness)
            swap = plan.swap()
            why = "swap"
            if swap == NONE and self._is_stuck(view):
                swap, why = plan.fresh_card(), "unblock"
            if swap != NONE:
                card, taken = NAMES[first_of(swap)], NAMES[second_of(swap)]
                return Advice(VERBS.text(swap), why, card=card, taken=taken)
        if BALAYETTE in view.actions:
            return Advice("balayette", "balayette")
        return Advice(None, "watch", target=_partner(view))

    def choose(self, view: View) -> Move | None:
        wishes = self._wishes(view)
        self._times = {name: due for name, due in self._times.items() if name in wishes}
        if not wishes:
            return None
        for name, (_, usual_ms) in wishes.items():
            if name not in self._times:
                self._times[name] = view.now + self.rng.between(usual_ms, usual_ms * 3 // 2)
        due, name = min([(due, name) for name, due in self._times.items()])
        if due > view.now:
            return Move(None, due - view.now)
        del self._times[name]
        return self._carry_out(view, name, wishes[name][0])

    def _wishes(self, view: View) -> dict[str, tuple[int, int]]:
        """The actions that the bot plans, by name, each with its shortest delay."""
        verb = verb_of(view.actions[0])
        if verb == SECRET:
            if _partner(view) in self._people:
                return {"let_pick": (SECRET | self._favourite, _PERSON_PICKS_MS)}
            return {"pick": (SECRET | self._favourite, 1000)}
        if verb == SHOW:
            return {"show": (_least_telling(view), 1500)}
        wishes: dict[str, tuple[int, int]] = {}
        if TOP in view.actions:
            wishes["top"] = (TOP, 1500 if view.count else 3000)
        signed_at = self._partner_signed_at(view, self._signs(view))
        if KEMS in view.actions and (signed_at > self._missed_sign_at or self._saw_carre(view)):
            wishes["call"] = (_call(view), _NOTICE_MS[self.level])
        for team in range(view.players // 2):
            if CONTRE | team in view.actions and self._suspects(view, team):
                wishes[f"contre {team}"] = (CONTRE | team, _CONTRE_MS[self.level])
        if is_carre(hand_of(view)):
            # A partner who does not answer the spare sign gets the agreed one.
            spare = self.level == STRONG and not self._has_signed
            sign = GESTURE | GESTURES.index(self._signs(view)[-1 if spare else 0])
            wishes["sign"] = (sign, _SIGN_AGAIN_MS if self._has_signed else _SIGN_MS[self.level])
            if BALAYETTE in view.actions:
                wishes["stall"] = (BALAYETTE, _STALLING_MS)
            return wishes
        if self._may_decoy:
            wishes["decoy"] = (GESTURE, _DECOY_MS * (2 if self.level == EASY else 1))
        if view.facts["phase"] == "swap" and hand_of(view):
            self._wish_for_cards(view, wishes)
        return wishes

    def _wish_for_cards(self, view: View, wishes: dict[str, tuple[int, int]]) -> None:
        plan = Plan(view, self.memory(view), self.level, self._weariness)
        swap = plan.swap()
        name = "take"
        if swap == NONE and self._is_stuck(view):
            swap, name = plan.fresh_card(), "unblock"
        if swap != NONE:
            wishes[name] = (swap, _REACH_MS[self.level])
        if BALAYETTE in view.actions and (swap == NONE or self._is_idling(view, plan)):
            wishes["balayette"] = (BALAYETTE, _DONE_MS[self.level])

    def _carry_out(self, view: View, name: str, action: int) -> Move:
        memory = self.memory(view)
        if name == "decoy":
            decoy = self.rng.choice([each for each in GESTURES if each not in self._signs(view)])
            action = GESTURE | GESTURES.index(decoy)
        elif name == "call" and not self.rng.chance(_NOTICES[self.level]):
            self._missed_sign_at = self._partner_signed_at(view, self._signs(view))
            return Move(None, 1)
        elif name in ("take", "unblock"):
            ripe = memory.laid_at[second_of(action)] + _REACH_MS[self.level]
            if ripe > view.now:
                self._times[name] = ripe
                return Move(None, 1)
            if name == "unblock":
                self._weariness[Plan(view, memory, self.level, self._weariness).rank] += 1
        return Move(VERBS.text(action), 0)

    def _saw_carre(self, view: View) -> bool:
        """Rivals see a partner gather one too, so it awaits no sign, except a person's."""
        partner = _partner(view)
        guesses = self.level == STRONG and partner not in self._people
        return guesses and self.memory(view).seems_to_hold_carre(partner)

    def _suspects(self, view: View, team: int) -> bool:
        """Whether one of that team has made what seems to be its sign, or gathered a carré."""
        memory = self.memory(view)
        sign = memory.sign_of(team, _CLUES_NEEDED[self.level])
        return any(
            sign in memory.gestures[seat]
            or (self.level == STRONG and memory.seems_to_hold_carre(seat))
            for seat in [team, team + memory.teams]
        )

    def _is_idling(self, view: View, plan: Plan) -> bool:
        """Whether the others have swapped for so long that only new cards can help."""
        churning = self.memory(view).swaps_since_sweep >= _CARDS_BEFORE_BOREDOM
        return churning and plan.prospects[plan.rank] < _HOPELESS

    def _is_stuck(self, view: View) -> bool:
        reserve = len(view.cards["stock"]) + len(view.cards["bin"])
        gone_round = self.memory(view).idle_sweeps > reserve // 4
        return gone_round or self._cards_passed >= _CARDS_BEFORE_BOREDOM

    def _partner_signed_at(self, view: View, signs: list[str]) -> int:
        partner = _partner(view)
        if not view.cards[f"hand/{partner}"]:
            return NONE
        memory = self.memory(view)
        made = memory.gestures[partner]
        signed_at = made.get(signs[0], NONE)
        # Before the team's last carré, the spare sign was only a decoy.
        if len(signs) > 1 and made.get(signs[1], NONE) > memory.spied[partner % memory.teams][-1]:
            return max(signed_at, made[signs[1]])
        return signed_at

    def _signs(self, view: View) -> list[str]:
        """The agreed sign. Once rivals have seen it work, two bots have a spare for each carré."""
        secret: str = view.facts["secret"]
        memory = self.memory(view)
        carres = memory.spied.get(seat_of(view) % memory.teams)
        if not carres or _partner(view) in self._people:
            return [secret]
        spares = [gesture for gesture in GESTURES if gesture != secret]
        return [secret, spares[(GESTURES.index(secret) + len(carres)) % len(spares)]]


def _partner(view: View) -> int:
    return (seat_of(view) + view.players // 2) % view.players


def _call(view: View) -> int:
    return DOUBLE if is_carre(hand_of(view)) else KEMS


def _least_telling(view: View) -> int:
    hand = hand_of(view)

    def kin(card: int) -> int:
        return len(of_rank(hand, rank_of(card)))

    return min([(kin(first_of(show)) + kin(second_of(show)), show) for show in view.actions])[1]


BOTS: Final = levels(KemsBot)
