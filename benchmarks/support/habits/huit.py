"""Habits of choosing a card in 8 américain. None forgets « Carte ! »."""

from typing import ClassVar

from benchmarks.support.habits.habit import Habit, HabitBot, Traits
from carnet import View
from carnet.bots.levelled_bot import hand_of
from carnet.engine.actions import first_of, verb_of
from carnet.engine.cards import EIGHT, NONE, SUITS, rank_of, suit_of
from carnet.engine.journal import Event
from carnet.engine.rng import Rng
from carnet.games.huit.playout import suit_after
from carnet.games.huit.rules import CARTE, DRAW, PLAY, PLAY_EIGHT, VERBS, effect_rank

_WHEN = ["any", "first", "last"]
_URGE = {"any": 0, "first": 1, "last": -1}


class HuitHabit(HabitBot):
    TRAITS: ClassVar = {
        # When each special card is laid.
        "eight": _WHEN,
        "draw_two": _WHEN,
        "play_again": _WHEN,
        "skip": _WHEN,
        "reverse": _WHEN,
        # The suit that it leaves: `lacked` is the one on which a rival last drew.
        "suit": ["any", "longest", "shortest", "same", "other", "lacked"],
        # It draws for an ace, and keeps its own.
        "pays": [False, True],
    }
    CHANGES: ClassVar = [("after", 10), ("after", 25), ("cards", 2), ("cards", 4)]
    KNOWN: ClassVar = {
        "the longest suit, eights last": Habit({"suit": "longest", "eight": "last"}),
        "special cards first": Habit(
            {"suit": "longest", "draw_two": "first", "play_again": "first", "skip": "first"}
        ),
        "the suit that a rival lacks": Habit({"suit": "lacked"}),
    }

    def __init__(self, habit: Habit, rng: Rng) -> None:
        super().__init__(habit, rng)
        self._suit = NONE
        self._drew_on: dict[int, int] = {}

    def observe(self, event: Event) -> None:
        if event["type"] in ("start", "play"):
            self._suit = SUITS.index(event["card"][-1])
        elif event["type"] == "suit":
            self._suit = SUITS.index(event["suit"])
        elif event["type"] == "draw":
            self._drew_on[event["seat"]] = self._suit

    def act(self, view: View) -> str:
        traits = self.traits(view)
        plays = [action for action in view.actions if verb_of(action) in (PLAY, PLAY_EIGHT)]
        if CARTE in view.actions and (plays or len(view.actions) == 1):
            return "carte"
        if DRAW in view.actions and (not plays or (traits["pays"] and len(hand_of(view)) > 1)):
            return "draw"
        self.rng.shuffle(plays)
        if not plays:
            return "pass"
        return VERBS.text(max(plays, key=lambda play: self._liking(view, traits, play)))

    def _liking(self, view: View, traits: Traits, play: int) -> tuple[int, int, int]:
        card, suit = first_of(play), suit_after(play)
        urge = _URGE[traits["eight"]] if rank_of(card) == EIGHT else 0
        for effect in ("draw_two", "play_again", "skip", "reverse"):
            if rank_of(card) == effect_rank(view.options, effect):
                urge = _URGE[traits[effect]]
        length = sum(suit_of(other) == suit for other in hand_of(view) if other != card)
        lacked = [each for seat, each in self._drew_on.items() if seat != view.seat]
        liking = {
            "any": 0,
            "longest": length,
            "shortest": -length,
            "same": suit == self._suit,
            "other": suit != self._suit,
            "lacked": suit in lacked,
        }[traits["suit"]]
        return urge, liking, 0 if traits["suit"] == "any" else length
