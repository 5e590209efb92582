"""Parameters that several commands share: the game, its table size, house rules, bots and seed."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import Any

import click

from carnet.cli.language import texts
from carnet.cli.mistakes import Mistake, advice, shown
from carnet.engine.errors import InvalidSetup
from carnet.engine.options import Option, Options, Span
from carnet.engine.spec import MAX_SEED_BITS, GameSpec
from carnet.games import all_games, bots_of
from carnet.texts import LANGUAGES, catalogue
from carnet.texts.sentence import spelled

_ARTICLE = re.compile(r"^(?:le|la|les|the)\s+")
_YES_OR_NO = {
    **dict.fromkeys(["yes", "on", "1", "oui", "vrai"], "true"),
    **dict.fromkeys(["no", "off", "0", "non", "faux"], "false"),
}


class GameArgument(click.Argument):
    """A game's id or name, in one word or several. The command receives its `GameSpec`."""

    def __init__(self, names: Sequence[str], **settings: Any) -> None:
        super().__init__(names, nargs=-1, **settings)

    def process_value(self, ctx: click.Context, value: Any) -> GameSpec | None:
        if isinstance(value, tuple) and value:
            return read_game(" ".join(value))
        if self.required:
            raise Mistake(
                "cli.errors.which_game", choices=texts().either(s.id for s in all_games())
            )
        return None


game_argument = click.argument("game", cls=GameArgument, required=True)
optional_game_argument = click.argument("game", cls=GameArgument, required=False)
players_option = click.option("--players", type=int, help="cli.options.players")
seed_option = click.option(
    "--seed",
    type=int,
    callback=lambda _ctx, _param, seed: _read_seed(seed),
    help="cli.options.seed",
)
house_rules_option = click.option(
    "--option", "house_rules", multiple=True, metavar="setting", help="cli.options.option"
)


def game_called(typed: str) -> GameSpec | None:
    by_id = {spec.id: spec for spec in all_games()}
    return by_id.get(typed) or _games_by_name().get(_folded(typed))


def read_game(typed: str) -> GameSpec:
    spec = game_called(typed)
    if spec is not None:
        return spec
    games = _games_by_name()
    near = get_close_matches(_folded(typed[:60]), games, n=1, cutoff=0.65)
    hint = advice(games[near[0]].id if near else "", [spec.id for spec in all_games()])
    raise Mistake("cli.errors.no_game", typed=shown(typed), advice=hint)


def _games_by_name() -> dict[str, GameSpec]:
    games = {}
    for spec in all_games():
        for lang in LANGUAGES:
            own = catalogue(lang).entry(f"games.{spec.id}")
            games.update({_folded(name): spec for name in [own["name"], *own["aliases"]]})
    return games | {_folded(spec.id): spec for spec in all_games()}


def _folded(name: str) -> str:
    """A name without its case, accents, article, spaces and punctuation."""
    plain = _ARTICLE.sub("", unicodedata.normalize("NFKD", name).casefold().strip())
    return "".join(c for c in plain if unicodedata.category(c) in ("Ll", "Lo", "Nd"))


def read_players(spec: GameSpec, players: int | None) -> int:
    """The table size, which defaults to the game's usual one."""
    if players is None:
        return spec.usual_players
    if players not in spec.players:
        name = texts().text(f"games.{spec.id}.name")
        raise Mistake(
            "cli.errors.players",
            name=name,
            sizes=texts().table_sizes(spec.id),
            typed=shown(players),
        )
    return players


def read_options(spec: GameSpec, settings: Iterable[str], players: int) -> Options:
    """The house rules in some `--option NAME=VALUE`, checked."""
    options: Options = {}
    for setting in settings:
        typed, _, text = setting.partition("=")
        option = _find_option(spec, typed)
        if isinstance(option.default, bool):
            text = _YES_OR_NO.get(text.strip().lower(), text)
        try:
            options[option.name] = option.check(option.parse(text), players)
        except InvalidSetup:
            wanted = accepted_values(option)
            key = "option_value" if text else "option_needs_value"
            raise Mistake(
                f"cli.errors.{key}", name=option.name, wanted=wanted, typed=shown(text)
            ) from None
    _check_together(spec, options)
    return options


def _find_option(spec: GameSpec, typed: str) -> Option:
    name = typed.strip().lower().replace("-", "_")
    if name in spec.options:
        return spec.options[name]
    hint = advice(name, spec.options) if spec.options else texts().text("cli.errors.no_options")
    raise Mistake("cli.errors.no_option", typed=shown(typed), advice=hint)


def _check_together(spec: GameSpec, options: Options) -> None:
    if spec.check_options is None:
        return
    try:
        spec.check_options({name: each.default for name, each in spec.options.items()} | options)
    except InvalidSetup as error:
        key = f"games.{spec.id}.refusals.bad_options"
        cause = texts().text(key) if texts().has(key) else str(error)
        raise Mistake("cli.errors.options_clash", cause=cause, game=spec.id) from None


def accepted_values(option: Option) -> str:
    if isinstance(option, Span):
        key = "between_by_seat" if option.by_seat else "between"
        return texts().text(f"cli.wanted.{key}", low=option.low, high=option.high)
    return texts().either(spelled(value) for value in option.values)


def read_level(spec: GameSpec, typed: str) -> str:
    """A bot's level, from its id or its name in any language."""
    known, word = bots_of(spec.id), typed.strip().lower()
    for level in known:
        names = [catalogue(lang).entry(f"terminal.levels.{level}") for lang in LANGUAGES]
        if word in (level, *names):
            return level
    raise Mistake("cli.errors.no_bot", typed=shown(word), advice=advice(word, known))


def read_bots(spec: GameSpec, typed: str, players: int) -> list[str]:
    """A level for each seat, or each team. A short list repeats its last entry."""
    levels = [read_level(spec, level) for level in typed.split(",")]
    entrants = players // spec.team_size
    if len(levels) > entrants:
        word = "teams" if spec.team_size > 1 else "seats"
        raise Mistake("cli.errors.too_many_bots", word=word, count=entrants, given=len(levels))
    return levels + levels[-1:] * (entrants - len(levels))


def _read_seed(seed: int | None) -> int | None:
    if seed is not None and seed.bit_length() > MAX_SEED_BITS:
        raise Mistake("cli.errors.seed", bits=MAX_SEED_BITS)
    return seed
