"""A finished match, step by step, for a front end to show again."""

from typing import Any

import msgspec

from carnet.engine import record
from carnet.engine.replay import steps
from carnet.games import find_game


def replay_of(finished: str, seats: str) -> dict[str, Any]:
    """From a `MatchRow`: each step of the match, with every hand open."""
    return {
        "seats": msgspec.json.decode(seats),
        "steps": [
            {"view": view.to_dict(), "events": events}
            for view, events in steps(record.read(finished, find_game))
        ],
    }
