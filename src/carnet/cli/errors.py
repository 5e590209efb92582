"""Turns whatever went wrong into one line, in the user's language."""

import errno
import os
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any, NoReturn

import click

from carnet.cli.console import echo
from carnet.cli.language import texts
from carnet.engine.errors import CarnetError
from carnet.games import all_games

# The statuses by which a shell reports a process ended by SIGINT or SIGPIPE.
INTERRUPTED = 130
_PIPE_CLOSED = 141
_IN_FRENCH = {
    "serve": "servir serveur table",
    "games": "jeux liste",
    "rules": "regles regle",
    "play": "jouer joue",
    "watch": "regarder regarde voir",
    "replay": "revoir rejouer",
    "booklet": "carnet livret imprimer",
    "simulate": "simuler simule simulation",
    "tournament": "tournoi",
    "forget": "oublier effacer supprimer",
    "--games": "--parties --partie --jeux --donnes",
    "--players": "--joueurs --joueur",
    "--people": "--personnes",
    "--bots": "--robots --robot --niveau",
    "--level": "--niveau",
    "--name": "--nom --prenom",
    "--seed": "--graine",
    "--option": "--regle --regles",
    "--output": "--sortie --fichier",
    "--save": "--enregistrer --sauver",
    "--paper": "--papier",
    "--sheets": "--feuilles",
    "--two-sided": "--recto-verso",
    "--plot": "--graphique",
    "--xlsx": "--classeur --tableur",
    "--fast": "--rapide --vite",
    "--data": "--donnees --dossier",
    "--address": "--adresse",
    "--all": "--tout --tous",
    "--lang": "--langue",
    "--help": "--aide",
}


class UserError(click.UsageError):
    """Ends the command with status 2 and the catalogue's text for `key`."""

    def __init__(self, key: str, /, **params: Any) -> None:
        super().__init__(texts().text(key, **params))


def shown(typed: object, width: int = 60) -> str:
    """What a user typed, made short and safe to print."""
    text = str(typed)
    if len(text) > width:
        text = f"{text[: width // 2]}…{text[-width // 2 :]}"
    return one_line(text)


def one_line(text: str) -> str:
    unsafe = ("Cc", "Cs", "Zl", "Zp")
    return "".join(ascii(c)[1:-1] if unicodedata.category(c) in unsafe else c for c in text)


def suggestion(typed: str, choices: Iterable[str]) -> str:
    """The nearest right word, or else all of them."""
    known = list(choices)
    near = get_close_matches(typed[:60].lower(), known, n=1)
    if near:
        return texts().text("cli.errors.did_you_mean", near=near[0])
    return texts().text("cli.errors.choose_from", choices=texts().either(known))


def english_for(typed: str, choices: Iterable[str]) -> str | None:
    """The command or flag, among `choices`, that a French word stands for."""
    word = unicodedata.normalize("NFKD", typed.lower()).encode("ascii", "ignore").decode()
    return next((each for each in choices if word in _IN_FRENCH.get(each, "").split()), None)


def cause_of(error: OSError) -> str:
    key = f"cli.causes.{errno.errorcode.get(error.errno or 0)}"
    return texts().text(key) if texts().has(key) else error.strerror or str(error)


def see_help() -> str:
    name = click.get_current_context().find_root().invoked_subcommand or ""
    return texts().text("cli.errors.see_help", command=f"carnet {name}".strip())


@contextmanager
def errors_in_one_line(ctx: click.Context) -> Iterator[None]:
    def fail(message: str, status: int = 2) -> NoReturn:
        echo(texts().text("cli.errors.line", message=one_line(message)), err=True)
        ctx.exit(status)

    try:
        yield
        sys.stdout.flush()
    except click.ClickException as error:
        fail(_translate(error, ctx), error.exit_code)
    except CarnetError as error:
        from carnet.lab.errors import LabError

        if isinstance(error, LabError):
            fail(error.explain(texts()))
        fail(texts().text("cli.errors.library", cause=str(error)))
    except (KeyboardInterrupt, click.Abort):
        echo(err=True)
        ctx.exit(INTERRUPTED)
    except OSError as error:
        try:
            sys.stdout.flush()
        except OSError:
            # The output is what failed, and Python would fail on it again as it exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        windows_pipe = sys.platform == "win32" and error.errno == errno.EINVAL
        if isinstance(error, BrokenPipeError) or (windows_pipe and not error.filename):
            ctx.exit(_PIPE_CLOSED)
        file = f" ({error.filename})" if error.filename else ""
        fail(texts().text("cli.errors.system", cause=cause_of(error) + file))


def _translate(error: click.ClickException, ctx: click.Context) -> str:
    """Click words its own errors in English only."""
    say = texts().text
    if isinstance(error, click.NoSuchOption):
        own = error.ctx or ctx
        flags = [flag for param in own.command.get_params(own) for flag in param.opts]
        # Click's own guesses are loose: it takes --parties for --start.
        near = english_for(error.option_name, flags) or next(
            iter(get_close_matches(error.option_name[:60], flags, n=1, cutoff=0.75)), None
        )
        advice = say("cli.errors.did_you_mean", near=near) if near else see_help()
        return say("cli.errors.no_such_flag", typed=shown(error.option_name), advice=advice)
    if isinstance(error, click.BadOptionUsage):
        key = "flag_takes_nothing" if "does not take" in error.message else "flag_needs_value"
        return say(f"cli.errors.{key}", flag=error.option_name, advice=see_help())
    if not isinstance(error, click.BadParameter) or (param := error.param) is None:
        return error.format_message()
    name = max(param.opts, key=len) if isinstance(param, click.Option) else param.make_metavar(ctx)
    if param.name == "game":
        return say("cli.errors.which_game", choices=texts().either(s.id for s in all_games()))
    if isinstance(error, click.MissingParameter):
        if param.name == "output":
            return say("booklet.command.no_file")
        return say("cli.errors.missing", name=name, advice=see_help())
    if wanted := _wanted(param.type):
        return say("cli.errors.wrong_value", name=name, wanted=wanted)
    return say("cli.errors.bad_value", name=name, cause=error.message)


def _wanted(kind: object) -> str | None:
    say = texts().text
    if isinstance(kind, click.Choice):
        return texts().either(kind.choices)
    if isinstance(kind, click.IntRange) and kind.min is not None:
        key = "at_least" if kind.max is None else "between"
        return say(f"cli.wanted.{key}", low=kind.min, high=kind.max)
    if isinstance(kind, click.types.IntParamType):
        return say("cli.wanted.whole_number")
    return None
