"""The icon for a home screen, and the manifest that offers to install the site."""

import json
from typing import Any

import typst

from carnet.art.svg import at, flat, tag
from carnet.games import pictures
from carnet.texts import catalogue

SHORT_NAME = "Carnet"
# The table's cloth and the page's paper, as in web/css/theme.css.
_CLOTH, _PAPER = "#2b6e5f", "#fdf5e6"
# A launcher may crop a maskable icon to a circle 80% as wide, so its picture is smaller.
_ICONS = {"180": (180, 0.86), "192": (192, 0.86), "512": (512, 0.86), "maskable": (512, 0.68)}
_PAGE = b'#set page(width: 1in, height: 1in, margin: 0pt)\n#image("icon.svg", width: 1in)'


def install_files(lang: str) -> dict[str, bytes]:
    text = catalogue(lang).text
    manifest = {
        "name": text("shell.title"),
        "short_name": SHORT_NAME,
        "description": text("shell.tagline"),
        "lang": lang,
        "start_url": ".",
        "scope": ".",
        "display": "standalone",
        "background_color": _PAPER,
        "theme_color": _CLOTH,
        "icons": [
            {
                "src": f"icons/{name}.png",
                "sizes": f"{pixels}x{pixels}",
                "type": "image/png",
                "purpose": "maskable" if name == "maskable" else "any",
            }
            for name, (pixels, _) in _ICONS.items()
        ],
    }
    icons = {f"icons/{name}.png": _png(*size) for name, size in _ICONS.items()}
    return {"manifest.json": json.dumps(manifest).encode(), **icons}


def _png(pixels: int, scale: float) -> bytes:
    margin = 50 * (1 - scale)
    emblem = at(margin, margin, pictures.picture("game-default"), scale=scale)
    svg = tag(
        "svg",
        flat("M0 0H100V100H0z", _CLOTH) + emblem,
        xmlns="http://www.w3.org/2000/svg",
        viewBox="0 0 100 100",
    )
    files: Any = {"main.typ": _PAGE, "icon.svg": svg.encode()}
    png = typst.compile(files, format="png", ppi=pixels, ignore_system_fonts=True)
    assert isinstance(png, bytes), "the icon is one page"
    return png
