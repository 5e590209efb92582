"""Puts the site together.

A file that is kept offline has a digest in its path, so no cache can mix two versions, and a new
version downloads Python again only if Python has changed.
"""

import gzip
import hashlib
import json
import lzma
import posixpath
import re
import zlib
from base64 import b64encode
from collections.abc import Sequence
from pathlib import Path

from carnet import client
from carnet.pocket.builder import content
from carnet.pocket.builder.icons import SHORT_NAME, install_files
from carnet.pocket.builder.licences import licences_page
from carnet.pocket.builder.python_files import Runtime, archives
from carnet.texts import LANGUAGES

Files = dict[str, bytes]

_POCKET = Path(__file__).parent.parent
_SERVICE_WORKER = _POCKET / "worker" / "service_worker.js"
_PYODIDE = {"loader": "pyodide.mjs", "glue": "pyodide.asm.mjs", "wasm": "pyodide.asm.wasm"}
_LARGE = ("api/", "art/sprite")
_LANG = LANGUAGES[0]
_IMPORT = re.compile(r'^(?:import|export|\}).* from "(\.[^"]+)";', re.MULTILINE)


def python_files(runtime: Runtime) -> Files:
    """The slow part of a build. Each file is gzipped, because not every host would do it."""
    lock = json.loads((runtime.pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    parts = {name: (runtime.pyodide / file).read_bytes() for name, file in _PYODIDE.items()}
    parts |= archives(runtime) | {"lock": json.dumps(lock).encode()}
    # The browser undoes only gzip, but Python has started by the time that it needs this one.
    parts["packages"] = lzma.compress(parts["packages"])
    return {name: _gzipped(data) for name, data in parts.items()}


def _gzipped(data: bytes) -> bytes:
    """A low `memLevel` makes short blocks, which suit WebAssembly better than gzip's usual ones."""
    packer = zlib.compressobj(9, wbits=31, memLevel=6)
    return packer.compress(data) + packer.flush()


def client_files() -> tuple[Files, dict[str, str]]:
    """The files of the version's folder, and the routes of `content.art_files`."""
    own = [*_POCKET.glob("page/*.js"), *_POCKET.glob("page/*.css"), *_POCKET.glob("worker/*.js")]
    paths = client.files() | {
        path.relative_to(_POCKET.parent).as_posix(): path for path in own if path != _SERVICE_WORKER
    }
    static = {f"static/{name}": path.read_bytes() for name, path in paths.items()}
    art, routes = content.art_files()
    return static | art | content.api_files(), routes


def app_files(python: Files, app: Files, pictures: dict[str, str], sheets: Sequence[str]) -> Files:
    """All that is needed to play, online or not."""
    kept, downloads = {}, {}
    for name, data in python.items():
        # Named .gz, it would be unzipped on the way by some hosts.
        url = f"python/{name}-{_digest({name: data})}.bin"
        kept[url] = data
        downloads[name] = {"url": url, "bytes": len(data), "integrity": _integrity(data)}
    site: dict[str, object] = {
        "python": downloads,
        "pictures": pictures,
        "sheets": content.sheet_keys(sheets),
    }
    worker = _SERVICE_WORKER.read_bytes()
    version = _digest(app | {"page": _page("", site, app).encode(), "worker": worker})
    page = _page(version, site, app)
    folder = f"app/{version}/"
    small = {folder + name: data for name, data in app.items() if not name.startswith(_LARGE)}
    kept |= {folder + name: data for name, data in app.items() if name.startswith(_LARGE)}
    # Together, hundreds of small files are one request, and half the weight.
    texts = {path: data.decode() for path, data in sorted(small.items())}
    bundle = f"{folder}bundle.bin"
    kept[bundle] = gzip.compress(json.dumps(texts, ensure_ascii=False).encode(), mtime=0)
    listed = [(path, len(data), _integrity(data)) for path, data in sorted(kept.items())]
    # The worker holds the page itself, because some hosts add to the HTML that they serve.
    described = json.dumps({"version": version, "page": page, "bundle": bundle, "files": listed})
    # The page and the worker come last, so that they are written after the files they name.
    return (
        small
        | kept
        | {
            "index.html": page.encode(),
            "service-worker.js": f"const SITE = {described};\n\n".encode() + worker,
        }
    )


def online_files(runtime: Runtime, sheets: Sequence[str]) -> Files:
    """What is fetched only when it is wanted, and is no part of the version."""
    # GitHub Pages publishes every file as it is only if .nojekyll is there.
    fixed = {"licences.html": licences_page(runtime), ".nojekyll": b""}
    return fixed | install_files(_LANG) | content.booklet_files(sheets)


def _page(version: str, site: dict[str, object], app: Files) -> str:
    return client.render(
        "pocket/builder/templates/page.html",
        _LANG,
        base=f"app/{version}/",
        site=site | {"version": version},
        modules=_imported_by("static/pocket/page/main.js", app),
        short_name=SHORT_NAME,
        unable=client.unable_notices("pocket.unable"),
    )


def _imported_by(module: str, app: Files) -> list[str]:
    """Listed in the page, these modules are all fetched at once."""
    found = [module]
    for name in found:
        for relative in _IMPORT.findall(app[name].decode()):
            other = posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
            if other not in found:
                found.append(other)
    return found[1:]


def _integrity(data: bytes) -> str:
    return f"sha256-{b64encode(hashlib.sha256(data).digest()).decode()}"


def _digest(files: Files) -> str:
    listed = json.dumps({name: _integrity(data) for name, data in files.items()}, sort_keys=True)
    return hashlib.sha256(listed.encode()).hexdigest()[:10]
