"""The errors that the library raises on purpose."""

from collections.abc import Iterable
from difflib import get_close_matches

from mypy_extensions import mypyc_attr


@mypyc_attr(native_class=False)
class CarnetError(Exception):
    """Base of every error that the library raises on purpose."""


@mypyc_attr(native_class=False)
class InvalidSetup(CarnetError):
    """A wrong game, table size, option, seed, dealer or deck."""


@mypyc_attr(native_class=False)
class InvalidRecord(CarnetError):
    """A saved match that cannot be read or replayed."""


@mypyc_attr(native_class=False)
class IllegalAction(CarnetError):
    """An action that was refused. Nothing has changed.

    `code` names the cause for programs and catalogues, and `details` fills in its sentence.
    """

    def __init__(
        self, message: str, code: str = "illegal", details: dict[str, object] | None = None
    ) -> None:
        Exception.__init__(self, message)
        self.code = code
        self.details = details or {}


def quoted(value: object, width: int = 60) -> str:
    """Show a caller's value in a message: escaped, and short whatever its size."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"
    try:
        text = repr(value)
    except (ValueError, RecursionError):
        return f"a huge {type(value).__name__}"
    return text if len(text) <= width else text[: width - 3] + "..."


def suggestion(word: object, choices: Iterable[str]) -> str:
    """The end of a message about a wrong word: the nearest right one, or else all of them."""
    known = list(choices)
    near = get_close_matches(word[:60], known, n=1) if isinstance(word, str) else []
    return f"did you mean {near[0]!r}?" if near else "choose from " + ", ".join(known)
