"""games, rules, watch and replay, when all goes well."""

import json
import re
from types import SimpleNamespace

import pytest

import carnet as library
from carnet.cli import main
from carnet.games import all_games
from carnet.texts import LANGUAGES, catalogue
from tests.cli.run import carnet, output, process

IDS = ["bataille", "pouilleux", "menteur", "kems", "pige", "huit", "snap", "reussite"]


def test_games_are_listed_in_the_order_of_the_booklet():
    assert re.findall(r"(?m)^(\w+)  ", carnet("games").stdout) == IDS
    assert "kems Kem’s (4, 6 ou 8 joueurs, environ 10 minutes)" in output("games --lang fr")
    listed = json.loads(carnet("games --json --lang fr").stdout)
    assert [game["id"] for game in listed] == IDS
    assert (listed[7]["name"], listed[7]["players"]) == ("La Réussite", [1])


def test_listing_games_imports_no_front_end():
    imported = process("games", python=["-X", "importtime"]).stderr.decode()
    assert "carnet.texts" in imported
    assert not re.search(r"\b(aiohttp|textual|rich|typst|carnet\.(room|art|lab))\b", imported)


@pytest.mark.parametrize(
    ("typed", "game"),
    [
        ('"Kem\'s"', "kems"),
        ("KEM’S", "kems"),
        ("'8 americain'", "huit"),
        ("le 8 américain", "huit"),
        ("huit-américain", "huit"),
        ("RÉUSSITE", "reussite"),
        ("re\u0301ussite", "reussite"),
        ("'go fish'", "pige"),
        ("pige_dans_le_lac", "pige"),
        ("' La Bataille '", "bataille"),
        ("snap!", "snap"),
    ],
)
def test_a_game_is_named_as_people_type_it(typed, game):
    assert output(f"rules {typed}") == output(f"rules {game}")


def test_every_name_and_alias_leads_to_its_own_game():
    for spec in all_games():
        title = catalogue("en").text(f"games.{spec.id}.name")
        for lang in LANGUAGES:
            own = catalogue(lang).entry(f"games.{spec.id}")
            for name in [own["name"], *own["aliases"]]:
                assert carnet("rules", name).stdout.splitlines()[0] == title


def test_rules_follow_the_house_rules():
    assert "The 8 is not wild" in output("rules huit")
    page = output("rules huit --option eight-is-wild=oui --option skip=j")
    assert "The 8 goes on any card." in page
    assert "The jack: the next player misses a turn." in page
    assert "true: Anywhere: it is wild (in force)" in page


@pytest.mark.parametrize(
    ("line", "env", "expected"),
    [
        ("--lang fr rules snap", {}, "Il te faut"),
        ("rules --lang=FR snap", {}, "Il te faut"),
        ("rules snap --lang fr_CA", {}, "Il te faut"),
        ("rules snap", {"LANG": "fr_BE.UTF-8"}, "Il te faut"),
        ("rules snap", {"LANG": "fr_FR.UTF-8", "LC_ALL": "C"}, "You need"),
        ("rules snap", {"LANG": "de_DE.UTF-8"}, "You need"),
        ("rules snap --lang en", {"LANG": "fr_FR.UTF-8"}, "You need"),
        ("--help --lang fr", {}, "Utilisation : carnet [COMMANDE]"),
        ("aide --lang fr", {}, "Commandes : serve"),
        ("--lang en rules snap --lang fr", {}, "Il te faut"),
        ("help watch", {}, "Usage: carnet watch [OPTIONS] GAME"),
    ],
)
def test_language(line, env, expected):
    assert expected in output(line, **env)


@pytest.mark.parametrize("name", main.commands)
def test_every_line_of_every_help_is_translated(name):
    french, english = (carnet(f"{name} --help --lang {lang}").stdout for lang in LANGUAGES)
    shared = set(french.splitlines()) & set(english.splitlines())
    assert [line for line in shared if re.search(r"[a-z]{2}[ .][a-z]{3}", line)] == []


def test_version_says_which_build_runs():
    assert re.fullmatch(r"carnet \d+\.\d+\S* \((pure Python|compiled)\)", output("--version"))


@pytest.mark.parametrize("game", IDS)
def test_a_saved_game_replays_as_it_was_watched(game, tmp_path):
    file = tmp_path / "partie d’Éloi.json"
    watched = output(f"watch {game} --seed 5 --lang fr --save", file)
    match = library.loads(file.read_bytes())
    names = list(catalogue("fr").entry("cards.animals").values())
    ending = catalogue("fr").ending(game, match.view(None).to_dict(), names)
    assert match.outcome.reason != "stopped"
    assert watched.endswith(" ".join(" ".join(ending).split()))
    assert output("replay --lang fr", file) == watched
    assert list(tmp_path.iterdir()) == [file]


def test_the_printed_seed_gives_the_same_game_again():
    watched = output("watch pouilleux")
    assert output("watch pouilleux --seed", re.search(r"Seed: (\d+)", watched)[1]) == watched


def test_watch_takes_a_table_size_house_rules_and_bots(tmp_path):
    file = tmp_path / "game.json"
    line = "watch kems --players 6 --seed 1 --option limit=9"
    watched = output(f"{line} --bots random,normal --save", file)
    record = json.loads(file.read_text())
    assert (record["players"], record["options"]["limit"]) == (6, 9)
    assert "Length of the game: 9 swaps" in watched
    assert watched == output(f"{line} --bots random,normal,normal")
    assert watched != output(line)


def test_a_game_that_drags_on_is_stopped(monkeypatch):
    monkeypatch.setattr("carnet.cli.watch.MOST_STEPS", 10)
    assert "The game was stopped early." in output("watch menteur --option limit=0")


def test_it_waits_only_for_someone_at_a_terminal(monkeypatch):
    waits = []
    monkeypatch.setattr("carnet.cli.narration.sleep", waits.append)
    output("watch reussite")
    terminal = SimpleNamespace(stdout=SimpleNamespace(isatty=lambda: True))
    monkeypatch.setattr("carnet.cli.narration.sys", terminal)
    output("watch reussite --fast")
    assert waits == []
    output("watch reussite")
    assert sum(waits) > 0


def test_an_unfinished_game_is_replayed_from_standard_input():
    match = library.new("reussite", seed=1)
    match.play(0, "turn")
    again = json.dumps(json.loads(match.dumps()), indent=2).replace("\n", "\r\n")
    told = output("replay -", input=again.encode("utf-8-sig"))
    assert "Fox turns over a card from the stock." in told
    assert told.endswith("the game was not over.")


def test_a_level_is_understood_in_either_language():
    watch = "watch pige --seed 1 --bots"
    assert output(watch, "Fort,facile") == output(watch, "strong,easy") != output(watch, "easy")
