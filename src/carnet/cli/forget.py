"""`carnet forget`."""

import sys
from contextlib import closing
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

import click

from carnet.cli.command import Command, argument, option
from carnet.cli.completion import FOLDER
from carnet.cli.console import echo, paragraph
from carnet.cli.errors import UserError, one_line, shown
from carnet.cli.language import texts
from carnet.cli.shard_option import read_shard
from carnet.disk import default_data_folder

if TYPE_CHECKING:
    from carnet.host.shard import Shard
    from carnet.server.database import Database


@click.command(cls=Command, help="cli.forget.help")
@argument("code", required=False)
@option("--all", "everything", is_flag=True, help="cli.forget.all")
@option("--not-shard", "kept", metavar="I/N", callback=read_shard, help="cli.forget.not_shard")
@option("--data", type=FOLDER, help="server.help.data")
def command(code: str | None, everything: bool, kept: "Shard | None", data: str | None) -> None:
    from carnet.server.database import FILE_NAME, Database
    from carnet.server.errors import ServerError
    from carnet.server.folder_lock import FolderLock

    if (code is not None) + everything + (kept is not None) > 1:
        raise UserError("cli.forget.code_or_all")
    folder = Path(data or default_data_folder()).expanduser().absolute()
    try:
        if not (folder / FILE_NAME).exists():
            _forget(None, code, everything, kept, folder)
        else:
            with closing(FolderLock(folder)), closing(Database(folder)) as database:
                _forget(database, code, everything, kept, folder)
    except ServerError as error:
        if error.code in ("running", "starting"):
            raise UserError("cli.forget.running") from None
        raise click.UsageError(error.explain(texts().lang)) from None
    if everything and any((folder / "terminal").glob("*.json")):
        paragraph(texts().text("cli.forget.terminal", path=shown(folder / "terminal", 500)))


def _forget(
    database: "Database | None",
    code: str | None,
    everything: bool,
    kept: "Shard | None",
    folder: Path,
) -> None:
    from carnet.host.store import Batch
    from carnet.server.invited_tables import prune_invitations

    say, path = texts().text, shown(folder, 500)
    tables: list[tuple[str, int, str]] = []
    if database is not None:
        tables += [(each, at, _names(state, False)) for each, at, state in database.list_tables()]
        tables += [(each, at, _names(state, True)) for each, at, state in database.list_classes()]
    if code is not None:
        tables = [table for table in tables if table[0] == code.strip().upper()]
        if not tables:
            raise UserError("cli.forget.no_table", code=shown(code), path=path)
    if kept is not None:
        tables = [table for table in tables if kept.is_foreign(table[0])]
    if database is None or not tables:
        paragraph(say("cli.forget.none_foreign" if kept else "cli.forget.none", path=path))
        return
    for each, used_at, names in tables:
        echo(one_line(f"{each}  {date.fromtimestamp(used_at)}  {names}"))
    if code is None and kept is None and not everything:
        paragraph(say("cli.forget.how"))
    elif not sys.stdin.isatty() or _agrees(say("cli.forget.sure", count=len(tables))):
        database.write(Batch(erased={each for each, *_ in tables}))
        database.compact()
        prune_invitations(folder, database)
        paragraph(say("cli.forget.done", count=len(tables)))


def _names(state: bytes, of_class: bool) -> str:
    from carnet.engine.errors import InvalidRecord
    from carnet.host.school_class import SchoolClass
    from carnet.room.saving import decode_state

    try:
        if of_class:
            pupils = [pupil.name for pupil in SchoolClass.decode(state).pupils]
            return texts().text("cli.forget.a_class", pupils=", ".join(pupils))
        people = decode_state(state).lobby.people()
    except InvalidRecord:
        return "?"
    return ", ".join(texts().player_name({"name": p.name, "animal": p.animal}) for p in people)


def _agrees(question: str) -> bool:
    click.echo(question + " ", nl=False)
    return sys.stdin.readline().strip().lower() in ("o", "oui", "y", "yes")
