"""Plays the games of `simulate` and `tournament`, with a progress bar, until done or Ctrl-C."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

import click

from carnet.cli.console import echo
from carnet.cli.errors import INTERRUPTED, UserError
from carnet.cli.language import texts
from carnet.cli.simulate_flags import same_game_again
from carnet.lab.chunk import Chunk, Played, play_chunk
from carnet.lab.errors import BotError, Interrupted
from carnet.lab.plan import Plan
from carnet.lab.process_pool import MOST_JOBS, available_cores
from carnet.lab.runner import Runner


def play(
    plan: Plan,
    jobs: int | None,
    command: str,
    on_game: Callable[[Played], None] | None = None,
    with_bar: bool = True,
    work: Callable[[Plan, range, bool], Chunk] = play_chunk,
) -> Runner:
    """It returns only if a game was played."""
    with ExitStack() as stack:
        progress = None
        if with_bar and sys.stderr.isatty():
            progress = stack.enter_context(_progress_bar(len(plan.numbers)))
        run = Runner(plan, progress, on_game, work)
        try:
            run.play(min(jobs or available_cores(), MOST_JOBS), None)
        except Interrupted:
            click.echo(err=True)
        except BotError as error:
            what, again = error.explain(texts()), same_game_again(command, plan, error.number)
            raise UserError("lab.errors.again", what=what, command=again) from None
    if not run.totals[0].games:
        echo(texts().text("lab.nothing_played"), err=True)
        raise click.exceptions.Exit(INTERRUPTED)
    return run


@contextmanager
def _progress_bar(games: int) -> Iterator[Callable[[int], None]]:
    from rich import progress
    from rich.console import Console

    columns: list[str | progress.ProgressColumn] = [
        texts().text("lab.playing"),
        progress.BarColumn(bar_width=None),
        progress.MofNCompleteColumn(" / "),
        progress.TimeRemainingColumn(compact=True),
    ]
    console = Console(stderr=True)
    with progress.Progress(
        *columns, console=console, transient=True, redirect_stdout=False, redirect_stderr=False
    ) as bar:
        task = bar.add_task("", total=games)
        yield lambda done: bar.update(task, completed=done)
