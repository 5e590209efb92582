"""The browser client's page and files, which the server and the pocket edition both hand out."""

import hashlib
import re
from functools import cache
from pathlib import Path

import jinja2

from carnet.engine.errors import InvalidSetup
from carnet.games import all_games, folder_of
from carnet.texts import LANGUAGES, catalogue

_PACKAGE = Path(__file__).parent
_FILE_NAME = re.compile(r"(web|games)(/[\w-]+)+(\.[\w-]+)*\.(js|css|svg)", re.ASCII)
_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(_PACKAGE), autoescape=True, undefined=jinja2.StrictUndefined
)


def render(template: str, lang: str, **values: object) -> str:
    """`template` is a path in the package, such as web/page.html."""
    return _TEMPLATES.get_template(template).render(lang=lang, t=catalogue(lang).text, **values)


def unable_notices(key: str) -> dict[str, object]:
    """By language and then by reason, what the page tells a browser that cannot run it."""
    return {lang: catalogue(lang).entry(key) for lang in LANGUAGES}


@cache
def version() -> str:
    """Changes with any text, module or style: an open page then reloads."""
    digest = hashlib.sha256(repr([catalogue(lang).data for lang in LANGUAGES]).encode())
    for path in files().values():
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


def path_of(name: str) -> Path | None:
    """Where the module or style static/`name` would be. Nothing else in the package has a name."""
    if not _FILE_NAME.fullmatch(name):
        return None
    top, game, *rest = Path(name).parts
    try:
        # An added game keeps its layout in its own package.
        return folder_of(game).joinpath(*rest) if top == "games" else _PACKAGE / name
    except InvalidSetup:
        return None


def files() -> dict[str, Path]:
    """Every file that `path_of` finds, by name."""
    folders = {f"games/{spec.id}": folder_of(spec.id) for spec in all_games()}
    found = {
        f"{prefix}/{path.relative_to(folder).as_posix()}": path
        for prefix, folder in {"web": _PACKAGE / "web", **folders}.items()
        for path in sorted(folder.rglob("*"))
    }
    return {name: path for name, path in found.items() if _FILE_NAME.fullmatch(name)}
