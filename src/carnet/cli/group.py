"""The top of the command line: it finds the language and the subcommand, and reports errors."""

from typing import Any

import click

from carnet.cli.command import LANGUAGE_OPTION, Command, placeholder, show_help
from carnet.cli.completion import complete_after_equals_signs
from carnet.cli.console import prepare_streams, shows_colour
from carnet.cli.errors import (
    UserError,
    english_for,
    errors_in_one_line,
    see_help,
    shown,
    suggestion,
)
from carnet.cli.installed_games import add_installed_games
from carnet.cli.language import texts
from carnet.cli.params import game_called

_LANGUAGE_READER = click.Command(None, params=[LANGUAGE_OPTION], add_help_option=False)


class CarnetGroup(click.Group, Command):
    """With no subcommand it runs `serve`, whose options it therefore takes."""

    def __init__(self, **commands: click.Command) -> None:
        super().__init__(
            "carnet",
            commands,
            invoke_without_command=True,
            params=commands["serve"].params,
            callback=self._serve_by_default,
            help="cli.help.about",
        )

    def main(self, *args: Any, **settings: Any) -> Any:
        prepare_streams()
        complete_after_equals_signs()
        # On Windows click would take a name such as "Zoé*" for a pattern of files.
        settings.update(prog_name="carnet", windows_expand_args=False)
        return super().main(*args, color=None if shows_colour() else False, **settings)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with errors_in_one_line(ctx):
            if not ctx.resilient_parsing:
                # `--lang` is read first, wherever it stands, because any error depends on it.
                _LANGUAGE_READER.make_context(
                    None, list(args), ctx, ignore_unknown_options=True, allow_extra_args=True
                )
            add_installed_games(quiet=ctx.resilient_parsing)
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> None:
        with errors_in_one_line(ctx):
            super().invoke(ctx)

    def _serve_by_default(self, **options: Any) -> None:
        ctx = click.get_current_context()
        name = ctx.invoked_subcommand
        if name is None:
            ctx.invoke(self.commands["serve"], **options)
        elif click.ParameterSource.COMMANDLINE in map(ctx.get_parameter_source, options):
            raise UserError("cli.errors.extra", typed=name, advice=see_help())

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        name, *rest = args
        if name in self.commands or ctx.resilient_parsing:
            return super().resolve_command(ctx, args)
        if name in ("help", "aide"):
            if not rest or rest[0].startswith("-"):
                show_help(ctx)
            return self.resolve_command(ctx, [*rest, "--help"])
        advice = suggestion(english_for(name, self.commands) or name, self.commands)
        if game := game_called(name):
            advice = texts().text("cli.errors.did_you_mean", near=f"carnet rules {game.id}")
        raise UserError("cli.errors.no_command", typed=shown(name), advice=advice)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        return [f"[{placeholder('command')}]", "[OPTIONS]"]
