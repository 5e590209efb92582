"""Carries out the requests that change the lobby, and checks who may make them."""

from dataclasses import dataclass
from typing import assert_never

import msgspec

from carnet.games import bots_of
from carnet.room import protocol
from carnet.room.devices import Devices
from carnet.room.frames import SeatOffer
from carnet.room.live_match import LiveMatch
from carnet.room.lobby import Lobby, needs_own_screens
from carnet.room.players import Player
from carnet.room.protocol import Helps, Refused


@dataclass(frozen=True)
class Sender:
    key: str
    is_host: bool

    def must_be_host(self) -> None:
        if not self.is_host:
            raise Refused("host_only")


@dataclass
class LobbyRequests:
    lobby: Lobby
    devices: Devices
    # The match on screen, finished or not.
    match: LiveMatch | None

    @property
    def shown(self) -> list[Player]:
        return [] if self.match is None else self.match.seats

    @property
    def playing(self) -> list[Player]:
        return [] if self.match is None or self.match.over else self.match.seats

    def handle(self, sender: Sender, request: protocol.LobbyRequest) -> str | None:
        """Returns the key of a device that must now leave the table."""
        lobby = self.lobby
        match request:
            case protocol.Sit():
                lobby.sit(sender.key, request.animal, request.name or "", self.shown)
            case protocol.Rename():
                lobby.rename(self._own(sender, request.player), request, self.shown)
            case protocol.SetHelps():
                _person(self._own(sender, request.player)).helps = request.helps
            case protocol.ChangeHelps():
                person = _person(self._own(sender, request.player))
                changed = msgspec.structs.asdict(person.helps) | msgspec.to_builtins(request.helps)
                person.helps = Helps(**changed)
            case protocol.Remove():
                return self._remove(sender, self._own(sender, request.player))
            case protocol.Leave():
                for person in lobby.people():
                    if person.device == sender.key:
                        self.remove_person(person)
                return sender.key
            case protocol.StepOut():
                for player in lobby.players:
                    player.stand_in |= player.device == sender.key
            case protocol.StandIn():
                self._must_be_playing(self._absent(request.player)).stand_in = True
            case _:
                sender.must_be_host()
                self._arrange(request)
        return None

    def _arrange(self, request: protocol.HostLobbyRequest) -> None:
        lobby = self.lobby
        match request:
            case protocol.Choose():
                lobby.choose(request)
            case protocol.Change():
                lobby.change(request)
            case protocol.AddBot():
                lobby.add_bot()
            case protocol.SetLevel():
                if request.level not in bots_of(lobby.game):
                    raise Refused("no_such_level")
                lobby.player(request.player).level = lobby.level = request.level
            case protocol.MoveSeat():
                lobby.move(lobby.player(request.player), request.seat)
            case protocol.Give():
                self._give(self._absent(request.player), lobby.player(request.to), request)
            case _:
                assert_never(request)

    def _own(self, sender: Sender, player_id: int) -> Player:
        player = self.lobby.player(player_id)
        if player.device != sender.key:
            sender.must_be_host()
        return player

    def _absent(self, player_id: int) -> Player:
        person = _person(self.lobby.player(player_id))
        if self.devices.is_here(person.device):
            raise Refused("not_away")
        return person

    def _must_be_playing(self, player: Player) -> Player:
        if player not in self.playing:
            raise Refused("not_playing")
        return player

    def _remove(self, sender: Sender, player: Player) -> str | None:
        device = player.device
        if device is None:
            self.lobby.remove_bot(player)
            return None
        self.remove_person(player)
        stays = device == sender.key or device in self.lobby.devices_with_players()
        return None if stays else device

    def remove_person(self, person: Player) -> None:
        """The match on screen keeps their name and face. If it is not over, a bot plays on."""
        self.lobby.remove_person(person)
        person.left = True
        if person in self.playing:
            person.device, person.level = None, self.lobby.level
            person.helps, person.stand_in = Helps(), False

    def seat_offers(self) -> list[SeatOffer]:
        people = self.lobby.people()
        offers = [
            SeatOffer(
                absent.id,
                [each.id for each in people if self._why_not_give(absent, each) is None],
                absent in self.playing,
            )
            for absent in people
            if not self.devices.is_here(absent.device)
        ]
        return [offer for offer in offers if offer.to]

    def _why_not_give(self, absent: Player, newcomer: Player) -> str | None:
        if newcomer in self.playing or not self.devices.is_here(newcomer.device):
            return "not_watching"
        match = self.match
        in_play = match is not None and absent in [*self.playing, *match.lenders.values()]
        is_rival = newcomer.device in [player.device for player in self.playing]
        if match and match.spec.secret_hands and in_play and is_rival:
            return "secrets_on_one_device" if needs_own_screens(match.spec) else "holds_a_rival"
        return None

    def _give(self, absent: Player, newcomer: Player, request: protocol.Give) -> None:
        refusal = self._why_not_give(absent, newcomer)
        if refusal is not None:
            raise Refused(refusal)
        if request.same_person:
            absent.earlier_devices.append(str(absent.device))
            absent.device, absent.stand_in = newcomer.device, False
            absent.wins += newcomer.wins
            self.remove_person(newcomer)
        else:
            self._must_be_playing(absent).stand_in = True
            assert self.match is not None
            self.match.lend_seat(absent, newcomer)


def _person(player: Player) -> Player:
    if not player.is_person:
        raise Refused("not_a_person")
    return player
