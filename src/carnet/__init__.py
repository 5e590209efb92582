"""The eight card games of a French children's booklet. docs/library.md is the guide."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from carnet.bots.bot import Bot, Move
from carnet.bots.bot_match import play_out as _play_out
from carnet.engine import record as _record
from carnet.engine.errors import CarnetError, IllegalAction, InvalidRecord, InvalidSetup
from carnet.engine.errors import quoted as _quoted
from carnet.engine.match import Match
from carnet.engine.outcome import Outcome
from carnet.engine.raw_match import RawMatch as _RawMatch
from carnet.engine.rng import Rng
from carnet.engine.spec import Setup as _Setup
from carnet.engine.view import View
from carnet.games import add_game
from carnet.games import find_game as _find_game
from carnet.games import make_bot as _make_bot

if TYPE_CHECKING:
    from carnet import rl as rl
    from carnet.lab import BotError, Interrupted, compare, simulate

__all__ = [
    "COMPILED",
    "Bot",
    "BotError",
    "CarnetError",
    "IllegalAction",
    "Interrupted",
    "InvalidRecord",
    "InvalidSetup",
    "Match",
    "Move",
    "Outcome",
    "Rng",
    "View",
    "add_game",
    "compare",
    "loads",
    "new",
    "play_out",
    "simulate",
]

# Whether this install was built with CARNET_COMPILE=1.
COMPILED = not str(_record.__file__).endswith((".py", ".pyc"))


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
    return Match(_RawMatch(_Setup(_find_game(game), players, seed, options, dealer, deck)))


def loads(record: str | bytes) -> Match:
    """The match that `Match.dumps` saved. Raises `InvalidRecord`."""
    return Match(_record.read(record, _find_game))


def play_out(match: Match, bots: Sequence[str | Callable[[Rng], Bot]]) -> Outcome:
    """Let bots finish a match, in simulated time: for each seat, a level or a `Bot` class."""
    if isinstance(bots, str) or not isinstance(bots, Sequence) or len(bots) != match.players:
        raise InvalidSetup(f"bots must be a list of {match.players}, by seat, not {_quoted(bots)}")
    raw_match = match._raw_match
    seed = raw_match.setup.seed
    seated = [_make_bot(match.game, bot, seed, seat) for seat, bot in enumerate(bots)]
    return _play_out(raw_match, seated).copy()


def __getattr__(name: str) -> object:
    # These are slow to import, and `rl` needs an extra, so they are imported on first use.
    if name in ("BotError", "Interrupted", "compare", "simulate"):
        import carnet.lab

        return getattr(carnet.lab, name)
    if name == "rl":
        import carnet.rl

        return carnet.rl
    raise AttributeError(f"module 'carnet' has no attribute {name!r}")
