"""The eight card games of a French children's booklet. docs/library.md is the guide."""

from collections.abc import Mapping, Sequence

from carnet.bots.bot import Bot, Move
from carnet.engine import record as _record
from carnet.engine.errors import CarnetError, IllegalAction, InvalidRecord, InvalidSetup
from carnet.engine.match import Match
from carnet.engine.outcome import Outcome
from carnet.engine.referee import Referee as _Referee
from carnet.engine.spec import Setup as _Setup
from carnet.engine.view import View
from carnet.games import add_game
from carnet.games import find_game as _find_game

__all__ = [
    "Bot",
    "CarnetError",
    "IllegalAction",
    "InvalidRecord",
    "InvalidSetup",
    "Match",
    "Move",
    "Outcome",
    "View",
    "add_game",
    "loads",
    "new",
]


def new(
    game: str,
    players: int | None = None,
    *,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    dealer: int | None = None,
    deck: Sequence[str] | None = None,
) -> Match:
    """Deal a match. Raises `InvalidSetup`.

    `players` defaults to the game's fewest, and `dealer` is drawn by lot. `deck` is the game's
    whole pack, top first, dealt unshuffled by seat 0 unless `dealer` says otherwise.
    """
    return Match(_Referee(_Setup(_find_game(game), players, seed, options, dealer, deck)))


def loads(record: str | bytes) -> Match:
    """The match that `Match.dumps` saved. Raises `InvalidRecord`."""
    return Match(_record.read(record, _find_game))
