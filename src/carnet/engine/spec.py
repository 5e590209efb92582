"""What a game says about itself, and the checked settings of one match."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final

from carnet.engine.actions import Verb, Verbs
from carnet.engine.cards import CARDS, NAMES, NONE, pack_of
from carnet.engine.errors import InvalidSetup, quoted, suggestion
from carnet.engine.journal import SPECTATOR
from carnet.engine.options import Option, Options
from carnet.engine.rng import fresh_seed

MAX_SEED_BITS: Final = 256
_FRENCH_PACK: Final = frozenset(range(len(NAMES)))


def _full_pack(players: int, options: Options) -> list[int]:
    return pack_of(52)


class GameSpec:
    """The `GAME` of a `rules.py`. docs/adding-a-game.md explains each field."""

    def __init__(
        self,
        id: str,
        rules: Callable[..., Any],
        *,
        verbs: Verbs,
        players: Sequence[int],
        counts: str,
        number: int = 99,
        version: int = 1,
        usual_players: int = 0,
        minutes: int = 5,
        pack: Callable[[int, Options], list[int]] = _full_pack,
        options: Sequence[Option] = (),
        check_options: Callable[[Options], None] | None = None,
        real_time: bool = False,
        secret_hands: bool = False,
        team_size: int = 1,
        skill: bool = False,
        gage: bool = False,
        small_children: Options | None = None,
        small_children_minutes: int = 0,
        check_table: Callable[[int, Options], None] | None = None,
        age: int = 6,
    ) -> None:
        if not players or min(players) < 1 or max(players) > SPECTATOR:
            raise InvalidSetup(f"{id} must be for 1 to {SPECTATOR} players, not {quoted(players)}")
        self.id = id
        self.rules = rules
        self.verbs = verbs
        self.players = sorted(players)
        self.counts = counts
        self.number = number
        self.version = version
        self.usual_players = usual_players or self.players[0]
        self.minutes = minutes
        self.age = age
        self.pack = pack
        self.options = {option.name: option for option in options}
        self.check_options = check_options
        self.check_table = check_table
        self.real_time = real_time
        self.secret_hands = secret_hands
        self.team_size = team_size
        self.skill = skill
        self.gage = gage
        self.small_children: Options = small_children or {}
        self.small_children_minutes = small_children_minutes

    def sizes_for(self, house_rules: Options) -> list[int]:
        """The table sizes that these house rules allow."""
        if self.check_table is None:
            return self.players
        options = _defaults(self) | house_rules
        sizes = []
        for size in self.players:
            try:
                self.check_table(size, options)
            except InvalidSetup:
                continue
            sizes.append(size)
        return sizes

    def option(self, name: object) -> Option:
        if isinstance(name, str) and name in self.options:
            return self.options[name]
        advice = suggestion(name, self.options) if self.options else "it has none"
        raise InvalidSetup(f"{self.id} has no option {quoted(name)}: {advice}")


class Setup:
    """All that decides a match before its first action. Raises `InvalidSetup`."""

    def __init__(
        self,
        spec: GameSpec,
        players: object = None,
        seed: object = None,
        options: object = None,
        dealer: object = None,
        deck: object = None,
        rules_version: int = 0,
    ) -> None:
        self.spec = spec
        self.rules_version = rules_version or spec.version
        self.players = _check_players(spec, players)
        self.seed = _check_seed(seed)
        self.options = _check_options(spec, options, self.players)
        self.stacked = deck is not None
        pack = _check_pack(spec, spec.pack(self.players, self.options))
        # A stacked pack is listed top card first.
        self.pack = _check_deck(deck, pack) if self.stacked else pack
        self.dealer = _check_dealer(0 if dealer is None and self.stacked else dealer, self.players)
        # Whether the table fills `last_said`. It changes nothing in the play.
        self.keeps_last_said = False

    def verbs_in_use(self) -> list[Verb]:
        return [
            verb for verb in self.spec.verbs.all if not verb.option or self.options[verb.option]
        ]


def _defaults(spec: GameSpec) -> Options:
    """A list is copied, since a caller may change the options that it is given."""
    return {
        name: option.default.copy() if type(option.default) is list else option.default
        for name, option in spec.options.items()
    }


def whole_number(value: Any) -> int | None:
    """`value` as an int if it is one, NumPy's included and booleans not."""
    if isinstance(value, bool) or not hasattr(type(value), "__index__"):
        return None
    try:
        return int(value.__index__())
    except TypeError:
        return None


