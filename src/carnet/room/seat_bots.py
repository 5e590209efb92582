"""Bots, stand-ins, automatic helps and the other players of a tutorial."""

from carnet.bots.bot import Advice, Bot, Move
from carnet.bots.seated_bot import SeatedBot
from carnet.engine.cards import NONE
from carnet.engine.raw_match import RawMatch
from carnet.engine.rng import Rng
from carnet.engine.view import View
from carnet.games import bots_of, make_bot
from carnet.room.players import USUAL_LEVEL, Player
from carnet.room.tutorial import LEARNER, Script, ScriptedBot

# Less than the shortest wait that any rule allows for a chore.
_CHORE_MS = 450
_MORE_TIME_FACTOR = 1.5
_CHORES = "(chores)"
_SCRIPT = "(script)"


class _ChoreBot(Bot):
    """Does a chore for a person, once there is nothing else that they could do."""

    def act(self, view: View) -> Move | None:
        only_chores = all(view.spec.verbs.of(action).chore for action in view.actions)
        return Move(view.legal[0], _CHORE_MS) if only_chores else None

    def listens(self) -> bool:
        return False


class SeatBots:
    def __init__(self, raw_match: RawMatch, seats: list[Player], script: Script | None) -> None:
        self._raw_match = raw_match
        self._seats = seats
        self._script = script
        self._roles: dict[int, str | None] = {}
        self._advisers: dict[int, SeatedBot] = {}
        self.by_seat: dict[int, SeatedBot] = {}

    def follow_players(self) -> None:
        """Add or remove bots: someone may have left, come back or been given a help."""
        for seat, player in enumerate(self._seats):
            role = self._role(seat, player)
            if role != self._roles.get(seat):
                self._roles[seat] = role
                self.by_seat.pop(seat, None)
                if role is not None:
                    self.by_seat[seat] = SeatedBot(self._raw_match, seat, self._bot(seat, role))
        people = [seat for seat, p in enumerate(self._seats) if p.plays_in_person]
        for seated_bot in self.by_seat.values():
            seated_bot.bot.meet(people)

    def think(self, busy: set[int], slowly: bool, until: int) -> None:
        """Let each bot plan, except those whose last action is still on its way.

        The match is being brought up to the time `until`.
        """
        now = self._raw_match.game.table.now
        for seat, seated_bot in self.by_seat.items():
            if seat in busy:
                continue
            planned = seated_bot.due
            seated_bot.think()
            if slowly and seated_bot.due not in (NONE, planned) and self._roles[seat] != _CHORES:
                seated_bot.due = now + int((seated_bot.due - now) * _MORE_TIME_FACTOR)
            # A slow host is late after each slice. Catching up would run the whole search at once.
            if seated_bot.searching and seated_bot.due not in (NONE, planned):
                seated_bot.due = max(seated_bot.due, until + 1)

    def advise(self, seat: int) -> Advice:
        if seat not in self._advisers:
            # Not the match's seed: a hint must follow from what the seat has seen, and no more.
            self._advisers[seat] = SeatedBot(
                self._raw_match, seat, self._make(USUAL_LEVEL, 0, seat)
            )
        adviser = self._advisers[seat]
        adviser.catch_up()
        return adviser.bot.advise(View(self._raw_match.game, seat))

    def _role(self, seat: int, player: Player) -> str | None:
        if self._script is not None:
            return None if seat == LEARNER and player.plays_in_person else _SCRIPT
        if not player.plays_in_person:
            return player.level
        return _CHORES if player.helps.auto else None

    def _bot(self, seat: int, role: str) -> Bot:
        if self._script is not None:
            return ScriptedBot(self._script, self._raw_match, seat)
        if role == _CHORES:
            return _ChoreBot(Rng(0))
        return self._make(role, self._raw_match.setup.seed, seat)

    def _make(self, level: str, seed: int, seat: int) -> Bot:
        game = self._raw_match.setup.spec.id
        known = next(name for name in (level, USUAL_LEVEL, "random") if name in bots_of(game))
        return make_bot(game, known, seed, seat)
