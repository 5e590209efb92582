"""Habits of asking: for what was heard, for what one collects, or for each rank in turn."""

from typing import ClassVar

from benchmarks.support.habits.habit import Habit, HabitBot, Traits
from carnet import View
from carnet.bots.levelled_bot import hand_of, hand_sizes, seat_of
from carnet.engine.actions import first_of, second_of
from carnet.engine.cards import RANKS, count_of_rank, rank_of
from carnet.engine.journal import Event
from carnet.engine.rng import Rng

_RANKS = ["any", "longest", "shortest", "newest", "oldest", "in_turn", "same", "unasked"]


class PigeHabit(HabitBot):
    TRAITS: ClassVar = {
        # It asks for one of the last so many ranks heard, if it holds so many of it.
        "recalls": [0, 1, 3, 6, 99],
        "if_holding": [1, 2, 3],
        # Otherwise it picks a rank so, breaks a tie so, and asks this player.
        "rank": _RANKS,
        "tie": _RANKS,
        "target": ["any", "next", "most_cards", "fewest_cards", "leader"],
    }
    CHANGES: ClassVar = [
        *[("after", asks) for asks in (10, 20, 35, 50)],
        *[("every", asks) for asks in (4, 12)],
        ("cards", 3),
    ]
    KNOWN: ClassVar = {
        "the rank last heard": Habit({"recalls": 6}),
        "any rank heard, else the longest": Habit({"recalls": 99, "rank": "longest"}),
        "any rank heard, else each in turn": Habit({"recalls": 99, "rank": "in_turn"}),
        "the card just fished": Habit({"rank": "newest"}),
    }

    def __init__(self, habit: Habit, rng: Rng) -> None:
        super().__init__(habit, rng)
        # Who is known to hold which rank, the latest last.
        self._heard: list[tuple[int, int]] = []
        self._asked_at = [-1] * len(RANKS)

    def observe(self, event: Event) -> None:
        if event["type"] in ("ask", "give", "group"):
            held = (event["seat"], RANKS.index(event["rank"]))
            self._heard = [each for each in self._heard if each != held]
            if event["type"] == "ask":
                self._heard.append(held)

    def act(self, view: View) -> str:
        if view.facts["fishing"]:
            return "fish"
        traits = self.traits(view)
        target, rank = self._recalled(view, traits) or self._guessed(view, traits)
        self._asked_at[rank] = view.count
        return f"ask {target} {RANKS[rank]}"

    def _recalled(self, view: View, traits: Traits) -> tuple[int, int] | None:
        heard = [each for each in reversed(self._heard) if each[0] != view.seat]
        for target, rank in heard[: traits["recalls"]]:
            if count_of_rank(hand_of(view), rank) >= traits["if_holding"]:
                return target, rank
        return None

    def _guessed(self, view: View, traits: Traits) -> tuple[int, int]:
        ranks = sorted({second_of(ask) for ask in view.actions})
        targets = sorted({first_of(ask) for ask in view.actions})
        self.rng.shuffle(ranks)
        self.rng.shuffle(targets)
        ways = [traits["rank"], traits["tie"]]
        return (
            max(targets, key=lambda target: _appeal(view, traits["target"], target)),
            max(ranks, key=lambda rank: [self._liking(view, way, rank) for way in ways]),
        )

    def _liking(self, view: View, way: str, rank: int) -> int:
        match way:
            case "longest" | "shortest":
                return count_of_rank(hand_of(view), rank) * (1 if way == "longest" else -1)
            case "newest" | "oldest":
                place = max(i for i, card in enumerate(hand_of(view)) if rank_of(card) == rank)
                return place if way == "newest" else -place
            case "same" | "in_turn":
                return self._asked_at[rank] * (1 if way == "same" else -1)
            case "unasked":
                return int(self._asked_at[rank] < 0)
        return 0


def _appeal(view: View, way: str, target: int) -> int:
    match way:
        case "next":
            return -((target - seat_of(view)) % view.players)
        case "most_cards" | "fewest_cards":
            return hand_sizes(view)[target] * (1 if way == "most_cards" else -1)
        case "leader":
            return view.scores[target]
    return 0
