"""`carnet booklet`."""

from collections.abc import Sequence
from typing import Any

import click

from carnet.cli.command import Command, argument, option
from carnet.cli.completion import FILE, Completed
from carnet.cli.console import echo
from carnet.cli.errors import UserError, one_line, see_help, shown, suggestion
from carnet.cli.files import file_name, file_to_write
from carnet.cli.language import texts
from carnet.cli.params import every_setting, game_called, read_game, read_options
from carnet.engine.options import Options
from carnet.games import all_games, find_game

_EVERY_SHEET = "all"


def _sheet_words() -> list[str]:
    from carnet.booklet import sheet_names

    return [*sheet_names(), _EVERY_SHEET]


def _take_as_output(ctx: click.Context, _param: object, file: str | None) -> str | None:
    if file is not None:
        ctx.default_map = {"output": file}
    return file


_GAME = Completed("game", lambda _: [spec.id for spec in all_games()])
_SHEET = Completed("text", lambda _: _sheet_words())
_SETTING = Completed(
    "text", lambda _: [f"{spec.id}.{each}" for spec in all_games() for each in every_setting(spec)]
)
_PAPER = click.Choice(["a4", "letter"], case_sensitive=False)


@click.command(cls=Command, help="booklet.command.help")
@argument("file", required=False, type=FILE, is_eager=True, callback=_take_as_output)
@option("-o", "--output", required=True, type=FILE, help="booklet.command.output")
@option("--paper", type=_PAPER, default="a4", help="booklet.command.paper")
@option("--games", multiple=True, type=_GAME, help="booklet.command.games")
@option("--name", default="", help="booklet.command.name")
@option("--ink-saver", is_flag=True, help="booklet.command.ink_saver")
@option("--two-sided", is_flag=True, help="booklet.command.two_sided")
@option("--option", "settings", multiple=True, type=_SETTING, help="booklet.command.option")
@option("--sheets", multiple=True, default=["carnet"], type=_SHEET, help="booklet.command.sheets")
def command(
    file: str | None,
    output: str,
    games: Sequence[str],
    settings: Sequence[str],
    sheets: Sequence[str],
    **look: Any,
) -> None:
    from carnet.booklet import BookletError, BookletRequest, make_booklet

    if file is not None:
        source = click.get_current_context().get_parameter_source("output")
        _check_file(file, output if source is click.ParameterSource.COMMANDLINE else None)
    try:
        request = BookletRequest(
            lang=texts().lang,
            games=[read_game(typed).id for typed in _listed(games)] if games else None,
            sheets=_read_sheets(_listed(sheets)),
            options=_read_house_rules(settings),
            **look,
        )
        with file_to_write(output) as write:
            booklet = make_booklet(request)
            write(booklet.pdf)
    except BookletError as error:
        raise UserError(error.key, **error.details) from None
    # These go to standard error, because the PDF may have gone to standard output.
    if booklet.warning:
        echo(one_line(booklet.warning), err=True)
    done = "booklet.command.done_two_sided" if request.two_sided else "booklet.command.done"
    echo(texts().text(done, file=file_name(output)), err=True)


def _check_file(file: str, flagged: str | None) -> None:
    """Without -o, only a PDF's name is taken: any other word may be a game, or a child's name."""
    if flagged is None and file.lower().endswith(".pdf"):
        return
    if game := game_called(file):
        meant = f"carnet booklet {shown(flagged or 'carnet.pdf')} --games {game.id}"
        advice = texts().text("cli.errors.did_you_mean", near=meant)
    else:
        advice = see_help() if flagged else texts().text("booklet.command.name_a_pdf")
    raise UserError("cli.errors.extra", typed=shown(file), advice=advice)


def _listed(values: Sequence[str]) -> list[str]:
    return [word.strip() for value in values for word in value.split(",") if word.strip()]


def _read_sheets(typed: list[str]) -> list[str]:
    sheets, known = [each.lower() for each in typed], _sheet_words()
    for sheet in sheets:
        if sheet not in known:
            hint = suggestion(sheet, known)
            raise UserError("booklet.command.no_sheet", typed=shown(sheet), advice=hint)
    return known[:-1] if _EVERY_SHEET in sheets else sheets


def _read_house_rules(settings: Sequence[str]) -> dict[str, Options]:
    by_game: dict[str, list[str]] = {}
    for setting in settings:
        game, dot, rule = setting.partition(".")
        if not dot or "=" in game:
            raise UserError("booklet.command.no_game_in_option", typed=shown(setting))
        by_game.setdefault(read_game(game).id, []).append(rule)
    specs = map(find_game, by_game)
    return {spec.id: read_options(spec, by_game[spec.id], spec.usual_players) for spec in specs}
