"""Carries out the requests that change who sits where, and checks who may make them."""

from dataclasses import dataclass
from typing import assert_never

from carnet.games import bots_of
from carnet.room import protocol
from carnet.room.devices import Devices
from carnet.room.live_match import Round
from carnet.room.lobby import Party, needs_own_screens
from carnet.room.players import Player, check_animal, clean_name
from carnet.room.protocol import Refused


@dataclass(frozen=True)
class Asker:
    key: str
    is_host: bool

    def must_be_host(self) -> None:
        if not self.is_host:
            raise Refused("host_only")

    def must_speak_for(self, player: Player) -> None:
        if player.device != self.key:
            self.must_be_host()


@dataclass
class Seating:
    party: Party
    devices: Devices
    # The game in progress.
    round: Round | None

    @property
    def playing(self) -> list[Player]:
        return [] if self.round is None else self.round.seats

    def handle(self, asker: Asker, request: protocol.SeatingRequest) -> str | None:
        """Returns the key of a device that must now leave the table."""
        party = self.party
        match request:
            case protocol.Sit():
                party.sit(asker.key, request.animal, request.name or "", self.playing)
            case protocol.Rename():
                self._rename(self._own(asker, request.player), request)
            case protocol.SetHelps():
                self._person(self._own(asker, request.player)).helps = request.helps
            case protocol.Remove():
                return self._remove(asker, self._own(asker, request.player))
            case protocol.Leave():
                for person in party.people():
                    if person.device == asker.key:
                        party.remove(person)
                return asker.key
            case protocol.StandIn():
                self._stand_in(party.player(request.player))
            case _:
                asker.must_be_host()
                self._arrange(request)
        return None

    def _arrange(self, request: protocol.HostSeatingRequest) -> None:
        party = self.party
        match request:
            case protocol.Choose():
                party.choose(request)
            case protocol.AddBot():
                party.add_bot()
            case protocol.SetLevel():
                if request.level not in bots_of(party.game):
                    raise Refused("no_such_level")
                party.player(request.player).level = party.level = request.level
            case protocol.MoveSeat():
                party.move(party.player(request.player), request.seat)
            case protocol.Give():
                self._give(party.player(request.player), party.player(request.to))
            case _:
                assert_never(request)

    def _own(self, asker: Asker, player_id: int) -> Player:
        player = self.party.player(player_id)
        asker.must_speak_for(player)
        return player

    def _person(self, player: Player) -> Player:
        if not player.is_person:
            raise Refused("not_a_person")
        return player

    def _rename(self, player: Player, request: protocol.Rename) -> None:
        name = player.name if request.name is None else clean_name(request.name)
        player.animal = check_animal(request.animal or player.animal)
        player.name = name
        self.party.leave_animals_to_people(self.playing)

    def _remove(self, asker: Asker, player: Player) -> str | None:
        device = player.device
        self.party.remove(player)
        if device == asker.key or device in self.party.devices_with_players():
            return None
        return device

    def _must_be_away(self, player: Player) -> None:
        if self.devices.is_here(self._person(player).device):
            raise Refused("not_away")

    def _stand_in(self, player: Player) -> None:
        self._must_be_away(player)
        if player not in self.playing:
            raise Refused("not_playing")
        player.stand_in = True

    def _give(self, absent: Player, newcomer: Player) -> None:
        self._must_be_away(absent)
        if newcomer in self.playing or not self.devices.is_here(newcomer.device):
            raise Refused("not_watching")
        if self.round is not None and needs_own_screens(self.round.spec):
            holders = [player.device for player in self.playing]
            if absent in self.playing and newcomer.device in holders:
                raise Refused("secrets_on_one_device")
        absent.device = newcomer.device
        absent.wins += newcomer.wins
        absent.stand_in = False
        self.party.remove(newcomer)
