"""What each device is shown. Cards reach a frame only through the engine's views and events."""

from dataclasses import dataclass

import msgspec

from carnet.engine.journal import SPECTATOR
from carnet.engine.view import Views
from carnet.room.devices import Devices
from carnet.room.live_match import Round
from carnet.room.lobby import Party
from carnet.room.players import Player, twin_numbers
from carnet.room.protocol import Frame

# Enough for a returning device to say what has just happened.
_ENTRIES_ON_RETURN = 12


@dataclass
class Scene:
    """All that a `table` frame tells."""

    code: str
    party: Party
    devices: Devices
    host: str | None
    round: Round | None
    paused: str | None
    finished: list[tuple[int, str]]

    def table_frame(self, key: str) -> Frame:
        party = self.party
        problem = party.problem()
        with_players = party.devices_with_players()
        return {
            "type": "table",
            "code": self.code,
            "host": key == self.host,
            "phase": "lobby" if self.round is None else "over" if self.round.over else "playing",
            "screens": sum(device.key not in with_players for device in self.devices.here()),
            "players": self.describe(party.players, key),
            "next": {
                "game": party.game,
                "size": party.size,
                "options": party.options,
                "minutes": party.minutes,
                "gages": party.gages,
                "problem": None if problem is None else problem.code,
            },
            "round": None if self.round is None else self._describe_round(self.round, key),
            "finished": [{"number": number, "game": game} for number, game in self.finished],
        }

    def describe(self, players: list[Player], key: str | None) -> list[Frame]:
        seats = [] if self.round is None else self.round.seats
        twins = twin_numbers(list(dict.fromkeys(self.party.players + seats)))
        return [
            {
                "id": player.id,
                "name": player.name,
                "twin": twins[player.id],
                "animal": player.animal,
                "bot": None if player.is_person else player.level,
                "mine": player.is_person and player.device == key,
                "host": player.is_person and player.device == self.host,
                "away": player.is_person and not self.devices.is_here(player.device),
                "stand_in": player.stand_in,
                "wins": player.wins,
                "helps": msgspec.structs.asdict(player.helps),
            }
            for player in players
        ]

    def _describe_round(self, round: Round, key: str) -> Frame:
        guided = round.script is not None
        return {
            "number": round.number,
            "game": round.spec.id,
            "seats": self.describe(round.seats, key),
            "guided": guided,
            "paused": self.paused,
            "ends_at": None if guided else round.ends_at,
            "gages": round.gages,
            "gage": round.gage,
        }


class Moment:
    """A round as it stands. Its `game` frames share their parts, so a reader must not alter one."""

    def __init__(self, round: Round, speed: float) -> None:
        self.round = round
        self.speed = speed
        self._views: Views | None = None

    def side(self, viewer: int, first_entry: int) -> Frame:
        if self._views is None:
            self._views = Views(self.round.raw_match.game)
        return {
            "seat": None if viewer == SPECTATOR else viewer,
            "view": self._views.view(viewer),
            "events": self._views.events(viewer, first_entry),
        }


@dataclass
class Feed:
    """How far one device has been told about a round."""

    round: Round | None = None
    seats: list[int] | None = None
    entries: int = 0
    changes: int = -1
    speed: float = 0.0
    # False until the device has had a first look at the table.
    settled: bool = False

    def next_frame(self, moment: Moment, seats: list[int]) -> Frame | None:
        round, speed = moment.round, moment.speed
        raw_match = round.raw_match
        journal = raw_match.game.table.journal
        same_round = round is self.round
        fresh = not self.settled or (same_round and seats != self.seats)
        if same_round and not fresh and (raw_match.changes, speed) == (self.changes, self.speed):
            return None
        start = self.entries if same_round else 0
        if fresh:
            start = max(len(journal) - _ENTRIES_ON_RETURN, 0)
        self.round, self.seats, self.entries = round, seats, len(journal)
        self.changes, self.speed = raw_match.changes, speed
        viewers = seats if len(seats) == 1 else [SPECTATOR, *seats]
        step = None if round.script is None else round.script.step(raw_match)
        return {
            "type": "game",
            "round": round.number,
            "stamp": [len(raw_match.moves), round.now],
            "fresh": fresh,
            "speed": speed,
            "sides": [moment.side(viewer, start) for viewer in viewers],
            "guide": None if step is None else {"say": step.say, "action": round.learner_action()},
        }
