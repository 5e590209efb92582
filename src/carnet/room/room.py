"""One table for an evening. The server, the terminal and the tests all drive this class.

Every `now` is in milliseconds on any monotonic clock. After each call, `drain` what there is to
store and send, and call `tick` again at `deadline`.
"""

import msgspec

from carnet.room import protocol, saving
from carnet.room.dealing import deal_round, guided_round, pick_gage_for_bots, reward
from carnet.room.devices import Devices
from carnet.room.frames import Feed, Moment, Scene
from carnet.room.live_match import Round
from carnet.room.lobby import Party
from carnet.room.protocol import Frame, Refused, answer
from carnet.room.saving import MoveRow, Output, State
from carnet.room.seating import Asker, Seating
from carnet.room.sitting import Sitting

_FINISHED_LISTED = 20


class Room:
    def __init__(
        self, code: str, seed: int | None = None, speed: float = 1.0, deck: list[str] | None = None
    ) -> None:
        """`seed` is that of the first game, and goes up by one. It and the rest are for tests."""
        self.code = code
        self._seed = seed
        self._speed = speed
        self._deck = deck
        self._party = Party.empty()
        self._devices = Devices([], None)
        self._host: str | None = None
        self._sitting: Sitting | None = None
        self._rounds = 0
        self._finished: list[tuple[int, str]] = []
        self._now = 0
        self._feeds: dict[str, Feed] = {}
        self._output = Output()
        self._answers: list[tuple[str, Frame]] = []
        self._leaving: dict[str, str] = {}
        self._moves_saved = 0
        self._must_show = self._must_save = False

    @classmethod
    def restore(cls, code: str, state: bytes, moves: list[MoveRow], speed: float = 1.0) -> "Room":
        """The room as last stored, with everyone away. Raises `InvalidRecord`."""
        saved = saving.decode_state(state)
        room = cls(code, saved.seed, speed)
        room._party, room._devices = saved.party, Devices(saved.devices, saved.founder)
        room._rounds, room._finished = saved.rounds, saved.finished
        if saved.round is not None:
            room._seat(saving.restore_round(saved.round, saved.party, moves))
        return room

    def knows(self, key: str) -> bool:
        return key in self._devices

    def connect(self, key: str, now: int) -> None:
        """A device has come, or come back. Raises `Refused` if there is no room for it."""
        self.tick(now)
        self._devices.admit(key, self._party.devices_with_players())
        self._feeds[key] = Feed()
        for player in self._party.players:
            if player.device == key:
                player.stand_in = False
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
            self._devices[key].round_trips.append(round_trip_ms)

    def receive(self, key: str, request: protocol.Request, now: int) -> None:
        if not self._devices.is_here(key):
            return
        self.tick(now)
        try:
            if isinstance(request, protocol.Play):
                # The round answers, once the action has landed.
                self._in_round().play(key, request)
                self.tick(now)
                return
            if isinstance(request, protocol.Hint):
                self._answers.append((key, self._in_round().hint(key, request.seat)))
            else:
                self._arrange(Asker(key, key == self._host), request)
                self._changed(now)
        except Refused as refused:
            self._answer(key, request.id, refused)
        else:
            self._answer(key, request.id, None)

    def tick(self, now: int) -> None:
        self._now = now
        # Time alone takes the role from no host who is here.
        if self._must_show or not self._devices.is_here(self._host):
            host = self._devices.host(self._party.devices_with_players(), now)
            self._must_show |= host != self._host
            self._host = host
        if self._sitting is None:
            return
        self._sitting.run(now)
        round = self._sitting.round
        for (key, request_id), refused in round.answers:
            self._answer(key, request_id, refused)
        round.answers.clear()
        if round.over and (round.number, round.spec.id) not in self._finished[-1:]:
            self._conclude(round)
        elif not round.over:
            self._output.moves += saving.move_rows(round, self._moves_saved)
            self._moves_saved = len(round.raw_match.moves)
            # The state holds the time, and so brings back what a timer did.
            self._must_save |= round.has_ruled
            round.has_ruled = False

    def deadline(self) -> int | None:
        if not self._feeds:
            return None
        times = [None if self._sitting is None else self._sitting.deadline()]
        if self._host is not None:
            times.append(self._devices[self._host].grace_end(self._now))
        return min((time for time in times if time is not None), default=None)

    def drain(self) -> Output:
        output, self._output = self._output, Output()
        sitting = self._sitting
        moment = None if sitting is None else Moment(sitting.round, sitting.clock.speed)
        for key, feed in self._feeds.items():
            for frame in self._news(key, feed, moment):
                output.frames.append((key, frame))
        # Answers come last, so that a client has the new state by the time that it hears them.
        output.frames += [
            (key, frame)
            for key, frame in self._answers
            if key in self._feeds or key in self._leaving
        ]
        output.frames += [(k, {"type": "closed", "code": why}) for k, why in self._leaving.items()]
        output.dropped = list(self._leaving)
        if self._must_save:
            output.state = msgspec.json.encode(self._state())
        self._answers, self._leaving = [], {}
        self._must_show = self._must_save = False
        return output

    def _arrange(
        self,
        asker: Asker,
        request: protocol.SeatingRequest
        | protocol.ControlRequest
        | protocol.Start
        | protocol.BackToLobby,
    ) -> None:
        if isinstance(request, protocol.ControlRequest):
            self._in_round().control(asker, request)
            return
        round = None if self._sitting is None or self._sitting.round.over else self._sitting.round
        if isinstance(request, protocol.Start | protocol.BackToLobby):
            asker.must_be_host()
            if round is not None:
                raise Refused("game_in_progress")
            if isinstance(request, protocol.Start):
                self._start(asker.key, request.guided)
            else:
                self._sitting = None
            return
        leaving = Seating(self._party, self._devices, round).handle(asker, request)
        if leaving is not None:
            self._devices.forget(leaving)
            if self._feeds.pop(leaving, None) is not None:
                self._leaving[leaving] = "left" if leaving == asker.key else "removed"

    def _start(self, key: str, guided: bool) -> None:
        number = self._rounds + 1
        if guided:
            self._seat(guided_round(number, self._party, key, set(self._feeds)))
        else:
            seed = None if self._seed is None else self._seed + self._rounds
            self._seat(deal_round(number, self._party, seed, self._deck))
        self._rounds = number

    def _seat(self, round: Round) -> None:
        round.crew.staff()
        self._sitting = Sitting(round, self._devices, self._speed)
        self._moves_saved = len(round.raw_match.moves)

    def _in_round(self) -> Sitting:
        if self._sitting is None:
            raise Refused("no_game")
        return self._sitting

    def _changed(self, now: int) -> None:
        self._must_show = self._must_save = True
        if self._sitting is not None:
            self._sitting.round.crew.staff()
            pick_gage_for_bots(self._sitting.round)
        self.tick(now)

    def _conclude(self, round: Round) -> None:
        reward(round, self._party.gages)
        self._party.seat_watchers(set(self._feeds))
        self._finished = [*self._finished, (round.number, round.spec.id)][-_FINISHED_LISTED:]
        seats = msgspec.json.encode(self._scene().describe(round.seats, None)).decode()
        self._output.finished.append((round.number, round.record(), seats))
        self._must_show = self._must_save = True

    def _answer(self, key: str, request_id: int | None, refused: Refused | None) -> None:
        frame = answer(request_id, refused)
        if frame is not None:
            self._answers.append((key, frame))

    def _news(self, key: str, feed: Feed, moment: Moment | None) -> list[Frame]:
        frames = [self._scene().table_frame(key)] if self._must_show else []
        if moment is not None:
            seats = moment.round.seats_of(key)
            known = feed.round is moment.round and feed.seats == seats
            game = feed.next_frame(moment, seats)
            # A new round is announced before its cards, and an end after its last move.
            if game is not None:
                frames.insert(0 if known else len(frames), game)
        feed.settled = True
        return frames

    def _scene(self) -> Scene:
        sitting = self._sitting
        round, paused = (None, None) if sitting is None else (sitting.round, sitting.paused())
        return Scene(
            self.code, self._party, self._devices, self._host, round, paused, self._finished
        )

    def _state(self) -> State:
        return State(
            saving.STATE_VERSION,
            self._seed,
            [device.key for device in self._devices],
            self._party,
            self._rounds,
            self._finished,
            None if self._sitting is None else saving.save_round(self._sitting.round),
            self._devices.founder,
        )
