"""Turns whatever went wrong into one line, in the user's language."""

import errno
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

import click

from carnet.cli.language import texts


class Mistake(click.UsageError):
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


def advice(typed: str, choices: Iterable[str]) -> str:
    """The nearest right word, or else all of them."""
    known = list(choices)
    near = get_close_matches(typed[:60].lower(), known, n=1)
    if near:
        return texts().text("cli.errors.did_you_mean", near=near[0])
    return texts().text("cli.errors.choose_from", choices=texts().either(known))


def cause_of(error: OSError) -> str:
    key = f"cli.causes.{errno.errorcode.get(error.errno or 0)}"
    return texts().text(key) if texts().has(key) else error.strerror or str(error)


def explain(error: click.ClickException, command: str) -> str:
    """Click's own errors, told again from the catalogue."""
    say = texts().text
    see_help = say("cli.errors.see_help", command=command)
    if isinstance(error, click.NoSuchOption):
        near = error.possibilities
        hint = say("cli.errors.did_you_mean", near=near[0]) if near else see_help
        return say("cli.errors.no_such_flag", typed=shown(error.option_name), advice=hint)
    if isinstance(error, click.BadOptionUsage):
        key = "flag_takes_nothing" if "does not take" in error.message else "flag_needs_value"
        return say(f"cli.errors.{key}", flag=error.option_name, advice=see_help)
    if isinstance(error, click.BadParameter) and error.param is not None:
        name = label_of(error.param)
        if isinstance(error, click.MissingParameter):
            return say("cli.errors.missing", name=name, advice=see_help)
        wanted = _wanted(error.param.type)
        if wanted:
            return say("cli.errors.wrong_value", name=name, wanted=wanted)
        return say("cli.errors.bad_value", name=name, cause=error.message)
    return error.format_message()


def label_of(param: click.Parameter) -> str:
    if isinstance(param, click.Option):
        return max(param.opts, key=len)
    return placeholder_of(param)


def placeholder_of(param: click.Parameter) -> str:
    """The word that stands for a value in the help: GAME, or JEU."""
    if isinstance(param.type, click.Choice) and not param.metavar:
        return "|".join(str(choice) for choice in param.type.choices)
    name = param.metavar or (param.name if isinstance(param, click.Argument) else param.type.name)
    key = f"cli.placeholders.{str(name).lower().replace(' ', '_')}"
    return texts().text(key) if texts().has(key) else str(name).upper()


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
