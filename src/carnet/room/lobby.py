"""Who is at the table, where they will sit, and what they will play next."""

from msgspec import Struct

from carnet.engine.errors import InvalidSetup
from carnet.engine.spec import GameSpec, Setup
from carnet.games import all_games, find_game
from carnet.room import protocol
from carnet.room.names import clean_name
from carnet.room.players import ANIMALS, USUAL_LEVEL, Player
from carnet.room.protocol import HouseRules, Refused

MAX_PEOPLE = 40


class Preset(Struct):
    """The settings for small children, as far as they still lie over the family's own."""

    options: HouseRules
    minutes: int | None

    @classmethod
    def of(cls, spec: GameSpec) -> "Preset":
        return cls(dict(spec.small_children), spec.small_children_minutes or None)


class Lobby(Struct):
    game: str
    # The table grows past this size to seat every person, as far as the game allows.
    wanted_size: int
    # The family's own settings. `house_rules` and `timer_minutes` give those in force.
    options: HouseRules = {}
    minutes: int = 0
    gages: bool = True
    # In the order of the next match. Those past its size are people, who will watch.
    players: list[Player] = []
    last_id: int = 0
    # The last level that a bot was given. New bots play at it.
    level: str = USUAL_LEVEL
    preset: Preset | None = None
    # After someone has left, the smallest table that parts no partners. The host can override it.
    size_for_teams: int = 0
    faces: bool = True

    @classmethod
    def empty(cls) -> "Lobby":
        spec = all_games()[0]
        lobby = cls(spec.id, spec.usual_players)
        lobby._fill_seats()
        return lobby

    @property
    def spec(self) -> GameSpec:
        return find_game(self.game)

    @property
    def sizes(self) -> list[int]:
        return self.spec.sizes_for(self.house_rules)

    @property
    def size(self) -> int:
        needed = max(self.wanted_size, self.size_for_teams, len(self.people()))
        sizes = self.sizes
        return next((size for size in sizes if size >= needed), sizes[-1])

    @property
    def house_rules(self) -> HouseRules:
        return self.options | self.preset.options if self.preset else self.options

    @property
    def timer_minutes(self) -> int:
        return (self.preset.minutes if self.preset else None) or self.minutes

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
        try:
            Setup(self.spec, self.size, 0, self.house_rules)
        except InvalidSetup as error:
            # A house rule that is set seat by seat may no longer fit the table.
            return Refused("bad_setup", why=str(error))
        return None

    def choose(self, choice: protocol.Choose) -> None:
        try:
            spec = find_game(choice.game)
        except InvalidSetup as error:
            raise Refused("bad_setup", why=str(error)) from None
        size = spec.usual_players if choice.size is None else choice.size
        self._set_up(spec, size, choice.options, Preset.of(spec) if choice.small_children else None)
        self.minutes, self.gages = choice.minutes, choice.gages

    def change(self, change: protocol.Change) -> None:
        """A setting that is changed becomes the family's own, and the preset no longer hides it."""
        preset = self.preset
        if change.small_children is not None:
            preset = Preset.of(self.spec) if change.small_children else None
        if preset is not None:
            kept = {name: v for name, v in preset.options.items() if name not in change.options}
            preset = Preset(kept, preset.minutes if change.minutes is None else None)
        options = {name: v for name, v in (self.options | change.options).items() if v is not None}
        self._set_up(self.spec, change.size, options, preset)
        self.minutes = self.minutes if change.minutes is None else change.minutes
        self.gages = self.gages if change.gages is None else change.gages
        self.faces = self.faces if change.faces is None else change.faces

    def sit(self, device: str, animal: str | None, name: str, shown: list[Player]) -> Player:
        """`shown` are the seats of the match on screen. A taken animal becomes a free one."""
        if len(self.people()) >= MAX_PEOPLE:
            raise Refused("table_full")
        most = max(spec.players[-1] for spec in all_games())
        if sum(player.device == device for player in self.players) >= most:
            raise Refused("device_full", count=most)
        name = clean_name(name)
        taken = self.people() + shown
        if animal is None or not _may_take(animal, taken):
            animal = _free_animal(taken)
        before = self.size
        self.last_id += 1
        person = Player(self.last_id, animal, name, device)
        self.players.append(person)
        self._resize(before)
        self._leave_animals_to_people(shown)
        return person

    def rename(self, player: Player, request: protocol.Rename, shown: list[Player]) -> None:
        name = player.name if request.name is None else clean_name(request.name)
        animal = request.animal or player.animal
        rivals = (self.people() if player.is_person else self.players) + shown
        if animal != player.animal and not _may_take(animal, rivals):
            raise Refused("animal_taken")
        player.name, player.animal = name, animal
        self._leave_animals_to_people(shown)

    def new_bot(self, beside: list[Player]) -> Player:
        self.last_id += 1
        return Player(self.last_id, _free_animal(beside), level=self.level)

    def add_bot(self) -> None:
        before = self.size
        larger = [size for size in self.sizes if size > before]
        if not larger:
            raise Refused("too_many_players", count=before)
        self.wanted_size = larger[0]
        self._resize(before)

    def remove_bot(self, bot: Player) -> None:
        before = self.size
        smaller = [size for size in self.sizes if len(self.people()) <= size < before]
        if not smaller:
            raise Refused("too_few_players", count=before)
        self.wanted_size, self.size_for_teams = smaller[-1], 0
        if not self._keep_teams(before):
            self.players.remove(bot)
        self._fill_seats()

    def remove_person(self, person: Player) -> None:
        before = self.size
        self.players[self.players.index(person)] = self.new_bot(self.players)
        if self.spec.team_size > 1:
            self.size_for_teams = sum(
                len(team) for team in self._teams(before) if _has_person(team)
            )
        self._resize(before)

    def move(self, player: Player, seat: int) -> None:
        if seat >= len(self.players):
            raise Refused("no_such_seat")
        origin = self.players.index(player)
        self.players[origin], self.players[seat] = self.players[seat], player

    def rotated(self, played: list[Player], present: set[str]) -> list[Player]:
        """The order of the players once the match of `played` is over.

        Those who watched it take the seats of stand-ins, then of those who have played longest.
        Where there are teams, only a stand-in gives way.
        """
        order, size = list(self.players), self.size
        waiting = [p for p in order[size:] if p.device in present and p not in played]
        leaving = [p for p in order[:size] if p.stand_in or (p.is_person and p in played)]
        leaving = [p for p in reversed(leaving) if p.stand_in or self.spec.team_size == 1]
        leaving.sort(key=lambda p: (not p.stand_in, p.device in present, -p.matches_in_a_row))
        for player, watcher in zip(leaving, waiting, strict=False):
            order.remove(watcher)
            order[order.index(player)] = watcher
            order.append(player)
        return order

    def _set_up(
        self, spec: GameSpec, size: int | None, options: HouseRules, preset: Preset | None
    ) -> None:
        wanted = self.wanted_size if size is None else size
        try:
            Setup(spec, wanted, 0, options)
            if preset is not None:
                Setup(spec, wanted, 0, options | preset.options)
        except InvalidSetup as error:
            raise Refused("bad_setup", why=str(error)) from None
        before = self.size if spec.id == self.game else None
        if size is not None:
            self.size_for_teams = 0
        self.game, self.wanted_size, self.options, self.preset = spec.id, wanted, options, preset
        self._resize(before or self.size)

    def _resize(self, before: int) -> None:
        self._keep_teams(before)
        self._fill_seats()

    def _teams(self, size: int) -> list[list[Player]]:
        count = size // self.spec.team_size
        return [self.players[team:size:count] for team in range(count)]

    def _keep_teams(self, before: int) -> bool:
        """Add or drop whole teams of bots, so that partners stay partners. False if it cannot."""
        team_size = self.spec.team_size
        if team_size == 1 or self.size == before:
            return self.size == before
        teams, wanted = self._teams(before), self.size // team_size
        for team in teams[::-1]:
            if len(teams) > wanted and not _has_person(team):
                teams.remove(team)
        if len(teams) > wanted:
            return False
        bots: list[Player] = []
        while len(teams) < wanted:
            for _ in range(team_size):
                bots.append(self.new_bot(self.players + bots))
            teams.append(bots[-team_size:])
        self.players[:before] = [team[place] for place in range(team_size) for team in teams]
        return True

    def _fill_seats(self) -> None:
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

    def _leave_animals_to_people(self, shown: list[Player]) -> None:
        """A bot gives up an animal that a person has picked, unless it is on screen with it."""
        picked = {person.animal for person in self.people()}
        for player in self.players:
            if not player.is_person and player.animal in picked and player not in shown:
                player.animal = _free_animal(self.players + shown)


def needs_own_screens(spec: GameSpec) -> bool:
    """Players can pass one device round between turns, but not when all play at once."""
    return spec.real_time and spec.secret_hands


def _has_person(team: list[Player]) -> bool:
    return any(player.is_person for player in team)


def _may_take(animal: str, others: list[Player]) -> bool:
    """Two players share an animal only when none is free."""
    if animal not in ANIMALS:
        raise Refused("no_such_animal")
    taken = {player.animal for player in others}
    return animal not in taken or taken.issuperset(ANIMALS)


def _free_animal(players: list[Player]) -> str:
    taken = [player.animal for player in dict.fromkeys(players)]
    return min(ANIMALS, key=taken.count)
