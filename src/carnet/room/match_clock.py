"""Runs a match in real time. Match time stops in a pause, and speeds up when only bots are left."""

from math import ceil

from carnet.room import protocol
from carnet.room.devices import Devices
from carnet.room.frames import Pause
from carnet.room.live_match import LiveMatch
from carnet.room.players import Player
from carnet.room.protocol import Refused

HURRY_SPEED = 12
# A race that arrives later than this was held up by a stalled link, and the cards have moved on.
STALE_MS = 1000


class MatchClock:
    def __init__(self, match: LiveMatch, devices: Devices, usual_speed: float) -> None:
        self.match = match
        self.speed = 0.0
        self.held_by_teacher = False
        self._devices = devices
        self._usual_speed = usual_speed
        self._now = 0
        self._changes_seen = -1
        # The real time and the match time of the last change of speed, or wait for a late host.
        self._since, self._match_time = 0, match.now

    def paused(self) -> Pause | None:
        match = self.match
        if match.over:
            return None
        if self.held_by_teacher:
            return "teacher"
        if match.paused:
            return "asked"
        return None if self._devices.anyone_here() and not self.missing() else "away"

    def missing(self) -> list[Player]:
        """The absent players without whom the clock does not run."""
        match, is_here = self.match, self._devices.is_here
        # A game of turns runs while one of its players is here. A watcher is not enough.
        for player in () if match.spec.real_time else match.seats:
            if is_here(player.device):
                return []
        return [player for player in match.playing_in_person() if not is_here(player.device)]

    def run(self, now: int, table_changed: bool) -> None:
        """Bring the match up to `now`, then set the speed for what follows."""
        match = self.match
        self._now = now
        if match.minds_lag():
            playing = {player.device for player in match.playing_in_person()}
            lags = [device.lag_allowance() for device in self._devices if device.key in playing]
            match.races.allow_for(max(lags, default=0))
        wanted = self.at(now)
        reached = match.run_to(wanted)
        speed = self.speed
        if table_changed or match.raw_match.changes != self._changes_seen:
            speed, self._changes_seen = self._wanted_speed(), match.raw_match.changes
        if speed != self.speed or reached != wanted:
            self.speed, self._since, self._match_time = speed, now, reached

    def deadline(self) -> int | None:
        """The real time at which something is next due in the match."""
        due = self.match.next_due()
        if due is None or self.speed == 0:
            return None
        real = self._since + ceil((due - self._match_time) / self.speed)
        # Rounding in the division can leave the result one millisecond short.
        return real if self.at(real) >= due else real + 1

    def play(self, key: str, request: protocol.Play) -> None:
        """Date an action at the moment when the player made it, and pass it to the match."""
        match = self.match
        if request.round != match.number:
            raise Refused("game_over")
        match.must_hold(key, request.seat)
        moves = match.moves_made
        seen_moves, seen_at = request.seen or (moves, None)
        action = match.parse(request.action)
        if match.absorb_repeat(request.seat, action, seen_moves, (key, request.id)):
            return
        claimed = match.now
        if seen_at is not None and request.reaction_ms is not None:
            claimed = seen_at + int(request.reaction_ms * self._usual_speed)
        allowance = self._devices[key].lag_allowance()
        # An action that was on its way when the pause began still counts.
        if self.paused() and (claimed >= match.now or self._now - self._since > allowance):
            raise Refused("paused")
        stale = match.now - claimed > STALE_MS * self._usual_speed
        if stale and match.spec.verbs.of(action).race and seen_moves < moves:
            raise Refused("too_late")
        # A device is believed only as far as the lag of its link can explain.
        made_at = max(match.now - allowance, min(claimed, match.now))
        match.play(request.seat, action, made_at, (key, request.id))

    def at(self, now: int) -> int:
        return self._match_time + int((now - self._since) * self.speed)

    def _wanted_speed(self) -> float:
        match = self.match
        # In a tutorial, no timer may run out while the child looks for the move.
        if match.over or self.paused() or match.learner_action() is not None:
            return 0
        return self._usual_speed * (1 if match.has_a_person_in_play() else HURRY_SPEED)
