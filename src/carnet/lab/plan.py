"""What a simulation will play, as plain data that can be sent to any worker."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from carnet.engine.errors import InvalidSetup, quoted
from carnet.engine.options import Options
from carnet.engine.rng import fresh_seed
from carnet.engine.spec import GameSpec, Setup, whole_number
from carnet.games import find_game, package_of
from carnet.lab.bot_loading import Entrant, maker_of, name_of

MOST_GAMES = 10**12
# Short enough to copy from a screen.
_FRESH_SEEDS = 10**6


@dataclass(frozen=True)
class Plan:
    game: str
    package: str
    players: int
    # One for each seat, or each team.
    entrants: tuple[Entrant, ...]
    # Every game is played once under each of these house rules.
    variants: tuple[Options, ...]
    # The option in which the variants differ.
    compared: str | None
    seed: int
    numbers: range
    folder: str
    # In a tournament, so many games in a row have the same cards.
    games_a_deal: int = 1

    @property
    def spec(self) -> GameSpec:
        return find_game(self.game)

    @property
    def names(self) -> list[str]:
        return [name_of(entrant) for entrant in self.entrants]

    def first_seed(self) -> int:
        """Game N is dealt from this plus N. Hashing keeps seeds 1 and 2 from sharing games."""
        # 48 bits make at most 15 digits, all that a spreadsheet keeps.
        return int.from_bytes(hashlib.sha256(str(self.seed).encode()).digest()[:6], "big")


def entrant_at(seat: int, number: int, entrants: int) -> int:
    """Everyone moves one seat to the left after each game. Partners are `entrants` seats apart."""
    return (seat - number) % entrants


def make_plan(
    game: str,
    games: int,
    players: int | None,
    bots: Entrant | Sequence[Entrant],
    options: Mapping[str, object] | None,
    seed: int | None,
    start: int,
    compared: tuple[str, Sequence[object]] | None = None,
) -> Plan:
    """Check everything before any game is played. Raises `InvalidSetup`."""
    spec = find_game(game)
    # The options are checked apart, since a compared value may lift a clash between the others.
    setup = Setup(spec, players, fresh_seed() % _FRESH_SEEDS if seed is None else seed)
    first = checked_count("start", start, 0)
    folder = str(Path.cwd())
    return Plan(
        game=spec.id,
        package=package_of(spec.id),
        players=setup.players,
        entrants=_entrants(spec, setup.players, bots, folder),
        variants=_variants(spec, setup.players, options, compared),
        compared=compared[0] if compared else None,
        seed=setup.seed,
        numbers=range(first, first + checked_count("games", games, 1)),
        folder=folder,
    )


def checked_count(name: str, value: object, least: int, most: int = MOST_GAMES) -> int:
    number = whole_number(value)
    if number is None or not least <= number <= most:
        raise InvalidSetup(
            f"{name} must be a whole number from {least} to {most:,}, not {quoted(value)}"
        )
    return number


def _entrants(
    spec: GameSpec, players: int, bots: Entrant | Sequence[Entrant], folder: str
) -> tuple[Entrant, ...]:
    given: list[Entrant]
    if isinstance(bots, str):
        given = [name.strip() for name in bots.split(",")]
    else:
        given = list(bots) if isinstance(bots, Sequence) else [bots]
    places = players // spec.team_size
    if not 1 <= len(given) <= places:
        each = "team" if spec.team_size > 1 else "seat"
        raise InvalidSetup(f"give 1 to {places} bots, one for each {each}, not {len(given)}")
    for entrant in given:
        maker_of(entrant, spec.id, folder)
    return tuple(given + given[-1:] * (places - len(given)))


def _variants(
    spec: GameSpec,
    players: int,
    options: Mapping[str, object] | None,
    compared: tuple[str, Sequence[object]] | None,
) -> tuple[Options, ...]:
    if compared is None or not isinstance(options, Mapping | None):
        return (Setup(spec, players, 0, options).options,)
    name, values = spec.option(compared[0]).name, compared[1]
    if options and name in options:
        raise InvalidSetup(f"option {name} is being compared, so it cannot also be set")
    if isinstance(values, str) or not isinstance(values, Sequence) or len(values) < 2:
        raise InvalidSetup(f"compare a list of two values or more, not {quoted(values)}")
    variants = [Setup(spec, players, 0, {**(options or {}), name: v}).options for v in values]
    if any(variants.count(variant) > 1 for variant in variants):
        raise InvalidSetup(f"the values to compare must differ, not {quoted(values)}")
    return tuple(variants)
