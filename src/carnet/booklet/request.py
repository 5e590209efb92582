"""What a family asks to have printed, and why it may be refused."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

from carnet.booklet.cover_name import tidy
from carnet.engine.errors import CarnetError, InvalidSetup, quoted
from carnet.engine.options import Options
from carnet.engine.spec import Setup
from carnet.games import all_games, find_game, folder_of
from carnet.texts import LANGUAGES, catalogue

PAPERS = ("a4", "letter")
LONGEST_NAME = 80
TEMPLATES = Path(__file__).parent / "templates"
_PACKS = ("pack", "pack-32", "pack-1-3", "pack-1-6", "pack-1-10")
_SHARED_SHEETS = ("carnet", "large-print", *_PACKS, "backs", "box", "gages")


class BookletError(CarnetError):
    """`key` is the catalogue's text for the cause, and `details` fill it in."""

    def __init__(self, code: str, **details: Any) -> None:
        self.code = code
        self.key = f"booklet.errors.{code}"
        self.details = details
        super().__init__(catalogue("en").text(self.key, **details))


def sheet_templates() -> dict[str, Path]:
    """Each sheet's typst file, in printing order. A game's folder may hold more."""
    own = [path for spec in all_games() for path in sorted(folder_of(spec.id).glob("*.typ"))]
    shared = [TEMPLATES / f"{name}.typ" for name in _SHARED_SHEETS]
    return {path.stem: path for path in shared + own}


def sheet_names() -> list[str]:
    return list(sheet_templates())


class BookletRequest:
    """A bad argument raises `BookletError`. `options` are house rules, by game."""

    def __init__(
        self,
        *,
        lang: str = "fr",
        paper: str = "a4",
        games: Collection[str] | None = None,
        sheets: Collection[str] = ("carnet",),
        name: str = "",
        ink_saver: bool = False,
        two_sided: bool = False,
        options: Mapping[str, object] | None = None,
    ) -> None:
        ids = [spec.id for spec in all_games()]
        (self.lang,) = _among("lang", [lang], LANGUAGES)
        (self.paper,) = _among("paper", [paper], PAPERS)
        self.games = _among("games", ids if games is None else games, ids)
        self.sheets = _among("sheets", sheets, sheet_names())
        self.ink_saver = ink_saver
        self.two_sided = two_sided
        self.name = checked_name(name)
        given = options or {}
        _refuse_unknown("options", given, ids)
        self.options = {game: _in_force(game, given.get(game)) for game in ids}


def checked_name(name: str) -> str:
    name = tidy(name)
    if len(name) > LONGEST_NAME:
        raise BookletError("long_name", length=len(name), most=LONGEST_NAME)
    return name


def _among(field: str, asked: Collection[str], known: Sequence[str]) -> list[str]:
    """What was asked for, once each and in our own order."""
    _refuse_unknown(field, asked, known)
    if not asked:
        raise BookletError("nothing", field=field, choices=", ".join(known))
    return [each for each in known if each in asked]


def _refuse_unknown(field: str, asked: Collection[str], known: Sequence[str]) -> None:
    for each in asked:
        if each not in known:
            raise BookletError("unknown", field=field, typed=quoted(each), choices=", ".join(known))


def _in_force(game: str, house_rules: object) -> Options:
    spec = find_game(game)
    try:
        return Setup(spec, spec.usual_players, 0, house_rules).options
    except InvalidSetup as error:
        raise BookletError("house_rules", game=game, cause=str(error)) from None
