"""What `carnet play` does: it checks its flags, then runs one of the terminal's two modes."""

import os
import sys
from dataclasses import replace
from typing import Any

import click

from carnet.cli.console import echo
from carnet.cli.errors import UserError, cause_of, one_line, shown
from carnet.cli.files import explained, file_name, user_path
from carnet.cli.language import texts
from carnet.cli.params import game_called, read_bot_names, read_options, read_players
from carnet.disk import default_data_folder
from carnet.engine.spec import GameSpec
from carnet.games import all_games
from carnet.lab.bot_loading import is_level
from carnet.room.names import clean_name
from carnet.room.players import USUAL_LEVEL
from carnet.room.protocol import LONGEST_WORD, Refused
from carnet.terminal.launcher import CannotStart, Launcher
from carnet.terminal.local_client import TableSettings
from carnet.terminal.own_bots import OwnBotFailed
from carnet.terminal.plain import Console, run_plain
from carnet.terminal.saves import CannotSave, check_folder

_LONGEST_LINE = 1000
_ERASE_SCROLLBACK = "\x1b[3J"


def play(game: GameSpec | None, plain: bool, data: str | None, **table: Any) -> None:
    folder = (user_path(data) if data else default_data_folder()).absolute() / "terminal"
    launcher = Launcher(texts(), folder, _read_settings(game, **table))
    try:
        if game is not None:
            launcher.deal(game, None)
        with explained("terminal.errors.cannot_save", folder):
            check_folder(folder)
        if plain or not _has_screen():
            console = Console(_read_line, lambda line: echo(one_line(line)), _wipe)
            scripted = launcher.settings.seed is not None and not sys.stdin.isatty()
            run_plain(launcher, game, console, game_called, scripted)
        else:
            # Textual is slow to import.
            from carnet.terminal.app import CarnetApp

            app = CarnetApp(launcher, game)
            if error := app.run():
                raise error
            click.get_current_context().exit(app.return_code or 0)
    except CannotStart as why:
        raise UserError("terminal.errors.cannot_start", why=why) from None
    except OwnBotFailed as error:
        raise click.UsageError(error.failure.explain(texts(), error.bot)) from None
    except CannotSave as error:
        file, cause = file_name(error.args[0]), cause_of(error.args[1])
        raise UserError("terminal.errors.stopped", file=file, cause=cause) from None
    finally:
        if (client := launcher.client) and not client.over and not client.failure:
            echo(texts().text("terminal.saves.saved", game=client.match.game))


def _read_settings(
    game: GameSpec | None,
    players: int | None,
    people: int | None,
    names: tuple[str, ...],
    level: str | None,
    bots: str | None,
    house_rules: tuple[str, ...],
    seed: int | None,
) -> TableSettings:
    people = people or max(len(names), 1)
    games = [game] if game else all_games()
    most = max(spec.players[-1] for spec in games)
    if players is not None:
        most = read_players(game, players) if game else players
    if people > most:
        raise UserError("terminal.errors.people", people=shown(people), count=most)
    if len(names) > people:
        raise UserError("terminal.errors.names", count=len(names))
    for name in names:
        try:
            clean_name(name).encode()
        except Refused as refused:
            why = texts().refusal(games[0].id, refused.code, refused.details)
            raise UserError("terminal.errors.name", typed=shown(name), why=why) from None
        except UnicodeError:
            raise UserError("terminal.errors.name_bytes", typed=shown(name)) from None
    if house_rules and game is None:
        raise UserError("terminal.errors.option_needs_game")
    game_id = game.id if game else None
    size = TableSettings(players, people).fitted(games[0]).players
    options = read_options(game, house_rules, size) if game and size else {}
    seated = read_bot_names(games[0], bots or (USUAL_LEVEL if level is None else level))
    table = TableSettings(players, people, names, USUAL_LEVEL, options, seed, game_id)
    if len(seated) == 1 and is_level(seated[0]):
        return replace(table, level=seated[0])
    if game is None:
        raise UserError("terminal.errors.bots_need_game")
    if size and len(seated) > size - people:
        raise UserError(
            "cli.errors.too_many_bots", word="seats", count=size - people, given=len(seated)
        )
    if long := [bot for bot in seated if len(bot) > LONGEST_WORD]:
        raise UserError("terminal.errors.long_bot", typed=shown(long[0]), most=LONGEST_WORD)
    return replace(table, bots=tuple(seated))


def _has_screen() -> bool:
    draws_cards = (sys.stdout.encoding or "").lower().replace("-", "").startswith("utf")
    is_terminal = sys.stdin.isatty() and sys.stdout.isatty()
    return is_terminal and draws_cards and os.environ.get("TERM") != "dumb"


def _read_line() -> str | None:
    if sys.stdin.isatty():
        click.echo("> ", nl=False)
    line = rest = sys.stdin.buffer.readline(_LONGEST_LINE)
    while len(rest) == _LONGEST_LINE and not rest.endswith(b"\n"):
        rest = sys.stdin.buffer.readline(_LONGEST_LINE)
    return line.decode(sys.stdin.encoding, "replace").lstrip("\ufeff") if line else None


def _wipe() -> bool:
    if _has_screen():
        click.clear()
        click.echo(_ERASE_SCROLLBACK, nl=False)
    return _has_screen()
