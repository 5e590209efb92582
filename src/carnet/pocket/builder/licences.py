"""The page of licences that must go with the site."""

import json
import sys
import sysconfig
from importlib.metadata import Distribution, distributions
from pathlib import Path

from carnet import client
from carnet.pocket.builder.errors import BuildError
from carnet.pocket.builder.python_files import Runtime

_OURS = Path(__file__).parents[4] / "LICENSE"
_PYODIDE = (
    "Unchanged. Its source is at https://github.com/pyodide/pyodide, under the licence below. "
    "That source also names the libraries that are compiled into it, such as Emscripten's, "
    "which have their own licences."
)
_PYTHON = (
    "The interpreter is Pyodide's build. The standard library is cut down to the modules that "
    "the games import, and compiled."
)


def licences_page(runtime: Runtime) -> bytes:
    pyodide = json.loads((runtime.pyodide / "package.json").read_bytes())["version"]
    wheels = sorted(distributions(path=[str(runtime.wheels)]), key=lambda wheel: wheel.name)
    licences = [
        ("Carnet de cartes", "", _OURS.read_text("utf-8")),
        (f"Pyodide {pyodide}", _PYODIDE, _mozilla_licence(runtime)),
        ("Python", _PYTHON, _python_licence()),
        *((f"{wheel.name} {wheel.version}", "", _licence_of(wheel)) for wheel in wheels),
    ]
    return client.render("pocket/builder/templates/licences.html", "en", licences=licences).encode()


def _licence_of(package: Distribution) -> str:
    text = package.read_text("licenses/LICENSE") or package.read_text("licenses/LICENSE.txt")
    if text is None:
        raise BuildError(f"{package.name} was installed without its licence.")
    return text


def _mozilla_licence(runtime: Runtime) -> str:
    """Pyodide's package has no copy of the MPL. axe-core's, which is locked beside it, has."""
    text = (runtime.node_modules / "axe-core" / "LICENSE").read_text("utf-8")
    if not text.lower().startswith("mozilla public license, version 2.0"):
        raise BuildError("axe-core's licence is no longer the MPL 2.0, which Pyodide needs.")
    return text


def _python_licence() -> str:
    """Pyodide's package has none either, so it is that of the Python that builds the site."""
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (path := Path(folder, "LICENSE.txt")).is_file():
            return path.read_text("utf-8")
    raise BuildError("This Python has no LICENSE.txt. Use another: PYTHON=python3.13 scripts/site")
