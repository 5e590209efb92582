"""Draws cards: one, a stack, a fan and a whole hand."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil

from carnet.terminal.canvas import Box, Canvas, Spot

Size = tuple[int, int]
Place = tuple[str, int]

SMALL: Size = (5, 3)
USUAL: Size = (7, 5)
LARGE: Size = (9, 7)
# The columns of a covered card that are needed to read « 10♥ ».
_READABLE_STEP = 4
_PIPS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
_HOLLOW_PIPS = _PIPS | {"H": "♡", "D": "♢"}
_FIGURES = {"J": "♞", "Q": "♛", "K": "♚"}
_PLAIN, _CURSOR, _PICKED, _EMPTY = "╭╮╰╯─│", "┏┓┗┛━┃", "╔╗╚╝═║", "┌┐└┘╌╎"


def hand_rows(count: int, width: int) -> int:
    return max(ceil(count / max((width - USUAL[0]) // _READABLE_STEP + 1, 1)), 1)


@dataclass
class CardPainter:
    canvas: Canvas
    # How the language writes each rank in a corner.
    corners: dict[str, str]
    cursor: Place | None = None
    picked: list[Place] = field(default_factory=list)

    def pip(self, suit: str) -> str:
        return (_PIPS if self.canvas.colour else _HOLLOW_PIPS)[suit]

    def corner(self, rank: str) -> str:
        return self.corners.get(rank, rank)

    def card(self, box: Box, card: str | None, place: Place | None = None) -> None:
        picked = place in self.picked
        lit = " lit" if picked or (place is not None and place == self.cursor) else ""
        strokes = _PICKED if picked else _CURSOR if lit else _PLAIN
        canvas = self.canvas
        if card is None:
            canvas.frame(box, "back" + lit, strokes, "░")
            return
        ink = ("red" if card[-1] in "HD" else "black") + lit
        pip = self.pip(card[-1])
        index = self.corner(card[:-1]) + pip
        canvas.frame(box, "edge" + lit, strokes)
        canvas.write(box.x + 1, box.y + 1, index, ink)
        if box.height >= USUAL[1]:
            canvas.centre(box, box.height // 2, _FIGURES.get(card[:-1], pip), ink)
            canvas.write(box.x + box.width - 1 - len(index), box.y + box.height - 2, index, ink)

    def stack(self, box: Box, cards: Sequence[str | None]) -> None:
        if cards:
            self.card(box, cards[-1])
        else:
            self.canvas.frame(box, "faint", _EMPTY)

    def fan(self, box: Box, cards: Sequence[str | None], size: Size, group: str) -> None:
        """Spreads the cards over the box. If it is too narrow, only the topmost show."""
        if not cards:
            self.stack(Box(box.x + (box.width - size[0]) // 2, box.y, *size), cards)
            return
        first = max(len(cards) - (box.width - size[0] + 1), 0)
        step = min((box.width - size[0]) // max(len(cards) - first - 1, 1), size[0] + 1)
        x = box.x + (box.width - size[0] - step * (len(cards) - first - 1)) // 2
        for index in range(first, len(cards)):
            self._pickable(Box(x, box.y, *size), cards[index], (group, index))
            x += step

    def hand(self, box: Box, cards: list[str], group: str) -> None:
        """Uses as many overlapping rows as it takes for every card to be read."""
        rows = hand_rows(len(cards), box.width)
        across = ceil(len(cards) / rows)
        size = USUAL[0], box.height - (2 * (rows - 1) or 1)
        step = min((box.width - size[0]) // max(across - 1, 1), size[0] + 1)
        left = box.x + (box.width - size[0] - step * (across - 1)) // 2
        for index, card in enumerate(cards):
            row, column = divmod(index, across)
            raised = (group, index) in (self.cursor, *self.picked)
            y = box.y + (2 * row if rows > 1 else 0 if raised else 1)
            self._pickable(Box(left + column * step, y, *size), card, (group, index))

    def _pickable(self, box: Box, card: str | None, place: Place) -> None:
        self.card(box, card, place)
        self.canvas.spots.append(Spot(box, *place, card))
