"""What a server would answer, made in advance: pictures, catalogues, the games and the booklet."""

from collections.abc import Iterable
from itertools import product
from typing import Any

from msgspec.json import decode, encode

from carnet.booklet import PAPERS, BookletRequest, make_booklet
from carnet.games import all_games, pictures
from carnet.host import api
from carnet.lab import api as lab_api
from carnet.pocket.builder.errors import BuildError
from carnet.texts import LANGUAGES, catalogue

# The page's own picture, which it shows before it has the sprite.
_EMBLEM = "game-default"


def api_files() -> dict[str, bytes]:
    texts = {f"api/texts/{lang}.json": _texts(lang) for lang in LANGUAGES}
    return {"api/games.json": api.games(), "api/lab.json": lab_api.menu(), **texts}


def _texts(lang: str) -> bytes:
    texts = decode(api.texts(lang))
    _replace(texts, texts["pocket"].pop("instead"), "")
    return encode(texts)


def _replace(section: dict[str, Any], instead: dict[str, Any], prefix: str) -> None:
    for key, value in instead.items():
        if key not in section:
            raise BuildError(f"pocket.instead replaces {prefix}{key}, and there is no such text.")
        if isinstance(value, dict):
            _replace(section[key], value, f"{prefix}{key}.")
        else:
            section[key] = value


def art_files() -> tuple[dict[str, bytes], dict[str, str]]:
    """The sprite and each picture outside it; and the file for each style that changes one."""
    in_sprite = pictures.sprite(LANGUAGES[0], False)
    outside = [name for name in pictures.names() if f'id="{name}"' not in in_sprite]
    files: dict[str, bytes] = {}
    routes: dict[str, str] = {}
    for name in ["sprite", _EMBLEM, *outside]:
        usual = f"art/{name}.svg"
        paths: dict[str, str] = {}
        for lang, four in product(LANGUAGES, (False, True)):
            svg = (
                pictures.sprite(lang, four)
                if name == "sprite"
                else pictures.picture(name, lang=lang, four_colour=four)
            )
            path = paths.setdefault(svg, f"art/{name}.{lang}-{four:d}.svg" if paths else usual)
            files[path] = svg.encode()
            if path != usual:
                routes[f"{usual}?lang={lang}&four_colour={four:d}"] = path
    return files, routes


def sheet_keys(sheets: Iterable[str]) -> list[str]:
    """Where the catalogues describe each of these sheets."""
    sections = ["booklet", *(f"games.{spec.id}" for spec in all_games())]
    keys = (f"{section}.sheets.{sheet}" for sheet in sheets for section in sections)
    return [key for key in keys if catalogue(LANGUAGES[0]).has(key)]


def booklet_files(sheets: Iterable[str]) -> dict[str, bytes]:
    """page/booklet.js has the same names."""
    return {
        f"booklet/{sheet}-{lang}-{paper}{'-outline' * outline}.pdf": make_booklet(
            BookletRequest(lang=lang, paper=paper, sheets=[sheet], ink_saver=outline)
        ).pdf
        for sheet, lang, paper, outline in product(sheets, LANGUAGES, PAPERS, (False, True))
    }
