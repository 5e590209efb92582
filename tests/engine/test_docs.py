"""The documentation's examples run, and its tables are complete."""

import doctest
import inspect
import re
from pathlib import Path

import pytest

from carnet.engine.spec import GameSpec
from carnet.games import all_games, folder_of

ROOT = Path(__file__).parents[2]


def read(page):
    return (ROOT / page).read_text(encoding="utf-8")


@pytest.mark.usefixtures("own_games")
@pytest.mark.parametrize("page", ["README.md", "docs/library.md", "docs/adding-a-game.md"])
def test_the_python_examples_run(page, tmp_path, monkeypatch):
    """A block with >>> must print what it shows. Any other must only run."""
    blocks = re.findall(r"^```(?:python|pycon)\n(.*?)^```", read(page), re.DOTALL | re.MULTILINE)
    assert blocks, f"{page} has no Python example"
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "example"}
    for block in blocks:
        if ">>>" in block:
            example = doctest.DocTestParser().get_doctest(block, names, page, page, 0)
            runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
            assert runner.run(example, clear_globs=False).failed == 0
            names = example.globs
        else:
            exec(compile(block, page, "exec"), names)


@pytest.mark.parametrize("spec", all_games(), ids=lambda spec: spec.id)
def test_the_library_page_names_each_games_actions_options_facts_and_events(spec):
    section = read("docs/library.md").split(f"### `{spec.id}`")[1].split("\n#")[0]
    source = (folder_of(spec.id) / "rules.py").read_text(encoding="utf-8")
    facts = source.split("def facts")[1].split("def ")[0]
    names = {verb.name for verb in spec.verbs.all} | {spec.counts, *spec.options}
    names |= {*re.findall(r'\.say\("(\w+)"', source), *re.findall(r'"(\w+)":', facts)}
    assert names <= set(re.findall(r"`(\w+)[` ]", section))


def test_each_field_of_a_game_is_explained():
    page = read("docs/adding-a-game.md").split("## `GAME`")[1]
    assert set(inspect.signature(GameSpec).parameters) <= set(re.findall(r"`(\w+)`", page))


def test_each_finer_ruling_has_its_test_and_each_such_test_its_ruling():
    tests = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("tests/*/test_*.py"))
    listed = re.findall(r"`(\w+)` \|$", read("docs/rulings.md"), re.MULTILINE)
    assert sorted(listed) == sorted(re.findall(r"def test_gap_(\w+)", tests))
