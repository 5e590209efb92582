"""The list of games, and the way from it into one."""

from dataclasses import replace

from carnet.engine.spec import GameSpec
from carnet.games import all_games
from carnet.room.game_list import describe_games
from carnet.terminal.canvas import Box, Canvas, Spot, clipped, wrapped
from carnet.terminal.cards import USUAL, Painter
from carnet.terminal.scene import Page, Scene, Way
from carnet.terminal.table import Table
from carnet.terminal.visit import CannotStart, Visit

_GAME = "game"
_WIDTH = 56
_COVER = ["AS", "KH", "QC", "JD", None]


class Menu(Scene):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit.texts)
        self._visit = visit
        self._games = all_games()
        self._levels = {game["id"]: game["levels"] for game in describe_games()}
        saved = [n for n, spec in enumerate(self._games) if visit.slot(spec).saved]
        self._place = (saved or [0])[0]

    def enter(self, spec: GameSpec) -> Scene:
        """The game, after any word about its save."""
        self._place = self._games.index(spec)
        say, visit = self.texts.text, self._visit
        offer = visit.offer(spec)
        sections = [(say("terminal.saves.problem"), [line]) for line in visit.warnings(spec)]
        ways = [Way("n" if offer else "enter", say("terminal.saves.new"), lambda: self._open(spec))]
        if offer:
            sections.append((offer, []))
            ways.insert(
                0, Way("enter", say("terminal.saves.resume"), lambda: self._open(spec, True))
            )
        if not sections:
            return self._open(spec)
        ways.append(Way("escape", say("terminal.menu.name"), lambda: self))
        return Page(self.texts, say(f"games.{spec.id}.name"), sections, ways)

    def _open(self, spec: GameSpec, resume: bool = False) -> Scene:
        try:
            return Table(self._visit.open(spec, resume), self._come_back)
        except CannotStart as why:
            say = self.texts.text
            back = Way("enter", say("terminal.menu.name"), lambda: self)
            return Page(self.texts, say(f"games.{spec.id}.name"), [(str(why), [])], [back])

    def _come_back(self) -> Scene:
        self._visit.close()
        return self

    def draw(self, canvas: Canvas) -> None:
        say = self.texts.text
        spec = self._games[self._place]
        wishes = self._visit.wishes.fitted(spec)
        level = self.texts.entry(f"terminal.levels.{wishes.level}") or wishes.level
        settings = [
            ("j", say("rules.players", sizes=wishes.players, count=wishes.players)),
            ("p", say("terminal.menu.people", count=wishes.people)),
            ("n", say("terminal.menu.level", level=level)),
        ]
        legend = [("down", say("terminal.choose_key")), ("enter", say("terminal.menu.play"))]
        rows = [*self.legend_rows(settings, canvas.width), legend]
        self.draw_title(canvas, say("shell.title"), [])
        self.draw_footer(canvas, rows)
        left = (canvas.width - _WIDTH) // 2
        spare = canvas.height - len(rows) - len(self._games) - 5
        cover = USUAL[1] + 1 if spare > USUAL[1] else 0
        top = 2 + max((spare - cover) // 2, 0)
        if cover:
            painter = Painter(canvas, self.texts.entry("cards.corners"))
            painter.fan(Box(left, top, _WIDTH, USUAL[1]), _COVER, USUAL, "cover")
        for place, game in enumerate(self._games):
            self._draw_game(canvas, Box(left, top + cover + place, _WIDTH, 1), place, game)
        pitch = Box(0, top + cover + len(self._games) + 1, canvas.width, 2)
        for line, text in enumerate(wrapped(say(f"games.{spec.id}.pitch"), _WIDTH)[:2]):
            canvas.centre(pitch, line, text, "faint")

    def _draw_game(self, canvas: Canvas, box: Box, place: int, game: GameSpec) -> None:
        say = self.texts.text
        ink = "prompt" if place == self._place else "felt"
        name = say(f"games.{game.id}.name")
        aside = say("rules.minutes", count=game.minutes)
        if self._visit.slot(game).saved:
            aside = say("terminal.menu.saved")
        canvas.fill(box, ink)
        mark = "▶" if place == self._place else " "
        canvas.write(box.x, box.y, clipped(f" {mark} {place + 1}  {name}", box.width - 22), ink)
        canvas.write(box.x + box.width - len(aside) - 1, box.y, aside, ink)
        canvas.spots.append(Spot(box, _GAME, place))

    def press(self, key: str) -> Scene:
        visit, spec = self._visit, self._games[self._place]
        now = visit.wishes.fitted(spec)
        if key in ("enter", "space"):
            return self.enter(spec)
        if key in ("up", "down"):
            self._place = (self._place + (1 if key == "down" else -1)) % len(self._games)
        elif key in [str(number + 1) for number in range(len(self._games))]:
            self._place = int(key) - 1
        elif key == "j":
            size = next((n for n in spec.players if n > (now.players or 0)), spec.players[0])
            visit.wishes = replace(visit.wishes, players=size, people=min(now.people, size))
        elif key == "p":
            visit.wishes = replace(visit.wishes, people=now.people % (now.players or 1) + 1)
        elif key == "n":
            levels = self._levels[spec.id]
            place = levels.index(now.level) + 1 if now.level in levels else 0
            visit.wishes = replace(visit.wishes, level=levels[place % len(levels)])
        return self

    def click(self, spot: Spot) -> Scene:
        if spot.group != _GAME:
            return super().click(spot)
        if spot.index == self._place:
            return self.press("enter")
        self._place = spot.index
        return self
