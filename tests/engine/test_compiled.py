"""The mypyc build is the same engine: same records, same errors, and users' code runs on it."""

import json

from tests.engine.compiled_build import compile_copy, copy_of_the_sources, python

ALSO_RUN_COMPILED = [
    "tests/rules",
    "--ignore=tests/rules/test_figures.py",
    "tests/engine/test_interface.py",
    "tests/engine/test_records.py",
    "tests/engine/test_short_cuts.py",
    "tests/lab/test_own_bots.py",
    "tests/rl",
]


# One test, so that two workers do not both compile.
def test_the_compiled_engine_behaves_as_the_plain_one(tmp_path):
    project = copy_of_the_sources(tmp_path)
    source = str(project / "src")
    plain = json.loads(python("-m", "tests.engine.build_report", PYTHONPATH=source))
    compile_copy(project, opt_level=0)
    compiled = json.loads(python("-m", "tests.engine.build_report", PYTHONPATH=source))

    assert (plain.pop("compiled"), compiled.pop("compiled")) == (False, True)
    assert {"levee by plain Python", "levee by normal", "snap for 5"} < set(compiled)
    assert [name for name in plain if compiled[name] != plain[name]] == []
    python("-m", "pytest", "-qx", "-p", "no:cacheprovider", *ALSO_RUN_COMPILED, PYTHONPATH=source)
