"""Python for the browser: Pyodide, the part of its standard library that we use, and our code."""

import json
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from carnet.pocket.builder.errors import BuildError

_RUNNER = Path(__file__).parent / "run_in_pyodide.js"
_SOURCE = Path(__file__).parents[3]
# The same bytes from each build; and no columns in tracebacks, which make the bytecode heavier.
_ENVIRONMENT = {"PYTHONHASHSEED": "0", "PYTHONNODEBUGRANGES": "1"}

SELF_CHECK = """
from carnet.pocket.builder import self_check
await self_check.run()
"""
_TRIM = f"""
import io, lzma, sys, zipfile
at_start = set(sys.modules)
sys.dont_write_bytecode = True
sys.pycache_prefix = "/no-cache"
sys.path[:0] = ["/source", "/wheels"]
{SELF_CHECK}
from pathlib import Path
from carnet.pocket.builder import trim
trim.write_archives(Path("/out"), at_start)
"""
# It imports what worker/python.js does before `packages` is there.
_UNPACK = """
import io, lzma, sys, zipfile
zipfile.ZipFile("/out/packages.zip").extractall("/packages")
sys.path.insert(0, "/packages")
"""


class Runtime(NamedTuple):
    """What scripts/site installs: npm's packages, and wheels unpacked for Pyodide."""

    node_modules: Path
    wheels: Path

    @property
    def pyodide(self) -> Path:
        return self.node_modules / "pyodide"


def archives(runtime: Runtime) -> dict[str, bytes]:
    """The zips `stdlib` and `packages`, once the games have been seen to work with them alone."""
    with TemporaryDirectory() as temporary:
        out = Path(temporary)
        _run(runtime, _TRIM, {"/source": _SOURCE, "/wheels": runtime.wheels, "/out": out})
        run_with_archives(runtime, out, SELF_CHECK)
        return {name: (out / f"{name}.zip").read_bytes() for name in ("stdlib", "packages")}


def run_with_archives(runtime: Runtime, folder: Path, code: str) -> str:
    """Gives what `code` prints, in a Pyodide that has only the zips in `folder`."""
    return _run(runtime, _UNPACK + code, {"/out": folder}, stdLibURL=str(folder / "stdlib.zip"))


def _run(runtime: Runtime, code: str, mounts: dict[str, Path], **options: str) -> str:
    settings = {
        "module": (runtime.pyodide / "pyodide.mjs").as_uri(),
        "options": {"env": _ENVIRONMENT, **options},
        "mounts": {inside: str(outside) for inside, outside in mounts.items()},
        "code": code,
    }
    command = ["node", str(_RUNNER), json.dumps(settings)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    # The host logs an error and goes on, so a traceback is a failure too.
    if done.returncode != 0 or "Traceback" in done.stderr:
        raise BuildError(f"The games do not run in Pyodide:\n{done.stderr}")
    return done.stdout
