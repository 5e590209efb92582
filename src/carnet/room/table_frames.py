"""Builds each device's `table` frames: who is here, and what is being played. They hold no card."""

from dataclasses import dataclass

from carnet.room.devices import Devices
from carnet.room.frames import FinishedMatch, MatchInfo, NextMatch, Pause, PlayerInfo, TableFrame
from carnet.room.live_match import LiveMatch
from carnet.room.lobby import Lobby
from carnet.room.players import Player, twin_numbers


@dataclass
class TableSummary:
    code: str
    lobby: Lobby
    devices: Devices
    host: str | None
    match: LiveMatch | None
    paused: Pause | None
    finished: list[tuple[int, str]]

    def frame_for(self, key: str) -> TableFrame:
        lobby, match = self.lobby, self.match
        problem = lobby.problem()
        with_players = lobby.devices_with_players()
        return TableFrame(
            code=self.code,
            host=key == self.host,
            phase="lobby" if match is None else "over" if match.over else "playing",
            screens=sum(device.key not in with_players for device in self.devices.here()),
            players=self.describe(lobby.players, key),
            next=NextMatch(
                lobby.game,
                lobby.size,
                lobby.options,
                lobby.minutes,
                lobby.gages,
                None if problem is None else problem.code,
            ),
            round=None if match is None else self._describe_match(match, key),
            finished=[FinishedMatch(*each) for each in self.finished],
        )

    def describe(self, players: list[Player], key: str | None) -> list[PlayerInfo]:
        seats = [] if self.match is None else self.match.seats
        twins = twin_numbers(list(dict.fromkeys(self.lobby.players + seats)))
        return [
            PlayerInfo(
                id=player.id,
                name=player.name,
                twin=twins[player.id],
                animal=player.animal,
                bot=None if player.is_person else player.level,
                mine=player.is_person and player.device == key,
                host=player.is_person and player.device == self.host,
                away=player.is_person and not self.devices.is_here(player.device),
                stand_in=player.stand_in,
                wins=player.wins,
                helps=player.helps,
            )
            for player in players
        ]

    def _describe_match(self, match: LiveMatch, key: str) -> MatchInfo:
        guided = match.script is not None
        return MatchInfo(
            number=match.number,
            game=match.spec.id,
            seats=self.describe(match.seats, key),
            guided=guided,
            paused=self.paused,
            ends_at=None if guided else match.ends_at,
            gages=match.gages,
            gage=match.gage,
        )
