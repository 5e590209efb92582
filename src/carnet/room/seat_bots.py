"""Bots, stand-ins, automatic helps and the other players of a tutorial."""

from carnet.bots.bot import Advice, Bot, Move
from carnet.bots.levelled_bot import LevelledBot
from carnet.bots.search import Search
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
# A bot that comes late to a long match reads what it missed so many entries at a time.
ENTRIES_A_SLICE = 200
# On a busy or slow host, a search settles for what it has found by then. It is in match time.
LONGEST_SEARCH_MS = 1500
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
        # By seat, when each search under way began.
        self._searching: dict[int, int] = {}

    def follow_players(self) -> None:
        """Add or remove bots: someone may have left, come back or been given a help."""
        for seat, player in enumerate(self._seats):
            role = self._role(seat, player)
            if role != self._roles.get(seat):
                self._roles[seat] = role
                self.by_seat.pop(seat, None)
                self._searching.pop(seat, None)
                if role is not None:
                    self.by_seat[seat] = SeatedBot(self._raw_match, seat, self._bot(seat, role))
        people = [seat for seat, p in enumerate(self._seats) if p.plays_in_person]
        for seated_bot in self.by_seat.values():
            seated_bot.bot.meet(people)

    def think(self, busy: set[int], slowly: bool) -> None:
        """Let each bot plan, except those whose last action is still on its way.

        Long work is left for `think_further`.
        """
        for seat, seated_bot in self.by_seat.items():
            if seat not in busy and not self._has_long_work(seated_bot):
                self._plan(seated_bot, slowly)

    def next_due(self) -> int | None:
        due = None
        for seated_bot in self.by_seat.values():
            if seated_bot.due != NONE and (due is None or seated_bot.due < due):
                due = seated_bot.due
        return due

    def have_long_work(self) -> bool:
        return any(map(self._has_long_work, self.by_seat.values()))

    def think_further(self, slowly: bool) -> None:
        """Do one slice of the long work."""
        seated_bot = next(filter(self._has_long_work, self.by_seat.values()))
        began = self._searching.get(seated_bot.seat)
        if began is None or seated_bot.entries_behind() > ENTRIES_A_SLICE:
            _read_a_slice(seated_bot)
            return
        search = _search_of(seated_bot)
        if search and self._raw_match.game.table.now - began >= LONGEST_SEARCH_MS:
            search.cut_short()
        self._plan(seated_bot, slowly)

    def advise(self, seat: int) -> Advice | None:
        """None while the adviser is still reading a long match: ask again."""
        if seat not in self._advisers:
            # Not the match's seed: a hint must follow from what the seat has seen, and no more.
            self._advisers[seat] = SeatedBot(
                self._raw_match, seat, self._make(USUAL_LEVEL, 0, seat)
            )
        adviser = self._advisers[seat]
        _read_a_slice(adviser)
        if adviser.entries_behind():
            return None
        return adviser.bot.advise(View(self._raw_match.game, seat))

    def _has_long_work(self, seated_bot: SeatedBot) -> bool:
        return seated_bot.seat in self._searching or seated_bot.entries_behind() > ENTRIES_A_SLICE

    def _plan(self, seated_bot: SeatedBot, slowly: bool) -> None:
        seat, planned, now = seated_bot.seat, seated_bot.due, self._raw_match.game.table.now
        seated_bot.think()
        if seated_bot.due not in (NONE, planned) and _search_of(seated_bot):
            # The next slice waits for the host to have time, and not for the match's clock.
            seated_bot.take()
            self._searching.setdefault(seat, now)
            return
        self._searching.pop(seat, None)
        if slowly and seated_bot.due not in (NONE, planned) and self._roles[seat] != _CHORES:
            seated_bot.due = now + int((seated_bot.due - now) * _MORE_TIME_FACTOR)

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


def _search_of(seated_bot: SeatedBot) -> Search | None:
    return seated_bot.bot.search_under_way() if isinstance(seated_bot.bot, LevelledBot) else None


def _read_a_slice(seated_bot: SeatedBot) -> None:
    seated_bot.catch_up(ENTRIES_A_SLICE)
    # It would otherwise keep them all for its next move.
    if isinstance(seated_bot.bot, LevelledBot):
        seated_bot.bot.read_events(View(seated_bot.raw_match.game, seated_bot.seat))
