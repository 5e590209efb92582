"""`carnet simulate`: many games between bots, and what they show."""

import json
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Any, TextIO

import click

from carnet.cli import params
from carnet.cli.command import Command, option
from carnet.cli.completion import FILE, Completed
from carnet.cli.console import echo
from carnet.cli.errors import INTERRUPTED, UserError, shown
from carnet.cli.files import explained, file_name, file_to_write, user_path
from carnet.cli.language import texts
from carnet.engine.spec import GameSpec

if TYPE_CHECKING:
    from carnet.lab.chunk import Played
    from carnet.lab.plan import Plan
    from carnet.lab.report import Report
    from carnet.lab.runner import Runner

_PICTURES = (".png", ".svg", ".pdf")
_WORKBOOKS = (".xlsx", ".xls", ".ods")
_STDOUT = "-"
_COMPARISON = Completed("OPTION=A,B", params.SETTING.words)
_NARROWEST, _WIDEST = 40, 100


@click.command(cls=Command, help="lab.help.simulate", epilog="lab.help.example")
@params.game_argument(required=True)
@option("--games", type=click.IntRange(1), default=1000, help="lab.help.games")
@option("--players", type=int, help="lab.help.players")
@option("--bots", default="random", type=params.LEVELS, help="lab.help.bots")
@params.house_rules_option
@option("--compare", multiple=True, type=_COMPARISON, help="lab.help.compare")
@params.seed_option
@option("--start", type=click.IntRange(0), default=0, help="lab.help.start")
@option("--jobs", type=click.IntRange(1), help="lab.help.jobs")
@option("--json", "as_json", is_flag=True, help="lab.help.json")
@option("--csv", is_flag=False, flag_value=_STDOUT, type=FILE, help="lab.help.csv")
@option("--xlsx", type=FILE, help="lab.help.xlsx")
@option("--plot", type=FILE, help="lab.help.plot")
def command(
    game: GameSpec,
    jobs: int | None,
    as_json: bool,
    csv: str | None,
    xlsx: str | None,
    plot: str | None,
    **flags: Any,
) -> None:
    from carnet.cli.simulate_flags import read_plan
    from carnet.cli.simulate_workbook import WorkbookFile
    from carnet.lab.report import Report

    if as_json and csv == _STDOUT:
        raise UserError("lab.errors.json_and_csv")
    if csv is not None and Path(csv).suffix.lower() in _WORKBOOKS:
        raise UserError("lab.errors.csv_is_no_workbook", file=shown(Path(csv).with_suffix(".xlsx")))
    out = sys.stdout
    with ExitStack() as stack:
        # What a user's bot prints must not end up in the JSON or the CSV.
        with redirect_stdout(sys.stderr):
            plan = read_plan(game, **flags)
            draw = None if plot is None else stack.enter_context(_plotter(plot))
            book = None if xlsx is None else WorkbookFile(plan, xlsx, stack)
            run = _play(plan, jobs, csv, out, [book.add] if book else [])
        played = run.totals[0].games
        report = Report(plan, run.totals, texts())
        if as_json:
            click.echo(json.dumps(run.results().to_dict()))
        elif csv != _STDOUT:
            _print(report)
        if csv is not None and csv != _STDOUT:
            echo(texts().text("lab.saved.csv", file=file_name(csv)), err=True)
        if book is not None:
            book.save(played)
        if draw is not None:
            draw(report)
    if played < len(plan.numbers):
        raise click.exceptions.Exit(INTERRUPTED)


def _play(
    plan: "Plan",
    jobs: int | None,
    csv: str | None,
    out: TextIO,
    writers: list[Callable[["Played"], None]],
) -> "Runner":
    from carnet.cli.simulate_run import play
    from carnet.lab.csv_writer import CsvWriter

    def on_game(game: "Played") -> None:
        for write in writers:
            write(game)

    with ExitStack() as stack:
        if csv is not None:
            file = out if csv == _STDOUT else stack.enter_context(_opened(csv))
            writers = [*writers, CsvWriter(plan, file).add]
        rows_on_screen = csv == _STDOUT and out.isatty()
        return play(plan, jobs, "simulate", on_game if writers else None, not rows_on_screen)


def _print(report: "Report") -> None:
    from carnet.lab.chart import EIGHTHS, Chart

    width = min(max(shutil.get_terminal_size().columns - 1, _NARROWEST), _WIDEST)
    encoding = sys.stdout.encoding or "ascii"
    blocks = EIGHTHS.encode(encoding, "ignore").decode(encoding) == EIGHTHS
    echo("\n".join(Chart(report, width, blocks).lines))


@contextmanager
def _plotter(name: str) -> Iterator[Callable[["Report"], None]]:
    """Checks the file and matplotlib first, so that a long run is not lost to a typing mistake."""
    from carnet.lab.extras import require

    suffix = Path(name).suffix.lower()
    if suffix not in _PICTURES:
        raise UserError("lab.errors.plot_kind", typed=shown(name), kinds=texts().either(_PICTURES))
    require("matplotlib", "plot")

    def draw(report: "Report") -> None:
        from carnet.lab.plot import picture

        write(picture(report, suffix.removeprefix(".")))
        echo(texts().text("lab.saved.plot", file=file_name(name)), err=True)

    with file_to_write(name) as write:
        yield draw


def _opened(name: str) -> TextIO:
    with explained("cli.errors.cannot_write", name):
        return user_path(name).open("w", encoding="utf-8", newline="")
