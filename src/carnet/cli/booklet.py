"""`carnet booklet`."""

import click

from carnet.booklet import PAPERS, BookletError, Order, make_booklet, sheet_names
from carnet.cli.console import echo
from carnet.cli.files import file_name, file_to_write
from carnet.cli.language import texts
from carnet.cli.mistakes import Mistake, advice, one_line, shown
from carnet.cli.params import read_game, read_options
from carnet.engine.options import Options
from carnet.games import find_game

_EVERY_SHEET = "all"


@click.command(help="booklet.command.help")
@click.option("-o", "--output", required=True, metavar="file", help="booklet.command.output")
@click.option(
    "--paper",
    type=click.Choice(PAPERS, case_sensitive=False),
    default=PAPERS[0],
    help="booklet.command.paper",
)
@click.option("--games", multiple=True, metavar="game", help="booklet.command.games")
@click.option("--name", default="", help="booklet.command.name")
@click.option("--ink-saver", is_flag=True, help="booklet.command.ink_saver")
@click.option("--option", "settings", multiple=True, help="booklet.command.option")
@click.option("--sheets", multiple=True, default=["carnet"], help="booklet.command.sheets")
def command(
    output: str,
    paper: str,
    games: tuple[str, ...],
    name: str,
    ink_saver: bool,
    settings: tuple[str, ...],
    sheets: tuple[str, ...],
) -> None:
    try:
        order = Order(
            lang=texts().lang,
            paper=paper,
            games=[read_game(typed).id for typed in _listed(games)] if games else None,
            sheets=_read_sheets(_listed(sheets)),
            name=name,
            ink_saver=ink_saver,
            options=_read_house_rules(settings),
        )
        with file_to_write(output) as write:
            booklet = make_booklet(order)
            write(booklet.pdf)
    except BookletError as error:
        raise Mistake(error.key, **error.details) from None
    # Not on standard output, which may be where the PDF went.
    if booklet.warning:
        echo(one_line(booklet.warning), err=True)
    echo(texts().text("booklet.command.done", file=file_name(output)), err=True)


def _listed(values: tuple[str, ...]) -> list[str]:
    return [word.strip() for value in values for word in value.split(",") if word.strip()]


def _read_sheets(typed: list[str]) -> list[str]:
    sheets, known = [each.lower() for each in typed], [*sheet_names(), _EVERY_SHEET]
    for sheet in sheets:
        if sheet not in known:
            hint = advice(sheet, known)
            raise Mistake("booklet.command.no_sheet", typed=shown(sheet), advice=hint)
    return sheet_names() if _EVERY_SHEET in sheets else sheets


def _read_house_rules(settings: tuple[str, ...]) -> dict[str, Options]:
    by_game: dict[str, list[str]] = {}
    for setting in settings:
        game, dot, rule = setting.partition(".")
        if not dot or "=" in game:
            raise Mistake("booklet.command.no_game_in_option", typed=shown(setting))
        by_game.setdefault(read_game(game).id, []).append(rule)
    specs = map(find_game, by_game)
    return {spec.id: read_options(spec, by_game[spec.id], spec.usual_players) for spec in specs}
