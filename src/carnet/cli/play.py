"""`carnet play`."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from carnet.cli.command import Command, option
from carnet.cli.completion import FOLDER
from carnet.cli.console import echo
from carnet.cli.errors import UserError, cause_of, one_line, shown
from carnet.cli.files import file_name
from carnet.cli.language import texts
from carnet.cli.params import (
    LEVELS,
    game_argument,
    game_called,
    house_rules_option,
    players_option,
    read_level,
    read_options,
    read_players,
    seed_option,
)
from carnet.disk import default_data_folder
from carnet.engine.spec import GameSpec
from carnet.games import all_games

if TYPE_CHECKING:
    from carnet.terminal.visit import Visit

_LONGEST_LINE = 1000
_ERASE_SCROLLBACK = "\x1b[3J"


@click.command(cls=Command, help="terminal.command.help")
@game_argument(required=False)
@players_option
@option("--people", type=click.IntRange(1), help="terminal.command.people")
@option("--name", "names", multiple=True, help="terminal.command.name")
@option("--level", type=LEVELS, metavar="text", help="terminal.command.level")
@house_rules_option
@seed_option
@option("--plain", is_flag=True, help="terminal.command.plain")
@option("--data", type=FOLDER, help="terminal.command.data")
def command(
    game: GameSpec | None,
    players: int | None,
    people: int | None,
    names: tuple[str, ...],
    level: str | None,
    house_rules: tuple[str, ...],
    seed: int | None,
    plain: bool,
    data: str | None,
) -> None:
    from carnet.room.players import USUAL_LEVEL
    from carnet.terminal.session import Wishes
    from carnet.terminal.visit import CannotStart, Visit

    people = people or max(len(names), 1)
    _check_table(game, players, people, names)
    if house_rules and game is None:
        raise UserError("terminal.errors.option_needs_game")
    size = Wishes(players, people).fitted(game).players if game else None
    options = read_options(game, house_rules, size) if game and size else {}
    level = USUAL_LEVEL if level is None else read_level(game or all_games()[0], level)
    wishes = Wishes(players, people, names, level, options, seed, game.id if game else None)
    folder = Path(os.path.expanduser(data)) if data else default_data_folder()  # noqa: PTH111
    visit = Visit(texts(), folder.absolute() / "terminal", wishes)
    try:
        if game is not None:
            visit.deal(game)
    except CannotStart as why:
        raise UserError("terminal.errors.cannot_start", why=why) from None
    with _saving(visit):
        if plain or not _has_screen():
            _play_plain(visit, game)
        else:
            _play_on_screen(visit, game)


def _check_table(
    game: GameSpec | None, players: int | None, people: int, names: tuple[str, ...]
) -> None:
    from carnet.room.players import clean_name
    from carnet.room.protocol import Refused

    most = max(spec.players[-1] for spec in ([game] if game else all_games()))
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
            why = texts().refusal(all_games()[0].id, refused.code, refused.details)
            raise UserError("terminal.errors.name", typed=shown(name), why=why) from None
        except UnicodeError:
            raise UserError("terminal.errors.name_bytes", typed=shown(name)) from None


def _has_screen() -> bool:
    draws_cards = (sys.stdout.encoding or "").lower().replace("-", "").startswith("utf")
    is_terminal = sys.stdin.isatty() and sys.stdout.isatty()
    return is_terminal and draws_cards and os.environ.get("TERM") != "dumb"


@contextmanager
def _saving(visit: "Visit") -> Iterator[None]:
    """Save however the game is left: by a key, the end of input, a signal or a closed window."""
    from carnet.terminal.saves import check_folder

    with _or_cannot_save(visit):
        check_folder(visit.path)
    endings = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    before = {ending: signal.signal(ending, signal.default_int_handler) for ending in endings}
    try:
        yield
    finally:
        # A closing window may send its signal twice.
        for ending in endings:
            signal.signal(ending, signal.SIG_IGN)
        try:
            with _or_cannot_save(visit):
                game = visit.save()
        finally:
            for ending, handler in before.items():
                signal.signal(ending, handler)
        if game is not None:
            echo(texts().text("terminal.saves.saved", game=game))


@contextmanager
def _or_cannot_save(visit: "Visit") -> Iterator[None]:
    try:
        yield
    except OSError as error:
        file, cause = file_name(visit.path), cause_of(error)
        raise UserError("terminal.errors.cannot_save", file=file, cause=cause) from None


def _play_on_screen(visit: "Visit", game: GameSpec | None) -> None:
    # Textual is slow to import, and no other command needs it.
    from carnet.terminal.app import CarnetApp

    app = CarnetApp(visit, game)
    app.run()
    if app.interrupted:
        raise KeyboardInterrupt
    if app.return_code:
        raise click.exceptions.Exit(app.return_code)


def _play_plain(visit: "Visit", game: GameSpec | None) -> None:
    from carnet.terminal.plain import Console, run_plain

    def read() -> str | None:
        if sys.stdin.isatty():
            click.echo("> ", nl=False)
        line = rest = sys.stdin.buffer.readline(_LONGEST_LINE)
        while len(rest) == _LONGEST_LINE and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(_LONGEST_LINE)
        return line.decode(sys.stdin.encoding, "replace").lstrip("\ufeff") if line else None

    def wipe() -> bool:
        if not _has_screen():
            return False
        click.clear()
        click.echo(_ERASE_SCROLLBACK, nl=False)
        return True

    console = Console(read, lambda line: echo(one_line(line)), wipe)
    scripted = visit.wishes.seed is not None and not sys.stdin.isatty()
    run_plain(visit, game, console, game_called, scripted)
