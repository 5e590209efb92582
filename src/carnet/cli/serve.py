"""`carnet serve`, which is also what bare `carnet` runs."""

import os
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from carnet.cli.command import Command, option
from carnet.cli.completion import FOLDER
from carnet.cli.errors import shown
from carnet.cli.language import texts
from carnet.cli.shard_option import read_shard
from carnet.cli.stop_requests import on_stop_request
from carnet.disk import default_data_folder
from carnet.server.errors import ServerError

if TYPE_CHECKING:
    from carnet.host.shard import Shard
    from carnet.server.server import Server
    from carnet.server.settings import Settings

_BLOCKS = " ▄▀█"
_QR_BORDER = 2
_OTHER_START_SECONDS = 20
_BROWSER_START_SECONDS = 5


@click.command(cls=Command, help="server.help.serve")
@option("--lan", is_flag=True, help="server.help.lan")
@option("--address", metavar="IP", help="server.help.address")
@option("--port", type=click.IntRange(0, 65535), help="server.help.port")
@option("--data", type=FOLDER, help="server.help.data")
@option("--public-url", metavar="URL", help="server.help.public_url")
@option("--shard", metavar="I/N", callback=read_shard, help="server.help.shard")
@option("--no-browser", is_flag=True, help="server.help.no_browser")
def command(
    lan: bool,
    address: str | None,
    port: int | None,
    data: str | None,
    public_url: str | None,
    shard: "Shard | None",
    no_browser: bool,
) -> None:
    # The web stack is slow to import, and `carnet --help` loads every command.
    from carnet.host.shard import ONLY_SHARD
    from carnet.server.network import own_address
    from carnet.server.settings import PublicUrl, Settings

    lang = texts().lang
    folder = Path(data or default_data_folder()).expanduser().absolute()
    in_browser = not no_browser and public_url is None and shard is None
    try:
        public = None if public_url is None else PublicUrl.parse(public_url)
        address = None if address is None else own_address(address)
        settings = Settings(folder, port, lan, public, lang, address, shard or ONLY_SHARD)
        server = _take_folder(settings, _OTHER_START_SECONDS if in_browser else 0)
    except ServerError as error:
        if error.code != "running" or not in_browser:
            raise click.UsageError(error.explain(lang)) from None
        _show_running_table(error.details["address"], bool(lan or address or port))
        return
    with on_stop_request(server.stop):
        server.run(lambda: _announce(server, folder, in_browser))
    try:
        click.echo("\n" + texts().text("server.stopped"))
    except OSError:
        # The window has been closed, and Python would fail on it again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _take_folder(settings: "Settings", patience: float) -> "Server":
    """An eager double-click starts two at once, so the second waits for the first's address."""
    from carnet.server.server import Server

    def report(error: ServerError) -> None:
        with suppress(OSError):
            click.echo(error.explain(settings.lang), err=True)

    deadline = time.monotonic() + patience
    while True:
        try:
            return Server(settings, report)
        except ServerError as error:
            # No pause is needed: each try waits a moment for the lock.
            if error.code != "starting" or time.monotonic() >= deadline:
                raise


def _announce(server: "Server", folder: Path, in_browser: bool) -> None:
    say, listeners = texts().text, server.listeners
    click.secho(say("server.ready", url=listeners.url), bold=True)
    if listeners.public_url:
        click.echo(say("server.public", url=listeners.public_url))
    if listeners.lan_urls:
        first, *others = listeners.lan_urls
        click.secho(say("server.lan", url=first), bold=True)
        _print_qr(first)
        if others:
            click.echo(say("server.lan_others", urls=texts().either(others)))
    elif not listeners.public_url:
        click.echo(say("server.how_to_invite"))
    click.echo(say("server.data", path=shown(folder, 500)))
    shard, foreign = server.registry.shard, len(server.registry.foreign_codes)
    if shard.total > 1:
        name = f"{shard.number}/{shard.total}"
        click.echo(say("server.shard", shard=name, letters=shard.letters))
        if foreign:
            click.echo(say("server.foreign_tables", count=foreign, shard=name))
    click.echo(say("server.how_to_stop"))
    if in_browser:
        _open_browser(listeners.url)


def _show_running_table(url: str, with_options: bool) -> None:
    click.secho(texts().text("server.already_open", url=url), bold=True)
    if with_options:
        click.echo(texts().text("server.options_unchanged"), err=True)
    click.echo(texts().text("server.how_to_stop_other"))
    _open_browser(url).join(_BROWSER_START_SECONDS)


def _print_qr(url: str) -> None:
    """In black on white whatever the terminal's colours, as some cameras need."""
    import segno

    rows = [list(row) for row in segno.make_qr(url).matrix_iter(border=_QR_BORDER)]
    if _can_print(_BLOCKS):
        rows.append([0] * len(rows))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True):
            line = "".join(_BLOCKS[2 * a + b] for a, b in zip(upper, lower, strict=True))
            click.secho(line, fg="black", bg="bright_white")
    else:
        light, dark = click.style("  ", bg="bright_white"), click.style("##", "black", "black")
        for row in rows:
            click.echo("".join(dark if module else light for module in row))


def _can_print(characters: str) -> bool:
    try:
        characters.encode(sys.stdout.encoding or "ascii")
    except UnicodeError:
        return False
    return True


def _open_browser(url: str) -> threading.Thread:
    import webbrowser

    # Some browsers do not return until they are closed.
    opening = threading.Thread(target=webbrowser.open, args=[url], daemon=True)
    opening.start()
    return opening
