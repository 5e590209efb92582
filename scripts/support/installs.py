"""Installs the package from a wheel, an sdist and a git URL, with pip and with uv, and uses it."""

from __future__ import annotations

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from environment import BIN, PYTHON, ROOT, VENV, Stamp, prepare

SOURCES = ["wheel", "sdist", "git"]
INSTALLERS = ["pip", "uv"]
PROBE = Path(__file__).with_name("probe_package.py")
BUILD_SDIST = "import sys, setuptools.build_meta as m; m.build_sdist(sys.argv[1])"
PIP: list[str | Path] = [PYTHON, "-m", "pip", "--quiet", "--disable-pip-version-check"]


def call(command: list[str | Path], folder: Path, **variables: str) -> None:
    """Says nothing unless it fails."""
    settings = {**os.environ, **variables}
    subprocess.run(command, cwd=folder, env=settings, check=True, capture_output=True)


def build(folder: Path) -> dict[str, str]:
    """Each source, made from the files that git does not ignore, committed or not."""
    repository, clone, built = folder / "carnet.git", folder / "source", folder / "dist"
    # The user's own settings may ask for a signature or run a hook.
    alone = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    git: list[str | Path] = ["git", f"--git-dir={repository}", f"--work-tree={ROOT}"]
    author = ["-c", "user.name=check-install", "-c", "user.email="]
    call(["git", "init", "--bare", repository], folder, **alone)
    call([*git, "add", "--all"], ROOT, **alone)
    call([*git, *author, "commit", "--message", "The checkout"], ROOT, **alone)
    call(["git", "clone", repository, clone], folder, **alone)
    call([PYTHON, "-c", BUILD_SDIST, built], clone)
    (sdist,) = built.glob("*.tar.gz")
    # Made from the sdist, the wheel lacks whatever the sdist lacks.
    wheel: list[str | Path] = ["wheel", "--no-deps", "--no-build-isolation", "--no-cache-dir"]
    call([*PIP, *wheel, "--no-index", "--wheel-dir", built, sdist], folder)
    return {
        "wheel": str(next(built.glob("*.whl"))),
        "sdist": str(sdist),
        "git": f"git+{repository.as_uri()}",
    }


def locked_wheels() -> Path:
    """The dependencies as locked, fetched once."""
    wheels = VENV / "wheels"
    stamp = Stamp(VENV / "wheels.stamp", ["requirements/play.txt"])
    if not (stamp.is_current() and wheels.is_dir()):
        shutil.rmtree(wheels, ignore_errors=True)
        call([*PIP, "wheel", "--wheel-dir", wheels, "-r", "requirements/play.txt"], ROOT)
        stamp.save()
    return wheels


def install(installer: str, source: str, python: str, folder: Path, quick: bool) -> list[Path]:
    """Returns the interpreter and the command that were installed."""
    if installer == "uv":
        tools, commands = folder / "tools", folder / "commands"
        places = {"UV_TOOL_DIR": str(tools), "UV_TOOL_BIN_DIR": str(commands)}
        call([BIN / "uv", "tool", "install", "--python", python, source], folder, **places)
        return [tools / "carnet-de-cartes" / BIN.name / "python", commands / "carnet"]
    commands = folder / "venv" / BIN.name
    if quick:
        call([python, "-m", "venv", "--without-pip", commands.parent], folder)
        pip = [*PIP, "--python", commands.parent, "install", "--no-compile", "--no-index"]
        call([*pip, "--find-links", locked_wheels(), source], folder)
    else:
        call([python, "-m", "venv", commands.parent], folder)
        call([commands / "python", "-m", "pip", "install", "--no-compile", source], folder)
    return [commands / "python", commands / "carnet"]


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("scripts/check-install", description=__doc__)
    parser.add_argument("--python", default=str(PYTHON), help="the Python to install for")
    parser.add_argument("--source", choices=SOURCES, help="only this one")
    parser.add_argument("--installer", choices=INSTALLERS, help="only this one")
    parser.add_argument(
        "--quick",
        action="store_true",
        help="only the wheel, with pip and the locked dependencies, and without the extra",
    )
    arguments = parser.parse_args()
    if arguments.quick and (arguments.source or arguments.installer):
        parser.error("--quick takes neither --source nor --installer")
    if arguments.quick:
        arguments.source, arguments.installer = "wheel", "pip"
    return arguments


def told(error: subprocess.CalledProcessError) -> str:
    output = b"".join(filter(None, [error.stdout, error.stderr])).decode(errors="replace")
    return f"{output}{error}"


def main() -> None:
    wish = read_arguments()
    prepare("test")
    python = shutil.which(wish.python) or sys.exit(f"There is no Python at {wish.python}.")
    python = str(Path(python).absolute())
    for name in ("PYTHONPATH", "VIRTUAL_ENV"):
        os.environ.pop(name, None)
    failed = []
    with tempfile.TemporaryDirectory(prefix="carnet-") as scratch:
        # A family's folders have spaces and accents in their names.
        home = Path(scratch, "chez Zoé")
        home.mkdir()
        try:
            sources = build(home)
        except subprocess.CalledProcessError as error:
            sys.exit(f"The package could not be built.\n{told(error)}")
        for source in [wish.source] if wish.source else SOURCES:
            for installer in [wish.installer] if wish.installer else INSTALLERS:
                print(f"{source} with {installer}", flush=True)
                folder = home / f"{source}-{installer}"
                folder.mkdir()
                try:
                    inside, carnet = install(installer, sources[source], python, folder, wish.quick)
                    uv = [] if wish.quick else [BIN / "uv"]
                    probe: list[str | Path] = [inside, "-Es", PROBE, carnet, home / "source", *uv]
                    subprocess.run(probe, cwd=folder, check=True)
                except subprocess.CalledProcessError as error:
                    print(told(error), file=sys.stderr)
                    failed.append(f"{source} with {installer}")
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
