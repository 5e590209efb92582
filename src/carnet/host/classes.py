"""All the classes: who may open or enter one, and which are in memory."""

import secrets
from collections.abc import Generator
from concurrent.futures import Future
from functools import partial
from typing import Protocol

from carnet.games import all_games
from carnet.host import codes
from carnet.host.class_host import ClassHost
from carnet.host.class_protocol import Choice
from carnet.host.loader import Loader, Then
from carnet.host.registry import Admission, NotAdmitted, Registry
from carnet.host.school_class import SchoolClass
from carnet.host.store import Pending, settle
from carnet.room.protocol import EnterClass
from carnet.room.saving import MatchRow


class ClassStore(Protocol):
    """Such a store also writes `Batch.classes`, and spares their tables in a purge."""

    def class_codes(self) -> set[str]: ...

    def read_class(self, code: str) -> Pending[bytes | None]: ...


class Classes:
    def __init__(self, registry: Registry, store: ClassStore) -> None:
        """From now on, the clients of `registry` may open and enter classes."""
        self.live: dict[str, ClassHost] = {}
        self.codes = registry.shard.own(store.class_codes())
        self._registry = registry
        self._loader = Loader(registry.scheduler, store.read_class, self._restore)
        registry.classes = self

    def open(self, address: str | None) -> Admission:
        """A new class, and its teacher's token. Raises `NotAdmitted`."""
        if len(self.codes) >= self._registry.shard.share_of(self._registry.limits.stored_classes):
            raise NotAdmitted("too_many_tables")
        code, token = self._registry.new_code(address), codes.new_token()
        self.codes.add(code)
        invitation = codes.new_invitation()
        school_class = SchoolClass(codes.key_of(token), invitation, Choice(all_games()[0].id))
        return self._run(code, school_class), token

    def enter(self, request: EnterClass, address: str | None) -> Future[Admission]:
        """The future may raise `NotAdmitted`."""
        admission: Future[Admission] = Future()
        code = codes.read_code(request.code)
        self._load(code, partial(settle, admission, self._admit, code, request, address))
        return admission

    def table_changed(self, code: str, finished: list[MatchRow]) -> None:
        """One of the tables of the class `code` has stored something."""

        def tell(failure: str | None) -> None:
            if code in self.live:
                self.live[code].table_changed(finished)

        if finished or code in self.live:
            self._load(code, tell)

    def sweep(self) -> None:
        for idle in [each for each in self.live.values() if each.is_idle]:
            idle.close(None)

    def close(self) -> None:
        for each in list(self.live.values()):
            each.close(None)

    def _admit(
        self, code: str, request: EnterClass, address: str | None, failure: str | None
    ) -> Admission:
        if failure is not None:
            raise NotAdmitted(failure)
        self._registry.must_own(code)
        found = self.live.get(code)
        if found is not None and request.token:
            key, school_class = codes.key_of(request.token), found.school_class
            if key == school_class.teacher or school_class.on_device(key):
                return found, request.token
        typed = (request.invitation or "").strip().upper().encode()
        invited = found and secrets.compare_digest(typed, found.school_class.invitation.encode())
        if found is None or not invited or self._registry.guessed_too_often(address):
            raise self._registry.wrong_guess(address, "no_class")
        return found, codes.new_token()

    def _load(self, code: str, then: Then) -> None:
        if code in self.live or code not in self.codes:
            then(None)
        else:
            self._loader.load(code, then)

    def _restore(self, code: str, state: bytes | None) -> Generator[None, None, None]:
        yield from ()  # A class is small enough for one slice.
        if state is None:
            self.codes.discard(code)
        else:
            self._run(code, SchoolClass.decode(state))

    def _run(self, code: str, school_class: SchoolClass) -> ClassHost:
        on_end = partial(self.live.pop, code, None)
        self.live[code] = ClassHost(code, school_class, self._registry, on_end)
        return self.live[code]
