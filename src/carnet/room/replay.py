"""A finished match, step by step, for a front end to show again."""

from typing import Any

import msgspec

from carnet.engine import record
from carnet.engine.replay import steps
from carnet.games import find_game
from carnet.room.frames import PlayerInfo
from carnet.room.live_match import LiveMatch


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


def replay_of(finished: str, details: str) -> dict[str, Any]:
    """From a `MatchRow`: each step of the match, with every hand open."""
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
    return {
        **stored,
        "steps": [
            {"view": view.to_dict(), "events": events}
            for view, events in steps(record.read(finished, find_game))
        ],
    }
