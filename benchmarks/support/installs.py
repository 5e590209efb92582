"""The programs that are measured: the peers, and our own package, compiled or not."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tests.engine.compiled_build import ROOT, compile_copy, copy_of_the_sources, python

CARNET = Path(sys.executable).with_name("carnet")
_PEERS = ROOT / ".venv-peers"
_PINS = Path(__file__).with_name("peers.txt")


def peers_python() -> Path:
    interpreter, installed = _PEERS / "bin/python", _PEERS / _PINS.name
    if not installed.is_file() or installed.read_text() != _PINS.read_text():
        print(f"Installing the peers into {_PEERS.name}. This is done once.", file=sys.stderr)
        steps = [
            [sys.executable, "-m", "venv", "--clear", _PEERS],
            [interpreter, "-m", "pip", "install", "-q", "--no-deps", "-r", _PINS],
        ]
        if any(subprocess.call(step) != 0 for step in steps):
            sys.exit("The peers could not be installed. The first run needs a connection.")
        installed.write_text(_PINS.read_text())
    return interpreter


@contextmanager
def compiled_variables(built: Path | None = None) -> Iterator[dict[str, str]]:
    """Environment variables under which Python imports a compiled copy of this checkout.

    `built` is a folder that already holds a compiled `carnet`, to use instead.
    """
    with tempfile.TemporaryDirectory() as folder:
        if built is None:
            print("Compiling a copy, unless one is cached. It takes minutes.", file=sys.stderr)
            project = copy_of_the_sources(Path(folder))
            compile_copy(project, opt_level=3)
            built = project / "src"
        path = {"PYTHONPATH": str(built.resolve())}
        if python("-c", "import carnet; print(carnet.COMPILED)", **path).strip() != "True":
            sys.exit(f"Python imports no compiled carnet from {built}.")
        yield os.environ | path
