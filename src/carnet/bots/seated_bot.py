"""Sits a bot in a seat: feeds it what the seat sees, and holds its next move until it is due."""

from carnet.bots.bot import Bot, Move
from carnet.bots.random_bot import RandomBot
from carnet.engine.cards import NONE
from carnet.engine.journal import events_seen
from carnet.engine.raw_match import RawMatch
from carnet.engine.view import View


class SeatedBot:
    """A move under way keeps its time whatever others do, so repeated taps cannot stall a bot."""

    def __init__(self, raw_match: RawMatch, seat: int, bot: Bot) -> None:
        self.raw_match = raw_match
        self.seat = seat
        self.bot = bot
        # When the move under way is due, in match time.
        self.due = NONE
        self._action = NONE
        self._told = 0
        self._asked_at_change = NONE
        # Large simulations use `random`, and building its views would be most of their cost.
        self._random = bot if type(bot) is RandomBot else None
        self._listens = bot.listens()
        if self._listens:
            raw_match.listen()

    def entries_behind(self) -> int:
        return len(self.raw_match.game.table.journal) - self._told if self._listens else 0

    def catch_up(self, most: int = NONE) -> None:
        """Tell the bot what its seat has seen since the last time, or only the first part of it."""
        if not self._listens:
            return
        journal = self.raw_match.game.table.journal
        entries = journal[self._told :] if most == NONE else journal[self._told : self._told + most]
        for event in events_seen(entries, self.seat):
            if self.bot.observe(event):
                self.due = NONE
        self._told += len(entries)

    def think(self) -> None:
        """Call after every change. Raises `IllegalAction` if the bot's answer is not legal."""
        raw_match = self.raw_match
        if raw_match.changes == self._asked_at_change:
            return
        self._asked_at_change = raw_match.changes
        self.catch_up()
        if self.due != NONE:
            return
        actions = raw_match.legal(self.seat)
        if not actions:
            return
        if self._random is not None:
            self._action, delay = self._random.pick(raw_match.setup.spec, actions)
            self.due = raw_match.game.table.now + delay
            return
        answer = self.bot.act(View(raw_match.game, self.seat))
        if answer is None:
            return
        move = answer if isinstance(answer, Move) else Move(answer)
        self._action = NONE
        if move.action is not None:
            self._action = raw_match.setup.spec.verbs.parse(move.action)
            raw_match.check(self.seat, self._action)
        # A wait of no length would stop the clock for ever.
        shortest = 1 if move.action is None else 0
        self.due = raw_match.game.table.now + max(move.delay, shortest)

    def take(self) -> int:
        """End the move under way: its action, or NONE if it was a wait or is no longer legal."""
        self.due = NONE
        self._asked_at_change = NONE
        return self._action if self._action in self.raw_match.legal(self.seat) else NONE
