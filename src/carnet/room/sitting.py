"""A round in real time: its clock, its pauses, and what devices may ask of it."""

from carnet.room import messages
from carnet.room.clock import Clock
from carnet.room.dealing import MINUTE_MS, pick_gage
from carnet.room.devices import Devices
from carnet.room.races import made_at
from carnet.room.refused import Frame, Refused
from carnet.room.round import Round
from carnet.room.seating import Asker

LAST_MINUTES = 5
HURRY_SPEED = 12


class Sitting:
    def __init__(self, round: Round, devices: Devices, speed: float) -> None:
        self.round = round
        self.clock = Clock(round.now)
        self._devices = devices
        self._usual_speed = speed
        self._paused_by: str | None = None

    def paused(self) -> str | None:
        round = self.round
        if round.over:
            return None
        if self._paused_by is not None:
            return "asked"
        waited_for = [p for p in round.people_in_play() if not p.stand_in]
        if round.spec.real_time and not all(self._devices.is_here(p.device) for p in waited_for):
            return "away"
        return None if self._devices.here() else "away"

    def run(self, now: int) -> None:
        """Catch up with the time, then set the pace for what follows."""
        round = self.round
        if not self._devices.is_here(self._paused_by):
            self._paused_by = None
        if round.spec.real_time:
            playing = [d for d in self._devices.here() if round.seats_of(d.key)]
            round.lag = max((device.lag_allowance() for device in playing), default=0)
        round.run_to(self.clock.at(now))
        self.clock.set_speed(self._speed(), now)

    def deadline(self) -> int | None:
        due = self.round.next_due()
        return None if due is None else self.clock.when(due)

    def play(self, key: str, request: messages.Play) -> None:
        round = self.round
        if request.round != round.number:
            raise Refused("game_over")
        self._must_hold(key, request.seat)
        seen_moves, seen_at = request.seen or (len(round.referee.moves), None)
        action = round.read(request.action)
        if round.absorb_repeat(request.seat, action, seen_moves, (key, request.id)):
            return
        if self.paused():
            raise Refused("paused")
        claimed = None
        if seen_at is not None and request.reaction_ms is not None:
            claimed = seen_at + int(request.reaction_ms * self.clock.speed)
        made = made_at(round.now, claimed, self._devices[key].lag_allowance())
        round.play(request.seat, action, made, (key, request.id))

    def hint(self, key: str, seat: int) -> Frame:
        round = self.round
        self._must_hold(key, seat)
        self._must_be_in_play()
        frame: Frame = {"type": "hint", "seat": seat}
        if round.script is not None:
            action = round.learner_action()
            return frame | {
                "action": action,
                "why": "try_this" if action else "wait",
                "details": {},
            }
        advice = round.crew.advise(seat)
        return frame | {"action": advice.action, "why": advice.why, "details": advice.details}

    def control(self, asker: Asker, request: messages.ControlRequest) -> None:
        round = self.round
        if isinstance(request, messages.PickGage):
            pick_gage(round, asker.key, request.gage)
            return
        if isinstance(request, messages.Pause | messages.Resume):
            if not round.seats_of(asker.key):
                asker.must_be_host()
            self._paused_by = asker.key if isinstance(request, messages.Pause) else None
            return
        asker.must_be_host()
        self._must_be_in_play()
        if isinstance(request, messages.Stop):
            round.stop()
        else:
            round.ends_at = round.now + LAST_MINUTES * MINUTE_MS

    def _speed(self) -> float:
        round = self.round
        # No timer may run out on a child who is learning.
        if round.over or self.paused() or round.learner_action() is not None:
            return 0
        return self._usual_speed * (1 if round.people_in_play() else HURRY_SPEED)

    def _must_hold(self, key: str, seat: int) -> None:
        if seat not in self.round.seats_of(key):
            raise Refused("not_your_seat")

    def _must_be_in_play(self) -> None:
        if self.round.over:
            raise Refused("game_over")
