"""Writes the help of any command from the catalogue."""

import click

from carnet.cli.language import texts
from carnet.cli.mistakes import placeholder_of

Rows = list[tuple[str, str]]


def help_of(command: click.Command, name: str) -> str:
    """A `help` that is a catalogue key is translated; any other is printed as it is."""
    arguments = [
        placeholder_of(param) if param.required else f"[{placeholder_of(param)}]"
        for param in command.params
        if isinstance(param, click.Argument)
    ]
    page = _page(" ".join([name, *arguments]), _translated(command.help))
    _section(page, "cli.help.options", _options(command))
    if command.epilog:
        page.write_paragraph()
        page.write_text(_translated(command.epilog))
    return page.getvalue().rstrip()


def overview(commands: dict[str, click.Command], default: str) -> str:
    say = texts().text
    page = _page(f"[{say('cli.placeholders.command')}]", say("cli.help.about"))
    rows = [(name, summary_of(each)) for name, each in commands.items()]
    _section(page, "cli.help.commands", rows)
    version = ("--version", say("cli.help.version"))
    _section(page, "cli.help.options", [*_options(commands[default]), version])
    return page.getvalue().rstrip()


def summary_of(thing: click.Command | click.Option) -> str:
    return _translated(thing.help).partition("\n")[0]


def _page(usage: str, about: str) -> click.HelpFormatter:
    page = click.HelpFormatter()
    page.write(texts().text("cli.help.usage", usage=usage) + "\n\n")
    with page.indentation():
        page.write_text(about)
    return page


def _section(page: click.HelpFormatter, heading: str, rows: Rows) -> None:
    page.write(f"\n{texts().text(heading)}\n")
    with page.indentation():
        page.write_dl(rows)


def _options(command: click.Command) -> Rows:
    rows = []
    for param in command.params:
        if isinstance(param, click.Option) and not param.hidden:
            flags = ", ".join(sorted(param.opts, key=len) + param.secondary_opts)
            term = flags if param.is_flag else f"{flags} {placeholder_of(param)}"
            rows.append((term, _translated(param.help)))
    say = texts().text
    return [*rows, ("--lang fr|en", say("cli.help.lang")), ("-h, --help", say("cli.help.help"))]


def _translated(text: str | None) -> str:
    return texts().text(text) if text and texts().has(text) else text or ""
