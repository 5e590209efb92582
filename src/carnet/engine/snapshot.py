"""All that a game holds at one moment, so that it can be put back whatever its log's length."""

from typing import Any, Final

from carnet.engine.game import Game

_UNCHANGING: Final = frozenset([int, bool, float, str, bytes, type(None)])


class Snapshot:
    """It knows plain data and the package's own objects. `whole` is False if it met another."""

    def __init__(self, game: Game) -> None:
        self.whole = True
        # The journal only grows, so its length is enough.
        self._journal = game.table.journal
        self._told = len(self._journal)
        self._contents: list[tuple[Any, Any]] = []
        self._attributes: list[tuple[object, str, object]] = []
        self._seen = {id(game.setup), id(self._journal)}
        self._keep(game)

    def restore(self) -> None:
        del self._journal[self._told :]
        for container, contents in self._contents:
            container.clear()
            if isinstance(container, list):
                container.extend(contents)
            else:
                container.update(contents)
        for owner, name, value in self._attributes:
            setattr(owner, name, value)

    def _keep(self, thing: Any) -> None:
        kind = type(thing)
        if kind in _UNCHANGING or id(thing) in self._seen:
            return
        self._seen.add(id(thing))
        if kind in (list, set, dict):
            self._contents.append((thing, thing.copy()))
        elif kind is not tuple:
            self._keep_attributes(thing)
            return
        for item in [*thing, *thing.values()] if kind is dict else thing:
            if type(item) not in _UNCHANGING:
                self._keep(item)

    def _keep_attributes(self, owner: Any) -> None:
        ours = isinstance(owner, Game) or type(owner).__module__.startswith("carnet.")
        if not ours or hasattr(owner, "__slots__"):
            self.whole = False
            return
        if hasattr(owner, "__dict__"):
            self._keep(owner.__dict__)
        # A compiled class keeps its attributes outside any dict, and lists them here.
        for name in getattr(owner, "__mypyc_attrs__", ()):
            if name != "__dict__" and hasattr(owner, name):
                self._attributes.append((owner, name, getattr(owner, name)))
                self._keep(getattr(owner, name))
