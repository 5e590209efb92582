"""The file of `carnet simulate --xlsx`."""

from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from carnet.cli.console import echo
from carnet.cli.errors import UserError, shown
from carnet.cli.files import explained, file_name, file_to_write
from carnet.cli.language import texts
from carnet.lab.chunk import Played
from carnet.lab.measures import Ended, ended
from carnet.lab.plan import Plan

# A sheet's rows, less the headings.
_MOST_ROWS = 2**20 - 1


class WorkbookFile:
    def __init__(self, plan: Plan, name: str, stack: ExitStack) -> None:
        """Checks all that it can first, so that a long run is not lost to a typing mistake."""
        if Path(name).suffix.lower() != ".xlsx":
            raise UserError("lab.errors.xlsx_kind", typed=shown(name))
        if len(plan.numbers) > (most := _MOST_ROWS // len(plan.variants)):
            raise UserError("lab.errors.xlsx_too_long", most=most)
        self._plan = plan
        self._name = name
        self._write = stack.enter_context(file_to_write(name))
        self._games: list[Ended] = []

    def add(self, game: Played) -> None:
        self._games.append(ended(self._plan, game))

    def save(self, games: int) -> None:
        """Only the first `games`: after Ctrl-C, a few more may have come in than were counted."""
        from carnet.lab.workbook import Workbook

        with explained("cli.errors.cannot_write", self._name), TemporaryDirectory() as scratch:
            workbook = Workbook(self._plan, texts(), scratch=scratch)
            for game in self._games[: games * len(self._plan.variants)]:
                workbook.add(game)
            self._write(workbook.close())
        echo(texts().text("lab.saved.xlsx", file=file_name(self._name)), err=True)
