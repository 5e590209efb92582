"""Finds the games that other installed packages offer, through the entry point `carnet.games`."""

from importlib.metadata import entry_points

from carnet.cli.console import echo
from carnet.cli.errors import one_line
from carnet.cli.language import texts
from carnet.games import add_game


def add_installed_games(quiet: bool) -> None:
    for entry in entry_points(group="carnet.games"):
        try:
            add_game(entry.value)
        # One broken package must not take the other games away.
        except Exception as error:
            if not quiet:
                why = texts().text("cli.errors.installed_game", name=entry.name, cause=str(error))
                echo(texts().text("cli.errors.line", message=one_line(why)), err=True)
