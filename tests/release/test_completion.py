"""The Tab key, as the shells ask for it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from carnet.booklet import PAPERS
from carnet.cli import main
from carnet.games import all_games
from tests.cli.run import ENGLISH
from tests.docs.pages import blocks

GAMES = [spec.id for spec in all_games()]


def ask(shell, line):
    words = line.split(" ")
    place = words[-1] if shell == "fish" else str(len(words) - 1)
    asking = {"_CARNET_COMPLETE": f"{shell}_complete", "COMP_WORDS": line, "COMP_CWORD": place}
    result = CliRunner().invoke(main, env=ENGLISH | asking, catch_exceptions=False)
    assert (result.exit_code, result.stderr) == (0, "")
    return result.stdout.strip().splitlines()


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("", list(main.commands)),
        ("s", ["serve", "simulate"]),
        ("--lang fr ru", ["rules"]),
        ("--l", ["--lan", "--lang"]),
        ("--v", ["--version"]),
        ("--lang ", ["fr", "en"]),
        ("games --lang=e", ["--lang=en"]),
        ("rules ", GAMES),
        ("rules p", ["pouilleux", "pige"]),
        ("play --players 3 --plain me", ["menteur"]),
        ("rules snap ", []),
        ("simulate snap --j", ["--jobs", "--json"]),
        ("simulate go fish --option g", ["group=4", "group=2"]),
        ("simulate --seed 1 reussite --compare strict=t", ["strict=true"]),
        ("simulate nothing --option ", []),
        ("simulate snap --games ", []),
        ("watch huit --bots st", ["strong"]),
        ("play --level ea", ["easy"]),
        ("booklet --paper ", list(PAPERS)),
        ("booklet --games k", ["kems"]),
        ("booklet --sheets la", ["large-print"]),
        ("booklet --sheets b", ["backs", "box"]),
        ("booklet --option reussite.", ["reussite.strict=false", "reussite.strict=true"]),
    ],
)
def test_what_is_offered(line, offered):
    assert ask("zsh", f"carnet {line}")[1::3] == offered


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("replay ", "file"),
        ("booklet -o ", "file"),
        ("watch snap --save a", "file"),
        ("--data ", "dir"),
    ],
)
def test_paths_are_left_to_the_shell(line, kind):
    assert ask("zsh", f"carnet {line}")[0] == kind


def test_bash_cuts_a_word_at_its_equals_sign():
    assert ask("bash", "carnet rules pige --option group =") == ["plain,4", "plain,2"]
    assert ask("bash", "carnet rules reussite --option strict = t") == ["plain,true"]
    assert ask("bash", "carnet rules --option group = 2 pi") == ["plain,pige"]


def test_a_game_comes_with_its_name():
    assert ask("fish", "carnet rules pi") == ["plain,pige\tGo Fish"]


# Each loads the completion as the manual says, then stands in for the Tab key.
SESSIONS = {
    "bash": "COMP_WORDS=(carnet rules men); COMP_CWORD=2; "
    "$(complete -p carnet | sed 's/.*-F //'); echo $COMPREPLY",
    "zsh": "words=(carnet rules men); CURRENT=3; _describe() { echo ${(P)3} }; $_comps[carnet]",
    "fish": "complete --do-complete 'carnet rules men'",
}


@pytest.mark.parametrize("shell", SESSIONS)
def test_the_line_in_the_manual_works_in_the_real_shell(shell, tmp_path):
    page = "".join(blocks("docs/usage.md", "sh"))
    (line,) = [each for each in page.splitlines() if f"={shell}_source" in each]
    before = "autoload -U compinit; compinit -u -D\n" if shell == "zsh" else ""
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    done = subprocess.run(
        [shutil.which(shell) or shell, "-c", f"{before}{line}\n{SESSIONS[shell]}"],
        env={"HOME": str(tmp_path), "PATH": path, "LANG": "C.UTF-8"},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert (done.stdout[:7], done.stderr) == ("menteur", "")
