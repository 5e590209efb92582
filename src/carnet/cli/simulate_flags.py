"""From the flags of `carnet simulate` to a plan, and back."""

from carnet.cli import params
from carnet.cli.errors import UserError
from carnet.engine.options import Options
from carnet.engine.spec import GameSpec
from carnet.lab.plan import MOST_GAMES, Plan, make_plan
from carnet.lab.setting import command_of


def read_plan(
    spec: GameSpec,
    games: int,
    players: int | None,
    bots: str,
    house_rules: tuple[str, ...],
    compare: tuple[str, ...],
    seed: int | None,
    start: int,
) -> Plan:
    check_counts(games, start)
    size = params.read_players(spec, spec.players[0] if players is None else players)
    entrants = params.read_bots(spec, bots, size)
    if not compare:
        options = params.read_options(spec, house_rules, size)
        return make_plan(spec.id, games, size, entrants, options, seed, start)
    options, name, values = _read_comparison(spec, house_rules, compare, size)
    return make_plan(spec.id, games, size, entrants, options, seed, start, (name, values))


def check_counts(games: int, start: int) -> None:
    for flag, number in [("--games", games), ("--start", start)]:
        if number > MOST_GAMES:
            raise UserError("lab.errors.too_many", flag=flag, most=MOST_GAMES)


def _read_comparison(
    spec: GameSpec, house_rules: tuple[str, ...], compare: tuple[str, ...], players: int
) -> tuple[Options, str, list[object]]:
    """The other house rules, the option to compare, and its values."""
    if len(compare) > 1:
        raise UserError("lab.errors.compare_once")
    typed, _, texts_of_values = compare[0].partition("=")
    settings = [f"{typed}={text}" for text in texts_of_values.split(",")]
    if len(settings) < 2:
        raise UserError("lab.errors.compare_two", game=spec.id)
    variants = [params.read_options(spec, [each, *house_rules], players) for each in settings]
    name = next(iter(variants[0]))
    if name in [each.partition("=")[0].strip().lower().replace("-", "_") for each in house_rules]:
        raise UserError("lab.errors.compare_and_option", name=name)
    values = [options.pop(name) for options in variants]
    if any(values.count(value) > 1 for value in values):
        raise UserError("lab.errors.compare_two", game=spec.id)
    return variants[0], name, values


def same_game_again(command: str, plan: Plan, number: int) -> str:
    """The command that plays one game of a plan by itself."""
    return f"{command_of(plan, command)} --seed {plan.seed} --start {number} --games 1"
