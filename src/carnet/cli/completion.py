"""What click's completion lacks: lists that depend on the game, and words with an equals sign."""

import re
from collections.abc import Callable, Iterable

import click
from click import shell_completion as shells
from click.shell_completion import CompletionItem


class Completed(click.ParamType):  # type: ignore[type-arg]  # Generic only in recent versions.
    """Any text. `name` picks its placeholder in the help, and `words` are what Tab offers."""

    def __init__(self, name: str, words: Callable[[click.Context], Iterable[str]] | None = None):
        self.name, self.words = name, words

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list[CompletionItem]:
        if self.words is None:
            return [CompletionItem(incomplete, self.name)]
        return [CompletionItem(word) for word in self.words(ctx) if word.startswith(incomplete)]


# The shell completes paths itself. Click's `Path` would refuse a wrong one in English.
FILE, FOLDER = Completed("file"), Completed("dir")


class _WholeWords(shells.ShellComplete):
    def get_completions(self, args: list[str], incomplete: str) -> list[CompletionItem]:
        words = [*args, incomplete]
        if self.name == "bash":
            # Bash cuts words at each "=", and replaces only what follows the last one.
            words = re.sub("\0?=\0?", "=", "\0".join(words)).split("\0")
        *args, word = words
        # Click leaves "--flag=" out of its answers, but the other shells replace the whole word.
        flag = word[: word.find("=") + 1] if word.startswith("-") else ""
        kept = word.rfind("=") + 1 if self.name == "bash" else 0
        return [
            CompletionItem((flag + item.value)[kept:], item.type, item.help)
            for item in super().get_completions(args, word)
        ]


def complete_after_equals_signs() -> None:
    for shell in (shells.BashComplete, shells.ZshComplete, shells.FishComplete):
        shells.add_completion_class(type(shell.__name__, (_WholeWords, shell), {}))
