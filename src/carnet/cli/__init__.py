"""The `carnet` command. docs/command.md is its manual."""

from carnet.cli.group import Carnet

# Each module has a `command`, and is imported only when that command is used.
COMMANDS = {
    "serve": "carnet.cli.serve",
    "games": "carnet.cli.games",
    "rules": "carnet.cli.rules",
    "play": "carnet.cli.play",
    "watch": "carnet.cli.watch",
    "replay": "carnet.cli.replay",
    "booklet": "carnet.cli.booklet",
    "simulate": "carnet.cli.simulate",
}

main = Carnet(COMMANDS, default="serve")
