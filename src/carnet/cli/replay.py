"""`carnet replay`."""

import click
import msgspec

from carnet.cli.files import file_name, read_file
from carnet.cli.mistakes import Mistake
from carnet.cli.story import fast_option, tell
from carnet.engine import record
from carnet.engine.errors import IllegalAction, InvalidRecord, InvalidSetup
from carnet.games import find_game

# The library explains in English only, so the kind of fault is told from what it ran into.
_FAULTS: dict[type, str] = {
    msgspec.ValidationError: "foreign",
    msgspec.DecodeError: "damaged",
    IllegalAction: "illegal",
    InvalidSetup: "setup",
}


@click.command(help="cli.replay.help")
@click.argument("file")
@fast_option
def command(file: str, fast: bool) -> None:
    data = read_file(file, record.MAX_BYTES)
    if not data.strip():
        raise Mistake("cli.errors.empty_record", file=file_name(file))
    try:
        played = record.read(data, find_game)
    except InvalidRecord as error:
        fault = _FAULTS.get(type(error.__context__), "other")
        raise Mistake(
            "cli.errors.bad_record", word=fault, file=file_name(file), cause=str(error)
        ) from None
    tell(played, fast)
