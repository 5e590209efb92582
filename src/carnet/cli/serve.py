"""`carnet serve`, which is also what bare `carnet` runs."""

import signal
import sys
import threading
from pathlib import Path

import click

from carnet.cli.command import Command, option
from carnet.cli.completion import FOLDER
from carnet.cli.errors import shown
from carnet.cli.language import texts
from carnet.disk import default_data_folder
from carnet.server.errors import ServerError

_BLOCKS = " ▄▀█"
_QR_BORDER = 2
# Ctrl-C, a service manager's request, and Ctrl-Break on Windows.
_STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGBREAK")]


@click.command(cls=Command, help="server.help.serve")
@option("--lan", is_flag=True, help="server.help.lan")
@option("--port", type=click.IntRange(0, 65535), help="server.help.port")
@option("--data", type=FOLDER, help="server.help.data")
@option("--public-url", metavar="URL", help="server.help.public_url")
@option("--no-browser", is_flag=True, help="server.help.no_browser")
def command(
    lan: bool, port: int | None, data: str | None, public_url: str | None, no_browser: bool
) -> None:
    # The web stack is slow to import, and `carnet --help` loads every command.
    from carnet.server.server import Server
    from carnet.server.settings import PublicUrl, Settings

    lang, say = texts().lang, texts().text
    folder = Path(data or default_data_folder()).expanduser().absolute()

    def announce() -> None:
        click.secho(say("server.ready", url=server.listeners.url), bold=True)
        if server.listeners.public_url:
            click.echo(say("server.public", url=server.listeners.public_url))
        if server.listeners.lan_url:
            click.secho(say("server.lan", url=server.listeners.lan_url), bold=True)
            _print_qr(server.listeners.lan_url)
        click.echo(say("server.data", path=shown(folder, 500)))
        click.echo(say("server.how_to_stop"))
        if not no_browser and not server.listeners.public_url:
            _open_browser(server.listeners.url)

    def report(error: ServerError) -> None:
        click.echo(error.explain(lang), err=True)

    try:
        public = None if public_url is None else PublicUrl.parse(public_url)
        server = Server(Settings(folder, port, lan, public, lang), report)
    except ServerError as error:
        raise click.UsageError(error.explain(lang)) from None
    usual = {each: signal.signal(each, lambda *_: server.stop()) for each in _STOP_SIGNALS}
    try:
        server.run(announce)
    finally:
        for each, handler in usual.items():
            signal.signal(each, handler)
    click.echo("\n" + say("server.stopped"))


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


def _open_browser(url: str) -> None:
    import webbrowser

    # Some browsers do not return until they are closed.
    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
