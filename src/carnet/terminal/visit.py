"""One run of `carnet play`: which game is open, and what becomes of it on leaving."""

from contextlib import suppress
from pathlib import Path

from carnet.engine.spec import GameSpec
from carnet.room.protocol import Refused
from carnet.terminal.saves import Slot
from carnet.terminal.session import Session, Wishes
from carnet.terminal.witness import Witness
from carnet.texts import Catalogue


class CannotStart(Exception):
    """Its argument says why, to the player."""


class Visit:
    def __init__(self, texts: Catalogue, folder: Path, wishes: Wishes) -> None:
        self.texts = texts
        self.wishes = wishes
        self._folder = folder
        self._slots: dict[str, Slot] = {}
        self._open: tuple[Slot, Session] | None = None

    def slot(self, spec: GameSpec) -> Slot:
        if spec.id not in self._slots:
            self._slots[spec.id] = Slot(self._folder, spec.id)
        return self._slots[spec.id]

    def warnings(self, spec: GameSpec) -> list[str]:
        return [
            self.texts.text("terminal.saves.unusable", word=why, file=str(path))
            for path, why in self.slot(spec).unusable
        ]

    def offer(self, spec: GameSpec) -> str | None:
        """The question to ask if this game has a save."""
        saved = self.slot(spec).saved
        if saved is None:
            return None
        names = [self.texts.player_name(player) for player in saved.round["seats"]]
        return self.texts.text("terminal.saves.offer", seats=names)

    def deal(self, spec: GameSpec) -> Session:
        try:
            return Session.deal(spec, self.wishes)
        except Refused as refused:
            raise CannotStart(self.texts.refusal(spec.id, refused.code, refused.details)) from None

    def open(self, spec: GameSpec, resume: bool) -> Witness:
        slot = self.slot(spec)
        session = slot.saved if resume and slot.saved else self.deal(spec)
        slot.saved = None
        self._open = slot, session
        return Witness(session, self.texts)

    @property
    def path(self) -> Path:
        return self._folder if self._open is None else self._open[0].path

    def save(self) -> str | None:
        """Returns the id of the game if one was left unfinished. Raises `OSError`."""
        if self._open is None:
            return None
        slot, session = self._open
        slot.keep(session)
        return None if session.over else str(session.round["game"])

    def close(self) -> None:
        """Put a finished game away."""
        # If its old save cannot be removed, the game is merely offered again.
        with suppress(OSError):
            self.save()
        self._open = None
