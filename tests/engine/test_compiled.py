"""The mypyc build is the same engine: same records, same errors, and users' code runs on it."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path

ROOT = Path(__file__).parents[2]
CACHE = user_cache_path("carnet-tests") / "compiled"
ALSO_RUN_COMPILED = [
    "tests/rules",
    "--ignore=tests/rules/test_figures.py",
    "tests/engine/test_interface.py",
    "tests/engine/test_records.py",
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


def compiled_modules(project):
    """The folder of the built modules, which is kept until a compiled source changes."""
    digest = hashlib.sha256(f"{sys.version} {version('mypy')}".encode())
    for pattern in ("setup.py", "src/*/engine/*.py", "src/*/bots/*.py", "src/*/games/**/*.py"):
        for path in sorted(project.glob(pattern)):
            digest.update(bytes(path.relative_to(project)) + path.read_bytes())
    cached = CACHE / digest.hexdigest()
    if not cached.is_dir():
        build = ["setup.py", "-q", "build_ext", "--build-lib", "built"]
        python(*build, cwd=project, CARNET_COMPILE="1", CARNET_OPT_LEVEL="0")
        shutil.rmtree(CACHE, ignore_errors=True)
        # Renamed once whole, so that an interrupted copy is never taken for a build.
        shutil.copytree(project / "built", CACHE / "partial").rename(cached)
    return cached


# One test, so that two workers do not both compile.
def test_the_compiled_engine_behaves_as_the_plain_one(tmp_path):
    project = copy_of_the_sources(tmp_path)
    source = str(project / "src")
    plain = json.loads(python("-m", "tests.engine.probe", PYTHONPATH=source))
    shutil.copytree(compiled_modules(project), source, dirs_exist_ok=True)
    compiled = json.loads(python("-m", "tests.engine.probe", PYTHONPATH=source))

    assert (plain.pop("compiled"), compiled.pop("compiled")) == (False, True)
    assert {"levee by plain Python", "levee by normal", "snap for 5"} < set(compiled)
    assert [name for name in plain if compiled[name] != plain[name]] == []
    python("-m", "pytest", "-qx", "-p", "no:cacheprovider", *ALSO_RUN_COMPILED, PYTHONPATH=source)
