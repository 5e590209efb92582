"""Narrates a match, with every hand open."""

import sys
from time import sleep

import click

from carnet.cli.command import option
from carnet.cli.console import echo, heading, paragraph
from carnet.cli.language import texts
from carnet.engine.cards import RANKS, is_red, rank_of, suit_of
from carnet.engine.journal import ALL_SEEING
from carnet.engine.raw_match import RawMatch
from carnet.engine.replay import steps
from carnet.engine.spec import Setup
from carnet.engine.view import View

_PIPS = "♠♥♦♣"
_SECONDS_A_SENTENCE = 0.6

fast_option = option("--fast", is_flag=True, help="cli.watch.fast")


def narrate(played: RawMatch, fast: bool) -> None:
    """Waits between moves only for someone who is watching a terminal."""
    from carnet.terminal.wording import Wording

    game = played.setup.spec.id
    names = list(texts().entry("cards.animals").values())
    paced = not fast and sys.stdout.isatty()
    _introduce(played.setup, names)
    words = Wording(texts(), played.setup.spec, names, None)
    words.follow_options(played.setup.options)
    hands_shown = False
    for view, events in steps(played):
        lines = [line for event in events if (line := words.narrate(event))]
        for index, line in enumerate(lines):
            # The consequences of a move are indented under it.
            paragraph(line, "  " if index and view.now else "")
        hands_shown = hands_shown or _show_hands(view, names)
        if paced:
            sleep(_SECONDS_A_SENTENCE * len(lines))
    echo()
    if played.game.outcome is None:
        paragraph(texts().text("cli.replay.unfinished"))
        return
    title, why = texts().ending(game, View(played.game, ALL_SEEING).to_dict(), names)
    heading(title)
    paragraph(why)


def _introduce(setup: Setup, names: list[str]) -> None:
    say, spec = texts().text, setup.spec
    heading(say(f"games.{spec.id}.name"))
    paragraph(say("cli.watch.players", seats=list(range(setup.players)), names=names))
    for name, value in setup.options.items():
        if value != spec.options[name].default:
            meaning = texts().option_value(spec.id, name, value)
            label = texts().option_name(spec.id, name)
            paragraph(say("cli.watch.house_rule", name=label, meaning=meaning))
    echo(say("cli.watch.seed", seed=setup.seed) + "\n")


def _show_hands(view: View, names: list[str]) -> bool:
    """Returns False while there is nothing to show."""
    hands = [view.cards.get(f"hand/{seat}", []) for seat in range(view.players)]
    if not view.spec.secret_hands or not any(hands):
        return False
    labels = [texts().text("cli.watch.hand", seat=seat, names=names) for seat in range(len(hands))]
    echo()
    for label, hand in zip(labels, hands, strict=True):
        cards = " ".join(_corner(card) for card in sorted(hand))
        echo(f"  {label:<{max(map(len, labels))}} {cards}")
    echo()
    return True


def _corner(card: int) -> str:
    rank = RANKS[rank_of(card)]
    corner = texts().entry("cards.corners").get(rank, rank) + _PIPS[suit_of(card)]
    return click.style(corner, fg="red") if is_red(card) else corner
