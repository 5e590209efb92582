"""Runs PyInstaller on the package in SCRATCH/site, and completes SCRATCH/dist/carnet.

app_build.py runs this in the program's own environment.
"""

import ast
import os
import shutil
import subprocess
import sys
import sysconfig
from importlib import machinery, metadata
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import Any

_FILES = Path(__file__).with_name("app")
_PYINSTALLER = [sys.executable, "-m", "PyInstaller"]
_QUIET = {"PYI_LOG_LEVEL": "ERROR"}
# No command uses these parts of the package.
_LEFT_OUT = {"rl", "pocket"}
_EXCLUDED = ["mypy", "setuptools", "pkg_resources", "tkinter", "readline", "PIL._avif"]
_BUILD_ONLY = {"pip", "setuptools", "altgraph", "ast_serialize", "librt", "macholib", "pathspec"}
_LICENCE_WORDS = ("licen", "copying", "notice", "authors", "sboms")


def freeze(scratch: Path) -> None:
    package = scratch / "site" / "carnet"
    for name in _LEFT_OUT:
        shutil.rmtree(package / name, ignore_errors=True)
    # It is drawn on every system, so that a build on any of them shows that it still can be.
    icon = _draw_icon(scratch / "icon.ico") if find_spec("typst") else "NONE"
    options = [
        *("--name=carnet", "--noupx", "--noconfirm"),
        *(f"--{name}path={scratch / name}" for name in ("dist", "work", "spec")),
        *[f"--icon={icon}"] * (os.name == "nt"),
        "--collect-data=carnet",
        "--copy-metadata=carnet-de-cartes",
        # Textual imports its widgets by name, and matplotlib a writer for each kind of file.
        "--collect-submodules=textual.widgets",
        *(f"--hidden-import=matplotlib.backends.backend_{kind}" for kind in ("agg", "pdf", "svg")),
        *(f"--hidden-import={name}" for name in sorted(_hidden_imports(package))),
        *(f"--exclude-module={name}" for name in _EXCLUDED),
    ]
    if subprocess.call([*_PYINSTALLER, *options, _FILES / "start.py"], env=os.environ | _QUIET):
        sys.exit(1)


def _hidden_imports(package: Path) -> set[str]:
    """Games are imported by name, and PyInstaller cannot see what a compiled module imports."""
    names = set()
    for path in package.rglob("*"):
        module = [*path.parent.relative_to(package.parent).parts, path.name.partition(".")[0]]
        compiled = path.name.endswith(tuple(machinery.EXTENSION_SUFFIXES))
        if compiled or path.suffix == ".py":
            names.add(".".join(module).removesuffix(".__init__"))
        if compiled and (source := path.with_name(f"{module[-1]}.py")).exists():
            for node in ast.walk(ast.parse(source.read_bytes())):
                if isinstance(node, ast.Import):
                    names.update(alias.name for alias in node.names)
                elif isinstance(node, ast.ImportFrom) and node.module:
                    names.add(node.module)
    return names


def _draw_icon(path: Path) -> Path:
    """Only Windows shows an icon on such a program."""
    import typst
    from PIL import Image

    from carnet.games import pictures

    page = b'#set page(width: 1in, height: 1in, margin: 0pt, fill: none)\n#image("icon.svg")'
    files: Any = {"main.typ": page, "icon.svg": pictures.picture("game-default").encode()}
    Image.open(BytesIO(typst.compile(files, format="png", ppi=256))).save(path)
    return path


def add_licences(program: Path) -> None:
    """PyInstaller's and mypy's too: the launcher and the compiled engine hold code of theirs."""

    def keep(file: Path, owner: str, name: str | Path) -> None:
        (target := program / "licences" / owner / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, target)

    for library in metadata.distributions():
        if library.name in _BUILD_ONLY:
            continue
        owner = f"{library.name}-{library.version}"
        own = [file for file in library.files or [] if file.parts[0].endswith(".dist-info")]
        texts = [
            f for f in own if any(word in "/".join(f.parts[1:]).lower() for word in _LICENCE_WORDS)
        ]
        # Without a file of its own, a library's metadata names its licence.
        for file in texts or [file for file in own if file.name == "METADATA"]:
            name = Path(*(part for part in file.parts[1:] if part != "licenses"))
            keep(Path(file.locate()), owner, name)
    folders = [sys.base_prefix, sysconfig.get_path("stdlib")]
    python = next(file for folder in folders for file in Path(folder).glob("LICENSE*.txt"))
    keep(python, f"Python-{sys.version.split()[0]}", python.name)
    for package in _debian_packages_of(program / "_internal"):
        if (notice := Path("/usr/share/doc", package, "copyright")).exists():
            keep(notice, package, notice.name)


def _debian_packages_of(folder: Path) -> set[str]:
    """Where the system's libraries that PyInstaller copied come from, such as OpenSSL."""
    copied = [f"*/{path.name}" for path in folder.glob("lib*.so*") if not path.is_symlink()]
    if not copied or not shutil.which("dpkg-query"):
        return set()
    search = ["dpkg-query", "--search", *copied]
    found = subprocess.run(search, capture_output=True, text=True, check=False).stdout
    return {line.partition(":")[0] for line in found.splitlines()}


def add_instructions(program: Path) -> None:
    for name in ["LISEZMOI.txt", "README.txt", *["Carnet.command"] * (sys.platform == "darwin")]:
        shutil.copy(_FILES / name, program)


if __name__ == "__main__":
    scratch = Path(sys.argv[1])
    freeze(scratch)
    add_licences(scratch / "dist" / "carnet")
    add_instructions(scratch / "dist" / "carnet")
