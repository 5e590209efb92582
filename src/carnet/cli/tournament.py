"""`carnet tournament`: rates bots against each other."""

import json
import sys
from contextlib import redirect_stdout
from typing import TYPE_CHECKING, Any

import click

from carnet.cli import params
from carnet.cli.command import Command, option
from carnet.cli.console import echo
from carnet.cli.errors import INTERRUPTED, UserError, one_line
from carnet.cli.language import texts
from carnet.engine.spec import GameSpec
from carnet.games import bots_of

if TYPE_CHECKING:
    from carnet.lab.plan import Plan
    from carnet.lab.totals import Totals


@click.command(cls=Command, help="lab.tournament.help", epilog="lab.tournament.example")
@params.game_argument(required=True)
@option("--bots", type=params.LEVELS, help="lab.tournament.bots")
@option("--games", type=click.IntRange(1), default=200, help="lab.tournament.games")
@option("--players", type=int, help="lab.help.players")
@params.house_rules_option
@params.seed_option
@option("--start", type=click.IntRange(0), default=0, help="lab.help.start")
@option("--jobs", type=click.IntRange(1), help="lab.help.jobs")
@option("--json", "as_json", is_flag=True, help="lab.help.json")
def command(game: GameSpec, jobs: int | None, as_json: bool, **flags: Any) -> None:
    from carnet.cli.simulate_run import play
    from carnet.lab import tournament

    # What a user's bot prints must not end up in the JSON.
    with redirect_stdout(sys.stderr):
        plan = _read_plan(game, **flags)
        totals = play(plan, jobs, "tournament", work=tournament.play_deals).totals[0]
    if as_json:
        click.echo(json.dumps(tournament.to_dict(plan, totals)))
    else:
        _print(plan, totals)
    if totals.games < len(plan.numbers):
        raise click.exceptions.Exit(INTERRUPTED)


def _read_plan(
    spec: GameSpec,
    bots: str | None,
    games: int,
    players: int | None,
    house_rules: tuple[str, ...],
    seed: int | None,
    start: int,
) -> "Plan":
    from carnet.cli.simulate_flags import check_counts
    from carnet.lab.tournament import plan_tournament

    check_counts(games, start)
    names = list(bots_of(spec.id)) if bots is None else params.read_bot_names(spec, bots)
    if len(names) < 2 or len(set(names)) < len(names):
        raise UserError("lab.tournament.two_bots", game=spec.id)
    size = params.read_players(spec, spec.players[0] if players is None else players)
    options = params.read_options(spec, house_rules, size)
    return plan_tournament(spec.id, games, size, names, options, seed, start)


def _print(plan: "Plan", totals: "Totals") -> None:
    from carnet.lab.estimates import Estimate
    from carnet.lab.formatter import Formatter
    from carnet.lab.tournament import places_in, ratings_of

    words, ratings = Formatter(texts(), plan.spec, totals.games), ratings_of(plan, totals)
    width = max(len(one_line(name)) for name in plan.names)

    def row(start: str, bot: str, wins: Estimate) -> None:
        figure = words.percent(wins.value).rjust(len(words.percent(1)))
        echo(f"{start}{one_line(bot).ljust(width)}  {figure}  {words.rate_range(wins)}")

    def title(key: str, **values: object) -> None:
        echo("\n" + click.style(one_line(words.say(f"tournament.{key}", **values)), bold=True))

    facts = [
        words.say("tournament.deals", number=words.number(totals.games), count=totals.games),
        words.say("players", count=plan.players),
        words.say("seed", seed=plan.seed),
    ]
    echo(click.style(texts().text(f"games.{plan.game}.name"), bold=True))
    echo(" · ".join(facts))
    title("ranking")
    for place, (rating, below) in enumerate(zip(ratings, [*ratings[1:], None], strict=True), 1):
        row(f"{place:>3}. ", rating.bot, rating.wins)
        if below is not None:
            echo(click.style(" " * 7 + words.rate_gap(rating.lead[below.bot]), dim=True))
    if len(ratings) > 2 and places_in(plan) > 1:
        for rating in ratings:
            title("against", bot=rating.bot)
            for rival in (each.bot for each in ratings if each is not rating):
                row(" " * 5, rival, rating.against[rival])
    echo()
    if places_in(plan) > 1:
        echo(words.say("tournament.method", share=words.percent(1 / places_in(plan))))
    echo(words.say("notes.interval"))
