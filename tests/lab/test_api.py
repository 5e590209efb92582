"""What the laboratory's page is told."""

import json
from pathlib import Path

import pytest

import carnet
from carnet.games import all_games
from carnet.lab import api
from carnet.texts import LANGUAGES, catalogue
from tests.cli.run import output
from tests.lab.sheets import read_sheets, row_of

MENU = json.loads(api.menu())
QUESTIONS = {question["name"]: question for question in MENU["questions"]}


def subject(name):
    return {key: QUESTIONS[name][key] for key in ("game", "experiment")} | {"seed": 1}


def free(game, players, measure, **more):
    return {"game": game, "experiment": {"players": players, "measure": measure} | more, "seed": 1}


def ask(action, request, lang="fr", status=200, **fields):
    answer = api.answer(action, json.dumps(request | fields).encode(), lang)
    assert answer.status == status, answer.body
    return json.loads(answer.body) if "json" in answer.content_type else answer.body


def play(request, count):
    games, values = [], []
    while len(games) < count:
        batch = ask("play", request, start=len(games), stop=count)
        games += batch["games"]
        values += batch["values"]
    return games, values


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", QUESTIONS)
def test_a_question_has_its_words(name, lang):
    question = QUESTIONS[name]
    words = catalogue(lang).entry(f"games.{question['game']}.lab.questions.{name}")
    assert words.keys() == {"title", "setting", "guesses", "answer", "further"}
    assert question["right"] in range(len(words["guesses"]))
    assert ask("describe", subject(name), lang)["title"]


def test_bots_have_french_names():
    labels = [each["label"] for each in ask("describe", subject("thinking"))["categories"]]
    assert labels[:2] == ["Robot moyen", "Robot au hasard 1"]


@pytest.mark.parametrize("spec", all_games(), ids=lambda spec: spec.id)
def test_all_that_a_game_offers_can_be_counted(spec):
    for measure in MENU["games"][spec.id]["measures"]:
        request = free(spec.id, spec.usual_players, measure)
        categories = ask("describe", request)["categories"]
        [[[*_, length, _]]], [[value]] = play(request, 1)
        assert categories[value]["odds"] != "rare" if categories else value == length


@pytest.mark.parametrize(
    ("name", "shares"),
    [("which_card", [1 / 3] * 3), ("which_kind", [4 / 52, 12 / 52, 36 / 52])],
)
def test_a_card_comes_up_as_often_as_it_is_in_the_pack(name, shares):
    _, values = play(subject(name), 300)
    found = [values.count([index]) / 300 for index in range(4)]
    assert found == pytest.approx([*shares, 0], abs=0.07)
    assert found[3] == 0


def test_the_bot_that_listens_wins_three_games_in_four_alone():
    _, values = play(subject("thinking"), 120)
    # Three standard errors.
    assert values.count([0]) / 120 == pytest.approx(0.75, abs=0.12)


def test_the_games_are_the_commands_wherever_a_batch_ends(monkeypatch):
    monkeypatch.setattr(api, "_BATCH_SECONDS", -1)
    assert len(ask("play", subject("dealer"), start=0, stop=12)["games"]) == 1
    losers = []

    def note(game):
        losers.append(game.outcome.losers)

    carnet.simulate("pouilleux", 12, players=3, seed=1, on_game=note)
    assert play(subject("dealer"), 12)[1] == losers


def test_the_workbook_is_the_commands_with_the_classes_games_added(folder):
    request = free("reussite", 1, "wins", compare=["strict", [False, True]])
    games, _ = play(request, 10)
    sheets = read_sheets(ask("workbook", request, games=games, own=[[[0, 2], [1, 6]], []]))
    assert row_of(sheets.pop("Classe"), "Gagnée")[1:4] == [2, 8, 0.25]
    (command,) = row_of(sheets["Résultats"], "Pour les rejouer")
    output(command.removeprefix("carnet "), "--jobs=1", "--lang=fr", "--xlsx=r.xlsx")
    assert read_sheets(Path("r.xlsx").read_bytes()) == sheets


def test_a_class_is_counted_from_its_dealers_and_only_under_the_same_rules():
    def result(loser, dealer, game="pouilleux", players=3, **options):
        ending = {"winners": [], "losers": [loser], "reason": "finished", "count": 9}
        return {"game": game, "players": players, "options": options, "dealer": dealer} | ending

    same = [result(2, 2), result(0, 2), result(1, 0, pack=51)]
    others = [result(0, 0, players=4), result(0, 0, pack=35), result(0, 0, game="huit")]
    counted = ask("count", subject("dealer"), results=same + others)
    assert counted == {"values": [[0, 1, 1]], "left_out": 2}
    helped = result(0, 0, "bataille", 2, pack=24, ending="one_pass", judges=[1]) | {"winners": [1]}
    assert ask("count", subject("who_wins"), results=[helped])["values"] == [[1]]


@pytest.mark.parametrize(
    ("action", "asked", "why"),
    [
        ("play", subject("dealer") | {"start": 0, "stop": 10_001}, "10000"),
        ("play", subject("dealer") | {"start": 5, "stop": 5}, "start"),
        ("describe", free("belote", 4, "wins"), "belote"),
        ("describe", free("pige", 40, "wins"), "40"),
        ("describe", free("pige", 2, "colour"), "colour"),
        ("describe", free("pige", 2, "wins", bots=["my_bot:MyBot"]), "my_bot:MyBot"),
        ("describe", free("pige", 2, "wins", bots=[]), "bot"),
        ("describe", free("pige", 2, "wins", options={"group": 7}), "group"),
        ("describe", free("pige", 2, "wins", compare=["grop", [2, 4]]), "grop"),
        ("workbook", subject("dealer") | {"games": [[]]}, "variant"),
    ],
)
def test_a_wrong_request_is_told_why(action, asked, why):
    assert why in ask(action, asked, status=400)["message"]
