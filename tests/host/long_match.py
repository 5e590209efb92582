"""A stored table of Snap in which nobody calls, so that it lasts as many moves as wanted."""

import json

import carnet
from carnet.host import Batch
from tests.host.fakes import FrontEnd


def long_match(moves):
    """The rows to store, and the `enter` request of the device that holds all three seats."""
    front = FrontEnd()
    welcome = front.start("snap", people=3, size=3).last("welcome")
    code = welcome["code"]
    state = front.store.states[code]
    match = carnet.loads(json.loads(state)["round"]["record"])
    first = next(seat for seat in range(3) if "flip" in match.legal(seat))
    rows = []
    for index in range(moves):
        seat, at = (first + index) % 3, match.deadline or 0
        match.play(seat, "flip", at=at)
        rows.append((code, 1, index, at, seat, "flip"))
    return Batch({code: state}, rows), {"code": code, "token": welcome["token"]}
