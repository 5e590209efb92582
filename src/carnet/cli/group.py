"""What every subcommand gets for free: `--lang`, help, and errors in one line."""

import errno
import os
import sys
from importlib import import_module
from typing import Any

import click

from carnet import COMPILED
from carnet.cli.console import echo, prepare_streams, shows_colour
from carnet.cli.helping import help_of, overview
from carnet.cli.language import CHOSEN, texts
from carnet.cli.mistakes import Mistake, advice, cause_of, explain, one_line, shown
from carnet.engine.errors import CarnetError
from carnet.texts import LANGUAGES

_COMPLETE = "_CARNET_COMPLETE"
_HELP = {"-h", "--help"}
# As a shell reports a process ended by SIGINT or SIGPIPE.
_INTERRUPTED = 130
_PIPE_CLOSED = 141


class Carnet(click.Command):
    def __init__(self, modules: dict[str, str], default: str) -> None:
        super().__init__("carnet", add_help_option=False)
        self.modules = modules
        self.default = default

    def main(self, *args: Any, **settings: Any) -> Any:
        if os.environ.get(_COMPLETE):
            from carnet.cli.completion import teach_shells

            teach_shells(self)
        # On Windows click would take a name such as "Zoé*" for a pattern of files.
        settings.update(complete_var=_COMPLETE, windows_expand_args=False)
        return super().main(*args, **settings)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # Nothing may fail before the language is known, so all the reading is left to `invoke`.
        ctx.args = args
        return args

    def invoke(self, ctx: click.Context) -> None:
        prepare_streams()
        if not shows_colour():
            ctx.color = False
        name = ""
        try:
            name, args = self._split(_take_language(ctx))
            self._run(ctx, name, args)
            sys.stdout.flush()
        except click.ClickException as error:
            _fail(explain(error, f"carnet {name}".strip()), error.exit_code)
        except CarnetError as error:
            _fail(texts().text("cli.errors.library", cause=str(error)))
        except (KeyboardInterrupt, click.Abort):
            echo(err=True)
            ctx.exit(_INTERRUPTED)
        except OSError as error:
            _drop_output()
            if _is_closed_pipe(error):
                ctx.exit(_PIPE_CLOSED)
            cause = " ".join(
                filter(None, [cause_of(error), error.filename and f"({error.filename})"])
            )
            _fail(texts().text("cli.errors.system", cause=cause))

    def _split(self, args: list[str]) -> tuple[str, list[str]]:
        """The subcommand, "" if none is named, and its arguments."""
        if not args or args[0].startswith("-"):
            return "", args
        name, *rest = args
        if name in ("help", "aide"):
            return self._split([*rest, "--help"])
        if name not in self.modules:
            raise Mistake("cli.errors.no_command", typed=shown(name), advice=self._advice(name))
        return name, rest

    def _advice(self, typed: str) -> str:
        from carnet.cli.params import game_called

        game = game_called(typed)
        if game is None:
            return advice(typed, self.modules)
        return texts().text("cli.errors.did_you_mean", near=f"carnet rules {game.id}")

    def _run(self, ctx: click.Context, name: str, args: list[str]) -> None:
        flags = args[: args.index("--")] if "--" in args else args
        if "--version" in flags:
            echo(_version())
        elif not _HELP.intersection(flags):
            _invoke(self.load(name or self.default), ctx, name, args)
        elif name:
            echo(help_of(self.load(name), name))
        else:
            commands = {name: self.load(name) for name in self.modules}
            echo(overview(commands, self.default))

    def load(self, name: str) -> click.Command:
        command: click.Command = import_module(self.modules[name]).command
        return command


def _invoke(command: click.Command, parent: click.Context, name: str, args: list[str]) -> None:
    with command.make_context(name, args, parent, allow_extra_args=True) as context:
        if context.args:
            hint = texts().text("cli.errors.see_help", command=f"carnet {name}".strip())
            raise Mistake("cli.errors.extra", typed=shown(" ".join(context.args)), advice=hint)
        command.invoke(context)


def _take_language(ctx: click.Context) -> list[str]:
    """Note `--lang` wherever it stands, and return the other arguments."""
    rest: list[str] = []
    args = iter(ctx.args)
    for arg in args:
        flag, equals, value = arg.partition("=")
        if arg == "--":
            rest += [arg, *args]
        elif flag != "--lang":
            rest.append(arg)
        else:
            # fr_FR and en-GB are understood.
            lang = (value if equals else next(args, "")).lower().replace("-", "_").partition("_")[0]
            if lang not in LANGUAGES:
                raise Mistake(
                    "cli.errors.wrong_value", name="--lang", wanted=texts().either(LANGUAGES)
                )
            ctx.meta[CHOSEN] = lang
    return rest


def _version() -> str:
    from importlib.metadata import version

    build = "compiled" if COMPILED else "pure"
    return texts().text("cli.version", version=version("carnet-de-cartes"), word=build)


def _fail(message: str, status: int = 2) -> None:
    echo(texts().text("cli.errors.line", message=one_line(message)), err=True)
    raise click.exceptions.Exit(status)


def _is_closed_pipe(error: OSError) -> bool:
    as_windows_says = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or as_windows_says


def _drop_output() -> None:
    """If the output is what failed, keep Python from failing on it again as it exits."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
