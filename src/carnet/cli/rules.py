"""`carnet rules`."""

import click

from carnet.cli import params
from carnet.cli.command import Command
from carnet.cli.console import heading, paragraph
from carnet.cli.language import texts
from carnet.engine.options import Judges, Option, Span
from carnet.engine.spec import GameSpec
from carnet.texts.sentence import spelled

# Past this, an option's values are listed in one line, without their meanings.
_MOST_VALUES_EXPLAINED = 6


@click.command(cls=Command, help="cli.rules.help")
@params.game_argument(required=True)
@params.house_rules_option
def command(game: GameSpec, house_rules: tuple[str, ...]) -> None:
    say = texts().text
    options = params.read_options(game, house_rules, game.usual_players)
    rules = texts().rules(game.id, options)
    heading(say(f"games.{game.id}.name"))
    paragraph(f"{texts().table_sizes(game.id)}, {say('rules.minutes', count=game.minutes)}")
    _section("material", [rules.material])
    _section("aim", [rules.aim])
    _section("play", rules.play, "{}. ")
    _section("cards", rules.cards, "• ")
    _section("calls", rules.calls, "• ")
    _section("end", rules.end)
    _section("rulings", rules.rulings, "• ")
    _section("common", texts().entry("rules.common"), "• ")
    if game.options:
        heading("\n" + say("rules.headings.options"))
    for option in game.options.values():
        _house_rule(game.id, option, options.get(option.name, option.default))


def _section(name: str, lines: list[str], bullet: str = "") -> None:
    if any(lines):
        heading("\n" + texts().text(f"rules.headings.{name}"))
        for number, line in enumerate(lines, 1):
            paragraph(line, "  " + bullet.format(number))


def _house_rule(game: str, option: Option, in_force: object) -> None:
    say = texts().text
    name = texts().option_name(game, option.name)
    paragraph(say("cli.rules.option", name=name, option=option.name), "  • ")
    if texts().has(f"games.{game}.options.{option.name}.help"):
        paragraph(say(f"games.{game}.options.{option.name}.help"), "    ")
    open_ended = isinstance(option, Span | Judges) or len(option.values) > _MOST_VALUES_EXPLAINED
    for value in [in_force] if open_ended else option.values:
        key = "cli.rules.in_force" if value == in_force else "cli.rules.value"
        meaning = texts().option_value(game, option.name, value)
        paragraph(say(key, value=spelled(value), meaning=meaning), "      ")
    if open_ended:
        paragraph(say("cli.rules.or_any", wanted=params.accepted_values(option)), "      ")
