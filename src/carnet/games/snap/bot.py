"""Snap bots have a person's reflexes: they take time to see a match, miss some, and slip."""

from typing import Final

from carnet.bots.bot import Advice, Move
from carnet.bots.levelled_bot import LevelledBot, levels
from carnet.engine.cards import CARDS, NONE, RANKS, rank_of
from carnet.engine.journal import Event
from carnet.engine.rng import Rng
from carnet.engine.view import View
from carnet.games.snap.rules import FLIP, POOL, SNAP, VERBS

# By level.
_REACTION_MS: Final = (2200, 1050, 600)
_MISSES: Final = [0.3, 0.1, 0.02]
_SLIPS: Final = [0.06, 0.03, 0.005]
# When the aim is to run out of cards, it is wiser to leave a match to the others.
_LETS_GO: Final = [0.3, 0.5, 0.8]
_POOL_PERCENT: Final = 125


class Sighting:
    """A pair that is on the table, and when the bot will call it: NONE if it never does."""

    def __init__(self, rank: int, due: int) -> None:
        self.rank = rank
        self.due = due


class SnapBot(LevelledBot):
    """Each planned action is scheduled once, so other players cannot delay it."""

    def __init__(self, rng: Rng, level: int) -> None:
        super().__init__(rng, level)
        self._sightings: dict[int, Sighting] = {}
        self._last_flips = (NONE, NONE)
        self._looked_at_flip = 0
        self._slip_due = NONE
        self._flip_due = NONE

    def observe(self, event: Event) -> bool | None:
        super().observe(event)
        return True

    def remember(self, event: Event, view: View) -> None:
        if event["type"] == "flip":
            self._last_flips = (self._last_flips[1], CARDS[event["card"]])
        if event["type"] == "move":
            self._slip_due = self._flip_due = NONE

    def suggest(self, view: View) -> Advice:
        for call in [POOL, SNAP]:
            rank = _matched_rank(view, call)
            if rank != NONE and call in view.actions and not _runs_out_to_win(view):
                return Advice(VERBS.text(call), VERBS.text(call), rank=RANKS[rank])
        if FLIP in view.actions:
            return Advice("flip", "flip")
        return Advice(None, "let_go" if _runs_out_to_win(view) else "watch")

    def choose(self, view: View) -> Move | None:
        self._look(view)
        calls = [(seen.due, call) for call, seen in self._sightings.items()]
        calls.append((self._slip_due, SNAP))
        calls = [(due, call) for due, call in calls if due != NONE and call in view.actions]
        if calls:
            due, call = min(calls)
            if due > view.now:
                return Move(None, due - view.now)
            self._slip_due = NONE
            return Move(VERBS.text(call), 0)
        if FLIP not in view.actions:
            return None
        if self._flip_due == NONE:
            self._flip_due = view.now + self.after(view, 350, None).delay
        return Move("flip", max(self._flip_due - view.now, 0))

    def _look(self, view: View) -> None:
        flipped = view.count != self._looked_at_flip
        self._looked_at_flip = view.count
        misses = _LETS_GO[self.level] if _runs_out_to_win(view) else _MISSES[self.level]
        for call in [SNAP, POOL]:
            rank = _matched_rank(view, call)
            seen = self._sightings.get(call)
            if rank == NONE:
                self._sightings.pop(call, None)
            elif seen is None or seen.rank != rank or (flipped and seen.due == NONE):
                due = NONE if self.rng.chance(misses) else view.now + self._reaction(call)
                self._sightings[call] = Sighting(rank, due)
        before, last = self._last_flips
        alike = before != NONE and abs(rank_of(before) - rank_of(last)) == 1
        if flipped and alike and not self._sightings and self.rng.chance(_SLIPS[self.level]):
            self._slip_due = view.now + self._reaction(SNAP)

    def _reaction(self, call: int) -> int:
        usual = _REACTION_MS[self.level] * (_POOL_PERCENT if call == POOL else 100) // 100
        # From 60 % to 160 % of the usual time, and more often early than late.
        return (
            usual * (60 + self.rng.below(41) + min(self.rng.below(61), self.rng.below(61))) // 100
        )


def _runs_out_to_win(view: View) -> bool:
    return bool(view.options["ending"] == "first_empty")


def _matched_rank(view: View, call: int) -> int:
    piles = [view.cards[f"pile/{seat}"] for seat in range(view.players)]
    tops = [rank_of(pile[-1]) for pile in piles if pile]
    pool = view.cards["pool"]
    for rank in tops:
        if tops.count(rank) > 1 if call == SNAP else bool(pool) and rank_of(pool[-1]) == rank:
            return rank
    return NONE


BOTS: Final = levels(SnapBot)
