"""Draws the table: the players, what lies between them, and the hand."""

from math import ceil

from rich.cells import cell_len

from carnet.terminal.canvas import KEY, Box, Spot, clipped, wrapped
from carnet.terminal.client_state import ClientState
from carnet.terminal.draw_cards import LARGE, SMALL, USUAL, CardPainter, Size, hand_rows
from carnet.terminal.layout import GRID, HAND, SEAT
from carnet.terminal.zones import Pile, grid_of, hand_of, mat_of, middle_of

_GAP = 3
_SEAT_WIDTH, _NARROWEST_SEAT, _SEAT_HEIGHT = 25, 15, 4
_NOTE_WIDTH = 28
_CELL: Size = (6, 3)


class TableDrawer:
    def __init__(self, state: ClientState, painter: CardPainter) -> None:
        self._state = state
        self._view = state.view
        self._words = state.words
        self._painter = painter
        self._canvas = painter.canvas
        self._hand = hand_of(state)
        shared = state.you is None
        self._own_buttons = [each for each in state.layout.buttons if each.own_keys and shared]
        # The other seats, clockwise from the holder's left.
        seats, holder = list(range(len(state.names))), state.holder
        self._others = seats if holder is None else seats[holder + 1 :] + seats[:holder]

    def height_wanted(self, width: int) -> int:
        if self._state.layout.grid:
            return len(self._state.layout.rows) * _CELL[1] + 2
        if self._state.layout.mats:
            return 2 * USUAL[1] + 4 + len(self._own_buttons)
        return _SEAT_HEIGHT + USUAL[1] + 1 + self._hand_height(width)

    def draw(self, box: Box) -> Box:
        """Returns the place of the hand."""
        layout = self._state.layout
        if layout.grid:
            used = self._grid(box)
            self._middle(Box(used, box.y, box.width - used, box.height))
            return box
        if layout.mats:
            used = self._mats(box)
            self._middle(Box(0, box.y + used, box.width, box.height - used))
            return box
        height = self._hand_height(box.width)
        spare = box.height - self.height_wanted(box.width)
        used = self._seats(Box(0, box.y, box.width, _SEAT_HEIGHT + max(spare, 0)))
        hand = Box(1, box.y + box.height - height, box.width - 2, height)
        self._middle(Box(0, box.y + used, box.width, hand.y - box.y - used))
        if self._hand:
            self._painter.hand(hand, self._hand, HAND)
        return hand

    def _hand_height(self, width: int) -> int:
        return max(USUAL[1] + 1, 2 * hand_rows(len(self._hand), width - 2) + 1)

    def _title(self, seat: int, width: int) -> tuple[str, str]:
        """A player's name, marked if the table is waiting for them, and its ink."""
        outcome = self._view["outcome"]
        marked = seat in (outcome["winners"] if outcome else self._view["awaited"])
        mark = ("★ " if outcome else "▶ ") if marked else ""
        name = self._state.names[seat]
        if seat == self._state.you:
            name = self._words.say("you", seat=seat)
        return clipped(mark + name, width), "turn" if marked else "strong"

    def _seats(self, box: Box) -> int:
        if not self._others:
            return 0
        rows = ceil(len(self._others) / max(box.width // _NARROWEST_SEAT, 1))
        across = ceil(len(self._others) / rows)
        width = min(box.width // across, _SEAT_WIDTH)
        height = _SEAT_HEIGHT if rows * _SEAT_HEIGHT <= box.height else 2
        for place, seat in enumerate(self._others):
            row, column = divmod(place, across)
            in_row = min(across, len(self._others) - row * across)
            x = (box.width - in_row * width) // 2 + column * width
            self._seat(Box(x, box.y + row * height, width, height), seat)
        return rows * height

    def _seat(self, box: Box, seat: int) -> None:
        canvas, view, words = self._canvas, self._view, self._words
        canvas.spots.append(Spot(box, SEAT, seat))
        framed = box.height == _SEAT_HEIGHT
        inner = Box(box.x + 1, box.y, box.width - 2, box.height)
        holder = self._state.holder
        partner = holder is not None and seat in words.team(holder)
        title, ink = self._title(seat, inner.width - 2 * framed - 2 * partner)
        lit = (SEAT, seat) in (self._painter.cursor, *self._painter.picked)
        if framed:
            strokes = "┏┓┗┛━┃" if lit else "╭╮╰╯─│"
            canvas.frame(box, "turn" if lit or ink == "turn" else "faint", strokes)
        title += " ♥" * partner
        canvas.centre(inner, 0, f" {title} " if framed else title, "prompt" if lit else ink)
        count = len(view["zones"].get(f"hand/{seat}", []))
        score = [words.say("score", count=view["scores"][seat])] * self._state.layout.scores
        marks = words.marks(view, seat)
        shout = self._state.shout(seat)
        held = words.say("cards", count=count)
        if framed:
            backs = "▮" * min(count, inner.width - cell_len(held) - 3)
            canvas.centre(inner, 1, f"{backs} {held}".strip())
            status = marks + score if marks else [words.say("partner")] * partner + score
            while len(status) > 1 and cell_len(" · ".join(status)) > inner.width:
                status.pop()
            canvas.centre(inner, 2, shout or " · ".join(status), "shout" if shout else "faint")
        else:
            brief = f"▮{count} · {score[0]}" if score else held
            canvas.centre(
                inner, 1, shout or " ".join(marks) or brief, "shout" if shout else "faint"
            )

    def _mats(self, box: Box) -> int:
        """Each player's piles, side by side. Returns the height taken."""
        state, canvas = self._state, self._canvas
        seats = range(len(state.names))
        width = min(box.width // len(seats), 44)
        below = len(self._own_buttons) + (USUAL[1] + 1 if state.layout.middle else 0)
        size = next(
            (
                size
                for size in (LARGE, USUAL)
                if len(state.layout.mats) * size[0] < width and size[1] + 3 + below <= box.height
            ),
            SMALL,
        )
        top = box.y + max((box.height - size[1] - 3 - below) // 2, 0)
        for seat in seats:
            mat = Box((box.width - width * len(seats)) // 2 + seat * width, top, width, size[1] + 3)
            canvas.centre(mat, 0, *self._title(seat, width - 1))
            self._mat(Box(mat.x, top + 1, width, size[1]), seat, size)
            shout = state.shout(seat)
            said = shout or " ".join(self._words.marks(self._view, seat))
            canvas.centre(mat, size[1] + 2, said, "shout" if shout else "faint")
            if seat in state.people:
                self._own_keys(mat, state.people.index(seat))
        return top - box.y + size[1] + 3 + len(self._own_buttons)

    def _own_keys(self, mat: Box, person: int) -> None:
        labels = [clipped(self._words.button(each), mat.width - 5) for each in self._own_buttons]
        x = mat.x + (mat.width - max(map(cell_len, labels), default=0) - 4) // 2
        for line, (button, label) in enumerate(zip(self._own_buttons, labels, strict=True)):
            key = button.own_keys[person]
            self._canvas.button(x, mat.y + mat.height + line, key.upper(), label, key, "table")

    def _mat(self, box: Box, seat: int, size: Size) -> None:
        piles = mat_of(self._state, seat)
        spare = max(box.width - 4 - len(piles) * size[0], 0)
        widths = [size[0] + spare * pile.zone.fan for pile in piles]
        placed = list(zip(piles, widths, strict=True))
        # Two players face each other, with the cards that they lay in the middle.
        if len(self._state.names) == 2 and seat == 1:
            placed.reverse()
        x = box.x + (box.width - sum(widths)) // 2
        for pile, width in placed:
            area = Box(x, box.y, width, size[1])
            self._pile(area, pile, size, clickable=seat in self._state.people)
            if pile.cards and not pile.zone.fan:
                self._canvas.centre(area, size[1], str(len(pile.cards)), "faint")
            x += width

    def _pile(self, box: Box, pile: Pile, size: Size, clickable: bool = True) -> None:
        if pile.zone.fan:
            self._painter.fan(box, pile.cards, size, pile.zone.name)
            return
        card = Box(box.x + (box.width - size[0]) // 2, box.y, *size)
        self._painter.stack(card, pile.cards)
        keys = [b.key for b in self._state.layout.buttons if b.action == pile.zone.action]
        if keys and clickable:
            self._canvas.spots.append(Spot(card, KEY, word=keys[0]))

    def _middle(self, box: Box) -> None:
        piles = middle_of(self._state)
        notes = self._words.notes(self._view)
        if self._state.layout.scores and self._state.holder is not None:
            score = self._words.say("score", count=self._view["scores"][self._state.holder])
            notes.append(self._words.say("your_score", score=score))
        lines = [line for note in notes for line in wrapped(note, _NOTE_WIDTH)]
        note_width = max(map(cell_len, lines), default=-_GAP) + _GAP
        for size in (LARGE, USUAL, SMALL):
            rows = self._arrange(piles, size, box.width - 2 - note_width)
            height = len(rows) * (size[1] + 1)
            if height + 3 * (size == LARGE) <= box.height:
                break
        self._canvas.overflowed |= height > box.height
        y = box.y + (box.height - height) // 2
        right = box.x + box.width // 2
        for row in rows:
            x = box.x + (box.width - note_width - sum(w + _GAP for _, w in row) + _GAP) // 2
            for pile, width in row:
                self._pile(Box(x, y, width, size[1]), pile, size)
                self._canvas.centre(Box(x, y, width, 1), size[1], _caption(pile), "faint")
                x += width + _GAP
            right, y = x, y + size[1] + 1
        for number, line in enumerate(lines[: box.height]):
            top = box.y + max((box.height - 1 - len(lines)) // 2, 0)
            self._canvas.write(right, top + number, line, "strong")

    def _arrange(self, piles: list[Pile], size: Size, width: int) -> list[list[tuple[Pile, int]]]:
        """The piles in rows, with their widths. A fan closes up before it takes a new row."""
        rows: list[list[tuple[Pile, int]]] = []
        left = 0
        for pile in piles:
            least = max(size[0], cell_len(_caption(pile)))
            spread = len(pile.cards) if pile.zone.fan else 1
            if max(least, size[0] + 2 * (spread - 1)) > left:
                rows.append([])
                left = width
            rows[-1].append((pile, min(max(least, spread * (size[0] + 1) - 1), left)))
            left -= rows[-1][-1][1] + _GAP
        return rows

    def _grid(self, box: Box) -> int:
        """Returns the width taken."""
        canvas, painter = self._canvas, self._painter
        rows = grid_of(self._state)
        roomy = box.height > len(rows) * USUAL[1] and box.width >= len(rows[0]) * 8 + 36
        width, height = USUAL if roomy else _CELL
        left = max((box.width - len(rows[0]) * (width + 1) - 36) // 2, 0) + 3
        top = box.y + 1 + (box.height - 1 - len(rows) * height) // 2
        canvas.overflowed |= top <= box.y
        for row, cells in enumerate(rows):
            y = top + row * height
            canvas.write(left - 2, y + height // 2, painter.pip(cells[0][0][-1]), "strong")
            for column, (own, card) in enumerate(cells):
                cell = Box(left + column * (width + 1), y, width, height)
                place = GRID, row * len(cells) + column
                painter.card(cell, card, place)
                canvas.spots.append(Spot(cell, *place, own))
                if row == 0:
                    canvas.centre(cell, -1, painter.corner(own[:-1]), "strong")
        return left + len(rows[0]) * (width + 1)


def _caption(pile: Pile) -> str:
    counted = not pile.zone.fan and len(pile.cards) > 1
    return f"{pile.label} ({len(pile.cards)})" if counted else pile.label
