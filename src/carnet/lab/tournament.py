"""Rates bots against each other. docs/simulation.md gives the method."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, permutations
from statistics import fmean
from typing import Any, NamedTuple

from carnet.engine.options import Options
from carnet.lab import estimates
from carnet.lab.bot_loading import maker_of
from carnet.lab.chunk import Chunk, Played, play_games
from carnet.lab.estimates import Estimate
from carnet.lab.plan import Plan, entrant_at, make_plan
from carnet.lab.results import heading, plain
from carnet.lab.totals import WHOLE, Measure, Totals


class Rating(NamedTuple):
    bot: str
    wins: Estimate
    # By rival: its wins at a table of that rival, and its rating less the rival's.
    against: dict[str, Estimate]
    lead: dict[str, Estimate]


def plan_tournament(
    game: str,
    deals: int,
    players: int,
    bots: Sequence[str],
    options: Options,
    seed: int | None,
    start: int,
) -> Plan:
    """Its entrants are all the bots, and its numbers are those of the deals."""
    plan = make_plan(game, deals, players, bots[0], options, seed, start)
    for bot in bots:
        maker_of(bot, game, plan.folder)
    return replace(plan, entrants=tuple(bots))


def places_in(plan: Plan) -> int:
    """Seats, or teams."""
    return plan.players // plan.spec.team_size


def play_deals(plan: Plan, deals: range, _keep_games: bool) -> Chunk:
    """What a worker does. A deal counts once, however many games are played with it."""
    began, totals, bots = time.perf_counter(), Totals(len(deals)), range(len(plan.entrants))
    pairs = list(permutations(bots, 2))
    for shares in _shares_by_deal(plan, deals, pairs):
        ratings = [fmean(shares[bot, rival] for rival in bots if rival != bot) for bot in bots]
        values: dict[Measure, float] = {("rating", bot): ratings[bot] for bot in bots}
        for bot, rival in pairs:
            values[_pair("against", bot, rival)] = shares[bot, rival]
            values[_pair("lead", bot, rival)] = ratings[bot] - ratings[rival]
        for measure, value in values.items():
            totals.sums[measure] += round(value * WHOLE)
            totals.squares[measure] += round(value * WHOLE) ** 2
    return Chunk([totals], [], time.perf_counter() - began)


def ratings_of(plan: Plan, totals: Totals) -> list[Rating]:
    """The best first."""
    ratings = []
    for bot, name in enumerate(plan.names):
        rivals = {other: i for i, other in enumerate(plan.names) if i != bot}
        lead = {
            other: estimates.rate_difference(totals, _pair("lead", bot, i))
            for other, i in rivals.items()
        }
        against = {
            other: estimates.cautious_rate(totals, _pair("against", bot, i))
            for other, i in rivals.items()
            if places_in(plan) > 1
        }
        wins = estimates.cautious_rate(totals, ("rating", bot))
        ratings.append(Rating(name, wins, against, lead))
    return sorted(ratings, key=lambda rating: -rating.wins.value)


def to_dict(plan: Plan, totals: Totals) -> dict[str, Any]:
    def described(estimate: Estimate) -> dict[str, Any]:
        return {"win_rate": estimate.value, "win_interval": estimate.interval}

    ranking = [
        {
            "bot": rating.bot,
            **described(rating.wins),
            "against": {rival: described(each) for rival, each in rating.against.items()},
            "lead": {rival: described(each) for rival, each in rating.lead.items()},
        }
        for rating in ratings_of(plan, totals)
    ]
    return plain({**heading(plan, totals.games), "options": plan.variants[0], "ranking": ranking})


def _pair(kind: str, bot: int, rival: int) -> Measure:
    return kind, f"{bot} {rival}"


def _shares_by_deal(
    plan: Plan, deals: range, pairs: list[tuple[int, int]]
) -> Iterator[dict[tuple[int, int], float]]:
    """For each deal, by bot and rival: the share that the bot wins, over all its places."""
    places = places_in(plan)
    numbers = range(deals.start * places, deals.stop * places)
    # Pairs that make the same table share its games: with two places, A and B is also B and A.
    tables = {pair: _table_of(*pair, places) for pair in pairs}
    games = {
        table: play_games(
            replace(plan, entrants=tuple(plan.entrants[bot] for bot in table), games_a_deal=places),
            numbers,
        )
        for table in tables.values()
    }
    for _ in deals:
        won = {table: _wins(islice(each, places), places) for table, each in games.items()}
        yield {pair: won[table][table.index(pair[0])] / places for pair, table in tables.items()}


def _table_of(bot: int, rival: int, places: int) -> tuple[int, ...]:
    table = (bot, *[rival] * (places - 1))
    return tuple(sorted(table)) if places == 2 else table


def _wins(games: Iterator[list[Played]], places: int) -> list[float]:
    """By entrant. Several winners split a win."""
    wins = [0.0] * places
    for (game,) in games:
        winners = {entrant_at(seat, game.number, places) for seat in game.outcome.winners}
        for entrant in winners:
            wins[entrant] += 1 / len(winners)
    return wins
