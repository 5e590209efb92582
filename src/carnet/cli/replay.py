"""`carnet replay`."""

import click
import msgspec

from carnet.cli.command import Command, argument
from carnet.cli.completion import FILE
from carnet.cli.errors import UserError
from carnet.cli.files import file_name, read_file
from carnet.cli.narration import fast_option, narrate
from carnet.engine import record
from carnet.engine.errors import IllegalAction, InvalidRecord, InvalidSetup
from carnet.games import find_game

# The library explains in English only, so the error that it met picks the French message.
_FAULTS: dict[type, str] = {
    msgspec.ValidationError: "foreign",
    msgspec.DecodeError: "damaged",
    IllegalAction: "illegal",
    InvalidSetup: "setup",
}


@click.command(cls=Command, help="cli.replay.help")
@argument("file", type=FILE)
@fast_option
def command(file: str, fast: bool) -> None:
    data = read_file(file, record.MAX_BYTES)
    if not data.strip():
        raise UserError("cli.errors.empty_record", file=file_name(file))
    try:
        played = record.read(data, find_game)
    except InvalidRecord as error:
        fault = _FAULTS.get(type(error.__context__), "other")
        raise UserError(
            "cli.errors.bad_record", word=fault, file=file_name(file), cause=str(error)
        ) from None
    narrate(played, fast)
