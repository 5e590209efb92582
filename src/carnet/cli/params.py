"""Parameters that several commands share: the game, its table size, house rules, bots and seed."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import partial

import click
from click.shell_completion import CompletionItem

from carnet.cli.command import argument, option
from carnet.cli.completion import Completed
from carnet.cli.errors import UserError, see_help, shown, suggestion
from carnet.cli.language import texts
from carnet.engine.errors import InvalidSetup
from carnet.engine.options import Judges, Option, Options, Span
from carnet.engine.spec import MAX_SEED_BITS, GameSpec, Setup
from carnet.games import all_games, bots_of
from carnet.texts import LANGUAGES, catalogue
from carnet.texts.sentence import spelled

_ARTICLE = re.compile(r"^(?:le|la|les|the)\s+")
_YES_OR_NO = {
    **dict.fromkeys(["yes", "on", "1", "oui", "vrai"], "true"),
    **dict.fromkeys(["no", "off", "0", "non", "faux"], "false"),
}


def _complete_game(ctx: click.Context, _param: object, typed: str) -> list[CompletionItem]:
    ids = [spec.id for spec in all_games() if spec.id.startswith(typed) and not _typed_game(ctx)]
    return [CompletionItem(game, help=texts().text(f"games.{game}.name")) for game in ids]


def _typed_game(ctx: click.Context) -> GameSpec | None:
    # While a flag still lacks its value, click leaves the arguments unparsed in `ctx.args`.
    return ctx.params.get("game") or game_called(" ".join(ctx.args))


def _read_game_words(ctx: click.Context, _param: object, words: tuple[str, ...]) -> GameSpec | None:
    if not words:
        return None
    *name, last = words
    game = None if game_called(" ".join(words)) else game_called(" ".join(name))
    if game is not None:
        raise UserError("cli.errors.extra", typed=shown(last), advice=_flag_for(last, game, ctx))
    return read_game(" ".join(words))


def _flag_for(word: str, game: GameSpec, ctx: click.Context) -> str:
    """Advice on a value that follows the game's name without its flag."""
    if word.isdecimal():
        is_a_size = len(word) < 3 and int(word) in game.players
        meant = ["--players", "--games"] if is_a_size else ["--games"]
    else:
        meant = ["--option"] if "=" in word else ["--bots"] if _level_called(game, word) else []
    for flag in meant:
        if any(flag in param.opts for param in ctx.command.params):
            return texts().text("cli.errors.did_you_mean", near=f"{flag} {shown(word)}")
    return see_help()


def _check_seed(_ctx: click.Context, _param: object, seed: int | None) -> int | None:
    if seed is not None and seed.bit_length() > MAX_SEED_BITS:
        raise UserError("cli.errors.seed", bits=MAX_SEED_BITS)
    return seed


def every_setting(spec: GameSpec | None) -> list[str]:
    rules = spec.options.values() if spec else []
    return [f"{rule.name}={spelled(value)}" for rule in rules for value in rule.values]


SETTING = Completed("setting", lambda ctx: every_setting(_typed_game(ctx)))
LEVELS = Completed("levels", lambda ctx: bots_of((_typed_game(ctx) or all_games()[0]).id))

# A game's id or name may be several words. The command receives its `GameSpec`.
game_argument = partial(
    argument,
    "game",
    nargs=-1,
    callback=_read_game_words,
    shell_complete=_complete_game,
)
players_option = option("--players", type=int, help="cli.options.players")
seed_option = option("--seed", type=int, callback=_check_seed, help="cli.options.seed")
house_rules_option = option(
    "--option", "house_rules", multiple=True, type=SETTING, help="cli.options.option"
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
    hint = suggestion(games[near[0]].id if near else "", [spec.id for spec in all_games()])
    raise UserError("cli.errors.no_game", typed=shown(typed), advice=hint)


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
        raise UserError(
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
            raise UserError(
                f"cli.errors.{key}", name=option.name, wanted=wanted, typed=shown(text)
            ) from None
    _check_together(spec, options, players)
    return options


def _find_option(spec: GameSpec, typed: str) -> Option:
    name = typed.strip().lower().replace("-", "_")
    if name in spec.options:
        return spec.options[name]
    hint = suggestion(name, spec.options) if spec.options else texts().text("cli.errors.no_options")
    raise UserError("cli.errors.no_option", typed=shown(typed), advice=hint)


def _check_together(spec: GameSpec, options: Options, players: int) -> None:
    try:
        Setup(spec, players, 0, options)
    except InvalidSetup as error:
        key = f"games.{spec.id}.refusals.bad_options"
        cause = texts().text(key) if texts().has(key) else str(error)
        raise UserError("cli.errors.options_clash", cause=cause, game=spec.id) from None


def accepted_values(option: Option) -> str:
    if isinstance(option, Judges):
        return texts().text("cli.wanted.seats")
    if isinstance(option, Span):
        key = "between_by_seat" if option.by_seat else "between"
        return texts().text(f"cli.wanted.{key}", low=option.low, high=option.high)
    return texts().either(spelled(value) for value in option.values)


def read_level(spec: GameSpec, typed: str) -> str:
    """A bot's level, from its id or its name in any language."""
    word = typed.strip().lower()
    if level := _level_called(spec, word):
        return level
    advice = suggestion(word, bots_of(spec.id))
    raise UserError("cli.errors.no_bot", typed=shown(word), advice=advice)


def _level_called(spec: GameSpec, word: str) -> str | None:
    for level in bots_of(spec.id):
        names = [catalogue(lang).entry(f"terminal.levels.{level}") for lang in LANGUAGES]
        if word in (level, *names):
            return level
    return None


def read_bot_names(spec: GameSpec, typed: str) -> list[str]:
    """Each is a level, or a user's `module:Class`."""
    return [name.strip() if ":" in name else read_level(spec, name) for name in typed.split(",")]


def read_bots(spec: GameSpec, typed: str, players: int) -> list[str]:
    """A bot for each seat, or each team. A short list repeats its last entry."""
    levels = read_bot_names(spec, typed)
    entrants = players // spec.team_size
    if len(levels) > entrants:
        word = "teams" if spec.team_size > 1 else "seats"
        raise UserError("cli.errors.too_many_bots", word=word, count=entrants, given=len(levels))
    return levels + levels[-1:] * (entrants - len(levels))