def _check_players(spec: GameSpec, players: object) -> int:
    number = spec.players[0] if players is None else whole_number(players)
    if number is not None and number in spec.players:
        return number
    sizes = [str(size) for size in spec.players]
    if len(sizes) == 1:
        allowed = "1 player" if sizes == ["1"] else f"{sizes[0]} players"
    elif spec.players[-1] - spec.players[0] == len(sizes) - 1:
        allowed = f"{sizes[0]} to {sizes[-1]} players"
    else:
        allowed = f"{', '.join(sizes[:-1])} or {sizes[-1]} players"
    raise InvalidSetup(f"{spec.id} is for {allowed}, not {quoted(players)}")


def _check_seed(seed: object) -> int:
    number = fresh_seed() if seed is None else whole_number(seed)
    if number is None or number.bit_length() > MAX_SEED_BITS:
        raise InvalidSetup(
            f"the seed must be a whole number of at most {MAX_SEED_BITS} bits, not {quoted(seed)}"
        )
    return number


def _check_dealer(dealer: object, players: int) -> int:
    if dealer is None:
        return NONE
    seat = whole_number(dealer)
    if seat is None or not 0 <= seat < players:
        raise InvalidSetup(
            f"the dealer must be a seat from 0 to {players - 1}, not {quoted(dealer)}"
        )
    return seat


def _check_options(spec: GameSpec, given: object, players: int) -> Options:
    options = _defaults(spec)
    if given is None:
        return options
    if not isinstance(given, Mapping):
        raise InvalidSetup(f"options must be a dict of names and values, not {quoted(given)}")
    for name, value in given.items():
        option = spec.option(name)
        options[option.name] = option.check(value, players)
    if spec.check_options is not None:
        spec.check_options(options)
    if spec.check_table is not None:
        spec.check_table(players, options)
    return options


def _check_pack(spec: GameSpec, pack: list[int]) -> list[int]:
    """The table knows a card by its number alone, so a twin would show wherever the other does."""
    if len(_FRENCH_PACK.intersection(pack)) < len(pack):
        for card in pack:
            if card not in _FRENCH_PACK:
                raise InvalidSetup(f"the pack of {spec.id} holds {quoted(card)}, which is no card")
            if pack.count(card) > 1:
                raise InvalidSetup(f"the pack of {spec.id} holds {NAMES[card]} twice")
    return pack


def _check_deck(deck: object, pack: list[int]) -> list[int]:
    if not isinstance(deck, list | tuple):
        raise InvalidSetup(f"the deck must be a list of cards such as '10H', not {quoted(deck)}")
    cards: list[int] = []
    for name in deck:
        if not isinstance(name, str) or name not in CARDS:
            raise InvalidSetup(f"the deck holds {quoted(name)}, which is not a card such as '10H'")
        if CARDS[name] not in pack:
            raise InvalidSetup(f"the deck holds {name}, which is not in this pack of {len(pack)}")
        if CARDS[name] in cards:
            raise InvalidSetup(f"the deck holds {name} twice")
        cards.append(CARDS[name])
    missing = [NAMES[card] for card in pack if card not in cards]
    if missing:
        some = " ".join(missing[:6]) + (" ..." if len(missing) > 6 else "")
        raise InvalidSetup(f"the deck has {len(cards)} of the {len(pack)} cards: it lacks {some}")
    return cards
