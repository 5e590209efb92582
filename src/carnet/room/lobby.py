"""Who is at the table, where they will sit, and what they will play next."""

from dataclasses import dataclass
from typing import assert_never

from msgspec import Struct

from carnet.engine.errors import InvalidSetup
from carnet.engine.spec import GameSpec, Setup
from carnet.games import all_games, bots_of, find_game
from carnet.room import protocol
from carnet.room.devices import Devices
from carnet.room.players import ANIMALS, USUAL_LEVEL, Player, check_animal, clean_name
from carnet.room.protocol import Refused

MAX_PEOPLE = 40


class Lobby(Struct):
    game: str
    # The table grows past this size to seat every person, as far as the game allows.
    wanted_size: int
    options: dict[str, bool | int | str | list[int]] = {}
    minutes: int = 0
    gages: bool = True
    # In the order of the next match. Those past its size are people, who will watch.
    players: list[Player] = []
    last_id: int = 0
    # The last level that a bot was given. New bots play at it.
    level: str = USUAL_LEVEL

    @classmethod
    def empty(cls) -> "Lobby":
        spec = all_games()[0]
        lobby = cls(spec.id, spec.usual_players)
        lobby.fit()
        return lobby

    @property
    def spec(self) -> GameSpec:
        return find_game(self.game)

    @property
    def size(self) -> int:
        needed = max(self.wanted_size, len(self.people()))
        sizes = self.spec.players
        return next((size for size in sizes if size >= needed), sizes[-1])

    def people(self) -> list[Player]:
        return [player for player in self.players if player.is_person]

    def seated(self) -> list[Player]:
        return self.players[: self.size]

    def devices_with_players(self) -> set[str]:
        return {player.device for player in self.players if player.device is not None}

    def player(self, player_id: int) -> Player:
        for player in self.players:
            if player.id == player_id:
                return player
        raise Refused("no_such_player")

    def problem(self) -> Refused | None:
        """Why the next match cannot start."""
        holders = [player.device for player in self.seated() if player.is_person]
        if not holders:
            return Refused("nobody_seated")
        if needs_own_screens(self.spec) and len(set(holders)) < len(holders):
            return Refused("secrets_on_one_device")
        if any(isinstance(each, list) and len(each) != self.size for each in self.options.values()):
            return Refused("bad_setup", why="a house rule needs one value for each seat")
        return None

    def choose(self, choice: protocol.Choose) -> None:
        try:
            spec = find_game(choice.game)
            size = spec.usual_players if choice.size is None else choice.size
            Setup(spec, size, 0, choice.options)
        except InvalidSetup as error:
            raise Refused("bad_setup", why=str(error)) from None
        self.game = spec.id
        self.wanted_size = size
        self.options = dict(choice.options)
        self.minutes = choice.minutes
        self.gages = choice.gages
        self.fit()

    def sit(self, device: str, animal: str | None, name: str, playing: list[Player]) -> None:
        if len(self.people()) >= MAX_PEOPLE:
            raise Refused("table_full")
        name = clean_name(name)
        taken = self.people() + playing
        animal = _free_animal(taken) if animal is None else check_animal(animal)
        self.last_id += 1
        self.players.append(Player(self.last_id, animal, name, device))
        self.fit()
        self.leave_animals_to_people(playing)

    def leave_animals_to_people(self, playing: list[Player]) -> None:
        """A bot gives up an animal that a person has picked, unless it is playing."""
        picked = {person.animal for person in self.people()}
        for player in self.players:
            if not player.is_person and player.animal in picked and player not in playing:
                player.animal = _free_animal(self.players + playing)

    def new_bot(self, beside: list[Player]) -> Player:
        self.last_id += 1
        return Player(self.last_id, _free_animal(beside), level=self.level)

    def add_bot(self) -> None:
        larger = [size for size in self.spec.players if size > self.size]
        if not larger:
            raise Refused("too_many_players", count=self.size)
        self.wanted_size = larger[0]
        self.fit()

    def remove(self, player: Player) -> None:
        if player.is_person:
            player.become_bot(self.level)
        else:
            smaller = [size for size in self.spec.players if len(self.people()) <= size < self.size]
            if not smaller:
                raise Refused("too_few_players", count=self.size)
            self.wanted_size = smaller[-1]
            self.players.remove(player)
        self.fit()

    def move(self, player: Player, seat: int) -> None:
        if seat >= len(self.players):
            raise Refused("no_such_seat")
        origin = self.players.index(player)
        self.players[origin], self.players[seat] = self.players[seat], player

    def seat_watchers(self, present: set[str]) -> None:
        """Give the seats that stand-ins hold to people who are waiting for one."""
        absent = [player for player in self.seated() if player.stand_in]
        waiting = [player for player in self.players[self.size :] if player.device in present]
        for player, watcher in zip(absent, waiting, strict=False):
            self.move(watcher, self.players.index(player))

    def fit(self) -> None:
        """Add or drop bots until every seat is filled and no bot keeps a person out."""
        size = self.size
        players = self.players
        while len(players) > size and len(players) > len(self.people()):
            bots = [place for place, player in enumerate(players) if not player.is_person]
            if bots[-1] >= size:
                del players[bots[-1]]
            else:
                # The first in line takes a bot's seat, so that nobody else changes team.
                players[bots[0]] = players.pop(size)
        while len(players) < size:
            players.append(self.new_bot(players))


