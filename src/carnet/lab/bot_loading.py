"""Finds the bots of a simulation: a game's own levels, and users' classes."""

import sys
import traceback
from functools import reduce
from importlib import import_module, invalidate_caches
from pathlib import Path

from carnet.bots.bot import Bot, BotMaker
from carnet.engine.errors import InvalidSetup, quoted, suggestion
from carnet.games import bots_of
from carnet.lab.errors import BotNotFound

# A level, "module:Class", or whatever makes a bot out of an Rng, such as its class.
Entrant = str | BotMaker

_PACKAGE = Path(__file__).parents[1]


def is_level(entrant: object) -> bool:
    return isinstance(entrant, str) and ":" not in entrant


def name_of(entrant: Entrant) -> str:
    if isinstance(entrant, str):
        return entrant
    return str(getattr(getattr(entrant, "func", entrant), "__name__", type(entrant).__name__))


def maker_of(entrant: Entrant, game: str, folder: str) -> BotMaker:
    """`folder` is the working directory, and is searched first for a module."""
    if not isinstance(entrant, str):
        if not callable(entrant):
            raise InvalidSetup(
                f"a bot is a level, 'module:Class' or a class of bots, not {quoted(entrant)}"
            )
        return entrant
    if not is_level(entrant):
        return _imported(entrant, folder)
    levels = bots_of(game)
    if entrant not in levels:
        raise InvalidSetup(f"{game} has no bot {quoted(entrant)}: {suggestion(entrant, levels)}")
    return levels[entrant]


def _imported(entrant: str, folder: str) -> BotMaker:
    module_name, _, name = entrant.rpartition(":")
    module_name = module_name.removesuffix(".py")
    details = {"bot": quoted(entrant), "module": module_name, "name": name, "folder": folder}
    if not all(module_name.split(".")) or not name or {"/", "\\", ":"} & set(module_name):
        raise BotNotFound("bot_spelling", details)
    try:
        module = _import_from(folder, module_name)
    except (Exception, SystemExit) as error:
        absent = error.name if isinstance(error, ModuleNotFoundError) else None
        if f"{module_name}.".startswith(f"{absent}."):
            raise BotNotFound("no_module", details) from None
        raise BotNotFound("broken_module", {**details, "cause": cause_of(error)}) from error
    try:
        maker: object = reduce(getattr, name.split("."), module)
    except AttributeError:
        file = getattr(module, "__file__", None) or module_name
        raise BotNotFound("no_class", {**details, "file": file}) from None
    if not callable(maker) or (isinstance(maker, type) and not issubclass(maker, Bot)):
        raise BotNotFound("not_a_bot", details)
    return maker


def _import_from(folder: str, module_name: str) -> object:
    if module_name in sys.modules:
        return import_module(module_name)
    # The folder comes first for this import only, so that it hides no library later on.
    if folder not in sys.path:
        sys.path.append(folder)
    sys.path.insert(0, folder)
    invalidate_caches()
    try:
        return import_module(module_name)
    finally:
        sys.path.remove(folder)


def cause_of(error: BaseException) -> str:
    """An exception in one line, with the last place in the user's code that it went through."""
    cause = f"{type(error).__name__}: {error}".removesuffix(": ")[:300]
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        path = Path(frame.filename)
        # Compiled modules name their source from the project's root.
        ours = path.is_relative_to(_PACKAGE) or path.is_relative_to("src/carnet")
        if not ours and "importlib" not in frame.filename:
            return f"{cause} ({path.name}:{frame.lineno})"
    return cause
