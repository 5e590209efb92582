"""Keeps the modules that we import, compiled. It runs in Pyodide, whose bytecode it writes."""

import ast
import marshal
import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import ModuleType
from zipfile import ZipFile, ZipInfo

# What Python never reads as data.
_NOT_DATA = {".py", ".pyc", ".pyi", ".so", ".typed", ".js", ".css", ".html", ".typ"}
# Python imports a codec by its name, on first use.
_CODECS = ("ascii", "cp437", "latin_1", "unicode_escape", "utf_8_sig")
# Source is half the weight of bytecode, and no game waits for these to be compiled.
_AS_SOURCE = {"xlsxwriter"}


def write_archives(folder: Path, at_start: set[str]) -> None:
    """Call after the self-check, which imports most of what is needed.

    `stdlib` holds only the packages `at_start`, since `packages` can be compressed better.
    """
    for codec in _CODECS:
        import_module(f"encodings.{codec}")
    _follow_lazy_imports()
    stdlib: dict[str, bytes] = {}
    packages: dict[str, bytes] = {}
    whole = next(entry for entry in sys.path if entry.endswith(".zip"))
    with ZipFile(whole) as sources:
        for name, module in sorted(sys.modules.items()):
            file = vars(module).get("__file__") if isinstance(module, ModuleType) else None
            if not isinstance(file, str) or name == __name__:
                continue
            if file.startswith(whole):
                inside = file.removeprefix(f"{whole}/")
                # A frozen module is in the interpreter itself.
                if FrozenImporter.find_spec(name) is None and inside in sources.namelist():
                    archive = stdlib if name.partition(".")[0] in at_start else packages
                    archive[inside + "c"] = _compiled(sources.read(inside), inside, optimize=2)
            elif file.startswith(("/source/", "/wheels/")):
                packages |= _files_of(name, Path(file))
    _write_zip(folder / "stdlib.zip", stdlib)
    _write_zip(folder / "packages.zip", packages)


def _follow_lazy_imports() -> None:
    """Import what our modules import inside functions that the self-check may not have run.

    `carnet` and `carnet.lab` themselves are left out: their lazy imports are for programs.
    """
    seen = {__name__, "carnet.lab"}
    while ours := sorted({name for name in sys.modules if name.startswith("carnet.")} - seen):
        seen.update(ours)
        for name in ours:
            source = Path(sys.modules[name].__file__ or "").read_bytes()
            statements = ast.Module(list(_imports(ast.parse(source))), [])
            exec(compile(statements, name, "exec"), {"__package__": sys.modules[name].__package__})


def _imports(node: ast.AST) -> Iterator[ast.stmt]:
    if isinstance(node, ast.Import | ast.ImportFrom):
        yield node
    elif not (isinstance(node, ast.If) and getattr(node.test, "id", "") == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            if not isinstance(child, ast.expr):
                yield from _imports(child)


def _files_of(name: str, file: Path) -> dict[str, bytes]:
    """A module; and for one of our packages, the data in its folder and below."""
    root = Path(*file.parts[:2])
    inside = str(file.relative_to(root))
    if file.suffix != ".py":
        return {inside: file.read_bytes()}
    if name.partition(".")[0] in _AS_SOURCE:
        return {inside: _without_comments(file.read_bytes())}
    ours = name.startswith("carnet.")
    # Our assertions are kept, so that the code does here what it does anywhere.
    found = {inside + "c": _compiled(file.read_bytes(), inside, optimize=0 if ours else 2)}
    if ours and file.stem == "__init__":
        for data in file.parent.rglob("*"):
            if data.suffix not in _NOT_DATA and not data.name.startswith(".") and data.is_file():
                found[str(data.relative_to(root))] = data.read_bytes()
    return found


def _without_comments(source: bytes) -> bytes:
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and ast.get_docstring(node):
            node.body[0] = ast.Pass()
    return ast.unparse(tree).encode()


def _compiled(source: bytes, name: str, optimize: int) -> bytes:
    """A .pyc with no date in its header, so that two builds are the same."""
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def _write_zip(path: Path, files: dict[str, bytes]) -> None:
    """Not deflated: the archive is smaller when it is compressed as a whole."""
    with ZipFile(path, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(ZipInfo(name), content)
