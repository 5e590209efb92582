"""The language that the command speaks."""

import locale
import os

import click

from carnet.texts import Catalogue, catalogue

CHOSEN = "carnet.lang"


def texts() -> Catalogue:
    """The catalogue of `--lang`, or else of the user's locale."""
    context = click.get_current_context(silent=True)
    chosen = context.meta.get(CHOSEN) if context else None
    return catalogue(chosen or locale_language())


def locale_language() -> str:
    settings = [os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    # Windows sets none of these, and names its locale French_France.
    setting = next(filter(None, settings), None) or locale.setlocale(locale.LC_CTYPE)
    return "fr" if setting.lower().startswith("fr") else "en"
