"""The screen of a game: the table, the log of moves, whose move it is, and the keys."""

from collections import defaultdict, deque
from functools import partial

from rich.cells import cell_len

from carnet.room.protocol import Hint, PickGage, Start
from carnet.terminal.action_builder import ARROWS, CHOICE, ActionBuilder
from carnet.terminal.canvas import KEY, Box, Canvas, Spot, clipped, wrapped
from carnet.terminal.client_state import ClientState
from carnet.terminal.describe_table import question
from carnet.terminal.draw_cards import CardPainter
from carnet.terminal.draw_table import TableDrawer
from carnet.terminal.layout import HINT_KEY, MAIN_KEY, Button
from carnet.terminal.screen import Legend, PageKey, Screen, Sections, TextPage

# The table waits this long on a trick that is taken, or a card drawn just before the curtain.
LINGER_MS = 1300
# A key that is still down from the last move must not lift the curtain, or leave the result.
# A held key first repeats after about half a second, and then at shorter intervals.
IGNORE_KEYS_MS = 700
_KEY_REPEAT_MS = 200
_MOST_LOG_LINES = 8


class MatchScreen(Screen):
    def __init__(self, state: ClientState, menu: Screen) -> None:
        super().__init__(state.words.texts)
        self.state = state
        self._menu = menu
        self._client = state.client
        self._say = state.words.say
        self._name = self.texts.text(f"games.{state.spec.id}.name")
        self._builder = ActionBuilder(state)
        self._log: deque[str] = deque(maxlen=_MOST_LOG_LINES)
        self._advice = ""
        self._lingering = self._ignore_ms = 0
        self._shouts: list[str] = []
        self._show_updates()

    @property
    def _hands_hidden(self) -> bool:
        return self.state.hides_hands and self.state.holder is None

    @property
    def _curtain(self) -> int | None:
        return self.state.next_holder() if self.state.holder is None else None

    def pass_time(self, milliseconds: int) -> bool:
        self._ignore_ms = max(self._ignore_ms - milliseconds, 0)
        if self._lingering:
            self._lingering = max(self._lingering - milliseconds, 0)
            if not self._lingering:
                self._end_linger()
            return not self._lingering
        self._client.wait(milliseconds)
        before = self._shouts
        self._shouts = [self.state.shout(seat) for seat in range(len(self.state.names))]
        return self._show_updates() or before != self._shouts

    def _show_updates(self) -> bool:
        state = self.state
        was_awaited = bool(state.views) and state.view["awaited"]
        updates = state.take_updates()
        for update in updates:
            if update.hid_hand:
                self._hide_hand()
            if update.received and state.you is not None and not state.spec.real_time:
                update.sentences.append(self._say("received", cards=update.received))
            if update.sentences:
                self._log.append(" ".join(update.sentences))
            if state.view["awaited"] != was_awaited:
                self._advice = ""
            self._advice = update.refusal or update.hint or self._advice
            if update.hinted:
                self._builder.point_at(update.hinted)
            drew = update.received and state.next_holder() is not None
            if drew or (state.taken and "move" in update.events):
                self._lingering = LINGER_MS
            if "end" in update.events:
                self._ignore_ms = IGNORE_KEYS_MS
        if updates and not self._lingering:
            self._end_linger()
        return bool(updates)

    def _end_linger(self) -> None:
        """Clear what lingered, and draw the curtain if the keyboard must change hands."""
        state = self.state
        self._lingering = 0
        if not self._client.over:
            state.taken = {}
        if state.holder is not None and state.next_holder() is not None:
            self._hide_hand()

    def _hide_hand(self) -> None:
        self.state.holder, self._advice, self._ignore_ms = None, "", IGNORE_KEYS_MS
        self._builder = ActionBuilder(self.state)

    def _buttons(self) -> list[Button]:
        """Buttons are always shown, or their coming would tell when a call is right."""
        options = self.state.view["options"]
        buttons = []
        for button in [b for b in self.state.layout.buttons if not b.option or options[b.option]]:
            seats = range(len(self.state.names))
            each = [Button(f"{button.action} {seat}", str(seat + 1)) for seat in seats]
            buttons += each if button.each_seat else [button]
        return buttons

    def _pressed(self, key: str) -> tuple[int, Button] | None:
        """The button that a key stands for, and whose it is."""
        state = self.state
        for button in self._buttons():
            keys = {button.key: state.actor()}
            if button.own_keys and state.you is None:
                keys = dict(zip(button.own_keys, state.people, strict=False))
            if key in keys:
                return keys[key], button
        return None

    def press(self, key: str) -> Screen:
        if key == "?":
            rules = self.state.words.rules(self.state.view)
            return self._page(rules)
        if self._ignore_ms and key in ("enter", "space"):
            self._ignore_ms = max(self._ignore_ms, _KEY_REPEAT_MS)
        if self._client.over:
            return self if self._ignore_ms else self._press_at_end(key)
        if key == "escape" and not self._builder.unfinished:
            return self._page([(self._say("paused"), [])])
        if self._curtain is not None:
            if key in ("enter", "space") and not self._ignore_ms:
                self.state.holder = self._curtain
        elif not self._hands_hidden:
            self._press_in_play(key)
        return self

    def _press_in_play(self, key: str) -> None:
        builder = self._builder
        seat = self.state.actor()
        if key == "enter" and builder.cursor is None:
            key = MAIN_KEY
        if pressed := self._pressed(key):
            seat, button = pressed
            # A fact that is not known yet leaves its word out.
            action = button.action.format_map(defaultdict(str, self.state.view["facts"]))
            self._play(seat, builder.begin(action.split()))
        elif key in ARROWS:
            builder.step(key)
        elif key in ("enter", "space"):
            self._play(seat, builder.pick())
        elif key in list("123456789"):
            self._play(seat, builder.choose(int(key) - 1))
        elif key == "escape":
            builder.reset()
        elif key == HINT_KEY:
            self._client.send(Hint(seat))
            self._show_updates()

    def click(self, spot: Spot) -> Screen:
        if spot.group == KEY:
            return super().click(spot)
        if not self._client.over and not self._hands_hidden:
            self._play(self.state.actor(), self._builder.pick(spot))
        return self

    def _play(self, seat: int, action: str | None) -> None:
        if action is None:
            return
        self._advice = ""
        self._builder.forget_hint()
        self._end_linger()
        if self._curtain is None:
            self._client.play(seat, action)
            self._show_updates()

    def _page(self, sections: Sections, *keys: PageKey) -> Screen:
        back = PageKey("escape", self._say("go_on"), lambda: self)
        return TextPage(self.texts, self._name, sections, [*keys, back])

    def _press_at_end(self, key: str) -> Screen:
        match = self._client.match
        if key == "r":
            self._client.send(Start())
            return MatchScreen(ClientState(self._client, self.texts), self._menu)
        if key == "g" and match.gages and not match.gage:
            gages = list(enumerate(match.gages, 1))
            listed = [f"{number}. {self.texts.text(f'gages.{gage}')}" for number, gage in gages]
            title = self._say("pick_gage", seats=self.state.view["outcome"]["losers"])
            label = self._say("this_gage")
            keys = [PageKey(str(n), label, partial(self._pick_gage, gage)) for n, gage in gages]
            return self._page([(title, listed)], *keys)
        return self._menu if key == "m" else self

    def _pick_gage(self, gage: str) -> Screen:
        self._client.send(PickGage(gage))
        return self

    def draw(self, canvas: Canvas) -> None:
        # The cursor is placed among the spots, which only a first drawing can give.
        draft = Canvas(canvas.width, canvas.height)
        self._draw(draft)
        self._builder.set_spots(draft.spots)
        self._draw(canvas)
        self._builder.set_spots(canvas.spots)

    def _draw(self, canvas: Canvas) -> None:
        state, builder, say = self.state, self._builder, self._say
        picking = not self._client.over and not self._hands_hidden
        painter = CardPainter(canvas, state.words.corners())
        if picking:
            painter.cursor, painter.picked = builder.cursor, builder.picked
        drawer = TableDrawer(state, painter)
        rows = self.legend_rows(self._legend(), canvas.width)
        free = canvas.height - 2 - len(rows)
        spare = free - drawer.height_wanted(canvas.width)
        lines = max(min(spare, 4 + (spare - 4) // 3, _MOST_LOG_LINES), 2)
        title = [("?", say("rules")), (HINT_KEY, say("hint")), ("escape", say("pause"))]
        self.draw_title(canvas, self._name, title[:1] if self._client.over else title)
        hand = drawer.draw(Box(0, 1, canvas.width, free - lines))
        if self._curtain is not None:
            canvas.frame(hand, "back", fill="░")
            canvas.centre(hand, hand.height // 2 - 1, f" {say('no_peeking')} ", "shout")
            canvas.spots.append(Spot(hand, KEY, word="enter"))
        self._draw_prompt(canvas, 1 + free - lines)
        log = Box(0, 2 + free - lines, canvas.width, lines)
        canvas.fill(log, "bar")
        taken = self._draw_choices(canvas, log, painter) if picking else 0
        self._draw_log(canvas, Box(0, log.y + taken, canvas.width, lines - taken))
        self.draw_footer(canvas, rows)

    def _legend(self) -> Legend:
        say = self._say
        if self._client.over:
            match = self._client.match
            gage = [("g", say("choose_gage"))] if match.gages and not match.gage else []
            return [*gage, ("r", say("again")), ("m", say("menu.name"))]
        if self._curtain is not None:
            return [("enter", say("lift"))]
        picks = [("right", say("choose_key")), ("enter", say("take_key"))]
        # At a shared keyboard, each person's own keys are drawn under their cards.
        common = [b for b in self._buttons() if not b.own_keys or self.state.you is not None]
        legend = [(button.key, self.state.words.button(button)) for button in common]
        return picks + legend if self.state.layout.moves or self._builder.choices() else legend

    def _draw_prompt(self, canvas: Canvas, y: int) -> None:
        state, words = self.state, self.state.words
        mine = any(seat in state.view["awaited"] for seat in state.people)
        if self._client.over:
            text, mine = words.ending(state.view, self._client.match)[0], True
        elif self._curtain is not None:
            text = self._say("curtain", seat=self._curtain)
        elif verb := self._builder.unfinished:
            text, mine = words.next_pick(state.view, verb), True
        else:
            text = question(state)
            mine = mine or (not state.layout.mats and bool(state.view["legal"]))
        line = Box(0, y, canvas.width, 1)
        canvas.fill(line, "prompt" if mine else "bar")
        canvas.centre(line, 0, text, "prompt" if mine else "title")

    def _draw_choices(self, canvas: Canvas, box: Box, painter: CardPainter) -> int:
        """Returns how many lines they take."""
        x, y = 1, box.y
        choices = self._builder.choices()
        for index, (verb, *words) in enumerate(choices):
            label = self.state.words.argument(verb, len(words) - 1, words[-1])
            if words[-1] in ("S", "H", "D", "C"):
                label = f"{painter.pip(words[-1])} {label}"
            label = f" {clipped(label, 30)} "
            if x + cell_len(label) + 3 > box.width:
                x, y = 1, y + 1
            lit = painter.cursor == (CHOICE, index)
            end = canvas.write(x, y, f" {index + 1} " if index < 9 else " · ", "key")
            end = canvas.write(end, y, label, "prompt" if lit else "bar")
            canvas.spots.append(Spot(Box(x, y, end - x, 1), CHOICE, index))
            x = end + 1
        return y - box.y + 1 if choices else 0

    def _draw_log(self, canvas: Canvas, box: Box) -> None:
        told = [(text, "past") for text in self._log]
        told[-1:] = [(text, "title") for text, _ in told[-1:]]
        if self._client.over:
            view, gage = self.state.view, self._client.match.gage
            told.append((self.state.words.ending(view, self._client.match)[1], "advice"))
            told += [(self.state.words.gage(view, gage), "advice")] if gage else []
        elif self._advice:
            told.append((f"→ {self._advice}", "advice"))
        lines = [(line, ink) for text, ink in told for line in wrapped(text, box.width - 2)]
        for y, (line, ink) in enumerate(lines[-box.height :] if box.height > 0 else [], box.y):
            canvas.write(1, y, line, ink)
