"""What scripts/test does: every check runs, even after one has failed."""

from __future__ import annotations

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from subprocess import PIPE, STDOUT

from environment import BIN, ROOT, prepare
from pocket_site import install_pyodide_wheels
from tools import install_from_conda_forge, install_javascript_tools, install_system_packages

NODE_BIN = ROOT / "node_modules" / ".bin"
CHECKS: dict[str, list[str | Path]] = {
    "ruff check": [BIN / "ruff", "check"],
    "ruff format": [BIN / "ruff", "format", "--check"],
    "mypy": [BIN / "mypy"],
    "Biome": [NODE_BIN / "biome", "ci", "--error-on-warnings"],
    "tsc": [NODE_BIN / "tsc", "-p", "."],
    "old browsers": ["node", ROOT / "scripts/compat/check.js"],
    "import-linter": [BIN / "lint-imports", "--no-cache"],
    "actionlint": ["actionlint", *sorted(ROOT.glob(".github/workflows/*.yml"))],
    "the wheel": [sys.executable, ROOT / "scripts/support/installs.py", "--quick"],
    # One more worker than a small machine has cores: browser tests often wait.
    "pytest": [BIN / "pytest", "-q", "-n", "3", "--dist", "worksteal"],
    "the program": [sys.executable, ROOT / "scripts/support/app_check.py"],
}
# These start at once, beside the others, and their output waits for its turn.
EARLY = {"the program"}


def _unseen(command: list[str | Path]) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(command, cwd=ROOT, stdout=PIPE, stderr=STDOUT, check=False)


def main(pytest_arguments: list[str]) -> None:
    prepare("test")
    install_system_packages()
    install_from_conda_forge("geckodriver", "Firefox cannot be tested")
    install_javascript_tools()
    install_pyodide_wheels()
    os.environ["PATH"] = os.pathsep.join([str(BIN), os.environ["PATH"], "/usr/sbin"])
    # The tests start Python hundreds of times, and each start would compile the package again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    checks = dict(CHECKS)
    if pytest_arguments:
        checks = {"pytest": [BIN / "pytest", *pytest_arguments]}
    elif not install_from_conda_forge("actionlint", "The workflows cannot be checked"):
        del checks["actionlint"]
    failed = []
    with ThreadPoolExecutor() as background:
        early = {name: background.submit(_unseen, checks[name]) for name in EARLY & checks.keys()}
        for name, command in checks.items():
            print(f"\n== {name}", flush=True)
            if name in early:
                done = early[name].result()
                print(done.stdout.decode(errors="replace"), end="")
            else:
                done = subprocess.run(command, cwd=ROOT, check=False)
            if done.returncode != 0:
                failed.append(name)
    if failed:
        sys.exit(f"\nFailed: {', '.join(failed)}")


if __name__ == "__main__":
    main(sys.argv[1:])
