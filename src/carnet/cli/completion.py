"""What the Tab key offers. Click talks to the shells, and the words come from here."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import click
from click.shell_completion import (
    CompletionItem,
    ShellComplete,
    add_completion_class,
    get_completion_class,
)

from carnet.booklet import sheet_names
from carnet.cli.helping import summary_of
from carnet.cli.language import texts
from carnet.cli.params import GameArgument, game_called
from carnet.engine.spec import GameSpec
from carnet.games import all_games, bots_of
from carnet.texts import LANGUAGES
from carnet.texts.sentence import spelled

if TYPE_CHECKING:
    from carnet.cli.group import Carnet

_SHELLS = ("bash", "zsh", "fish")
# The group reads these itself, so no command declares them.
_EVERYWHERE = [
    click.Option(["--lang"], type=click.Choice(LANGUAGES), help="cli.help.lang"),
    click.Option(["--help"], is_flag=True, help="cli.help.help"),
]
_VERSION = click.Option(["--version"], is_flag=True, help="cli.help.version")
_PATHS = {"file": "file", "DIR": "dir"}


def teach_shells(carnet: "Carnet") -> None:
    """Click would follow a `click.Group`, which `Carnet` is not."""

    def get_completions(self: ShellComplete, args: list[str], typed: str) -> list[CompletionItem]:
        # Bash cuts words at each "=", and replaces only what follows the last.
        *words, word = _rejoined([*args, typed]) if self.name == "bash" else [*args, typed]
        kept = word.rfind("=") + 1 if self.name == "bash" else 0
        return [
            CompletionItem(item.value[kept:], item.type, item.help)
            for item in _offers(carnet, words, word)
            if item.value.startswith(word)
        ]

    for shell in _SHELLS:
        usual = get_completion_class(shell)
        assert usual is not None
        add_completion_class(type(usual.__name__, (usual,), {"get_completions": get_completions}))


def _rejoined(pieces: list[str]) -> list[str]:
    words: list[str] = []
    for piece in pieces:
        if words and (piece == "=" or words[-1].endswith("=")):
            words[-1] += piece
        else:
            words.append(piece)
    return words


def _offers(carnet: "Carnet", words: list[str], word: str) -> Iterator[CompletionItem]:
    name = next((each for each in words if each in carnet.modules), None)
    command = carnet.load(name or carnet.default)
    options = [each for each in command.params if isinstance(each, click.Option)]
    options += _EVERYWHERE if name else [*_EVERYWHERE, _VERSION]
    valued = {flag: each for each in options if not each.is_flag for flag in each.opts}
    plain = [
        each
        for before, each in zip(["", *words], words, strict=False)
        if before not in valued and each != name and not each.startswith("-")
    ]
    game = game_called(" ".join(plain))
    flag, equals, value = word.partition("=")
    if equals and flag in valued:
        for item in _values(valued[flag], game, value):
            yield CompletionItem(f"{flag}={item.value}", item.type, item.help)
    elif word.startswith("-"):
        for each in options:
            yield CompletionItem(max(each.opts, key=len), help=summary_of(each))
    elif words and words[-1] in valued:
        yield from _values(valued[words[-1]], game, word)
    elif name is None:
        for known in carnet.modules:
            yield CompletionItem(known, help=summary_of(carnet.load(known)))
    elif not plain:
        for param in command.params:
            if isinstance(param, click.Argument):
                yield from _values(param, game, word)


def _values(param: click.Parameter, game: GameSpec | None, word: str) -> list[CompletionItem]:
    if path := _PATHS.get(str(param.metavar or param.name)):
        return [CompletionItem(word, path)]
    if isinstance(param, GameArgument) or param.metavar == "game":
        return [
            CompletionItem(spec.id, help=texts().text(f"games.{spec.id}.name"))
            for spec in all_games()
        ]
    return [CompletionItem(each) for each in _words(param, game)]


def _words(param: click.Parameter, game: GameSpec | None) -> list[str]:
    if isinstance(param.type, click.Choice):
        return list(param.type.choices)
    match param.name:
        case "house_rules" | "compare" if game:
            return _house_rules(game)
        case "settings":
            return [f"{spec.id}.{rule}" for spec in all_games() for rule in _house_rules(spec)]
        case "bots" | "level":
            return list(bots_of((game or all_games()[0]).id))
        case "sheets":
            return [*sheet_names(), "all"]
    return []


def _house_rules(game: GameSpec) -> list[str]:
    options = game.options.values()
    return [f"{option.name}={spelled(value)}" for option in options for value in option.values]
