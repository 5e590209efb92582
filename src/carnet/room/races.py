"""Holds actions back just long enough to apply them in the order that they were made.

An action is dated when the player made it, as if the link had no lag. It is applied a fixed time
later, the table's largest lag allowance, so nothing is ever rolled back. A player's head start
makes everyone else's races wait longer, and "more time" does so for the bots' races only.
"""

from dataclasses import dataclass, field

from carnet.engine.actions import Verb
from carnet.room.protocol import Refused

MAX_HELD_PER_SEAT = 8
MAX_REPEATS = 40

# A device's key, and the id of its request.
Requester = tuple[str, int | None]


@dataclass(slots=True)
class HeldAction:
    seat: int
    action: int
    verb: Verb
    made_at: int
    requesters: list[Requester] = field(default_factory=list)
    # When it would be applied at a table with no lag.
    turn: int = 0


class Races:
    def __init__(self) -> None:
        self.held: list[HeldAction] = []
        self.lag = 0

    def allow_for(self, lag: int) -> None:
        # If the lag fell while rivals were held, they would be applied together, as a tie.
        self.lag = max(lag, self.lag) if self.held else lag

    def next_due(self) -> int | None:
        return self.held[0].turn + self.lag if self.held else None

    def of_seat(self, seat: int) -> list[HeldAction]:
        return [held for held in self.held if held.seat == seat]

    def join(self, seat: int, action: int, by: Requester) -> bool:
        """If this very action is being held, `by` will get its answer too."""
        for held in self.held:
            if (held.seat, held.action) == (seat, action):
                if len(held.requesters) >= MAX_REPEATS:
                    raise Refused("too_fast")
                if by not in held.requesters:
                    held.requesters.append(by)
                return True
        return False

    def hold(self, new: HeldAction, handicap: int) -> None:
        ahead = self.of_seat(new.seat)
        if len(ahead) >= MAX_HELD_PER_SEAT:
            raise Refused("too_fast")
        if not new.verb.race and not new.verb.aside:
            ahead += [held for held in self.held if held.verb.halts]
        turn = new.made_at + (handicap if new.verb.race else 0)
        new.turn = max([turn, *[held.turn for held in ahead]])
        self.held.append(new)
        self.held.sort(key=lambda held: held.turn)
