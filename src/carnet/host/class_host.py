"""Runs one class: it takes the teacher's and the pupils' requests, and keeps its tables in step."""

import logging
import random
from collections.abc import Callable, Generator
from functools import partial

import msgspec
from msgspec.json import encode

from carnet.engine import record
from carnet.games import find_game
from carnet.host import class_protocol as asks
from carnet.host.class_protocol import ClassFrame, NamesFrame, Result, ResultsFrame
from carnet.host.outbox import Client
from carnet.host.registry import NotAdmitted, Registry
from carnet.host.room_host import RoomHost
from carnet.host.scheduler import Task
from carnet.host.school_class import ClassTable, SchoolClass, as_request
from carnet.host.store import Batch
from carnet.room.frames import WelcomeFrame, answer
from carnet.room.protocol import Helps, Refused, decode
from carnet.room.saving import MatchRow

log = logging.getLogger(__name__)

# Many moves share one frame to the teacher.
_LIVE_VIEW_MS = 200
_MOST_RESULTS = 1000
_MOST_CLIENTS = 200

# A client, its device's key, and its request. With no request, it has just come.
_Job = tuple[Client, str, asks.ClassRequest | None]


class ClassHost:
    needs_round_trips = False

    def __init__(
        self, code: str, school_class: SchoolClass, registry: Registry, on_end: Callable[[], object]
    ) -> None:
        self.code = code
        self.school_class = school_class
        self.clients: dict[Client, str] = {}
        self._registry = registry
        self._on_end = on_end
        self._jobs: list[_Job] = []
        self._turn = Task(self._take_turn)
        self._loading = False
        self._matches_to_count = 0
        # Frames that wait for the next commit, and those whose commit is under way.
        self._welcomes: list[tuple[Client, bytes]] = []
        self._answers: list[tuple[Client, bytes]] = []
        self._writing: list[tuple[Client, bytes]] | None = None
        self._dirty = self._erased = self._over = self._view_due = False
        self._stored_state = b""
        self._rng = random.Random(registry.seed)

    def decode(self, message: bytes) -> asks.ClassRequest:
        return decode(asks.REQUESTS, message)

    @property
    def is_idle(self) -> bool:
        busy = self.clients or self._jobs or self._dirty or self._matches_to_count
        return not busy and self._writing is None

    def join(self, client: Client, key: str, token: str) -> None:
        if len(self.clients) >= _MOST_CLIENTS and key != self.school_class.teacher:
            client.close("table_full")
            return
        self.clients[client] = key
        self._welcomes.append((client, encode(WelcomeFrame(self.code, token))))
        self.receive(client, key, None)

    def leave(self, client: Client, key: str) -> None:
        self.clients.pop(client, None)

    def measure(self, key: str, round_trip_ms: int) -> None:
        """Nothing in a class is a race."""

    def receive(self, client: Client, key: str, request: asks.ClassRequest | None) -> None:
        client.waiting += 1
        self._jobs.append((client, key, request))
        self._registry.scheduler.wake(self._turn)

    def table_changed(self, finished: list[MatchRow]) -> None:
        for _, text, _ in finished:
            self._matches_to_count += 1
            self._registry.scheduler.in_slices(self._count(text))
        if not self._view_due and self.school_class.teacher in self.clients.values():
            self._view_due = True
            self._registry.clock.call_later(_LIVE_VIEW_MS, self._send_view)

    def close(self, code: str | None) -> None:
        if self._over:
            return
        self._over, self._jobs = True, []
        self._on_end()
        self._pin_tables(False)
        for client in list(self.clients):
            client.close(code)

    def fill(self, batch: Batch) -> None:
        state = encode(self.school_class)
        if self._erased:
            batch.erased.add(self.code)
        elif state != self._stored_state and not self._over:
            batch.classes[self.code] = (state, [table.code for table in self.school_class.tables])
        self._stored_state = state
        frames = {key: self._frame_for(key) for key in set(self.clients.values())}
        news = [(client, frames[key]) for client, key in self.clients.items()]
        # Answers come last, so that a client has the new state by the time that it gets them.
        self._writing = self._welcomes + news + self._answers
        self._welcomes, self._answers, self._dirty = [], [], False

    def stored(self) -> None:
        frames, self._writing = self._writing or [], None
        for client, frame in frames:
            client.send([frame])
        if self._erased and not self._dirty:
            self.close("erased")

    def not_stored(self) -> None:
        self._writing = None
        self.close("storage")

    def _take_turn(self) -> bool:
        """Do one job, once all the tables are in memory."""
        if self._loading or self._over or self._erased or not self._jobs:
            return False
        self._pin_tables(True)
        registry, tables = self._registry, self.school_class.tables
        asleep = [t.code for t in tables if t.code not in registry.live and registry.holds(t.code)]
        if asleep:
            self._loading = True
            registry.load(asleep[0], self._loaded)
            return False
        client, key, request = self._jobs.pop(0)
        client.waiting -= 1
        try:
            self._do(client, key, request)
            self._keep_tables_in_step()
        except Refused as refused:
            self._reply(client, answer(request.id if request else None, refused))
        except Exception:
            log.exception("Class %s failed, and goes back to its stored state", self.code)
            self.close("table_broken")
            return False
        else:
            self._reply(client, answer(request.id if request else None, None))
        self._pin_tables(True)
        self._save()
        return bool(self._jobs)

    def _pin_tables(self, pinned: bool) -> None:
        for table in self.school_class.tables:
            if table.code in self._registry.live:
                self._registry.live[table.code].pinned = pinned

    def _loaded(self, failure: str | None) -> None:
        self._loading = False
        if failure is None:
            self._registry.scheduler.wake(self._turn)
        else:
            self.close(failure)

    def _save(self) -> None:
        self._dirty = True
        self._registry.writer.submit(self)

    def _reply(self, client: Client, frame: object) -> None:
        if frame is not None:
            self._answers.append((client, encode(frame)))

    def _do(self, client: Client, key: str, request: asks.ClassRequest | None) -> None:
        group = self.school_class
        match request:
            case None:
                pass
            case asks.Claim():
                group.claim(key, group.pupil(request.pupil), request.animal)
            case _ if key != group.teacher:
                raise Refused("teacher_only")
            case asks.SetPupils():
                group.set_names(request.names)
            case asks.ChangePupil():
                pupil = group.pupil(request.pupil)
                helps = msgspec.structs.asdict(pupil.helps) | msgspec.to_builtins(request.helps)
                pupil.helps = Helps(**helps)
                if request.absent is not None:
                    group.set_absent(pupil, request.absent)
            case asks.Release():
                for pupil in (
                    group.pupils if request.pupil is None else [group.pupil(request.pupil)]
                ):
                    pupil.device = None
            case asks.NewLesson():
                self._begin_lesson()
            case asks.Arrange():
                self._arrange(request, client.address)
            case asks.ChooseGame():
                group.check_choice(request.choice, group.per_device)
                for table in self._tables(request.table):
                    self._choose(table, request.choice)
                group.set_choice(request.choice, request.table)
            case asks.Command():
                self._command(request)
            case asks.AskResults():
                self._reply(client, ResultsFrame(group.results))
            case asks.EraseClass():
                self._drop_tables(0)
                self._erased, group.pupils, group.results = True, [], []

    def _begin_lesson(self) -> None:
        group = self.school_class
        for pupil in group.pupils:
            pupil.device = None
            if pupil.absent:
                group.set_absent(pupil, False)
        for table in self._tables(None):
            for order in ("stop", "resume", "unmute"):
                table.change(partial(table.room.obey, order))
        self._clear_finished_matches()

    def _clear_finished_matches(self) -> None:
        for table, choice in zip(self._tables(None), self.school_class.choices(), strict=True):
            self._choose(table, choice)

    def _arrange(self, request: asks.Arrange, address: str | None) -> None:
        group = self.school_class
        per_device = request.per_device or group.per_device
        for choice in [group.choice, *group.choices()]:
            group.check_choice(choice, per_device)
        groups = request.tables
        if groups is None:
            groups = group.random_groups(per_device, self._rng)
        group.check_groups(groups)
        opened = [self._open_table(address, group.choice) for _ in groups[len(group.tables) :]]
        self._drop_tables(len(groups))
        group.tables += [ClassTable(code, []) for code in opened]
        for table, pupils in zip(group.tables, groups, strict=True):
            table.pupils = pupils
        group.per_device = per_device
        group.part_tablets()
        # A pupil who has moved should not arrive at the end of other pupils' match.
        self._clear_finished_matches()

    def _open_table(self, address: str | None, choice: asks.Choice) -> str:
        try:
            # With the class's first letter, the table stays on its shard however many there are.
            table, _ = self._registry.open(address, initial=self.code[0])
        except NotAdmitted as refusal:
            raise Refused(refusal.code) from None
        table.change(partial(table.room.join_class, self.code))
        self._choose(table, choice)
        return table.code

    def _drop_tables(self, kept: int) -> None:
        for table in self._tables(None)[kept:]:
            table.change(table.room.erase)
            table.pinned = False
        del self.school_class.tables[kept:]

    def _tables(self, number: int | None) -> list[RoomHost]:
        tables = self.school_class.tables
        if number is not None and number >= len(tables):
            raise Refused("no_table")
        for table in tables:
            if table.code not in self._registry.live:
                # It could not be stored when it was made, or it was erased by itself.
                table.code = self._open_table(None, table.choice or self.school_class.choice)
        chosen = tables if number is None else [tables[number]]
        return [self._registry.live[table.code] for table in chosen]

    def _choose(self, table: RoomHost, choice: asks.Choice) -> None:
        table.change(partial(table.room.choose_for_class, as_request(choice), choice.level))

    def _command(self, request: asks.Command) -> None:
        """An order for all is refused only if no table could follow it."""
        tables = self._tables(request.table)
        refusals = [table.change(partial(table.room.obey, request.order)) for table in tables]
        if all(refusals):
            raise next(filter(None, refusals), Refused("no_table"))

    def _keep_tables_in_step(self) -> None:
        group = self.school_class
        for table, listed in zip(self._tables(None), group.tables, strict=True):
            pupils = [group.pupil(pupil_id) for pupil_id in listed.pupils]
            table.change(partial(table.room.seat_pupils, pupils))

    def _count(self, text: str) -> Generator[None, None, None]:
        try:
            for played in record.read_in_slices(text, find_game, listening=False):  # noqa: B007
                yield
        finally:
            self._matches_to_count -= 1
        setup, outcome = played.setup, played.game.outcome
        if outcome is not None and not (played.stopped or self._erased):
            ending = outcome.winners, outcome.losers, outcome.reason, played.game.count
            result = Result(
                setup.spec.id, setup.players, setup.options, played.game.dealer, *ending
            )
            self.school_class.results = [*self.school_class.results, result][-_MOST_RESULTS:]
            self._save()

    def _send_view(self) -> None:
        self._view_due = False
        if self._dirty or self._writing is not None:
            # What is not stored yet may not be shown.
            self.table_changed([])
            return
        teacher = self.school_class.teacher
        frame = self._frame_for(teacher)
        for client in [client for client, key in self.clients.items() if key == teacher]:
            client.send([frame])

    def _frame_for(self, key: str) -> bytes:
        group, registry = self.school_class, self._registry
        if key != group.teacher:
            numbers = [group.table_of(pupil) for pupil in group.on_device(key)]
            code = next((group.tables[n].code for n in numbers if n is not None), None)
            return encode(NamesFrame(self.code, group.names_for(key), code))
        live = [registry.live.get(table.code) for table in group.tables]
        tables = [each.room.progress(registry.clock.now()) if each else None for each in live]
        settings = group.invitation, group.choice, group.per_device
        return encode(ClassFrame(self.code, *settings, group.describe(), tables, group.choices()))
