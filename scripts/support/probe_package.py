"""Checks an installed package. Its own Python runs this, in an empty folder.

Arguments: the command, the source that it was built from, and uv if an extra is to be added.
"""

import os
import shlex
import subprocess
import sys
from importlib import metadata
from pathlib import Path

from probe import Probe, expect, files_in

import carnet

COMMAND, SOURCE, *UV = sys.argv[1:]
PACKAGE = Path(carnet.__file__).parent
# With an empty PATH there is no Node, no compiler and no other Python to lean on.
BARE = {**os.environ, "PATH": "", "LANGUAGE": "en", "PYTHONIOENCODING": "utf-8"}
PROBE = Probe([COMMAND], BARE, Path(SOURCE))


def is_whole() -> str:
    expect(PACKAGE.is_relative_to(sys.prefix), f"carnet comes from {PACKAGE}")
    wanted = {"py.typed", *files_in(Path(SOURCE, "src", "carnet"))}
    missing = wanted.difference(files_in(PACKAGE))
    expect(not missing, f"the package lacks {sorted(missing)}")
    # The full screen needs a terminal, but what it imports can be tried without.
    __import__("carnet.terminal.app")
    version = PROBE.run("--version").strip()
    expect(metadata.version("carnet-de-cartes") in version, version)
    return f"{version}, {len(wanted)} files, Python {sys.version.split()[0]}"


def names_its_extra() -> str:
    plot = "simulate huit --games 5 --jobs 1 --plot a.png"
    advice = PROBE.run(plot, status=2).partition("type: ")[2].strip()
    expect("matplotlib>=" in advice, f"the advice is {advice!r}")
    if not UV:
        return "says how to add an extra"
    program, *arguments = shlex.split(advice, posix=os.name != "nt")
    found = UV[0] if program == "uv" else program.strip('"')
    words = [found, *(word.strip('"') for word in arguments)]
    done = subprocess.run(words, capture_output=True, check=False)
    expect(done.returncode == 0, f"{advice}\n{done.stderr.decode(errors='replace')}")
    PROBE.run(plot)
    expect(Path("a.png").read_bytes().startswith(b"\x89PNG"), "the plot is no picture")
    return "says how to add an extra, and that works"


if __name__ == "__main__":
    for check in (
        is_whole,
        PROBE.serves,
        PROBE.plays,
        PROBE.simulates,
        PROBE.prints,
        names_its_extra,
    ):
        print(f"  {check()}", flush=True)
