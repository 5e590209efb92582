"""One game at the table, in match time: it takes people's actions and runs the bots'."""

from carnet.engine.cards import NONE
from carnet.engine.errors import IllegalAction
from carnet.engine.referee import Referee
from carnet.room.crew import Crew
from carnet.room.guide import LEARNER, script_of
from carnet.room.players import Player
from carnet.room.races import Held, Races, Requester
from carnet.room.refused import Refused

# A guided game whose script is done stops after this, so that its last move can be seen.
_AFTER_SCRIPT_MS = 2500


class Round:
    def __init__(self, number: int, referee: Referee, seats: list[Player], guided: bool) -> None:
        referee.listen()
        self.number = number
        self.referee = referee
        self.spec = referee.setup.spec
        self.seats = seats
        self.script = script_of(self.spec.id) if guided else None
        self.crew = Crew(referee, seats, self.script)
        # The largest lag allowance of the devices that are playing.
        self.lag = 0
        self.ends_at: int | None = None
        self.gages: list[str] = []
        self.gage: str | None = None
        self.answers: list[tuple[Requester, Refused | None]] = []
        self._races = Races()

    @property
    def now(self) -> int:
        return self.referee.game.table.now

    @property
    def over(self) -> bool:
        return self.referee.game.outcome is not None

    def seats_of(self, key: str) -> list[int]:
        return [seat for seat, player in enumerate(self.seats) if player.device == key]

    def people_in_play(self) -> list[Player]:
        game = self.referee.game
        return [p for seat, p in enumerate(self.seats) if p.is_person and not game.is_out(seat)]

    def learner_action(self) -> str | None:
        """In a guided game, what the child is to do now."""
        if self.script is None or not self.seats[LEARNER].is_person:
            return None
        return self.script.ready_action(self.referee, LEARNER)

    def read(self, text: str) -> int:
        try:
            return self.spec.verbs.parse(text)
        except IllegalAction as error:
            raise Refused(error.code) from None

    def absorb_repeat(self, seat: int, action: int, seen_moves: int, by: Requester) -> bool:
        """An action that the seat has made since its screen last changed is not made again."""
        if any(move[1:] == (seat, action) for move in self.referee.moves[seen_moves:]):
            self.answers.append((by, None))
            return True
        for held in self._races.of_seat(seat):
            if held.action == action:
                held.requesters.append(by)
                return True
        return False

    def play(self, seat: int, action: int, made_at: int, by: Requester) -> None:
        """Take a person's action. Its answer appears in `answers`, unless it is refused at once."""
        self._follow_script(action)
        # What is legal may change once the seat's earlier actions have landed.
        if not self._races.of_seat(seat):
            self._check(seat, action)
        self._hold(Held(seat, action, self.spec.verbs.of(action), made_at, [by]))

    def stop(self) -> None:
        self.referee.stop()
        self.run_to(self.now)

    def next_due(self) -> int | None:
        if self.over:
            return None
        times = [self.referee.game.deadline(), NONE if self.ends_at is None else self.ends_at]
        times += [held.due for held in self._races.held[:1]]
        times += [pilot.due for pilot in self.crew.pilots.values()]
        return min((time for time in times if time != NONE), default=None)

    def run_to(self, time: int) -> None:
        """Do everything that is due by `time`, each thing at its own moment."""
        while not self.over:
            self.crew.think({held.seat for held in self._races.held})
            if self.script and self.script.step(self.referee) is None and self.ends_at is None:
                self.ends_at = self.now + _AFTER_SCRIPT_MS
            due = self.next_due()
            if due is None or due > time:
                self.referee.run_to(time)
                return
            changes = self.referee.changes
            self.referee.run_to(due)
            # After a timer, bots get to see its effect before anything else happens.
            if self.referee.changes == changes:
                self._do_one(due)
        while self._races.held:
            self._land(self._races.held.pop(0))

    def _do_one(self, due: int) -> None:
        if self._races.held and self._races.held[0].due <= due:
            self._land(self._races.held.pop(0))
        elif self.ends_at is not None and self.ends_at <= due:
            self.referee.stop()
        else:
            pilot = next(pilot for pilot in self.crew.pilots.values() if pilot.due == due)
            action = pilot.take()
            if action != NONE:
                self._hold(Held(pilot.seat, action, self.spec.verbs.of(action), due))

    def _follow_script(self, action: int) -> None:
        if self.script is None or self.over:
            return
        expected = self.learner_action()
        if expected is None or self.spec.verbs.parse(expected) != action:
            raise Refused("follow_the_hand")

    def _hold(self, held: Held) -> None:
        if not self.spec.real_time or self.script is not None:
            self._land(held)
            return
        head_starts = [p.helps.head_start_ms for p in self.people_in_play() if not p.stand_in]
        player = self.seats[held.seat]
        own = 0 if player.stand_in else player.helps.head_start_ms
        self._races.hold(held, self.now, self.lag, max(own, *head_starts, 0) - own)

    def _land(self, held: Held) -> None:
        refused = None
        try:
            self._check(held.seat, held.action)
            if self.referee.game.spoiled_by_delay(held.verb.code, held.made_at):
                raise Refused("too_late")
            self.referee.apply(held.seat, held.action)
        except Refused as error:
            refused = error
        self.answers += [(requester, refused) for requester in held.requesters]

    def _check(self, seat: int, action: int) -> None:
        try:
            self.referee.check(seat, action)
        except IllegalAction as error:
            raise Refused(error.code, **error.details) from None
