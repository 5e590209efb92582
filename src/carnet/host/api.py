"""The answers to the api/ routes that every front end shares, as JSON. See docs/protocol.md."""

from functools import cache

from msgspec.json import encode

from carnet.engine.errors import CarnetError, InvalidRecord
from carnet.games import has_layout
from carnet.host.codes import read_code
from carnet.host.registry import NotAdmitted
from carnet.host.store import SavedMatch, StorageError
from carnet.room.game_list import describe_games
from carnet.room.replay import replay_of
from carnet.texts import LANGUAGES, catalogue

_MAX_NUMBER_DIGITS = 9
# The texts that only a teacher's page needs are kept out of a family's first load.
_LATE_AREAS = ("class",)
_STATUSES = {
    "bad_links": 400,
    "wrong_host": 403,
    "wrong_origin": 403,
    "not_this_computer": 403,
    "not_found": 404,
    "no_game": 404,
    "wrong_method": 405,
    "wrong_shard": 421,
    "too_many_codes": 429,
    "bad_record": 500,
    "storage": 503,
    "no_network": 503,
}


class ApiError(CarnetError):
    """`code` is a key under `server.http` in the catalogues."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code
        self.status = _STATUSES[code]

    @classmethod
    def of(cls, error: "ApiError | NotAdmitted | StorageError | InvalidRecord") -> "ApiError":
        """What to answer for one of the `FAILURES`."""
        if isinstance(error, StorageError | InvalidRecord):
            return cls("storage" if isinstance(error, StorageError) else "bad_record")
        return cls(error.code)

    def message(self, lang: str) -> str:
        return catalogue(lang).text(f"server.http.{self.code}")

    def body(self, lang: str) -> bytes:
        return encode({"code": self.code, "message": self.message(lang)})


FAILURES = (ApiError, NotAdmitted, StorageError, InvalidRecord)


@cache
def games() -> bytes:
    """Only the games that a browser can draw."""
    # Loading the art is slow, and a host that only runs tables never needs it.
    from carnet.games.pictures import rules_pictures

    games = [game for game in describe_games() if has_layout(game["id"])]
    for game in games:
        game["pictures"] = [
            {"step": step, "options": options, "name": name}
            for step, options, name, _ in rules_pictures(game["id"])
        ]
    return encode(games)


def texts(lang: str) -> bytes:
    if lang not in LANGUAGES:
        raise ApiError("not_found")
    data = catalogue(lang).data
    return encode({area: data[area] for area in data if area not in _LATE_AREAS})


def area(name: str) -> bytes:
    """One of the areas that `texts` leaves out, in every language."""
    if name not in _LATE_AREAS:
        raise ApiError("not_found")
    return encode({lang: catalogue(lang).entry(name) for lang in LANGUAGES})


def match_number(text: str) -> int:
    """The N of api/tables/CODE/games/N, for `Registry.finished_match`."""
    if not (text.isascii() and text.isdigit() and len(text) <= _MAX_NUMBER_DIGITS):
        raise ApiError("not_found")
    return int(text)


def record_file_name(code: str, number: int) -> str:
    return f"carnet-{read_code(code)}-{number}.json"


def replay(match: SavedMatch) -> bytes:
    """For a host with one table. A server sends the pieces of `replay_of` as it makes them."""
    return b"".join(replay_of(*match))
