"""`carnet play`."""

from typing import Any

import click

from carnet.cli import params
from carnet.cli.command import Command, option
from carnet.cli.completion import FOLDER


@click.command(cls=Command, help="terminal.command.help")
@params.game_argument(required=False)
@params.players_option
@option("--people", type=click.IntRange(1), help="terminal.command.people")
@option("--name", "names", multiple=True, help="terminal.command.name")
@option("--level", type=params.LEVELS, metavar="text", help="terminal.command.level")
@option("--bots", type=params.LEVELS, help="terminal.command.bots")
@params.house_rules_option
@params.seed_option
@option("--plain", is_flag=True, help="terminal.command.plain")
@option("--data", type=FOLDER, help="terminal.command.data")
def command(**flags: Any) -> None:
    from carnet.cli.play_run import play

    play(**flags)
