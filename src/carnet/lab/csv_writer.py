"""One CSV row for each game, written as the games come in."""

import csv
from typing import TextIO

from carnet.lab.chunk import Played
from carnet.lab.plan import Plan
from carnet.texts.sentence import spelled

_PER_SEAT = ("bot", "won", "lost", "score")
_STARTS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r", "\n")


class CsvWriter:
    """Every number is whole, so that no spreadsheet has a decimal mark to get wrong."""

    def __init__(self, plan: Plan, file: TextIO) -> None:
        self._writer = csv.writer(file, lineterminator="\n")
        self._compared = [plan.compared] if plan.compared else []
        self._unit = plan.spec.counts
        seats = [f"{column}_{seat}" for column in _PER_SEAT for seat in range(plan.players)]
        self._write(["number", "seed", *self._compared, "reason", self._unit, *seats])

    def add(self, game: Played) -> None:
        outcome, seats = game.outcome, range(len(game.bots))
        self._write(
            [
                game.number,
                game.seed,
                *[spelled(game.options[name]) for name in self._compared],
                outcome.reason,
                outcome.counts[self._unit],
                *game.bots,
                *[int(seat in outcome.winners) for seat in seats],
                *[int(seat in outcome.losers) for seat in seats],
                *outcome.scores,
            ]
        )

    def _write(self, cells: list[object]) -> None:
        self._writer.writerow([_as_text(cell) if isinstance(cell, str) else cell for cell in cells])


def _as_text(cell: str) -> str:
    # A French spreadsheet splits on semicolons, where a formula could start as well.
    return ";".join(
        f"'{part}" if part.lstrip(" ").startswith(_STARTS_A_FORMULA) else part
        for part in cell.split(";")
    )
