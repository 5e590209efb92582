"""The screen of a game: the felt, the story so far, whose move it is, and the keys."""

from collections import deque
from collections.abc import Callable
from functools import partial

from rich.cells import cell_len

from carnet.terminal.canvas import KEY, Box, Canvas, Spot, clipped, wrapped
from carnet.terminal.cards import Painter
from carnet.terminal.felt import Felt
from carnet.terminal.layout import HINT_KEY, MAIN_KEY, Button
from carnet.terminal.picker import ARROWS, CHOICE, Picker
from carnet.terminal.scene import Legend, Page, Scene, Way
from carnet.terminal.telling import question
from carnet.terminal.witness import Witness

# The table waits this long on a trick that is taken, or a card drawn just before the curtain.
LINGER_MS = 1300
# A key that is still down from the last move must not lift the curtain, or leave the result.
DEAF_MS = 400
_MOST_STORY_LINES = 8


class Table(Scene):
    def __init__(self, witness: Witness, to_menu: Callable[[], Scene]) -> None:
        super().__init__(witness.words.texts)
        self.witness = witness
        self._to_menu = to_menu
        self._session = witness.session
        self._say = witness.words.say
        self._name = self.texts.text(f"games.{witness.spec.id}.name")
        self._picker = Picker(witness)
        self._story: deque[str] = deque(maxlen=_MOST_STORY_LINES)
        self._advice = ""
        self._lingering = self._deaf = 0
        self._cries: list[str] = []
        self._listen()

    @property
    def _hands_hidden(self) -> bool:
        return self.witness.hides_hands and self.witness.holder is None

    @property
    def _curtain(self) -> int | None:
        return self.witness.next_holder() if self.witness.holder is None else None

    def pass_time(self, milliseconds: int) -> bool:
        self._deaf = max(self._deaf - milliseconds, 0)
        if self._lingering:
            self._lingering = max(self._lingering - milliseconds, 0)
            if not self._lingering:
                self._settle()
            return not self._lingering
        self._session.wait(milliseconds)
        before = self._cries
        self._cries = [self.witness.cry(seat) for seat in range(len(self.witness.names))]
        return self._listen() or before != self._cries

    def _listen(self) -> bool:
        witness = self.witness
        was_awaited = bool(witness.views) and witness.view["awaited"]
        all_news = witness.catch_up()
        for news in all_news:
            if news.received and witness.you is not None and not witness.spec.real_time:
                news.sentences.append(self._say("received", cards=news.received))
            if news.sentences:
                self._story.append(" ".join(news.sentences))
            if witness.view["awaited"] != was_awaited:
                self._advice = ""
            self._advice = news.refusal or news.hint or self._advice
            if news.hinted:
                self._picker.point_at(news.hinted)
            drew = news.received and witness.next_holder() is not None
            if drew or (witness.taken and "move" in news.events):
                self._lingering = LINGER_MS
            if "end" in news.events:
                self._deaf = DEAF_MS
        if all_news and not self._lingering:
            self._settle()
        return bool(all_news)

    def _settle(self) -> None:
        """Clear what lingered, and draw the curtain if the keyboard must change hands."""
        witness = self.witness
        self._lingering = 0
        if not self._session.over:
            witness.taken = {}
        if witness.holder is not None and witness.next_holder() is not None:
            witness.holder, self._advice, self._deaf = None, "", DEAF_MS
            self._picker = Picker(witness)

    def _buttons(self) -> list[Button]:
        """They never come and go, which would tell when a call is right."""
        options = self.witness.view["options"]
        return [b for b in self.witness.layout.buttons if not b.option or options[b.option]]

    def _pressed(self, key: str) -> tuple[int, Button] | None:
        """The button that a key stands for, and whose it is."""
        witness = self.witness
        for button in self._buttons():
            keys = {button.key: witness.actor()}
            if button.own_keys and witness.you is None:
                keys = dict(zip(button.own_keys, witness.people, strict=False))
            if key in keys:
                return keys[key], button
        return None

    def press(self, key: str) -> Scene:
        if key == "?":
            rules = self.witness.words.rules(self.witness.view)
            return Page(self.texts, self._name, rules, [self._way_back()])
        if self._session.over:
            return self if self._deaf else self._press_at_end(key)
        if key == "escape" and not self._picker.unfinished:
            return Page(self.texts, self._name, [(self._say("paused"), [])], [self._way_back()])
        if self._curtain is not None:
            if key in ("enter", "space") and not self._deaf:
                self.witness.holder = self._curtain
        elif not self._hands_hidden:
            self._press_in_play(key)
        return self

    def _press_in_play(self, key: str) -> None:
        picker = self._picker
        seat = self.witness.actor()
        if key == "enter" and picker.cursor is None:
            key = MAIN_KEY
        if pressed := self._pressed(key):
            seat, button = pressed
            action = button.action.format_map(_Facts(self.witness.view["facts"]))
            self._play(seat, picker.begin(action.split()))
        elif key in ARROWS:
            picker.step(key)
        elif key in ("enter", "space"):
            self._play(seat, picker.pick())
        elif key in list("123456789"):
            self._play(seat, picker.choose(int(key) - 1))
        elif key == "escape":
            picker.reset()
        elif key == HINT_KEY:
            self._session.ask_hint(seat)
            self._listen()

    def click(self, spot: Spot) -> Scene:
        if spot.group == KEY:
            return super().click(spot)
        if not self._session.over and not self._hands_hidden:
            self._play(self.witness.actor(), self._picker.pick(spot))
        return self

    def _play(self, seat: int, action: str | None) -> None:
        if action is None:
            return
        self._advice = ""
        self._picker.forget_hint()
        self._settle()
        if self._curtain is None:
            self._session.play(seat, action)
            self._listen()

    def _way_back(self) -> Way:
        return Way("escape", self._say("go_on"), lambda: self)

    def _press_at_end(self, key: str) -> Scene:
        round = self._session.round
        if key == "r":
            self._session.deal_again()
            return Table(Witness(self._session, self.texts), self._to_menu)
        if key == "g" and round["gages"] and not round["gage"]:
            gages = list(enumerate(round["gages"], 1))
            listed = [f"{number}. {self.texts.text(f'gages.{gage}')}" for number, gage in gages]
            title = self._say("pick_gage", seats=self.witness.view["outcome"]["losers"])
            label = self._say("this_gage")
            ways = [Way(str(n), label, partial(self._pick_gage, gage)) for n, gage in gages]
            sections = [(title, listed)]
            return Page(self.texts, self._name, sections, [*ways, self._way_back()])
        return self._to_menu() if key == "m" else self

    def _pick_gage(self, gage: str) -> Scene:
        self._session.pick_gage(gage)
        return self

    def draw(self, canvas: Canvas) -> None:
        # The cursor is placed among the spots, which only a first drawing can give.
        draft = Canvas(canvas.width, canvas.height)
        self._draw(draft)
        self._picker.see(draft.spots)
        self._draw(canvas)
        self._picker.see(canvas.spots)

    def _draw(self, canvas: Canvas) -> None:
        witness, picker, say = self.witness, self._picker, self._say
        picking = not self._session.over and not self._hands_hidden
        painter = Painter(canvas, self.texts.entry("cards.corners"))
        if picking:
            painter.cursor, painter.picked = picker.cursor, picker.picked
        felt = Felt(witness, painter, witness.taken)
        rows = self.legend_rows(self._legend(), canvas.width)
        free = canvas.height - 2 - len(rows)
        spare = free - felt.height_wanted(canvas.width)
        lines = max(min(spare, 4 + (spare - 4) // 3, _MOST_STORY_LINES), 2)
        title = [("?", say("rules")), (HINT_KEY, say("hint")), ("escape", say("pause"))]
        self.draw_title(canvas, self._name, title[:1] if self._session.over else title)
        hand = felt.draw(Box(0, 1, canvas.width, free - lines))
        if self._curtain is not None:
            canvas.frame(hand, "back", fill="░")
            canvas.centre(hand, hand.height // 2 - 1, f" {say('no_peeking')} ", "cry")
            canvas.spots.append(Spot(hand, KEY, word="enter"))
        self._draw_prompt(canvas, 1 + free - lines)
        story = Box(0, 2 + free - lines, canvas.width, lines)
        canvas.fill(story, "bar")
        taken = self._draw_choices(canvas, story, painter) if picking else 0
        self._draw_story(canvas, Box(0, story.y + taken, canvas.width, lines - taken))
        self.draw_footer(canvas, rows)

    def _legend(self) -> Legend:
        say = self._say
        if self._session.over:
            round = self._session.round
            gage = [("g", say("choose_gage"))] if round["gages"] and not round["gage"] else []
            return [*gage, ("r", say("again")), ("m", say("menu.name"))]
        if self._curtain is not None:
            return [("enter", say("lift"))]
        picks = [("right", say("choose_key")), ("enter", say("take_key"))]
        # At a shared keyboard, each person's own keys lie on the felt, under their cards.
        common = [b for b in self._buttons() if not b.own_keys or self.witness.you is not None]
        legend = [(button.key, self.witness.words.button(button)) for button in common]
        return picks + legend if self.witness.layout.moves or self._picker.choices() else legend

    def _draw_prompt(self, canvas: Canvas, y: int) -> None:
        witness, words = self.witness, self.witness.words
        mine = any(seat in witness.view["awaited"] for seat in witness.people)
        if self._session.over:
            text, mine = words.ending(witness.view)[0], True
        elif self._curtain is not None:
            text = self._say("curtain", seat=self._curtain)
        elif verb := self._picker.unfinished:
            text, mine = words.next_pick(witness.view, verb), True
        else:
            text = question(witness)
            mine = mine or (not witness.layout.mats and bool(witness.view["legal"]))
        line = Box(0, y, canvas.width, 1)
        canvas.fill(line, "prompt" if mine else "bar")
        canvas.centre(line, 0, text, "prompt" if mine else "title")

    def _draw_choices(self, canvas: Canvas, box: Box, painter: Painter) -> int:
        """Returns how many lines they take."""
        x, y = 1, box.y
        choices = self._picker.choices()
        for index, (verb, *words) in enumerate(choices):
            label = self.witness.words.argument(verb, len(words) - 1, words[-1])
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

    def _draw_story(self, canvas: Canvas, box: Box) -> None:
        told = [(text, "past") for text in self._story]
        told[-1:] = [(text, "title") for text, _ in told[-1:]]
        if self._session.over:
            view, gage = self.witness.view, self._session.round["gage"]
            told.append((self.witness.words.ending(view)[1], "advice"))
            told += [(self.witness.words.gage(view, gage), "advice")] if gage else []
        elif self._advice:
            told.append((f"→ {self._advice}", "advice"))
        lines = [(line, ink) for text, ink in told for line in wrapped(text, box.width - 2)]
        for y, (line, ink) in enumerate(lines[-box.height :] if box.height > 0 else [], box.y):
            canvas.write(1, y, line, ink)


class _Facts(dict[str, object]):
    """A fact that is not known yet leaves its word out."""

    def __missing__(self, key: str) -> str:
        return ""
