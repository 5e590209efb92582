"""Habits of a Kem's team. It is at most as quick as `strong`: speed is a skill, not a habit."""

from collections import Counter, defaultdict
from typing import ClassVar

from benchmarks.support.habits.habit import Habit, HabitBot, Traits
from carnet import Move, View
from carnet.bots.levelled_bot import hand_of, seat_of
from carnet.engine.cards import CARDS, NAMES, count_of_rank, rank_of
from carnet.engine.journal import Event
from carnet.engine.rng import Rng
from carnet.games.kems.rules import BALAYETTE, CONTRE, GESTURES, KEMS, TOP, is_carre

_REACH_MS = 2000
_SIGN_AGAIN_MS = 4000
_SWEEPS_BEFORE_GIVING_UP = 4


class KemsHabit(HabitBot):
    TRAITS: ClassVar = {
        # How soon it signs, or answers what it sees.
        "reflex_ms": [1200, 900],
        # The time between two decoys.
        "decoys_ms": [0, 8000, 2000],
        "signs": [True, False],
        # It also calls: whenever allowed (0), or when its partner has taken so many of a rank.
        "calls_at": [None, 0, 2, 3, 4],
        # It says contre on a rival's gesture: any, one made twice, or one that led to a call.
        "contres_on": ["nothing", "any", "repeated", "learnt"],
        # It says contre only if that rival has taken so many of a rank. With no gesture: at once.
        "contres_at": [0, 1, 2, 3, 4],
        # It takes and keeps what a rival collects.
        "hoards": ["never", "ahead", "always"],
    }
    CHANGES: ClassVar = [("after", 3), ("after", 8), ("after", 15), ("every", 4)]
    KNOWN: ClassVar = {
        "calling whenever allowed": Habit({"calls_at": 0}),
        "contre on any gesture": Habit({"contres_on": "any", "reflex_ms": 900}),
        "contre on the sign, once learnt": Habit({"contres_on": "learnt", "reflex_ms": 900}),
        "contre on three cards of a rank taken": Habit({"contres_at": 3, "reflex_ms": 900}),
        "hoarding when ahead": Habit({"hoards": "ahead"}),
    }

    def __init__(self, habit: Habit, rng: Rng) -> None:
        super().__init__(habit, rng)
        self._due: dict[str, int] = {}
        # By seat: the ranks taken and still held, and the gestures since its hand last changed.
        self._taken: dict[int, Counter[int]] = defaultdict(Counter)
        self._gestures: dict[int, list[str]] = defaultdict(list)
        self._signs: dict[int, str] = {}
        self._idle_sweeps = 0

    def observe(self, event: Event) -> bool:
        kind, seat = event["type"], event.get("seat")
        if kind == "gesture":
            self._gestures[seat].append(event["word"])
        elif kind == "swap":
            self._taken[seat] += Counter([rank_of(CARDS[event["taken"]])])
            self._taken[seat] -= Counter([rank_of(CARDS[event["card"]])])
            self._gestures[seat] = []
            self._idle_sweeps = 0
        elif kind in ("spread", "table_stays"):
            self._idle_sweeps += 1
        elif kind == "carre":
            self._taken[seat].clear()
            self._gestures[seat] = []
        elif kind in ("kems", "double"):
            for holder in event["seats"]:
                if event["word"] != "right":
                    self._gestures[holder] = []
                elif self._gestures[holder] and holder != seat:
                    self._signs[holder] = self._signs[seat] = self._gestures[holder][-1]
        return True

    def act(self, view: View) -> Move | None:
        if view.facts["phase"] == "secret" or view.seat in view.facts["must_show"]:
            return Move(self.rng.choice(view.legal), 0)
        wishes = self._wishes(view, self.traits(view))
        self._due = {
            name: self._due.get(name) or view.now + self.rng.between(delay, delay * 3 // 2)
            for name, (_, delay) in wishes.items()
        }
        if not wishes:
            return None
        name = min(self._due, key=self._due.__getitem__)
        if self._due[name] > view.now:
            return Move(None, self._due[name] - view.now)
        del self._due[name]
        return Move(wishes[name][0], 0)

    def _wishes(self, view: View, traits: Traits) -> dict[str, tuple[str, int]]:
        """By name: an action, and its shortest delay."""
        seat, teams, sign = seat_of(view), view.players // 2, view.facts["secret"]
        partner = (seat + teams) % view.players
        reflex, full = traits["reflex_ms"], is_carre(hand_of(view))
        rivals = [other for other in range(view.players) if other not in (seat, partner)]
        wishes = {}
        if TOP in view.actions:
            wishes["top"] = ("top", 1500)
        signed = sign in self._gestures[partner]
        seen = traits["calls_at"] is not None and self._gathered(partner) >= traits["calls_at"]
        if KEMS in view.actions and (signed or seen):
            wishes["call"] = ("double" if full else "kems", reflex)
        for rival in rivals:
            if CONTRE | rival % teams in view.actions and self._suspects(rival, traits):
                wishes["contre"] = (f"contre {rival % teams}", reflex)
        # A team that never signed, nor called blind, would hold its carrés for ever.
        if full and (traits["signs"] or self._idle_sweeps > 1):
            again = sign in self._gestures[seat]
            wishes["sign"] = (f"gesture {sign}", _SIGN_AGAIN_MS if again else reflex)
        if traits["decoys_ms"]:
            decoy = self.rng.choice([gesture for gesture in GESTURES if gesture != sign])
            wishes["decoy"] = (f"gesture {decoy}", traits["decoys_ms"])
        if view.facts["phase"] == "swap" and hand_of(view):
            swap = None if full else self._swap(view, traits, rivals)
            if swap:
                wishes[f"take {swap[1]}"] = (f"swap {NAMES[swap[0]]} {NAMES[swap[1]]}", _REACH_MS)
            elif BALAYETTE in view.actions:
                wishes["balayette"] = ("balayette", 1000)
        return wishes

    def _gathered(self, seat: int) -> int:
        return max(self._taken[seat].values(), default=0)

    def _suspects(self, rival: int, traits: Traits) -> bool:
        gestures = self._gestures[rival]
        gestured = {
            "nothing": traits["contres_at"] > 0,
            "any": bool(gestures),
            "repeated": len(set(gestures)) < len(gestures),
            "learnt": self._signs.get(rival) in gestures,
        }[traits["contres_on"]]
        return gestured and self._gathered(rival) >= traits["contres_at"]

    def _swap(self, view: View, traits: Traits, rivals: list[int]) -> tuple[int, int] | None:
        hand, table = hand_of(view), view.cards["table"]

        def length(card: int) -> tuple[int, int, int]:
            rank = rank_of(card)
            return count_of_rank(hand + table, rank), count_of_rank(hand, rank), rank

        ahead = view.scores[seat_of(view)] > max(view.scores[rival] for rival in rivals)
        hoarded = set()
        if traits["hoards"] == "always" or (traits["hoards"] == "ahead" and ahead):
            hoarded = {rank for rival in rivals for rank in self._taken[rival]}
        collected = rank_of(max(hand + table, key=length))
        spare = [
            card
            for card in hand
            if rank_of(card) != collected
            and (rank_of(card) not in hoarded or count_of_rank(hand, rank_of(card)) > 1)
        ]
        lacking = hoarded - {rank_of(card) for card in hand}
        wanted = [card for card in table if rank_of(card) == collected or rank_of(card) in lacking]
        if spare and wanted:
            return min(spare, key=length), wanted[0]
        if self._idle_sweeps >= _SWEEPS_BEFORE_GIVING_UP and not (hoarded and ahead):
            return min(hand, key=length), table[0]
        return None
