"""Holds actions back just long enough to land them in the order that they were made.

An action is dated when the player made it, as if the link had no lag, and lands a fixed time later:
the table's largest lag allowance. So nothing is ever rolled back. A head start is a longer wait for
everyone else's races.
"""

from dataclasses import dataclass, field

from carnet.engine.actions import Verb
from carnet.room.refused import Refused

MAX_HELD_PER_SEAT = 8

# A device's key, and the id of its request.
Requester = tuple[str, int | None]


@dataclass
class Held:
    seat: int
    action: int
    verb: Verb
    made_at: int
    requesters: list[Requester] = field(default_factory=list)
    due: int = 0


class Races:
    def __init__(self) -> None:
        self.held: list[Held] = []
        self._lag = 0

    def of_seat(self, seat: int) -> list[Held]:
        return [held for held in self.held if held.seat == seat]

    def hold(self, new: Held, now: int, lag: int, handicap: int) -> None:
        own = self.of_seat(new.seat)
        if len(own) >= MAX_HELD_PER_SEAT:
            raise Refused("too_fast")
        # Rivals must wait the same time, though a ping may come in between them.
        if not any(held.verb.race for held in self.held):
            self._lag = lag
        ahead = own if new.verb.race else own + [held for held in self.held if held.verb.halts]
        due = new.made_at + self._lag + (handicap if new.verb.race else 0)
        new.due = max(now, due, *[held.due for held in ahead])
        self.held.append(new)
        self.held.sort(key=lambda held: held.due)


def made_at(arrival: int, claimed: int | None, allowance: int) -> int:
    """When an action was made: as its device claims, within what its link can explain."""
    return arrival if claimed is None else max(arrival - allowance, min(claimed, arrival))
