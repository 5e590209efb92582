"""Writing to a terminal, however poor."""

import codecs
import io
import shutil
import sys
import textwrap
import unicodedata

import click

_STAND_INS = {
    **{"’": "'", "«": '"', "»": '"', "“": '"', "”": '"', "–": "-", "•": "-", "·": "-"},
    **{"œ": "oe", "Œ": "Oe", "♠": "S", "♥": "H", "♦": "D", "♣": "C"},
}
_WIDEST = 88


def prepare_streams() -> None:
    """Where the console lacks a character, print the nearest plain one."""
    codecs.register_error("carnet", _nearest_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="carnet")


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    character = error.object[error.start]
    plain = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return _STAND_INS.get(character, plain or "?"), error.start + 1


def heading(text: str) -> None:
    click.secho(text, bold=True)


def paragraph(text: str, bullet: str = "") -> None:
    """Wrapped to the terminal, under its bullet."""
    width = max(min(shutil.get_terminal_size().columns - 1, _WIDEST), len(bullet) + 20)
    indent = " " * len(bullet)
    lines = textwrap.wrap(
        text, width, initial_indent=bullet, subsequent_indent=indent, break_on_hyphens=False
    )
    click.echo("\n".join(lines))
