"""One table, from its opening to its last match. `carnet.host` drives this class.

Every `now` is in milliseconds on any monotonic clock. After each call, `drain` what there is to
store and send, and call `tick` again at `deadline`. While it `is_thinking`, call `think` whenever
there is time to spare. No call does more than a few milliseconds of work.
"""

from collections.abc import Generator
from dataclasses import dataclass, field

import msgspec

from carnet.room import classroom, protocol, saving
from carnet.room.devices import Devices
from carnet.room.frames import (
    Answer,
    Classroom,
    ClosedFrame,
    FaceFrame,
    FinishedMatch,
    Frame,
    answer,
)
from carnet.room.gages import offer_gages, pick_gage, pick_gage_for_bots
from carnet.room.game_frames import GameFeed, Position
from carnet.room.live_match import LAST_MINUTES_MS, LiveMatch
from carnet.room.lobby import Lobby
from carnet.room.lobby_requests import LobbyRequests, Sender
from carnet.room.match_clock import MatchClock
from carnet.room.protocol import Refused
from carnet.room.replay import details_of
from carnet.room.saving import MatchRow, MoveRow, State
from carnet.room.table_frames import TableSummary

_FINISHED_LISTED = 20
_FACE_EVERY_MS = 3000


@dataclass(slots=True)
class Output:
    """Store `state`, `moves` and `finished` before sending `frames`, each to its device."""

    frames: list[tuple[str, Frame]] = field(default_factory=list)
    state: bytes | None = None
    moves: list[MoveRow] = field(default_factory=list)
    # Once one of these is stored, the moves of that match may be deleted.
    finished: list[MatchRow] = field(default_factory=list)
    # Devices to close, once their frames are sent.
    dropped: list[str] = field(default_factory=list)
    # All that is stored of this table must be deleted.
    erased: bool = False


