"""A person at the terminal, with a clock that moves only when they wait."""

import asyncio

from carnet.games import find_game
from carnet.room.protocol import Hint
from carnet.terminal.app import LONGEST_TICK_MS, CarnetApp
from carnet.terminal.canvas import Canvas
from carnet.terminal.launcher import Launcher
from carnet.terminal.local_client import TableSettings
from carnet.terminal.menu_screen import MenuScreen
from carnet.texts import catalogue


def launcher_in(folder, lang="en", **settings):
    return Launcher(catalogue(lang), folder, TableSettings(**settings))


class ScreenDriver:
    """A screen with no application around it, which is much quicker."""

    def __init__(self, launcher, game, size=(80, 24)):
        self.launcher = launcher
        self.size = size
        self.screen = MenuScreen(launcher).enter(find_game(game)) if game else MenuScreen(launcher)
        self.look()

    @property
    def state(self):
        return self.screen.state

    @property
    def text(self):
        return self.canvas.text()

    def look(self):
        self.canvas = Canvas(*self.size)
        self.screen.draw(self.canvas)
        assert not self.canvas.overflowed, self.text

    def press(self, *keys):
        for key in keys:
            self.screen = self.screen.press(key)
            self.look()

    def click(self, group, word=None, index=None):
        self.screen = self.screen.click(find_spot(self.canvas, group, word, index))
        self.look()

    def wait(self, milliseconds):
        self.screen.pass_time(milliseconds)
        self.look()

    def wait_until(self, condition):
        for _ in range(5000):
            if condition():
                return self.look()
            self.screen.pass_time(100)
        raise AssertionError("it never happened")

    def wait_for_turn(self, verb=""):
        state = self.state
        self.wait_until(
            lambda: any(a.startswith(verb) for s in state.people for a in state.legal(s))
        )


def find_spot(canvas, group, word=None, index=None):
    return next(
        spot
        for spot in canvas.spots
        if spot.group == group and word in (None, spot.word) and index in (None, spot.index)
    )


class AppDriver:
    """Drives the real application through Textual's pilot."""

    def __init__(self, launcher, game):
        self.now = 0
        self.app = CarnetApp(launcher, game and find_game(game), clock=lambda: self.now)

    def run(self, script, size=(80, 24)):
        async def client():
            async with self.app.run_test(size=size) as self.pilot:
                await script(self)

        asyncio.run(client())
        return self

    @property
    def text(self):
        return self.app.canvas.text()

    def wait(self):
        self.now += LONGEST_TICK_MS
        self.app.tick()

    async def click(self, group, word=None, index=None):
        box = find_spot(self.app.canvas, group, word, index).box
        await self.pilot.click(offset=(box.x + 1, box.y + box.height // 2))


def keys_for(state, action):
    """The keys that make an action, once a hint has put the cursor on it."""
    verb, *words = action.split()
    for button in state.layout.buttons:
        if button.verb == verb:
            choices = {legal for legal in state.legal(state.actor()) if legal.startswith(verb)}
            asks = button.action == verb and len(choices) > 1
            return [button.key] + ["enter"] * asks
    only_one_other = state.layout.number == "seat" and len(state.names) == 2
    return ["enter"] * (len(words) - only_one_other)


def hinted_action(state):
    """What a hint would say, asked behind the screen's back."""
    state.client.send(Hint(state.actor()))
    return state.take_updates()[-1].hinted
