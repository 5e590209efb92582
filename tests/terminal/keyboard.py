"""A person at the terminal, with a clock that moves only when they wait."""

import asyncio

from carnet.games import find_game
from carnet.terminal.app import LONGEST_PULSE_MS, CarnetApp
from carnet.terminal.canvas import Canvas
from carnet.terminal.menu import Menu
from carnet.terminal.session import Wishes
from carnet.terminal.visit import Visit
from carnet.texts import catalogue


def visit_to(folder, lang="en", **wishes):
    return Visit(catalogue(lang), folder, Wishes(**wishes))


class Desk:
    """A scene with no application around it, which is much quicker."""

    def __init__(self, visit, game, size=(80, 24)):
        self.visit = visit
        self.size = size
        self.scene = Menu(visit).enter(find_game(game)) if game else Menu(visit)
        self.look()

    @property
    def witness(self):
        return self.scene.witness

    @property
    def text(self):
        return self.canvas.text()

    def look(self):
        self.canvas = Canvas(*self.size)
        self.scene.draw(self.canvas)
        assert not self.canvas.spilled, self.text

    def press(self, *keys):
        for key in keys:
            self.scene = self.scene.press(key)
            self.look()

    def click(self, group, word=None, index=None):
        self.scene = self.scene.click(find_spot(self.canvas, group, word, index))
        self.look()

    def wait(self, milliseconds):
        self.scene.pass_time(milliseconds)
        self.look()

    def wait_until(self, condition):
        for _ in range(5000):
            if condition():
                return self.look()
            self.scene.pass_time(100)
        raise AssertionError("it never happened")

    def wait_for_turn(self, verb=""):
        witness = self.witness
        self.wait_until(
            lambda: any(a.startswith(verb) for s in witness.people for a in witness.legal(s))
        )


def find_spot(canvas, group, word=None, index=None):
    return next(
        spot
        for spot in canvas.spots
        if spot.group == group and word in (None, spot.word) and index in (None, spot.index)
    )


class Person:
    """Drives the real application through Textual's pilot."""

    def __init__(self, visit, game):
        self.now = 0
        self.app = CarnetApp(visit, game and find_game(game), clock=lambda: self.now)

    def run(self, script, size=(80, 24)):
        async def session():
            async with self.app.run_test(size=size) as self.pilot:
                await script(self)

        asyncio.run(session())
        return self

    @property
    def text(self):
        return self.app.canvas.text()

    def wait(self):
        self.now += LONGEST_PULSE_MS
        self.app.pulse()

    async def click(self, group, word=None, index=None):
        box = find_spot(self.app.canvas, group, word, index).box
        await self.pilot.click(offset=(box.x + 1, box.y + box.height // 2))


def keys_for(witness, action):
    """The keys that make an action, once a hint has put the cursor on it."""
    verb, *words = action.split()
    for button in witness.layout.buttons:
        if button.verb == verb:
            choices = {legal for legal in witness.legal(witness.actor()) if legal.startswith(verb)}
            asks = button.action == verb and len(choices) > 1
            return [button.key] + ["enter"] * asks
    only_one_other = witness.layout.number == "seat" and len(witness.names) == 2
    return ["enter"] * (len(words) - only_one_other)


def advice_for(witness):
    """What a hint would say, asked behind the screen's back."""
    witness.session.ask_hint(witness.actor())
    return witness.catch_up()[-1].hinted
