"""Wraps a user's bot, to report which bot failed and how."""

import traceback
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from carnet.bots.bot import Bot, BotMaker, Move
from carnet.bots.bot_match import play_out
from carnet.engine import record
from carnet.engine.errors import CarnetError, IllegalAction, quoted
from carnet.engine.journal import Event
from carnet.engine.outcome import Outcome
from carnet.engine.raw_match import RawMatch
from carnet.engine.rng import Rng
from carnet.engine.view import View
from carnet.lab.bot_loading import cause_of
from carnet.lab.errors import BotError
from carnet.texts import Catalogue

T = TypeVar("T")


class BotFailure(Exception):
    """`code` is a key under `lab.errors`, and `details` fills in its sentence."""

    def __init__(self, code: str, seat: int, action: str | None, **details: object) -> None:
        super().__init__(code)
        self.code = code
        self.seat = seat
        self.details: dict[str, Any] = {
            "action": action,
            "typed": quoted(action),
            "acted": action is not None,
            **details,
        }

    def explain(self, texts: Catalogue, bot: str) -> str:
        what = texts.text(f"lab.errors.{self.code}", **self.details)
        return texts.text("lab.errors.own_bot", bot=bot, what=what)

    def as_error(self, raw_match: RawMatch, **where: object) -> BotError:
        """`where` has the name of the `bot`, and the `number` of the game."""
        match = {"seed": raw_match.setup.seed, "record": record.write(raw_match)}
        error = BotError(self.code, {**self.details, "place": self.seat, **match, **where})
        if self.code == "raised":
            # As text, since the bot's own exception may not survive the trip from a worker.
            error.add_note("".join(traceback.format_exception(self.__cause__)))
        return error


class CheckedBot(Bot):
    """With the match, it can say why the rules refuse an action."""

    def __init__(self, maker: BotMaker, rng: Rng, raw_match: RawMatch | None, seat: int) -> None:
        super().__init__(rng)
        self._raw_match = raw_match
        self._seat = seat
        self._action: str | None = None
        bot: object = self._call(maker, rng)
        if not isinstance(bot, Bot):
            raise self.failure("made_no_bot", answer=quoted(bot))
        self._bot = bot

    def failure(self, code: str, **details: object) -> BotFailure:
        return BotFailure(code, self._seat, self._action, **details)

    def listens(self) -> bool:
        # Events cost more than the game itself, and a bot with no `observe` would drop them.
        observes = type(self._bot).observe is not Bot.observe
        return observes and bool(self._call(self._bot.listens))

    def observe(self, event: Event) -> bool | None:
        return bool(self._call(self._bot.observe, event))

    def act(self, view: View) -> Move | str | None:
        answer: object = self._call(self._bot.act, view)
        if answer is None:
            return None
        move = Move(answer) if isinstance(answer, str) else answer
        if not isinstance(move, Move) or not isinstance(move.action, str | None):
            raise self.failure("bad_answer", answer=quoted(getattr(move, "action", move)))
        if move.action is not None:
            self._action = move.action
            self._check(move.action, view)
        if not isinstance(move.delay, int) or move.delay > record.MAX_TIME >> 20:
            raise self.failure("bad_delay", answer=quoted(move.delay))
        return move

    def _check(self, action: str, view: View) -> None:
        try:
            parsed = view.spec.verbs.parse(action)
            if self._raw_match is not None:
                self._raw_match.check(self._seat, parsed)
            elif parsed not in view.actions:
                raise IllegalAction("it is not in view.legal")
        except IllegalAction as error:
            legal = view.legal
            some = ", ".join(legal[:8]) + (", ..." if len(legal) > 8 else "")
            raise self.failure("illegal", cause=str(error), legal=some) from error

    def _call(self, method: Callable[..., T], *arguments: Any) -> T:
        try:
            return method(*arguments)
        except (Exception, SystemExit) as error:
            raise self.failure("raised", cause=cause_of(error)) from error


def new_bot(maker: BotMaker, trusted: bool, raw_match: RawMatch, seat: int) -> Bot:
    """The match's seed decides its chance. Raises `BotFailure` for one that is not `trusted`."""
    rng = Rng(raw_match.setup.seed, seat + 1)
    return maker(rng) if trusted else CheckedBot(maker, rng, raw_match, seat)


def play_out_checked(raw_match: RawMatch, bots: list[Bot], most_steps: int) -> Outcome:
    """Raises `BotFailure`."""
    try:
        return play_out(raw_match, bots, most_steps)
    except CarnetError:
        # Every action has been checked, so the match is waiting for a bot that will not act.
        blame_idle_bot(raw_match, bots)
        raise


def blame_idle_bot(raw_match: RawMatch, bots: Sequence[Bot | None]) -> None:
    """For a match that cannot go on: raises `BotFailure` if a user's bot will not act."""
    for seat in [*raw_match.game.awaited(), *range(len(bots))]:
        bot = bots[seat]
        if isinstance(bot, CheckedBot) and raw_match.legal(seat):
            raise bot.failure("idle") from None
