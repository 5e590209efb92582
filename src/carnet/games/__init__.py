"""Finds the games. Each folder here is one, so no list needs keeping."""

import pkgutil
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

from carnet.bots.bot import Bot, BotMaker
from carnet.bots.random_bot import RandomBot
from carnet.engine.errors import InvalidSetup, quoted, suggestion
from carnet.engine.rng import Rng
from carnet.engine.spec import GameSpec

_packages: dict[str, str] = {}
_added_bots: dict[str, dict[str, BotMaker]] = {}


def _known() -> dict[str, str]:
    """The package of each game, by id."""
    if not _packages:
        # A bundle has no rules.py on disk, and pkgutil misses a folder with no __init__.py.
        found = {module.name for module in pkgutil.iter_modules(__path__) if module.ispkg}
        found |= {path.parent.name for path in Path(__file__).parent.glob("*/rules.py")}
        _packages.update({game: f"{__name__}.{game}" for game in sorted(found)})
    return _packages


def add_game(package: str) -> None:
    """Make known a game that lives outside carnet, in a package laid out like those here."""
    if not isinstance(package, str) or not all(part.isidentifier() for part in package.split(".")):
        raise InvalidSetup(f"a game is added by the name of its package, not {quoted(package)}")
    try:
        spec = getattr(import_module(f"{package}.rules"), "GAME", None)
    except ImportError as error:
        raise InvalidSetup(f"{package}.rules cannot be imported: {error}") from error
    if not isinstance(spec, GameSpec):
        raise InvalidSetup(f"{package}.rules must define GAME, a GameSpec")
    if _known().setdefault(spec.id, package) != package:
        raise InvalidSetup(f"there is already a game called {spec.id!r}")


def find_game(game: object) -> GameSpec:
    if not isinstance(game, str) or game not in _known():
        raise InvalidSetup(f"there is no game {quoted(game)}: {suggestion(game, _known())}")
    spec: GameSpec = import_module(f"{_known()[game]}.rules").GAME
    return spec


def all_games() -> list[GameSpec]:
    """In the order of the booklet."""
    return sorted([find_game(game) for game in _known()], key=lambda spec: (spec.number, spec.id))


def package_of(game: str) -> str:
    """What to give `add_game` for another process to know the game too."""
    return _known()[find_game(game).id]


def folder_of(game: str) -> Path:
    """Where a game keeps its catalogues, layout and pictures."""
    return Path(import_module(package_of(game)).__path__[0])


def module_of(game: str, name: str) -> ModuleType | None:
    """One of a game's optional modules, such as `bot` or `picture`."""
    module = f"{package_of(game)}.{name}"
    return import_module(module) if find_spec(module) else None


def has_layout(game: str) -> bool:
    """Whether a browser can draw the game."""
    return (folder_of(game) / "layout.js").is_file()


def add_bot(game: str, level: str, maker: BotMaker) -> None:
    """From now on, the tables of this process know one more level."""
    _added_bots.setdefault(game, {})[level] = maker


def bots_of(game: str) -> dict[str, BotMaker]:
    """A game's bots by level: `random`, the `BOTS` of its bot.py, and any that were added."""
    module = module_of(game, "bot")
    return {"random": RandomBot, **(module.BOTS if module else {}), **_added_bots.get(game, {})}


def make_bot(game: str, level: str | BotMaker, seed: int, seat: int) -> Bot:
    """A bot, by level or class, with random numbers separate from the shuffle's."""
    rng = Rng(seed, stream=seat + 1)
    if callable(level):
        return level(rng)
    bots = bots_of(game)
    if not isinstance(level, str) or level not in bots:
        raise InvalidSetup(f"{game} has no bot {quoted(level)}: {suggestion(level, bots)}")
    return bots[level](rng)
