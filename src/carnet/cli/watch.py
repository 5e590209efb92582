"""`carnet watch`."""

import random

import click

from carnet.bots.bot_match import BotMatch
from carnet.cli import params
from carnet.cli.command import Command, option
from carnet.cli.completion import FILE
from carnet.cli.console import echo
from carnet.cli.files import file_name, file_to_write
from carnet.cli.language import texts
from carnet.cli.narration import fast_option, narrate
from carnet.engine import record
from carnet.engine.raw_match import RawMatch
from carnet.engine.spec import GameSpec, Setup
from carnet.games import bots_of, make_bot

# Bots have no secrets to keep, so their seed may be short enough to type again.
_SEEDS = 1_000_000
# With its limit turned off a game may never end, and is then decided by its standing.
MOST_STEPS = 100_000


@click.command(cls=Command, help="cli.watch.help")
@params.game_argument(required=True)
@params.players_option
@params.seed_option
@params.house_rules_option
@option("--bots", type=params.LEVELS, help="cli.watch.bots")
@option("--save", type=FILE, help="cli.watch.save")
@fast_option
def command(
    game: GameSpec,
    players: int | None,
    seed: int | None,
    house_rules: tuple[str, ...],
    bots: str | None,
    save: str | None,
    fast: bool,
) -> None:
    players = params.read_players(game, players)
    options = params.read_options(game, house_rules, players)
    if bots is None:
        bots = "normal" if "normal" in bots_of(game.id) else "random"
    levels = params.read_bots(game, bots, players)
    setup = Setup(game, players, random.randrange(_SEEDS) if seed is None else seed, options)
    if save is None:
        narrate(_play(setup, levels), fast)
        return
    # The record is saved before the narration, so that leaving half way loses nothing.
    with file_to_write(save) as write:
        played = _play(setup, levels)
        write(record.write(played).encode() + b"\n")
    narrate(played, fast)
    echo(texts().text("cli.watch.saved", file=file_name(save)), err=True)


def _play(setup: Setup, levels: list[str]) -> RawMatch:
    raw_match = RawMatch(setup)
    # Partners sit opposite, so going round the list gives a team its level.
    bots = [
        make_bot(setup.spec.id, levels[seat % len(levels)], setup.seed, seat)
        for seat in range(setup.players)
    ]
    BotMatch(raw_match, bots).play_out(MOST_STEPS)
    return raw_match
