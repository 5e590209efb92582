"""Builds each device's `table` frames: who is here, and what is being played. They hold no card."""

from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from carnet.room.devices import Devices
from carnet.room.frames import (
    Classroom,
    FinishedMatch,
    MatchInfo,
    NextMatch,
    OwnSettings,
    PlayerInfo,
    SeatOffer,
    TableFrame,
)
from carnet.room.lobby import Lobby
from carnet.room.lobby_requests import LobbyRequests
from carnet.room.match_clock import MatchClock
from carnet.room.names import twin_numbers
from carnet.room.players import Player


@dataclass
class TableSummary:
    code: str
    lobby: Lobby
    devices: Devices
    host: str | None
    clock: MatchClock | None
    finished: list[FinishedMatch]
    classroom: Classroom | None

    def frame_for(self, key: str) -> TableFrame:
        common, is_host = self._common, key == self.host
        match = common.round
        if match is not None and self.clock is not None:
            match = replace(match, seats=_marked(match.seats, self.clock.match.seats, key))
        return replace(
            common,
            host=is_host,
            players=_marked(common.players, self.lobby.players, key),
            round=match,
            seat_offers=self._seat_offers() if is_host else [],
            may_erase=self.classroom is None and self.devices.may_erase(key, self.host),
        )

    @cached_property
    def _common(self) -> TableFrame:
        """The frame of a guest with no player, from which every device's is made."""
        lobby, clock = self.lobby, self.clock
        problem = lobby.problem()
        with_players = lobby.devices_with_players()
        return TableFrame(
            code=self.code,
            host=False,
            phase="lobby" if clock is None else "over" if clock.match.over else "playing",
            screens=sum(device.key not in with_players for device in self.devices.here()),
            players=self.describe(lobby.players),
            next=NextMatch(
                lobby.game,
                lobby.size,
                lobby.house_rules,
                lobby.timer_minutes,
                lobby.gages,
                None if problem is None else problem.code,
                lobby.preset is not None,
                OwnSettings(lobby.options, lobby.minutes),
                lobby.faces,
            ),
            round=None if clock is None else self._describe_match(clock),
            finished=self.finished,
            seat_offers=[],
            faces_allowed=self.faces_allowed(),
            may_erase=False,
            classroom=self.classroom,
        )

    def faces_allowed(self) -> bool:
        """In a game of teams, a face could be a secret sign."""
        match = None if self.clock is None else self.clock.match
        wanted = self.lobby.faces and not (self.classroom and self.classroom.muted)
        return wanted and (match is None or match.over or match.spec.team_size == 1)

    def describe(self, players: list[Player]) -> list[PlayerInfo]:
        return [
            PlayerInfo(
                id=player.id,
                name=player.name,
                twin=self._twins[player.id],
                animal=player.animal,
                bot=None if player.is_person else player.level,
                mine=False,
                host=player.is_person and player.device == self.host,
                away=player.is_person and not self.devices.is_here(player.device),
                stand_in=player.stand_in,
                wins=player.wins,
                helps=player.helps,
                left=player.left,
                plays_next=player in self._next_seats,
            )
            for player in players
        ]

    def _seat_offers(self) -> list[SeatOffer]:
        match = None if self.clock is None else self.clock.match
        return LobbyRequests(self.lobby, self.devices, match).seat_offers()

    @cached_property
    def _twins(self) -> dict[int, int]:
        return twin_numbers(self.lobby.players + (self.clock.match.seats if self.clock else []))

    @cached_property
    def _next_seats(self) -> list[Player]:
        if self.clock is None or self.clock.match.over or self.clock.match.script is not None:
            return self.lobby.seated()
        present = {device.key for device in self.devices.here()}
        return self.lobby.rotated(self.clock.match.seats, present)[: self.lobby.size]

    def _describe_match(self, clock: MatchClock) -> MatchInfo:
        match, paused = clock.match, clock.paused()
        asked_by = [p for p in self.lobby.people() if p.device == match.paused_by]
        paused_by = asked_by if paused == "asked" else clock.missing() if paused == "away" else []
        guided = match.script is not None
        return MatchInfo(
            number=match.number,
            game=match.spec.id,
            seats=self.describe(match.seats),
            guided=guided,
            paused=paused,
            ends_at=None if guided else match.ends_at,
            gages=match.gages,
            gage=match.gage,
            paused_by=[player.id for player in paused_by],
            stopped_by=match.stopped_by,
            played=match.was_played(),
            absences=list(match.absences.values()),
            stickers=[match.stickers(seat) for seat in range(len(match.seats))],
            praise=[match.praise(seat) for seat in range(len(match.seats))],
        )


def _marked(described: list[PlayerInfo], players: list[Player], key: str) -> list[PlayerInfo]:
    return [
        replace(each, mine=True) if player.device == key else each
        for each, player in zip(described, players, strict=True)
    ]
