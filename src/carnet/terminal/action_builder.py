"""Builds an action out of picks: cards, a player, a cell, then any choice that remains."""

from carnet.terminal.canvas import Spot
from carnet.terminal.client_state import ClientState
from carnet.terminal.draw_cards import Place
from carnet.terminal.layout import SEAT, Move
from carnet.terminal.wording import arguments_of

CHOICE = "choice"
ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class ActionBuilder:
    def __init__(self, state: ClientState) -> None:
        self._state = state
        self._spots: list[Spot] = []
        self._picks: dict[int, Spot] = {}
        self._places: dict[str, int] = {}
        self._group: str | None = None
        # The words of an action that still lacks some.
        self._begun: list[str] = []
        self._hinted: list[str] = []

    @property
    def _legal(self) -> list[list[str]]:
        return [action.split() for action in self._state.legal(self._state.actor())]

    @property
    def move(self) -> Move | None:
        """The first legal move, or else any move, so that the room can say why not."""
        verbs = {words[0] for words in self._legal}
        moves = self._state.layout.moves
        shown = {SEAT, *(spot.group for spot in self._spots)}
        fallback = [move for move in moves if shown.issuperset(move.picks)]
        return next(iter([move for move in moves if move.verb in verbs] or fallback), None)

    @property
    def picked(self) -> list[Place]:
        return [(spot.group, spot.index) for spot in self._picks.values()]

    @property
    def cursor(self) -> Place | None:
        spot = self._under_cursor()
        return None if spot is None else (spot.group, spot.index)

    @property
    def unfinished(self) -> str | None:
        """The verb of an action that is half made."""
        move = self.move
        return self._begun[0] if self._begun else move.verb if move and self._picks else None

    def choices(self) -> list[list[str]]:
        """Each way of going on with the action begun, one word further."""
        layout, legal = self._state.layout, self._legal
        begun = self._begun
        if not begun:
            reachable = [each.verb for each in layout.buttons] + [m.verb for m in layout.moves]
            begun = next((words[:1] for words in legal if words[0] not in reachable), [])
        longer = [w[: len(begun) + 1] for w in legal if begun and w[: len(begun)] == begun != w]
        return [list(words) for words in dict.fromkeys(map(tuple, longer))]

    def set_spots(self, spots: list[Spot]) -> None:
        """Takes the spots of a new drawing, and drops the picks that are no longer in it."""
        self._spots = spots
        for slot, pick in list(self._picks.items()):
            same = [spot for spot in spots if _is_same(spot, pick)]
            if same:
                self._picks[slot] = same[0]
            else:
                del self._picks[slot]
        if not self.choices():
            self._begun = []

    def reset(self) -> None:
        self._picks, self._begun, self._group = {}, [], None

    def point_at(self, action: str) -> None:
        self.reset()
        self._hinted = action.split()
        self._follow_hint()

    def forget_hint(self) -> None:
        self._hinted = []

    def step(self, arrow: str) -> None:
        here = self._under_cursor()
        if here is None:
            return
        across, down = ARROWS[arrow]
        if across:
            group = [spot for spot in self._spots if spot.group == here.group]
            self._go(group[(group.index(here) + across) % len(group)])
            return
        # A raised card is one line above its row.
        beyond = [spot for spot in self._pickable() if (spot.box.y - here.box.y) * down > 1]
        if beyond:
            self._go(min(beyond, key=lambda spot: _distance(spot, here)))

    def pick(self, spot: Spot | None = None) -> str | None:
        """Pick a spot, or the one under the cursor. Returns the action once it is whole."""
        spot = spot or self._under_cursor()
        if spot is not None and spot.group == CHOICE:
            return self.choose(spot.index)
        move = self.move
        if spot is None or move is None or spot.group not in move.picks:
            return None
        self._begun = []
        self._go(spot)
        for slot, pick in self._picks.items():
            if _is_same(spot, pick):
                del self._picks[slot]
                return None
        slots = [slot for slot, group in enumerate(move.picks) if group == spot.group]
        self._picks[next((slot for slot in slots if slot not in self._picks), slots[-1])] = spot
        seats = [each for each in self._spots if each.group == SEAT]
        if SEAT in move.picks and len(seats) == 1:
            self._picks[move.picks.index(SEAT)] = seats[0]
        self._group = None
        if len(self._picks) < len(move.picks):
            self._follow_hint()
            return None
        words = [self._word(move, slot, self._picks[slot]) for slot in range(len(move.picks))]
        return self.begin([move.verb, *words])

    def choose(self, index: int) -> str | None:
        choices = self.choices()
        return self.begin(choices[index]) if index < len(choices) else None

    def begin(self, words: list[str]) -> str | None:
        """Returns the action if these words leave no choice."""
        self.reset()
        self._begun = words
        choices = [] if words in self._legal else self.choices()
        if len(choices) > 1:
            self._places[CHOICE] = 0
            self._point_at_hinted_choice()
            return None
        if choices:
            return self.begin(choices[0])
        self._begun = []
        # An illegal action is padded until it parses, so that the room says what is wrong with it.
        forms = [form for form in self._state.spec.verbs.all if form.name == words[0]]
        missing = min((form.arguments for form in forms), key=len)[len(words) - 1 :]
        return " ".join(words + [argument.words[0] for argument in missing])

    def _word(self, move: Move, slot: int, spot: Spot) -> str:
        kind = arguments_of(self._state.spec, move.verb)[slot].name
        if kind == "NUMBER" or spot.word is None:
            return str(spot.index)
        return spot.word[:-1] if kind == "RANK" else spot.word

    def _open_slot(self, move: Move) -> int:
        slots = [slot for slot in range(len(move.picks)) if slot not in self._picks] or [0]
        return slots[-1 if move.last_first else 0]

    def _follow_hint(self) -> None:
        move = self.move
        if move is not None and self._hinted[:1] == [move.verb]:
            slot = self._open_slot(move)
            for spot in [spot for spot in self._spots if spot.group == move.picks[slot]]:
                if self._word(move, slot, spot) == self._hinted[slot + 1]:
                    self._go(spot)
        self._point_at_hinted_choice()

    def _point_at_hinted_choice(self) -> None:
        for index, choice in enumerate(self.choices()):
            if choice == self._hinted[: len(choice)]:
                self._places[CHOICE] = index

    def _go(self, spot: Spot) -> None:
        self._group = spot.group
        self._places[spot.group] = spot.index

    def _pickable(self) -> list[Spot]:
        move = self.move
        groups = [CHOICE] if self.choices() else move.picks if move else []
        return [spot for spot in self._spots if spot.group in groups]

    def _under_cursor(self) -> Spot | None:
        spots, move = self._pickable(), self.move
        groups = [self._group, CHOICE, move.picks[self._open_slot(move)] if move else None]
        for group in groups:
            if among := [spot for spot in spots if spot.group == group]:
                index = self._places.get(among[0].group, among[0].index)
                return min(among, key=lambda spot: abs(spot.index - index))
        return None


def _is_same(one: Spot, other: Spot) -> bool:
    same_thing = one.word == other.word and (one.word is not None or one.index == other.index)
    return one.group == other.group and same_thing


def _distance(one: Spot, other: Spot) -> tuple[int, int]:
    return abs(one.box.y - other.box.y), abs(one.box.x - other.box.x)
