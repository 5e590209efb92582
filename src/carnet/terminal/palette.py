"""The text styles, called inks: each in colour, then as it is under `NO_COLOR`."""

from functools import cache

from rich.style import Style

_GREEN, _BAR, _PAPER, _LIT, _GOLD = "#14573a", "#0b2e20", "#fffdf5", "#ffe9a0", "#ffd24a"
_RED, _BLACK = "#c4161c", "#1b1b1b"

_INKS = {
    "table": (f"#f4f1e4 on {_GREEN}", ""),
    "faint": (f"#a9d3bb on {_GREEN}", ""),
    "strong": (f"bold #ffffff on {_GREEN}", "bold"),
    "turn": (f"bold {_GOLD} on {_GREEN}", "bold"),
    "bar": (f"#f4f1e4 on {_BAR}", ""),
    "past": (f"#9dbfad on {_BAR}", ""),
    "title": (f"bold #ffffff on {_BAR}", "bold"),
    "advice": (f"bold {_GOLD} on {_BAR}", "bold underline"),
    "key": (f"bold {_BLACK} on #d9e6dc", "reverse"),
    "prompt": (f"bold {_BLACK} on {_GOLD}", "bold reverse"),
    "shout": (f"bold {_RED} on {_PAPER}", "bold reverse"),
    "back": ("#cfe0ff on #2a55a5", ""),
    "back lit": (f"bold {_BLACK} on {_GOLD}", "bold reverse"),
    "edge": (f"#8a8a80 on {_PAPER}", ""),
    "red": (f"bold {_RED} on {_PAPER}", "bold"),
    "black": (f"bold {_BLACK} on {_PAPER}", "bold"),
    "edge lit": (f"bold {_BLACK} on {_LIT}", "bold"),
    "red lit": (f"bold {_RED} on {_LIT}", "bold reverse"),
    "black lit": (f"bold {_BLACK} on {_LIT}", "bold reverse"),
}


@cache
def style_of(ink: str, colour: bool) -> Style:
    return Style.parse(_INKS[ink][0 if colour else 1] or "none")