@dataclass(frozen=True)
class Sender:
    key: str
    is_host: bool

    def must_be_host(self) -> None:
        if not self.is_host:
            raise Refused("host_only")

    def must_speak_for(self, player: Player) -> None:
        if player.device != self.key:
            self.must_be_host()


@dataclass
class LobbyRequests:
    """Carries out the requests that change the lobby, and checks who may make them."""

    lobby: Lobby
    devices: Devices
    # The seats and the game of the match in progress, if there is one.
    playing: list[Player]
    spec: GameSpec | None

    def handle(self, sender: Sender, request: protocol.LobbyRequest) -> str | None:
        """Returns the key of a device that must now leave the table."""
        lobby = self.lobby
        match request:
            case protocol.Sit():
                lobby.sit(sender.key, request.animal, request.name or "", self.playing)
            case protocol.Rename():
                self._rename(self._own(sender, request.player), request)
            case protocol.SetHelps():
                self._person(self._own(sender, request.player)).helps = request.helps
            case protocol.Remove():
                return self._remove(sender, self._own(sender, request.player))
            case protocol.Leave():
                for person in lobby.people():
                    if person.device == sender.key:
                        lobby.remove(person)
                return sender.key
            case protocol.StandIn():
                self._stand_in(lobby.player(request.player))
            case _:
                sender.must_be_host()
                self._arrange(request)
        return None

    def _arrange(self, request: protocol.HostLobbyRequest) -> None:
        lobby = self.lobby
        match request:
            case protocol.Choose():
                lobby.choose(request)
            case protocol.AddBot():
                lobby.add_bot()
            case protocol.SetLevel():
                if request.level not in bots_of(lobby.game):
                    raise Refused("no_such_level")
                lobby.player(request.player).level = lobby.level = request.level
            case protocol.MoveSeat():
                lobby.move(lobby.player(request.player), request.seat)
            case protocol.Give():
                self._give(lobby.player(request.player), lobby.player(request.to))
            case _:
                assert_never(request)

    def _own(self, sender: Sender, player_id: int) -> Player:
        player = self.lobby.player(player_id)
        sender.must_speak_for(player)
        return player

    def _person(self, player: Player) -> Player:
        if not player.is_person:
            raise Refused("not_a_person")
        return player

    def _rename(self, player: Player, request: protocol.Rename) -> None:
        name = player.name if request.name is None else clean_name(request.name)
        player.animal = check_animal(request.animal or player.animal)
        player.name = name
        self.lobby.leave_animals_to_people(self.playing)

    def _remove(self, sender: Sender, player: Player) -> str | None:
        device = player.device
        self.lobby.remove(player)
        if device == sender.key or device in self.lobby.devices_with_players():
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
        if self.spec is not None and needs_own_screens(self.spec):
            holders = [player.device for player in self.playing]
            if absent in self.playing and newcomer.device in holders:
                raise Refused("secrets_on_one_device")
        absent.device = newcomer.device
        absent.wins += newcomer.wins
        absent.stand_in = False
        self.lobby.remove(newcomer)


def needs_own_screens(spec: GameSpec) -> bool:
    """Players can pass one device round between turns, but not when all play at once."""
    return spec.real_time and spec.secret_hands


def _free_animal(players: list[Player]) -> str:
    taken = [player.animal for player in players]
    return min(ANIMALS, key=taken.count)
