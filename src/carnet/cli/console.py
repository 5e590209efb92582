"""Prints to any console, even one that lacks colours or accents."""

import codecs
import io
import os
import shutil
import sys
import textwrap
import unicodedata
from pathlib import Path

import click

_SUBSTITUTES = {
    **{"’": "'", "«": '"', "»": '"', "“": '"', "”": '"', "–": "-", "•": "-", "·": "-"},
    **{"œ": "oe", "Œ": "Oe", "♠": "S", "♥": "H", "♦": "D", "♣": "C"},
}
_WIDEST = 88
_WINDOWS_OUTPUTS = (-11, -12)
_WINDOWS_READS_ESCAPES = 0x4


def prepare_streams() -> None:
    """Where the console lacks a character, print the nearest plain one."""
    codecs.register_error("carnet", _nearest_ascii)
    for name, mode in [("stdin", "r"), ("stdout", "w"), ("stderr", "w")]:
        # A stream is None if it was closed before Python started.
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="carnet")


def shows_colour() -> bool:
    """The older console of Windows prints colour codes as text, unless it is asked to obey them."""
    if os.environ.get("NO_COLOR"):
        return False
    if sys.platform == "win32":
        import ctypes

        kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        for output in _WINDOWS_OUTPUTS:
            handle = ctypes.c_void_p(kernel.GetStdHandle(output))
            is_console = kernel.GetConsoleMode(handle, ctypes.byref(mode))
            wanted = mode.value | _WINDOWS_READS_ESCAPES
            if is_console and not kernel.SetConsoleMode(handle, wanted):
                return False
    return True


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    character = error.object[error.start]
    plain = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return _SUBSTITUTES.get(character, plain or "?"), error.start + 1


def echo(text: str = "", err: bool = False) -> None:
    # Left to choose the stream, click would write UTF-8 to an ASCII console.
    click.echo(text, sys.stderr if err else sys.stdout)


def heading(text: str) -> None:
    echo(click.style(text, bold=True))


def paragraph(text: str, bullet: str = "") -> None:
    """Wrapped to the terminal, under its bullet."""
    width = max(min(shutil.get_terminal_size().columns - 1, _WIDEST), len(bullet) + 20)
    indent = " " * len(bullet)
    lines = textwrap.wrap(
        text, width, initial_indent=bullet, subsequent_indent=indent, break_on_hyphens=False
    )
    echo("\n".join(lines))
