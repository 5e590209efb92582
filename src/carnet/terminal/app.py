"""The Textual application: it shows a `Screen`, and passes it keys, clicks and time."""

import asyncio
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import ClassVar

from rich.segment import Segment
from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.strip import Strip
from textual.widget import Widget

from carnet.engine.errors import CarnetError
from carnet.engine.spec import GameSpec
from carnet.terminal.canvas import Box, Canvas, wrapped
from carnet.terminal.launcher import Launcher
from carnet.terminal.layout import QUIT_KEY
from carnet.terminal.menu_screen import MenuScreen
from carnet.terminal.palette import style_of
from carnet.terminal.screen import Screen

_TICK_S = 0.04
# A longer gap means that the computer stalled or slept, and nobody should lose a race for it.
LONGEST_TICK_MS = 250
_SMALLEST = (60, 18)


def _monotonic_ms() -> int:
    return time.monotonic_ns() // 1_000_000


class _CanvasView(Widget):
    ALLOW_SELECT = False
    canvas = Canvas(0, 0)

    def render_line(self, y: int) -> Strip:
        canvas = self.canvas
        runs = canvas.runs(y) if y < canvas.height else []
        return Strip([Segment(text, style_of(ink, canvas.colour)) for text, ink in runs])


class CarnetApp(App[BaseException]):
    """`run` returns the exception that ended it, to be raised once the terminal is restored."""

    ENABLE_COMMAND_PALETTE = False
    CSS = "_CanvasView { width: 100%; height: 100%; }"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "interrupt", priority=True)]

    def __init__(
        self, launcher: Launcher, game: GameSpec | None, clock: Callable[[], int] = _monotonic_ms
    ) -> None:
        super().__init__(ansi_color=True)
        menu = MenuScreen(launcher)
        self.current: Screen = menu if game is None else menu.enter(game)
        self._view = _CanvasView()
        self._clock = clock
        self._last_tick = clock()
        self._too_small = False

    @property
    def canvas(self) -> Canvas:
        return self._view.canvas

    def compose(self) -> ComposeResult:
        yield self._view

    def on_mount(self) -> None:
        self.set_interval(_TICK_S, self.tick)
        # These signals must leave the terminal as it was found.
        if not self.is_headless:
            for name in ("SIGINT", "SIGTERM", "SIGHUP"):
                # Windows has neither this method nor every signal.
                with suppress(NotImplementedError, AttributeError):
                    loop = asyncio.get_running_loop()
                    loop.add_signal_handler(getattr(signal, name), self.action_interrupt)

    def action_interrupt(self) -> None:
        self.exit(KeyboardInterrupt())

    def tick(self) -> None:
        now = self._clock()
        elapsed, self._last_tick = min(now - self._last_tick, LONGEST_TICK_MS), now
        with self._stopping_on_failure():
            if elapsed and not self._too_small and self.current.pass_time(elapsed):
                self._show_change()

    def _show_change(self) -> None:
        # The wait for the disk comes before a card is shown, so it is no part of a reaction.
        self._last_tick = self._clock()
        self._redraw(self.canvas.width, self.canvas.height)

    @contextmanager
    def _stopping_on_failure(self) -> Iterator[None]:
        try:
            yield
        except CarnetError as error:
            self.exit(error)

    def on_resize(self, event: events.Resize) -> None:
        self._redraw(*event.size)

    def on_key(self, event: events.Key) -> None:
        typed = event.character if event.is_printable and event.key != "space" else None
        key = "?" if event.key == "f1" else (typed or event.key).lower()
        if key == QUIT_KEY:
            self.exit()
        else:
            self._act(lambda screen: screen.press(key))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        spot = self.canvas.spot_at(event.screen_x, event.screen_y)
        if spot is not None and spot.word == QUIT_KEY:
            self.exit()
        elif spot is not None:
            self._act(lambda screen: screen.click(spot))

    def on_mouse_scroll_down(self) -> None:
        self._act(lambda screen: screen.press("down"))

    def on_mouse_scroll_up(self) -> None:
        self._act(lambda screen: screen.press("up"))

    def _act(self, action: Callable[[Screen], Screen]) -> None:
        if not self._too_small:
            # A call is dated to the millisecond, not to the last tick.
            self.tick()
            with self._stopping_on_failure():
                self.current = action(self.current)
                self._show_change()

    def _redraw(self, width: int, height: int) -> None:
        canvas = Canvas(width, height, not self.no_color)
        self._too_small = width < _SMALLEST[0] or height < _SMALLEST[1]
        if not self._too_small:
            self.current.draw(canvas)
            self._too_small = canvas.overflowed
        if self._too_small:
            canvas = Canvas(width, height, not self.no_color)
            lines = wrapped(self.current.texts.text("terminal.too_small"), max(width, 2))
            for y, line in enumerate(lines):
                canvas.centre(Box(0, max(height - len(lines), 0) // 2, width, 1), y, line)
        self._view.canvas = canvas
        self._view.refresh()
