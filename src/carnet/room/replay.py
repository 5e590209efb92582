"""A finished match, step by step, for a front end to show again."""

from collections.abc import Iterator
from itertools import islice

import msgspec

from carnet.engine import record
from carnet.engine.replay import steps
from carnet.games import find_game
from carnet.room.frames import PlayerInfo
from carnet.room.live_match import LiveMatch

_STEPS_A_PIECE = 40


def details_of(match: LiveMatch, seats: list[PlayerInfo]) -> str:
    """What a replay needs and the record lacks, as a `MatchRow` stores it."""
    details = {
        "seats": seats,
        "guided": match.script is not None,
        "stopped_by": match.stopped_by,
        "played": match.was_played(),
        "absences": list(match.absences.values()),
    }
    return msgspec.json.encode(details).decode()


def replay_of(finished: str, details: str) -> Iterator[bytes]:
    """From a `MatchRow`: each step of the match, with every hand open, as pieces of one JSON text.

    Each piece is quick to make. They are empty while the record is being checked, which may raise
    `InvalidRecord`.
    """
    stored = msgspec.json.decode(details)
    # Release 0.1.0 stored the seats alone.
    if isinstance(stored, list):
        stored = {
            "seats": stored,
            "guided": False,
            "stopped_by": None,
            "played": True,
            "absences": [],
        }
    for played in record.read_in_slices(finished, find_game, listening=False):
        _ = played.moves  # Unpacks the log, which would be slow in one go.
        yield b""
    yield msgspec.json.encode({**stored, "steps": []}).removesuffix(b"]}")
    all_steps = ({"view": view.to_dict(), "events": events} for view, events in steps(played))
    separator = b""
    while some := list(islice(all_steps, _STEPS_A_PIECE)):
        yield separator + msgspec.json.encode(some)[1:-1]
        separator = b","
    yield b"]}"
