"""Compiles a copy of the package, since built modules would hide every edit to the checkout."""

import hashlib
import os
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path

ROOT = Path(__file__).parents[2]
COMPILED_FROM = [
    "setup.py",
    "src/*/engine/*.py",
    "src/*/bots/*.py",
    "src/*/games/**/*.py",
    "src/*/lab/*.py",
    "src/*/rl/core/*.py",
]


def python(*arguments, cwd=ROOT, **variables):
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(
        command, cwd=cwd, env=os.environ | variables, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout[-4000:] + done.stderr[-4000:]
    return done.stdout


def copy_of_the_sources(folder):
    shutil.copytree(ROOT / "src/carnet", folder / "src/carnet")
    for name in ("setup.py", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    return folder


def compile_copy(project, opt_level):
    """Put built modules into `project`/src. They are cached until a compiled source changes."""
    digest = hashlib.sha256(f"{sys.version} {version('mypy')}".encode())
    for pattern in COMPILED_FROM:
        for path in sorted(project.glob(pattern)):
            digest.update(bytes(path.relative_to(project)) + path.read_bytes())
    cache = user_cache_path("carnet-tests") / f"compiled-O{opt_level}"
    cached = cache / digest.hexdigest()
    if not cached.is_dir():
        build = ["setup.py", "-q", "build_ext", "--build-lib", "built"]
        python(*build, cwd=project, CARNET_COMPILE="1", CARNET_OPT_LEVEL=str(opt_level))
        shutil.rmtree(cache, ignore_errors=True)
        # Renamed once whole, so that an interrupted copy is never taken for a build.
        shutil.copytree(project / "built", cache / "partial").rename(cached)
    shutil.copytree(cached, project / "src", dirs_exist_ok=True)
