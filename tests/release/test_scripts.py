"""What scripts/play and scripts/app say and do before anything is installed."""

import ast
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.run import ENGLISH

ROOT = Path(__file__).parents[2]
FIRST_FILES = [
    "scripts/support/play.py",
    "scripts/support/launcher_texts.py",
    "src/carnet/cli/system_language.py",
]
FRENCH = ENGLISH | {"LANG": "fr_FR.UTF-8"}


@pytest.fixture
def launch(tmp_path):
    """Runs play.py in a clone with no .venv, after `staging` has changed what it meets."""
    for name in [*FIRST_FILES, "scripts/support/environment.py"]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    for name in ("requirements/build.txt", "requirements/play.txt", "pyproject.toml", "setup.py"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()

    def launch(staging, *arguments, language=ENGLISH):
        code = f"import environment, os, runpy, signal, subprocess, sys\n{staging}\n"
        code += "runpy.run_path('play.py', run_name='__main__')"
        return subprocess.run(
            [sys.executable, "-c", code, *arguments],
            cwd=tmp_path / "scripts/support",
            env=os.environ | language,
            capture_output=True,
            encoding="utf-8",
        )

    return launch


def test_the_first_files_can_be_read_by_python_3_6():
    for name in FIRST_FILES:
        tree = ast.parse((ROOT / name).read_bytes(), feature_version=(3, 6))
        modules = {node.module for node in tree.body if isinstance(node, ast.ImportFrom)}
        assert "__future__" not in modules


@pytest.mark.parametrize("version", [(3, 6), (3, 9)])
@pytest.mark.parametrize(
    ("language", "flags", "words"),
    [
        (FRENCH, [], "a besoin de"),
        (ENGLISH, [], "needs"),
        (ENGLISH, ["--lang", "fr"], "a besoin de"),
    ],
)
def test_an_old_python_is_told_where_to_get_a_new_one(launch, version, language, flags, words):
    done = launch(f"sys.version_info = {version}", *flags, language=language)
    assert done.returncode == 1
    assert f"{words} Python 3.11" in done.stderr
    assert "https://www.python.org/downloads/" in done.stderr


@pytest.mark.parametrize(("language", "words"), [(FRENCH, "introuvable"), (ENGLISH, "not found")])
def test_so_is_a_computer_with_no_python(language, words, tmp_path):
    variables = language | {"PATH": str(tmp_path)}
    done = subprocess.run([ROOT / "scripts/play"], env=variables, capture_output=True, text=True)
    assert done.returncode == 1
    assert words in done.stderr
    assert "https://www.python.org/downloads/" in done.stderr


@pytest.mark.parametrize(("bits", "cause"), [(64, "internet"), (32, "32 bits")])
def test_a_failed_install_names_its_likely_cause(launch, bits, cause):
    staging = f"sys.maxsize = 2**{bits - 1} - 1; subprocess.call = lambda c, **_: '-r' in c"
    done = launch(staging, language=FRENCH)
    assert done.returncode == 1
    assert cause in done.stderr.splitlines()[-1]


def test_ctrl_c_while_installing_leaves_no_traceback(launch):
    done = launch("subprocess.call = lambda *_, **__: signal.raise_signal(signal.SIGINT)")
    assert (done.returncode, done.stderr) == (130, "")


def test_on_windows_ctrl_c_is_left_to_the_table(launch):
    done = launch(
        "import launcher_texts; environment.prepare = print; os.name = 'nt'\n"
        "subprocess.call = lambda _: signal.raise_signal(signal.SIGINT) or 7"
    )
    assert (done.returncode, done.stderr) == (7, "")


@pytest.mark.parametrize("name", [".", "carnet", "carnet/below"])
def test_the_program_is_never_built_over_other_files(tmp_path, name):
    (tmp_path / "carnet").write_text("mine")
    done = subprocess.run([ROOT / "scripts/app", tmp_path / name], capture_output=True, text=True)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, str(tmp_path) in line) == (1, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
