"""`carnet watch`."""

import random
import sys
from contextlib import redirect_stdout
from pathlib import Path

import click

from carnet.bots.bot import Bot
from carnet.cli import params
from carnet.cli.command import Command, option
from carnet.cli.completion import FILE
from carnet.cli.console import echo
from carnet.cli.errors import UserError
from carnet.cli.files import file_name, file_to_write
from carnet.cli.language import texts
from carnet.cli.narration import fast_option, narrate
from carnet.engine import record
from carnet.engine.raw_match import RawMatch
from carnet.engine.spec import GameSpec, Setup
from carnet.games import bots_of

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
    from carnet.lab.bot_loading import is_level, maker_of
    from carnet.lab.checked_bot import BotFailure, new_bot, play_out_checked

    raw_match = RawMatch(setup)
    # Partners sit opposite, so going round the list gives a team its bot.
    names = [levels[seat % len(levels)] for seat in range(setup.players)]

    def seated(seat: int, name: str) -> Bot:
        maker = maker_of(name, setup.spec.id, str(Path.cwd()))
        return new_bot(maker, is_level(name), raw_match, seat)

    try:
        # What a user's bot prints must not end up in the narration, or in a piped record.
        with redirect_stdout(sys.stderr):
            play_out_checked(raw_match, [seated(*each) for each in enumerate(names)], MOST_STEPS)
    except BotFailure as failure:
        what = failure.explain(texts(), names[failure.seat])
        raise UserError("cli.watch.again", what=what, seed=setup.seed) from None
    return raw_match
