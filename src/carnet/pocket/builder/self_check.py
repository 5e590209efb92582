"""Uses the host as a page would. It runs in Pyodide, to find and then to check what we ship."""

import asyncio
import logging
from typing import Any

from msgspec.json import decode, encode

from carnet.bots.bot_match import play_out
from carnet.engine.raw_match import RawMatch
from carnet.engine.spec import Setup
from carnet.games import all_games, bots_of, make_bot
from carnet.lab import api as lab_api
from carnet.pocket import laboratory
from carnet.pocket.host import PocketHost
from carnet.room.tutorial import script_of

_PATIENCE_SECONDS = 60
_MOVES_TRIED = 12


class _Page:
    def __init__(self) -> None:
        self._frames: asyncio.Queue[dict[str, Any]] = asyncio.Queue()
        self._last_match = None
        self.code = ""
        self.host = PocketHost(self._post, self._database, [], seed=1)

    def _post(self, text: str) -> None:
        for frame in decode(text).get("frames", []):
            self._frames.put_nowait(frame)

    async def _database(self, operation: str, arguments: str) -> str:
        if operation == "write" and (matches := decode(arguments)[2]):
            self._last_match = matches[-1][2:]
        return encode({"purge": [], "readMatch": self._last_match}.get(operation)).decode()

    async def ask(self, kind: str, **fields: object) -> None:
        self.host.receive(0, encode({"type": kind, "id": 1, **fields}).decode())
        while True:
            frame = await asyncio.wait_for(self._frames.get(), _PATIENCE_SECONDS)
            if frame["type"] in ("refused", "closed"):
                raise RuntimeError(f"the host answered {frame} to {kind} {fields}")
            if frame["type"] in ("welcome", "ack"):
                self.code = frame.get("code", self.code)
                return


async def run() -> None:
    """Raises, or logs an error, if anything is missing."""
    page = _Page()
    await page.ask("open")
    await page.ask("sit", name="Éloi")
    for spec in all_games():
        await page.ask("choose", game=spec.id)
        for guided in sorted({False, script_of(spec.id) is not None}):
            await page.ask("start", guided=guided)
            await page.ask("stop")
            await page.ask("lobby")
        if decode(await page.host.answer(page.code, "1", "replay"))[0] != 200:
            raise RuntimeError(f"a match of {spec.id} cannot be replayed")
        for level in bots_of(spec.id):
            bots = [make_bot(spec.id, level, 1, seat) for seat in range(spec.usual_players)]
            play_out(RawMatch(Setup(spec, len(bots), 1)), bots, _MOVES_TRIED)
    _use_the_laboratory()
    _format_an_error()


def _use_the_laboratory() -> None:
    def ask(action: str, **fields: object) -> Any:
        status, _, body = laboratory.answer(action, encode(subject | fields).decode(), "fr")
        if status != 200:
            raise RuntimeError(f"the laboratory answered {body!r} to {action} {subject}")
        return body

    question = decode(lab_api.menu())["questions"][0]
    subject = {"game": question["game"], "experiment": question["experiment"], "seed": 1}
    ask("describe")
    ask("workbook", games=decode(ask("play", start=0, stop=1))["games"])


def _format_an_error() -> None:
    """The host logs a table's crash and goes on, and a traceback imports modules of its own."""
    try:
        getattr(logging, "no such name")
    except AttributeError as error:
        logging.Formatter().formatException((type(error), error, error.__traceback__))
