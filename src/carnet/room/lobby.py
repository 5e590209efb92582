"""Who is at the table, where they will sit, and what they will play next."""

from msgspec import Struct

from carnet.engine.errors import InvalidSetup
from carnet.engine.options import Options
from carnet.engine.spec import GameSpec, Setup
from carnet.games import all_games, find_game
from carnet.room.players import ANIMALS, USUAL_LEVEL, Player, check_animal, clean_name
from carnet.room.protocol import Choose, Refused

MAX_PEOPLE = 40


class Party(Struct):
    game: str
    # The table grows past this size to seat every person, as far as the game allows.
    wanted_size: int
    options: Options = {}
    minutes: int = 0
    gages: bool = True
    # In the order of the next game. Those past its size are people, who will watch.
    players: list[Player] = []
    last_id: int = 0
    # The last level that a bot was given. New bots play at it.
    level: str = USUAL_LEVEL

    @classmethod
    def empty(cls) -> "Party":
        spec = all_games()[0]
        party = cls(spec.id, spec.usual_players)
        party.fit()
        return party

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
        """Why the next game cannot start."""
        holders = [player.device for player in self.seated() if player.is_person]
        if not holders:
            return Refused("nobody_seated")
        if needs_own_screens(self.spec) and len(set(holders)) < len(holders):
            return Refused("secrets_on_one_device")
        return None

    def choose(self, choice: Choose) -> None:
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
        """A bot gives up an animal that a person has picked, unless it is in mid-game."""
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
        """No stand-in keeps a seat from someone who is waiting for one."""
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


def needs_own_screens(spec: GameSpec) -> bool:
    """A curtain can be passed round between turns, but not in a race."""
    return spec.real_time and spec.secret_hands


def _free_animal(players: list[Player]) -> str:
    taken = [player.animal for player in players]
    return min(ANIMALS, key=taken.count)
