"""The public interface to a match: actions are text, and every argument is checked."""

from carnet.engine import record
from carnet.engine.cards import NONE
from carnet.engine.errors import IllegalAction, quoted
from carnet.engine.journal import SPECTATOR, Event, EventIndex
from carnet.engine.outcome import Outcome
from carnet.engine.raw_match import RawMatch
from carnet.engine.spec import whole_number
from carnet.engine.view import View


class Match:
    """One game from its deal to its outcome. Made by `carnet.new` or `carnet.loads`.

    Arguments are typed `object` so that a wrong one gets the same error, compiled or not.
    """

    def __init__(self, raw_match: RawMatch) -> None:
        self._raw_match = raw_match
        self._event_indexes: dict[int, EventIndex] = {}
        self._trial: RawMatch | None = None

    @property
    def game(self) -> str:
        return self._raw_match.setup.spec.id

    @property
    def players(self) -> int:
        return self._raw_match.setup.players

    @property
    def now(self) -> int:
        """The match's time in milliseconds, from 0."""
        return self._raw_match.game.table.now

    @property
    def deadline(self) -> int | None:
        """When the next timer is due."""
        due = self._raw_match.game.deadline()
        return None if due == NONE else due

    @property
    def actors(self) -> list[int]:
        """The seats that have a legal action now."""
        return [seat for seat in range(self.players) if self._raw_match.legal(seat)]

    @property
    def outcome(self) -> Outcome | None:
        outcome = self._raw_match.game.outcome
        return None if outcome is None else outcome.copy()

    def legal(self, seat: object) -> list[str]:
        verbs = self._raw_match.setup.spec.verbs
        return [verbs.text(action) for action in self._raw_match.legal(self._seat(seat))]

    def play(self, seat: object, action: object, at: object = None) -> None:
        """Fire the timers due by `at`, then act. A refusal changes nothing and fires no timer."""
        raw_match = self._raw_match
        actor = self._seat(seat)
        code = raw_match.setup.spec.verbs.parse(action)
        before = self.now
        time = before if at is None else self._time(at)
        if 0 <= raw_match.game.deadline() <= time:
            # A timer cannot be undone, so the action is first checked on a copy of the match.
            self._trial = raw_match.copy_at(time, self._trial)
            self._trial.check(actor, code)
        raw_match.run_to(time)
        try:
            raw_match.check(actor, code)
        except IllegalAction:
            raw_match.game.table.now = before
            raise
        raw_match.apply(actor, code)

    def advance(self, to: object = None) -> None:
        """Let time pass, to `to` or else to the next deadline if there is one."""
        time = self.deadline if to is None else to
        if time is not None:
            self._raw_match.run_to(self._time(time))

    def stop(self) -> None:
        """End the game now, by its standing. A finished game stays as it is."""
        self._raw_match.stop()

    def view(self, seat: object) -> View:
        """What `seat` sees now; None for a spectator."""
        return View(self._raw_match.game, self._viewer(seat))

    def events(self, seat: object, since: object = 0) -> list[Event]:
        """All that `seat` has seen happen, but the first `since` events; None for a spectator."""
        viewer = self._viewer(seat)
        skipped = whole_number(since)
        if skipped is None or skipped < 0:
            why = f"since is the number of events already read, not {quoted(since)}"
            raise IllegalAction(why, "unreadable")
        self._raw_match.listen()
        index = self._event_indexes.setdefault(viewer, EventIndex(viewer))
        return index.events(self._raw_match.game.table.journal, skipped)

    def dumps(self) -> str:
        """The match as JSON. It holds the seed, and so every secret."""
        return record.write(self._raw_match)

    def __copy__(self) -> "Match":
        """An independent match. The `copy` module cannot copy a compiled class by itself."""
        return Match(self._raw_match.copy_at(self.now))

    def __deepcopy__(self, memo: object) -> "Match":
        return self.__copy__()

    def __repr__(self) -> str:
        state = "in play" if self.outcome is None else "over"
        moves = len(self._raw_match.moves)
        return f"<Match {self.game}, {self.players} seats, {moves} moves, {state}>"

    def _viewer(self, seat: object) -> int:
        return SPECTATOR if seat is None else self._seat(seat)

    def _seat(self, seat: object) -> int:
        number = whole_number(seat)
        if number is None or not 0 <= number < self.players:
            why = f"there is no seat {quoted(seat)}: seats run from 0 to {self.players - 1}"
            raise IllegalAction(why, "no_such_seat")
        return number

    def _time(self, time: object) -> int:
        number = whole_number(time)
        if number is None or number > record.MAX_TIME:
            why = f"a time is a whole number of milliseconds up to 2**53, not {quoted(time)}"
            raise IllegalAction(why, "bad_time")
        if number < self.now:
            why = f"time cannot go back to {quoted(number)} ms: it is now {self.now} ms"
            raise IllegalAction(why, "bad_time")
        return number
