"""The manual's examples run. The nginx block and the shell completion are run with their areas."""

import doctest
import shlex
import sys
from pathlib import Path

import pytest

import carnet
from carnet.cli import main
from tests.cli.run import output
from tests.docs.pages import PAGES, ROOT, blocks, name_of

# The pages ask for more games than a test has time for, and the last --games wins.
FEW_GAMES = ["--seed", "1", "--jobs", "1", "--games", "2"]


def python_examples(page):
    # Dask is not a dependency, and its example needs a cluster.
    return [block for block in blocks(page, "python") if "from distributed" not in block]


def commands(page):
    lines = "".join(blocks(page, "sh")).splitlines()
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("carnet ")]


def run_python(page):
    """A block with >>> must print what it shows, and any other must only run."""
    names = {"__name__": "example"}
    for block in python_examples(page):
        if ">>>" in block:
            example = doctest.DocTestParser().get_doctest(block, names, str(page), str(page), 0)
            runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
            assert runner.run(example, clear_globs=False).failed == 0
            names = example.globs
        else:
            exec(compile(block, str(page), "exec"), names)
    return names


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch, own_games):
    """Examples write files and add games, and `carnet simulate` extends the import path."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])


@pytest.mark.parametrize("page", list(filter(python_examples, PAGES)), ids=name_of)
def test_the_python_examples_run(page):
    run_python(page)


@pytest.mark.parametrize("page", list(filter(commands, PAGES)), ids=name_of)
def test_the_commands_run(page):
    for name, *arguments in commands(page):
        if name in ("play", "booklet"):
            # These are slow or wait for a person, and have their own tests. Check the flags.
            main.commands[name].make_context(name, arguments).close()
        elif name == "simulate":
            assert "█" in output(name, *arguments, *FEW_GAMES)
        else:
            assert output(name, *arguments)
        for picture in [each for each in arguments if each.endswith(".png")]:
            assert Path(picture).read_bytes().startswith(b"\x89PNG")


def test_the_listening_bot_beats_random():
    bots = [run_python("docs/bots.md")["Listener"], "random", "random", "random"]
    outcomes = [carnet.play_out(carnet.new("pige", 4, seed=seed), bots) for seed in range(40)]
    assert sum(outcome.winners == [0] for outcome in outcomes) > 15


def test_the_simulated_bot_is_the_one_in_examples():
    source = (ROOT / "examples" / "my_bot.py").read_text("utf-8")
    assert source[source.index("import carnet") :] in blocks("docs/simulation.md", "python")
