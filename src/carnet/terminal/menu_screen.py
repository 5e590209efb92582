"""The screen that lists the games and sets the table."""

from dataclasses import replace
from functools import partial

from carnet.engine.spec import GameSpec
from carnet.games import all_games
from carnet.room.game_list import describe_games
from carnet.terminal.canvas import Box, Canvas, Spot, clipped, wrapped
from carnet.terminal.draw_cards import USUAL, CardPainter
from carnet.terminal.launcher import CannotStart, Launcher
from carnet.terminal.match_screen import MatchScreen
from carnet.terminal.screen import PageKey, Screen, Sections, TextPage

_GAME = "game"
_WIDTH = 56
_COVER = ["AS", "KH", "QC", "JD", None]


class MenuScreen(Screen):
    def __init__(self, launcher: Launcher) -> None:
        super().__init__(launcher.texts)
        self._launcher = launcher
        self._games = all_games()
        self._levels = {game["id"]: game["levels"] for game in describe_games()}
        saved = [n for n, spec in enumerate(self._games) if launcher.file_of(spec).saved]
        self._place = (saved or [0])[0]

    def enter(self, spec: GameSpec) -> Screen:
        """Opens the game, or first a page about its save."""
        self._place = self._games.index(spec)
        say, launcher = self.texts.text, self._launcher
        sections = [(say("terminal.saves.problem"), [line]) for line in launcher.warnings(spec)]
        new = PageKey("enter", say("terminal.saves.new"), partial(self._open, spec, False))
        if offer := launcher.offer(spec):
            resume = PageKey("enter", say("terminal.saves.resume"), partial(self._open, spec, True))
            return self._page([*sections, (offer, [])], "escape", resume, new._replace(key="n"))
        return self._page(sections, "escape", new) if sections else new.go()

    def _open(self, spec: GameSpec, resume: bool) -> Screen:
        try:
            return MatchScreen(self._launcher.open(spec, resume), self)
        except CannotStart as why:
            return self._page([(str(why), [])], "enter")

    def _page(self, sections: Sections, back_key: str, *keys: PageKey) -> Screen:
        back = PageKey(back_key, self.texts.text("terminal.menu.name"), lambda: self)
        name = self.texts.text(f"games.{self._games[self._place].id}.name")
        return TextPage(self.texts, name, sections, [*keys, back])

    def draw(self, canvas: Canvas) -> None:
        say = self.texts.text
        spec = self._games[self._place]
        settings = self._launcher.settings.fitted(spec)
        level = ", ".join(
            self.texts.entry(f"terminal.levels.{each}") or each
            for each in settings.bots or [settings.level]
        )
        choices = [
            ("j", say("rules.players", sizes=settings.players, count=settings.players)),
            ("p", say("terminal.menu.people", count=settings.people)),
            ("n", say("terminal.menu.level", level=level)),
        ]
        legend = [("down", say("terminal.choose_key")), ("enter", say("terminal.menu.play"))]
        rows = [*self.legend_rows(choices, canvas.width), legend]
        self.draw_title(canvas, say("shell.title"), [])
        self.draw_footer(canvas, rows)
        left = (canvas.width - _WIDTH) // 2
        spare = canvas.height - len(rows) - len(self._games) - 5
        cover = USUAL[1] + 1 if spare > USUAL[1] else 0
        top = 2 + max((spare - cover) // 2, 0)
        if cover:
            painter = CardPainter(canvas, self.texts.entry("cards.corners"))
            painter.fan(Box(left, top, _WIDTH, USUAL[1]), _COVER, USUAL, "cover")
        for place, game in enumerate(self._games):
            self._draw_game(canvas, Box(left, top + cover + place, _WIDTH, 1), place, game)
        pitch = Box(0, top + cover + len(self._games) + 1, canvas.width, 2)
        for line, text in enumerate(wrapped(say(f"games.{spec.id}.pitch"), _WIDTH)[:2]):
            canvas.centre(pitch, line, text, "faint")

    def _draw_game(self, canvas: Canvas, box: Box, place: int, game: GameSpec) -> None:
        say = self.texts.text
        ink = "prompt" if place == self._place else "table"
        name = say(f"games.{game.id}.name")
        aside = say("rules.minutes", count=game.minutes)
        if self._launcher.file_of(game).saved:
            aside = say("terminal.menu.saved")
        canvas.fill(box, ink)
        mark = "▶" if place == self._place else " "
        canvas.write(box.x, box.y, clipped(f" {mark} {place + 1}  {name}", box.width - 22), ink)
        canvas.write(box.x + box.width - len(aside) - 1, box.y, aside, ink)
        canvas.spots.append(Spot(box, _GAME, place))

    def press(self, key: str) -> Screen:
        launcher, spec = self._launcher, self._games[self._place]
        now = launcher.settings.fitted(spec)
        if key in ("enter", "space"):
            return self.enter(spec)
        if key in ("up", "down"):
            self._place = (self._place + (1 if key == "down" else -1)) % len(self._games)
        elif key in [str(number + 1) for number in range(len(self._games))]:
            self._place = int(key) - 1
        elif key == "j":
            size = next((n for n in spec.players if n > (now.players or 0)), spec.players[0])
            launcher.settings = replace(
                launcher.settings, players=size, people=min(now.people, size)
            )
        elif key == "p":
            launcher.settings = replace(
                launcher.settings, people=now.people % (now.players or 1) + 1
            )
        elif key == "n":
            levels = self._levels[spec.id]
            place = levels.index(now.level) + 1 if now.level in levels else 0
            level = levels[place % len(levels)]
            launcher.settings = replace(launcher.settings, level=level, bots=())
        return self

    def click(self, spot: Spot) -> Screen:
        if spot.group != _GAME:
            return super().click(spot)
        if spot.index == self._place:
            return self.press("enter")
        self._place = spot.index
        return self
