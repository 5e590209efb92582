"""What a Kem's player has seen: who took which card, and which gestures came before a call."""

from typing import Final

from carnet.bots.possible_hands import cards_of, owner_of
from carnet.engine.cards import CARDS, NONE, rank_of
from carnet.engine.journal import Event

# Where a card is, when it is not in a seat's hand.
UNSEEN: Final = -1
ON_TABLE: Final = -2
SWEPT: Final = -3
USED: Final = -4

_PLACES: Final = {"table": ON_TABLE, "bin": SWEPT, "made": USED}
_SIGN_LASTS_MS: Final = 8000


class Memory:
    def __init__(self, players: int) -> None:
        self.teams = players // 2
        self.places = [UNSEEN] * 52
        # When each card of the table could first be taken.
        self.laid_at = [0] * 52
        self.idle_sweeps = 0
        self.swaps_since_sweep = 0
        # By seat: the rank last taken, the swaps made, and those that broke up two of a rank.
        self.last_taken = [NONE] * players
        self.swaps = [0] * players
        self.whims = [0] * players
        # By seat: when each gesture was last made, since its hand last changed.
        self.gestures: list[dict[str, int]] = [{} for _ in range(players)]
        # By team: how much each gesture looks like its sign.
        self.clues: list[dict[str, float]] = [{} for _ in range(self.teams)]
        # By team: when each of its carrés was laid, since a call first gave its sign away.
        self.spied: dict[int, list[int]] = {}

    def note(self, event: Event) -> None:
        kind: str = event["type"]
        if kind == "move":
            self._note_move(event)
        elif kind == "swap":
            self._note_swap(event["seat"], CARDS[event["card"]], CARDS[event["taken"]])
        elif kind == "reveal":
            for card in cards_of(event):
                if card != NONE:
                    self.places[card] = owner_of(event["zone"])
        elif kind == "gesture":
            self.gestures[event["seat"]][event["word"]] = event["at"]
        elif kind == "top":
            self.laid_at = [event["at"]] * 52
        elif kind in ("spread", "table_stays"):
            self.idle_sweeps += 1
            self.swaps_since_sweep = 0
        elif kind in ("kems", "double", "contre"):
            self._note_call(kind, event)
        elif kind == "carre":
            self.idle_sweeps = 0
            self.last_taken[event["seat"]] = NONE
            self.gestures[event["seat"]] = {}
            self.spied.get(event["seat"] % self.teams, []).append(event["at"])

    def held(self, seat: int, rank: int) -> int:
        """How many cards of the rank the seat was seen to take, and still has."""
        return self.places[4 * rank : 4 * rank + 4].count(seat)

    def seems_to_hold_carre(self, seat: int) -> bool:
        """Whether the seat took four of a rank, or kept only three, or two and then gestured."""
        rank = self.last_taken[seat]
        if rank == NONE:
            return False
        held = self.held(seat, rank)
        if held == 4:
            return True
        possible = held + self.held(UNSEEN, rank) == 4 and self.places.count(seat) == held
        needed = 2 if self.gestures[seat] else 3
        return possible and held >= needed and not self.is_fickle(seat)

    def is_fickle(self, seat: int) -> bool:
        """Whether the seat lets go of cards that a collector would keep."""
        return self.whims[seat] * 8 > self.swaps[seat] + 8

    def sign_of(self, team: int, sure: float) -> str | None:
        """The gesture that stands out as that team's sign."""
        clues = sorted([(weight, gesture) for gesture, weight in self.clues[team].items()])
        if not clues or clues[-1][0] < sure or (len(clues) > 1 and clues[-2][0] == clues[-1][0]):
            return None
        return clues[-1][1]

    def _note_move(self, event: Event) -> None:
        owner = owner_of(event["to"])
        for card in cards_of(event):
            if card != NONE:
                self.places[card] = owner if owner != NONE else _PLACES[event["to"]]
                self.laid_at[card] = event["at"]

    def _note_swap(self, seat: int, laid: int, taken: int) -> None:
        self.idle_sweeps = 0
        self.swaps_since_sweep += 1
        self.swaps[seat] += 1
        if self.held(seat, rank_of(laid)) >= self.held(seat, rank_of(taken)):
            self.whims[seat] += 1
        self.last_taken[seat] = rank_of(taken)
        # Nobody swaps out of a carré, so these were decoys.
        clues = self.clues[seat % self.teams]
        for gesture in self.gestures[seat]:
            clues[gesture] = clues.get(gesture, 0.0) - 1.0
        self.gestures[seat] = {}

    def _note_call(self, kind: str, event: Event) -> None:
        for holder in event["seats"]:
            if event["word"] != "right":
                if holder != event["seat"]:
                    self.gestures[holder] = {}
                    self.last_taken[holder] = NONE
                continue
            if self.gestures[holder]:
                self.spied.setdefault(holder % self.teams, [])
            if kind != "contre" and holder != event["seat"]:
                clues = self.clues[holder % self.teams]
                for gesture, at in self.gestures[holder].items():
                    if event["at"] - at <= _SIGN_LASTS_MS:
                        clues[gesture] = clues.get(gesture, 0.0) + 1.0