class Room:
    def __init__(
        self, code: str, seed: int | None = None, speed: float = 1.0, deck: list[str] | None = None
    ) -> None:
        """`seed` is that of the first match, and goes up by one. The last two are for tests."""
        self.code = code
        self._seed = seed
        self._speed = speed
        self._deck = deck
        self._lobby = Lobby.empty()
        self._devices = Devices([], None)
        self._host: str | None = None
        self._clock: MatchClock | None = None
        self._matches_dealt = 0
        self._finished: list[FinishedMatch] = []
        self._now = 0
        self._feeds: dict[str, GameFeed] = {}
        self._output = Output()
        self._answers: list[tuple[str, Answer]] = []
        self._hints_asked: list[tuple[str, protocol.Hint]] = []
        self._leaving: dict[str, str] = {}
        self._moves_saved = 0
        self._erased = False
        self._classroom: Classroom | None = None
        self._pupils: bytes | None = None
        self._must_show = self._must_save = False

    @classmethod
    def restore(cls, code: str, state: bytes, moves: list[MoveRow]) -> "Room":
        """The room as last stored, with everyone away. Raises `InvalidRecord`."""
        slices = cls.restoring(code, state, moves)
        while True:
            try:
                next(slices)
            except StopIteration as end:
                room: Room = end.value
                return room

    @classmethod
    def restoring(
        cls, code: str, state: bytes, moves: list[MoveRow], speed: float = 1.0
    ) -> Generator[None, None, "Room"]:
        """As `restore`, a few moves at a time."""
        saved = saving.decode_state(state)
        room = cls(code, saved.seed, speed)
        room._lobby, room._devices = saved.lobby, Devices(saved.devices, saved.founder)
        room._matches_dealt, room._classroom = saved.matches_dealt, saved.classroom
        room._finished = [
            FinishedMatch(number, game, saved.stopped_by.get(number))
            for number, game in saved.finished
        ]
        if saved.match is not None:
            room._run((yield from saving.restore_match(saved.match, saved.lobby, moves)))
        return room

    def knows(self, key: str) -> bool:
        return key in self._devices

    def connect(self, key: str, now: int) -> None:
        """A device has come, or come back. Raises `Refused` if the table is full."""
        if self._erased:
            raise Refused("no_table")
        self.tick(now)
        earlier = {each for player in self._lobby.players for each in player.earlier_devices}
        self._devices.admit(key, self._lobby.devices_with_players() | earlier)
        self._feeds[key] = GameFeed()
        for player in self._lobby.players:
            player.come_back(key)
        self._changed(now)

    def disconnect(self, key: str, now: int) -> None:
        if self._devices.is_here(key):
            self.tick(now)
            device = self._devices[key]
            device.connected, device.left_at = False, now
            del self._feeds[key]
            self._changed(now)

    def measure(self, key: str, round_trip_ms: float) -> None:
        if key in self._devices:
            self._devices[key].measure(round_trip_ms)

    def receive(self, key: str, request: protocol.Request, now: int) -> None:
        if not self._devices.is_here(key):
            return
        self.tick(now)
        try:
            is_host = key == self._host
            if self._classroom is not None:
                is_host = classroom.check_pupil_request(self._classroom, request)
            if isinstance(request, protocol.Play):
                # The match answers later, once the action has been applied.
                self._needed_clock().play(key, request)
                self.tick(now)
                return
            if isinstance(request, protocol.Hint):
                self._hints_asked.append((key, request))
                self._give_a_hint()
                return
            if isinstance(request, protocol.SendFace):
                self._send_face(key, request)
            elif isinstance(request, protocol.Erase):
                if not self._devices.may_erase(key, self._host):
                    raise Refused("founder_only")
                self.erase(now)
            else:
                self._arrange(Sender(key, is_host), request)
                self._changed(now)
        except Refused as refused:
            self._answer(key, request.id, refused)
        else:
            self._answer(key, request.id, None)

    def tick(self, now: int) -> None:
        self._now = now
        if self._hints_asked:
            self._give_a_hint()
        # A host who is here can lose the role only when the table changes.
        if self._classroom is None and (self._must_show or not self._devices.is_here(self._host)):
            host = self._devices.host(self._lobby.devices_with_players(), now)
            self._must_show |= host != self._host
            self._host = host
        if self._clock is None:
            return
        self._clock.held_by_teacher = self._classroom is not None and self._classroom.paused
        self._clock.run(now, table_changed=self._must_show)
        match = self._clock.match
        if self._classroom is not None:
            match.note_awaited()
        for (key, request_id), refused in match.answers:
            self._answer(key, request_id, refused)
        match.answers.clear()
        if not self._must_show and match.is_followed:
            return
        self._must_show |= match.follow_log()
        if match.over and not (self._finished and self._finished[-1].number == match.number):
            self._finish(match)
        elif not match.over:
            if self._moves_saved < match.moves_made:
                self._output.moves += saving.move_rows(match, self._moves_saved)
                self._moves_saved = match.moves_made
            # The state holds the match time, so restoring it fires the same timers again.
            self._must_save |= match.timer_fired
            match.timer_fired = False

    @property
    def may_race(self) -> bool:
        """False only during a game of turns: between games, a race may be dealt at any moment."""
        match = self._match
        return match is None or match.over or match.is_race

    @property
    def is_thinking(self) -> bool:
        match = self._match
        return match is not None and not match.over and match.bots.have_long_work()

    def think(self, now: int) -> None:
        self.tick(now)
        if self._match is not None and self.is_thinking:
            self._match.think_further()
            self.tick(now)

    def deadline(self) -> int | None:
        if not self._feeds:
            return None
        if self._hints_asked:
            return self._now
        due = None if self._clock is None else self._clock.deadline()
        grace = None if self._host is None else self._devices[self._host].grace_end(self._now)
        return grace if due is None else due if grace is None else min(due, grace)

    def drain(self) -> Output:
        output, self._output = self._output, Output()
        clock = self._clock
        position = None if clock is None else Position(clock.match, clock.speed)
        summary = self._summary() if self._must_show else None
        for key, feed in self._feeds.items():
            _add_frames(output.frames, key, feed, summary, position)
        # Answers come last, so that a client has the new state by the time that it gets them.
        for key, frame in self._answers:
            if key in self._feeds or key in self._leaving:
                output.frames.append((key, frame))
        for key, why in self._leaving.items():
            output.frames.append((key, ClosedFrame(why)))
            output.dropped.append(key)
        if self._must_save and not self._erased:
            output.state = msgspec.json.encode(self._state())
        self._answers, self._leaving = [], {}
        self._must_show = self._must_save = False
        return output

    @property
    def class_code(self) -> str | None:
        return None if self._classroom is None else self._classroom.code

    def join_class(self, code: str, now: int) -> None:
        self._classroom = Classroom(code)
        self._changed(now)

    def seat_pupils(self, pupils: list[classroom.Pupil], now: int) -> None:
        if self._pupils != (described := msgspec.json.encode(pupils)):
            self.tick(now)
            self._pupils = described
            table = LobbyRequests(self._lobby, self._devices, self._match)
            for key in classroom.seat_pupils(table, pupils):
                self._send_away(key, "removed")
            self._changed(now)

    def choose_for_class(self, choice: protocol.Choose, level: str, now: int) -> None:
        """A match under way goes on. A finished one gives way to the lobby."""
        self.tick(now)
        self._lobby.choose(choice)
        self._lobby.level = level
        for player in self._lobby.players:
            player.level = level
        if self._match is not None and self._match.over:
            self._clock = None
        self._changed(now)

    def obey(self, order: protocol.Order, now: int) -> None:
        """Follow the teacher. Raises `Refused`."""
        self.tick(now)
        if order == "start":
            self._arrange(Sender("", True), protocol.Start())
        assert self._classroom is not None
        classroom.obey(self._classroom, self._match, order)
        self._changed(now)

    def progress(self, now: int) -> classroom.TableProgress:
        """It changes nothing, and does not count as being at the table."""
        return classroom.progress(self._summary(), self._matches_dealt, now)

    @property
    def _match(self) -> LiveMatch | None:
        return None if self._clock is None else self._clock.match

    def _arrange(self, sender: Sender, request: protocol.TableRequest) -> None:
        if isinstance(request, protocol.MatchRequest):
            _control(self._needed_clock().match, sender, request)
            return
        match = self._match
        if isinstance(request, protocol.Start | protocol.BackToLobby):
            sender.must_be_host()
            if match is not None and not match.over:
                raise Refused("game_in_progress")
            if isinstance(request, protocol.Start):
                self._start(sender.key, request.guided)
            else:
                self._clock = None
            return
        leaving = LobbyRequests(self._lobby, self._devices, match).handle(sender, request)
        if leaving is not None:
            self._send_away(leaving, "left" if leaving == sender.key else "removed")

    def _give_a_hint(self) -> None:
        key, request = self._hints_asked[0]
        try:
            hint = self._needed_clock().match.hint(key, request.seat)
            if hint is None:
                return
            self._answers.append((key, hint))
            self._answer(key, request.id, None)
        except Refused as refused:
            self._answer(key, request.id, refused)
        del self._hints_asked[0]

    def _send_away(self, key: str, why: str) -> None:
        self._devices.forget(key)
        if self._feeds.pop(key, None) is not None:
            self._leaving[key] = why

    def _send_face(self, key: str, request: protocol.SendFace) -> None:
        device = self._devices[key]
        if self._lobby.player(request.player).device != key:
            raise Refused("not_your_seat")
        if not self._summary().faces_allowed():
            raise Refused("faces_off")
        if device.face_sent_at is not None and self._now - device.face_sent_at < _FACE_EVERY_MS:
            raise Refused("too_many_faces")
        device.face_sent_at = self._now
        frame = FaceFrame(request.player, request.face)
        self._output.frames += [(each, frame) for each in self._feeds]

    def erase(self, now: int) -> None:
        self._erased = self._output.erased = True
        self._leaving = dict.fromkeys(self._feeds, "erased")
        self._feeds, self._devices, self._host = {}, Devices([], None), None
        self._lobby, self._clock, self._finished = Lobby.empty(), None, []

    def _start(self, key: str, guided: bool) -> None:
        number = self._matches_dealt + 1
        if guided:
            self._run(LiveMatch.tutorial(number, self._lobby, key, set(self._feeds)))
        else:
            seed = None if self._seed is None else self._seed + self._matches_dealt
            match = LiveMatch.deal(number, self._lobby, seed, self._deck)
            for person in self._lobby.people():
                plays = person in match.seats
                person.matches_in_a_row = person.matches_in_a_row + 1 if plays else 0
            self._run(match)
        self._matches_dealt = number

    def _run(self, match: LiveMatch) -> None:
        match.follow_players()
        self._clock = MatchClock(match, self._devices, self._speed)
        self._moves_saved = len(match.raw_match.moves)

    def _needed_clock(self) -> MatchClock:
        if self._clock is None:
            raise Refused("no_game")
        return self._clock

    def _changed(self, now: int) -> None:
        self._must_show = self._must_save = True
        if self._clock is not None:
            self._clock.match.follow_players()
            pick_gage_for_bots(self._clock.match)
        self.tick(now)

    def _finish(self, match: LiveMatch) -> None:
        lobby = self._lobby
        if match.script is None:
            lobby.players = lobby.rotated(match.seats, set(self._feeds))
            if match.was_played():
                for winner in match.winners():
                    winner.wins += 1
                if lobby.gages:
                    offer_gages(match)
        finished = FinishedMatch(match.number, match.spec.id, match.stopped_by)
        self._finished = [*self._finished, finished][-_FINISHED_LISTED:]
        players = self._summary().describe(match.seats)
        if self._classroom is not None:
            # A table's code is enough to read its finished matches, so they name no pupil.
            players = [msgspec.structs.replace(each, name="", twin=0) for each in players]
        self._output.finished.append((match.number, match.record(), details_of(match, players)))
        self._must_show = self._must_save = True

    def _answer(self, key: str, request_id: int | None, refused: Refused | None) -> None:
        frame = answer(request_id, refused)
        if frame is not None:
            self._answers.append((key, frame))

    def _summary(self) -> TableSummary:
        lobby, devices = self._lobby, self._devices
        return TableSummary(
            self.code, lobby, devices, self._host, self._clock, self._finished, self._classroom
        )

    def _state(self) -> State:
        return State(
            saving.STATE_VERSION,
            self._seed,
            [device.key for device in self._devices],
            self._lobby,
            self._matches_dealt,
            [(each.number, each.game) for each in self._finished],
            None if self._clock is None else saving.save_match(self._clock.match),
            self._devices.founder,
            {each.number: each.stopped_by for each in self._finished if each.stopped_by},
            self._classroom,
        )


def _add_frames(
    frames: list[tuple[str, Frame]],
    key: str,
    feed: GameFeed,
    summary: TableSummary | None,
    position: Position | None,
) -> None:
    first = len(frames)
    if summary is not None:
        frames.append((key, summary.frame_for(key)))
    if position is not None:
        seats = position.seats.get(key, [])
        known = feed.match is position.match and feed.seats == seats
        game = feed.next_frame(position, seats)
        # A new match is announced before its cards, and its end after its last move.
        if game is not None:
            frames.insert(first if known else len(frames), (key, game))
    feed.just_connected = False


def _control(match: LiveMatch, sender: Sender, request: protocol.MatchRequest) -> None:
    if isinstance(request, protocol.PickGage):
        pick_gage(match, sender.key, request.gage)
    elif isinstance(request, protocol.Pause | protocol.Resume):
        if not match.seats_of(sender.key):
            sender.must_be_host()
        match.paused, match.paused_by = isinstance(request, protocol.Pause), sender.key
    else:
        sender.must_be_host()
        match.must_be_in_play()
        if isinstance(request, protocol.Stop):
            match.stop()
        else:
            match.end_within(LAST_MINUTES_MS)
