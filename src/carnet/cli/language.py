"""The language that the command speaks."""

import click

from carnet.cli.system_language import locale_language
from carnet.texts import Catalogue, catalogue

_CHOSEN = "carnet.lang"


class LanguageChoice(click.Choice[str]):
    def normalize_choice(self, choice: object, ctx: click.Context | None) -> str:
        """fr_FR and en-GB are understood."""
        return str(choice).lower().replace("-", "_").partition("_")[0]


def choose_language(ctx: click.Context, _param: object, lang: str | None) -> None:
    if lang:
        # Of several, the one that is read first wins: the last on the line.
        ctx.meta.setdefault(_CHOSEN, lang)


def texts() -> Catalogue:
    """The catalogue of `--lang`, or else of the user's locale."""
    context = click.get_current_context(silent=True)
    chosen = context.meta.get(_CHOSEN) if context else None
    return catalogue(chosen or locale_language())
