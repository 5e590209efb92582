"""A round in real time: its clock, its pauses, and what devices may ask of it."""

from carnet.room import protocol
from carnet.room.clock import Clock
from carnet.room.dealing import MINUTE_MS, pick_gage
from carnet.room.devices import Devices
from carnet.room.live_match import Round
from carnet.room.protocol import Frame, Refused
from carnet.room.races import made_at
from carnet.room.seating import Asker

LAST_MINUTES = 5
HURRY_SPEED = 12
# A race that arrives later than this was held up by a stalled link, and the cards have moved on.
STALE_MS = 1000


class Sitting:
    def __init__(self, round: Round, devices: Devices, speed: float) -> None:
        self.round = round
        self.clock = Clock(round.now)
        self._devices = devices
        self._usual_speed = speed
        self._now = 0

    def paused(self) -> str | None:
        round = self.round
        if round.over:
            return None
        if round.paused:
            return "asked"
        waited_for = round.playing_in_person() if round.spec.real_time else []
        all_here = all(self._devices.is_here(player.device) for player in waited_for)
        return None if all_here and self._devices.here() else "away"

    def run(self, now: int) -> None:
        """Catch up with the time, then set the pace for what follows."""
        round = self.round
        self._now = now
        if round.minds_lag():
            playing = {player.device for player in round.playing_in_person()}
            lags = [device.lag_allowance() for device in self._devices if device.key in playing]
            round.races.allow_for(max(lags, default=0))
        round.run_to(self.clock.at(now))
        self.clock.set_speed(self._speed(), now)

    def deadline(self) -> int | None:
        due = self.round.next_due()
        return None if due is None else self.clock.when(due)

    def play(self, key: str, request: protocol.Play) -> None:
        round = self.round
        if request.round != round.number:
            raise Refused("game_over")
        self._must_hold(key, request.seat)
        seen_moves, seen_at = request.seen or (len(round.raw_match.moves), None)
        action = round.read(request.action)
        if round.absorb_repeat(request.seat, action, seen_moves, (key, request.id)):
            return
        claimed = round.now
        if seen_at is not None and request.reaction_ms is not None:
            claimed = seen_at + int(request.reaction_ms * self._usual_speed)
        allowance = self._devices[key].lag_allowance()
        # An action that was on its way when the pause began still counts.
        if self.paused() and (claimed >= round.now or self._now - self.clock.since > allowance):
            raise Refused("paused")
        stale = round.now - claimed > STALE_MS * self._usual_speed
        if stale and round.spec.verbs.of(action).race and seen_moves < len(round.raw_match.moves):
            raise Refused("too_late")
        made = made_at(round.now, claimed, allowance)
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

    def control(self, asker: Asker, request: protocol.ControlRequest) -> None:
        round = self.round
        if isinstance(request, protocol.PickGage):
            pick_gage(round, asker.key, request.gage)
            return
        if isinstance(request, protocol.Pause | protocol.Resume):
            if not round.seats_of(asker.key):
                asker.must_be_host()
            round.paused = isinstance(request, protocol.Pause)
            return
        asker.must_be_host()
        self._must_be_in_play()
        if isinstance(request, protocol.Stop):
            round.stop()
        else:
            round.end_within(LAST_MINUTES * MINUTE_MS)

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
