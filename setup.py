"""With CARNET_COMPILE=1, builds the engine, games, bots and the loops of lab and rl with mypyc.

Everything else about the package is in pyproject.toml.
"""

import os
import sys
from pathlib import Path

from setuptools import setup

SOURCE = Path("src/carnet")
COMPILED = ["engine/*.py", "bots/*.py", "games/*/*.py", "lab/chunk.py", "rl/core/*.py"]
# Packages stay in Python, so that they find their files; pictures, guides and weights gain nothing.
PLAIN = {"__init__", "picture", "guide", "weights"}
# Calls between our own functions are made directly, and inlined in spite of their long error paths.
LINUX_FLAGS = [
    "-fvisibility=hidden",
    "-fno-plt",
    "--param=max-inline-insns-auto=90",
    "--param=inline-unit-growth=120",
]


def extensions() -> list:
    if os.environ.get("CARNET_COMPILE") != "1":
        return []
    from mypyc.build import mypycify

    paths = [path for pattern in COMPILED for path in sorted(SOURCE.glob(pattern))]
    modules = [path.as_posix() for path in paths if path.stem not in PLAIN]
    built = mypycify(
        # The rest of the package imports libraries that are not there when it is built.
        ["--follow-imports=silent", *modules],
        opt_level=os.environ.get("CARNET_OPT_LEVEL", "3"),
        debug_level="0",
        group_name="carnet.native",
    )
    if sys.platform == "linux":
        for extension in built:
            extension.extra_compile_args = [*extension.extra_compile_args, *LINUX_FLAGS]
    return built


setup(ext_modules=extensions())
