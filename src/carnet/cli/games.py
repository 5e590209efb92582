"""`carnet games`."""

import json

import click

from carnet.cli.command import Command, option
from carnet.cli.console import echo, paragraph
from carnet.cli.language import texts
from carnet.games import all_games


@click.command(cls=Command, help="cli.games.help")
@option("--json", "as_json", is_flag=True, help="cli.games.json")
def command(as_json: bool) -> None:
    if as_json:
        _print_json()
        return
    say = texts().text
    games = all_games()
    width = max(len(spec.id) for spec in games) + 2
    for spec in games:
        name = click.style(say(f"games.{spec.id}.name"), bold=True)
        minutes = say("rules.minutes", count=spec.minutes)
        echo(f"{spec.id:<{width}}{name} ({texts().table_sizes(spec.id)}, {minutes})")
        paragraph(say(f"games.{spec.id}.pitch"), " " * width)
    echo()
    paragraph(say("cli.games.next"))


def _print_json() -> None:
    from carnet.room.game_list import describe_games

    games = describe_games()
    for game in games:
        game.update({key: texts().text(f"games.{game['id']}.{key}") for key in ("name", "pitch")})
    echo(json.dumps(games, indent=2))
