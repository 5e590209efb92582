"""What scripts/bench does: runs a module of benchmarks/ by its name, or the usual ones."""

from __future__ import annotations

import ast
import subprocess
import sys

from environment import PYTHON, ROOT, prepare

USUAL = ["peers", "jobs", "start", "growth", "server_peer"]


def summaries() -> dict[str, str]:
    """The first line of each benchmark's docstring, by its name."""
    return {
        path.stem: (ast.get_docstring(ast.parse(path.read_bytes())) or "").partition("\n")[0]
        for path in sorted((ROOT / "benchmarks").glob("*.py"))
    }


def usage() -> str:
    rows = [f"  {name:<14}{summary}" for name, summary in summaries().items()]
    heading = f"scripts/bench [NAME [ARGUMENT ...]]\n\nWith no name: {', '.join(USUAL)}.\n"
    return "\n".join([heading, *rows])


def main(arguments: list[str]) -> None:
    if arguments[:1] in (["-h"], ["--help"]):
        print(usage())
        return
    if arguments and arguments[0] not in summaries():
        sys.exit(f"There is no benchmark {arguments[0]!r}.\n\n{usage()}")
    prepare("test")
    failed = []
    for name in arguments[:1] or USUAL:
        print(f"\n== {name}", flush=True)
        if subprocess.call([PYTHON, "-m", f"benchmarks.{name}", *arguments[1:]], cwd=ROOT) != 0:
            failed.append(name)
    if failed:
        sys.exit(f"\nFailed: {', '.join(failed)}")


if __name__ == "__main__":
    main(sys.argv[1:])
