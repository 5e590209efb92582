"""A game is one folder: shared code knows none by name, and serves one that it has never met."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

import carnet
from carnet.engine.actions import Verbs
from carnet.engine.spec import GameSpec, Setup
from carnet.games import all_games, folder_of
from tests.rules.helpers import cards_seen, play, refused, result, stack, zone

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "src" / "carnet"
LEVEE = "examples.levee"

pytestmark = pytest.mark.usefixtures("own_games")


def test_an_added_game_is_dealt_played_kept_secret_and_saved():
    carnet.add_game(LEVEE)
    match = carnet.new("levee", deck=stack(["AS 2S 3S", "KH 4H 5H"], each=3))
    assert refused(match, 0, "play AS") == "not_your_turn"
    play(match, "1 play KH, 0 play AS")
    assert (zone(match, "hand/0", 1), cards_seen(match, None)) == ([None] * 2, {"KH", "AS"})
    again = carnet.loads(match.dumps())
    carnet.play_out(again, ["normal", "random"])
    assert (result(again), again.outcome.scores) == (([1], [], "finished"), [1, 2])
    assert (all_games()[-1].id, folder_of("levee").name) == ("levee", "levee")


def test_an_added_game_is_listed_explained_and_narrated_by_the_command():
    program = f"import carnet, carnet.cli; carnet.add_game({LEVEE!r}); carnet.cli.main()"
    for arguments, expected in [
        ("games", "The Trick"),
        ("rules tricks", "Deal 3 cards each."),
        ("watch levee --seed 1", "takes the trick."),
    ]:
        command = [sys.executable, "-c", program, *arguments.split(), "--lang", "en"]
        assert expected in subprocess.check_output(command, cwd=ROOT, encoding="utf-8")


@pytest.mark.parametrize(
    ("package", "why"),
    [("", "name of its package"), (7, "not 7"), ("tests.nowhere", "cannot be imported")],
)
def test_what_is_not_a_game_cannot_be_added(package, why):
    with pytest.raises(carnet.InvalidSetup, match=why):
        carnet.add_game(package)


@pytest.mark.parametrize(
    ("name", "rules", "why"),
    [
        ("no_spec", "GAME = 1", "must define GAME"),
        ("same_id", "from carnet.games.snap.rules import GAME", "already a game called 'snap'"),
    ],
)
def test_a_folder_needs_a_game_with_an_id_of_its_own(tmp_path, monkeypatch, name, rules, why):
    (tmp_path / name).mkdir()
    (tmp_path / name / "rules.py").write_text(rules)
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(carnet.InvalidSetup, match=why):
        carnet.add_game(name)


def test_a_game_cannot_have_more_seats_than_there_are_viewers():
    with pytest.raises(carnet.InvalidSetup, match="1 to 14 players"):
        GameSpec("crowd", object, verbs=Verbs(), players=[15], counts="turns")


@pytest.mark.parametrize(
    ("cards", "why"), [([0, 1, 0], "twice"), ([0, 52], "52, which is no card")]
)
def test_a_pack_holds_each_card_at_most_once(cards, why):
    spec = GameSpec("twins", object, verbs=Verbs(), players=[2], counts="n", pack=lambda *_: cards)
    with pytest.raises(carnet.InvalidSetup, match=why):
        Setup(spec)


def code_of(path):
    """A source file without its comments and docstrings, which may well give examples."""
    text = path.read_text(encoding="utf-8")
    if path.suffix != ".py":
        return re.sub(r"/\*.*?\*/|(?<!:)//[^\n]*", "", text, flags=re.DOTALL)
    tree = ast.parse(text)
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    return ast.unparse(tree)


def test_shared_code_names_no_game():
    ids = "|".join(spec.id for spec in all_games())
    # An id as a string, a module, a folder or a CSS class; not a word such as scroll-snap.
    naming = re.compile(rf"""(?:["'`./]|\bimport )(?:{ids})\b""")
    assert naming.search("if game == 'snap':")
    shared = [
        path
        for path in PACKAGE.rglob("*")
        if path.suffix in {".py", ".js", ".css", ".html", ".typ", ".tcss"}
        and PACKAGE / "games" not in path.parents[1:]
    ]
    assert len(shared) > 20
    found = {str(path.relative_to(PACKAGE)): naming.findall(code_of(path)) for path in shared}
    assert {path: names for path, names in found.items() if names} == {}
