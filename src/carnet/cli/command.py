"""Click's commands and options, with their help in the user's language."""

from functools import partial
from typing import Any

import click

from carnet import COMPILED
from carnet.cli.console import echo
from carnet.cli.errors import UserError, see_help, shown
from carnet.cli.language import LanguageChoice, choose_language, texts
from carnet.texts import LANGUAGES


def _translated(name: str) -> Any:
    """An attribute that is set to a catalogue key, and reads as that key's text."""
    return property(
        lambda self: vars(self)[name] and texts().text(vars(self)[name]),
        lambda self, key: vars(self).update({name: key}),
    )


def placeholder(name: str) -> str:
    """The word that stands for a value in the help: GAME, or JEU."""
    key = f"cli.placeholders.{name.lower().replace(' ', '_')}"
    return texts().text(key) if texts().has(key) else name


class Option(click.Option):
    help = _translated("help")

    def make_metavar(self, ctx: click.Context) -> str:
        return placeholder(super().make_metavar(ctx))

    def get_help_extra(self, ctx: click.Context) -> Any:
        # Click would add "[required]" and the like, in English.
        return {}


class Argument(click.Argument):
    def make_metavar(self, ctx: click.Context) -> str:
        word = placeholder(str(self.name))
        return word if self.required else f"[{word}]"


option = partial(click.option, cls=Option)
argument = partial(click.argument, cls=Argument)


class _Formatter(click.HelpFormatter):
    def write_usage(self, prog: str, args: str = "", prefix: str | None = None) -> None:
        super().write_usage(prog, args, texts().text("cli.help.usage") + " ")

    def write_heading(self, heading: str) -> None:
        self.write(texts().text(f"cli.help.{heading.lower()}") + "\n")


class _Context(click.Context):
    formatter_class = _Formatter


def show_help(ctx: click.Context, _param: object = None, asked: bool = True) -> None:
    if asked and not ctx.resilient_parsing:
        echo(ctx.get_help())
        ctx.exit()


def _show_version(ctx: click.Context, _param: object, asked: bool) -> None:
    if asked and not ctx.resilient_parsing:
        from importlib.metadata import version

        build = "compiled" if COMPILED else "pure"
        echo(texts().text("cli.version", version=version("carnet-de-cartes"), word=build))
        ctx.exit()


_common = partial(Option, expose_value=False, is_eager=True)
LANGUAGE_OPTION = _common(
    ["--lang"], type=LanguageChoice(LANGUAGES), callback=choose_language, help="cli.help.lang"
)
_COMMON_OPTIONS = [
    LANGUAGE_OPTION,
    _common(["-h", "--help"], is_flag=True, callback=show_help, help="cli.help.help"),
    _common(["--version"], is_flag=True, callback=_show_version, help="cli.help.version"),
]


class Command(click.Command):
    """`help` and `epilog` are catalogue keys."""

    context_class = _Context
    help = _translated("help")
    epilog = _translated("epilog")
    # Click would refuse them in English, so `invoke` does it.
    allow_extra_args = True

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        return [*self.params, *_COMMON_OPTIONS]

    def get_short_help_str(self, limit: int = 0) -> str:
        return str(self.help).partition("\n")[0]

    def invoke(self, ctx: click.Context) -> Any:
        if ctx.args:
            raise UserError("cli.errors.extra", typed=shown(" ".join(ctx.args)), advice=see_help())
        return super().invoke(ctx)
