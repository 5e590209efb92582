"""The `carnet` command. Every command is loaded at start, so each imports what is slow on use."""

from carnet.cli import (
    booklet,
    forget,
    games,
    play,
    replay,
    rules,
    serve,
    simulate,
    tournament,
    watch,
)
from carnet.cli.group import CarnetGroup

main = CarnetGroup(
    serve=serve.command,
    games=games.command,
    rules=rules.command,
    play=play.command,
    watch=watch.command,
    replay=replay.command,
    booklet=booklet.command,
    simulate=simulate.command,
    tournament=tournament.command,
    forget=forget.command,
)
