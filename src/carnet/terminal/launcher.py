"""Starts or resumes a match, for the full screen and the line-by-line mode alike."""

from functools import cache
from pathlib import Path

from carnet.engine.spec import GameSpec
from carnet.room.protocol import Refused
from carnet.terminal.client_state import ClientState, names_of
from carnet.terminal.local_client import LocalClient, TableSettings
from carnet.terminal.own_bots import OwnBots
from carnet.terminal.saves import SaveFile, SaveStore
from carnet.texts import Catalogue


class CannotStart(Exception):
    """Its argument tells the player why."""


class Launcher:
    def __init__(self, texts: Catalogue, folder: Path, settings: TableSettings) -> None:
        self.texts = texts
        self.settings = settings
        self._own_bots = OwnBots()
        for name in settings.bots:
            self._own_bots.add(str(settings.game), name)
        self.file_of = cache(lambda spec: SaveFile(folder, spec.id))
        # The client of the last match that was opened.
        self.client: LocalClient | None = None

    def warnings(self, spec: GameSpec) -> list[str]:
        return [
            self.texts.text("terminal.saves.unusable", word=why, file=str(path))
            for path, why in self.file_of(spec).unusable
        ]

    def offer(self, spec: GameSpec) -> str | None:
        """The question to ask if this game has a save."""
        file = self.file_of(spec)
        names = names_of(file.seats, self.texts)
        return self.texts.text("terminal.saves.offer", seats=names) if file.saved else None

    def deal(self, spec: GameSpec, path: Path | None) -> LocalClient:
        """With no `path` nothing is saved, which serves to check the settings."""
        client = LocalClient(SaveStore(path), self.settings.seed, self._own_bots)
        try:
            client.deal(spec, self.settings.fitted(spec))
        except Refused as refused:
            raise CannotStart(self.texts.refusal(spec.id, refused.code, refused.details)) from None
        return client

    def open(self, spec: GameSpec, resume: bool) -> ClientState:
        file = self.file_of(spec)
        if resume:
            self.client = LocalClient(SaveStore(file.path, file.saved), None, self._own_bots)
        else:
            self.client = self.deal(spec, file.path)
        file.saved = None
        return ClientState(self.client, self.texts)
