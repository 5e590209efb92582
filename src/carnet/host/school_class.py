"""A class as it is stored: its pupils, their tablets, and who sits with whom."""

import random

import msgspec
from msgspec import Struct

from carnet.engine.errors import InvalidRecord
from carnet.games import bots_of
from carnet.host.class_protocol import Choice, NameInfo, PupilInfo, Result
from carnet.room import protocol
from carnet.room.classroom import Pupil
from carnet.room.lobby import Lobby, needs_own_screens
from carnet.room.names import clean_name
from carnet.room.players import ANIMALS
from carnet.room.protocol import Refused

VERSION = 1


class ClassTable(Struct):
    code: str
    pupils: list[int]
    # None while it plays the class's game.
    choice: Choice | None = None


class SchoolClass(Struct):
    # The key of the teacher's token.
    teacher: str
    # The secret in the pupils' link.
    invitation: str
    choice: Choice
    version: int = VERSION
    per_device: int = 1
    pupils: list[Pupil] = []
    last_id: int = 0
    tables: list[ClassTable] = []
    results: list[Result] = []

    @classmethod
    def decode(cls, state: bytes) -> "SchoolClass":
        """Raises `InvalidRecord`."""
        try:
            decoded = msgspec.json.decode(state, type=cls)
        except msgspec.DecodeError as error:
            raise InvalidRecord(f"this class's saved state is damaged: {error}") from None
        if decoded.version > VERSION:
            raise InvalidRecord("this class was saved by a newer version of carnet")
        return decoded

    def pupil(self, pupil_id: int) -> Pupil:
        for pupil in self.pupils:
            if pupil.id == pupil_id:
                return pupil
        raise Refused("no_such_pupil")

    def on_device(self, key: str) -> list[Pupil]:
        return [pupil for pupil in self.pupils if pupil.device == key]

    def table_of(self, pupil: Pupil) -> int | None:
        return next((n for n, table in enumerate(self.tables) if pupil.id in table.pupils), None)

    def choices(self) -> list[Choice]:
        return [table.choice or self.choice for table in self.tables]

    def set_choice(self, choice: Choice, number: int | None) -> None:
        if number is not None:
            self.tables[number].choice = choice
            return
        self.choice = choice
        for table in self.tables:
            table.choice = None

    def set_names(self, names: list[str]) -> None:
        """A pupil who is still on the list keeps their seat, animal and helps."""
        cleaned = [clean_name(name) for name in names]
        if "" in cleaned:
            raise Refused("blank_name")
        if twice := [name for name in cleaned if cleaned.count(name) > 1]:
            raise Refused("same_name", name=twice[0])
        known = {pupil.name: pupil for pupil in self.pupils}
        self.pupils = [known.get(name) or self._new_pupil(name) for name in cleaned]
        self._unseat_missing()
        for pupil in self.pupils:
            if pupil.name not in known:
                self._seat_latecomer(pupil)

    def set_absent(self, pupil: Pupil, absent: bool) -> None:
        pupil.absent = absent
        if absent:
            pupil.device = None
            self._unseat_missing()
        elif self.table_of(pupil) is None:
            self._seat_latecomer(pupil)

    def claim(self, key: str, pupil: Pupil, animal: str | None) -> None:
        if animal is not None and animal not in ANIMALS:
            raise Refused("no_such_animal")
        if pupil.device != key and (obstacle := self._obstacle(key, pupil)):
            raise obstacle
        table = self.table_of(pupil)
        mates = [p for p in self.pupils if p is not pupil and self.table_of(p) == table]
        if table is not None and animal in [
            mate.animal for mate in mates if mate.device and animal
        ]:
            raise Refused("animal_taken")
        for mate in mates if table is not None else []:
            mate.animal = None if mate.animal == animal else mate.animal
        pupil.device, pupil.animal = key, animal or pupil.animal

    def check_choice(self, choice: Choice, per_device: int) -> None:
        spec = lobby_for(choice).spec
        if per_device > 1 and needs_own_screens(spec):
            raise Refused("secrets_on_one_device")

    def random_groups(self, per_device: int, rng: random.Random) -> list[list[int]]:
        """As few and as even tables as hold everyone. Those who share a tablet stay together."""
        present = [pupil for pupil in self.pupils if not pupil.absent]
        rng.shuffle(present)
        by_device: dict[str, list[int]] = {}
        for pupil in present:
            by_device.setdefault(pupil.device or f"pupil {pupil.id}", []).append(pupil.id)
        units = [[pupil.id] for pupil in present]
        if per_device == 2:
            units = [ids for ids in by_device.values() if len(ids) == 2]
            # Those who hold a tablet come first, and each is paired with one who holds none.
            alone = [p for p in present if not any(p.id in unit for unit in units)]
            alone.sort(key=lambda pupil: pupil.device is None)
            while alone:
                units.append([alone.pop(0).id, *([alone.pop().id] if alone else [])])
            rng.shuffle(units)
        per_table = max(lobby_for(self.choice).size // per_device, 1)
        count = -(-len(units) // per_table)
        return [[each for unit in units[n::count] for each in unit] for n in range(count)]

    def check_groups(self, groups: list[list[int]]) -> None:
        seated = [pupil_id for group in groups for pupil_id in group]
        if len(set(seated)) < len(seated) or any(self.pupil(each).absent for each in seated):
            raise Refused("bad_tables")

    def part_tablets(self) -> None:
        """A tablet can be at one table only, with `per_device` pupils. The others touch again."""
        for pupil in self.pupils:
            first, *others = self.on_device(pupil.device) if pupil.device else [pupil]
            if pupil in others and (
                self.per_device == 1 or self.table_of(pupil) != self.table_of(first)
            ):
                pupil.device = None

    def describe(self) -> list[PupilInfo]:
        return [
            PupilInfo(p.id, p.name, p.animal, p.absent, p.helps, bool(p.device), self.table_of(p))
            for p in self.pupils
        ]

    def names_for(self, key: str) -> list[NameInfo]:
        return [
            NameInfo(p.id, p.name, p.animal, self.table_of(p), mine, bool(p.device), free)
            for p in self.pupils
            if not p.absent
            for mine, free in [(p.device == key, self._obstacle(key, p) is None)]
        ]

    def _obstacle(self, key: str, pupil: Pupil) -> Refused | None:
        """Why this device cannot take this name."""
        if pupil.absent or pupil.device is not None:
            return Refused("name_taken")
        held = self.on_device(key)
        if len(held) >= self.per_device:
            return Refused("tablet_full")
        if held and self.table_of(held[0]) != self.table_of(pupil):
            return Refused("other_table")
        return None

    def _seat_latecomer(self, pupil: Pupil) -> None:
        """At the table with the fewest pupils, of those that have a seat left."""
        tables = zip(self.tables, self.choices(), strict=True)
        free = [table for table, choice in tables if len(table.pupils) < lobby_for(choice).size]
        if free:
            min(free, key=lambda table: len(table.pupils)).pupils.append(pupil.id)

    def _new_pupil(self, name: str) -> Pupil:
        self.last_id += 1
        return Pupil(self.last_id, name)

    def _unseat_missing(self) -> None:
        present = {pupil.id for pupil in self.pupils if not pupil.absent}
        for table in self.tables:
            table.pupils = [pupil_id for pupil_id in table.pupils if pupil_id in present]


def as_request(choice: Choice) -> protocol.Choose:
    return protocol.Choose(
        choice.game, choice.size, choice.options, choice.minutes, False, choice.small_children
    )


def lobby_for(choice: Choice) -> Lobby:
    """An empty table set up for this choice. Raises `Refused` if no table could be."""
    lobby = Lobby.empty()
    lobby.choose(as_request(choice))
    if choice.level not in bots_of(choice.game) and choice.level != "normal":
        raise Refused("no_such_level")
    return lobby
