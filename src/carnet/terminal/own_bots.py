"""A user's own bots at the terminal's table. One that fails stops the game, which stays saved."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from carnet.bots.bot import Bot, BotMaker, Move
from carnet.engine.cards import NONE
from carnet.engine.errors import CarnetError
from carnet.engine.journal import Event
from carnet.engine.rng import Rng
from carnet.engine.view import View
from carnet.games import add_bot
from carnet.lab.bot_loading import is_level, maker_of
from carnet.lab.checked_bot import BotFailure, CheckedBot


class OwnBotFailed(CarnetError):
    def __init__(self, bot: str, failure: BotFailure) -> None:
        super().__init__(bot, failure)
        self.bot = bot
        self.failure = failure


class OwnBots:
    def __init__(self) -> None:
        self.failed: OwnBotFailed | None = None
        # Set while a bot has answered None though the table waits for it alone.
        self.idle: OwnBotFailed | None = None

    def add(self, game: str, name: str) -> None:
        """`name` is a level, or `module:Class`, which then becomes one. Raises `BotNotFound`."""
        if not is_level(name):
            maker = maker_of(name, game, str(Path.cwd()))
            add_bot(game, name, partial(_ReportingBot, self, name, maker))


class _ReportingBot(Bot):
    """It raises nothing, as the host would take an exception for a crash of its own."""

    def __init__(self, bots: OwnBots, name: str, maker: BotMaker, rng: Rng) -> None:
        super().__init__(rng)
        self._bots = bots
        self._name = name
        self._checked: CheckedBot = self._call(lambda: CheckedBot(maker, rng, None, NONE))

    def observe(self, event: Event) -> bool | None:
        self._bots.idle = None
        return bool(self._call(lambda: self._checked.observe(event)))

    def act(self, view: View) -> Move | None:
        move: Move | None = self._call(lambda: self._checked.act(view))
        if move is None and view.awaited == [view.seat] and self._bots.failed is None:
            self._bots.idle = OwnBotFailed(self._name, self._checked.failure("idle"))
        return move

    def _call(self, work: Callable[[], object]) -> Any:
        try:
            return None if self._bots.failed else work()
        except BotFailure as failure:
            self._bots.failed = OwnBotFailed(self._name, failure)
            return None
