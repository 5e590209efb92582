"""`carnet simulate --xlsx`."""

import json
from pathlib import Path

import pytest

import carnet
from tests.cli.run import carnet as run
from tests.cli.run import output
from tests.lab.sheets import read_sheets, row_of


def written(line):
    output(f"simulate {line} --seed 1 --jobs 1 --xlsx r.xlsx")
    return read_sheets(Path("r.xlsx").read_bytes())


def test_it_is_in_the_users_language_with_players_from_1_and_real_numbers(folder):
    sheets = written("pouilleux --players 3 --games 20 --lang fr")
    assert list(sheets) == ["Résultats", "Parties"]
    headings, *games = sheets["Parties"]
    assert headings[:2] == ["Partie", "Qui perd ?"]
    assert [game[0] for game in games] == list(range(1, 21))
    seats = carnet.simulate("pouilleux", 20, players=3, seed=1).seats
    for seat, label in zip(seats, ["Joueur 1 (donneur)", "Joueur 2", "Joueur 3"], strict=True):
        lost, out_of, share, low, high, safe, safe_share = row_of(sheets["Résultats"], label)
        assert [share, low, high] == pytest.approx([seat.loss_rate, *seat.loss_interval])
        assert (lost + safe, out_of, share + safe_share) == (20, 20, pytest.approx(1))
        column = headings.index(f"{label} perd (1 = oui)")
        assert sum(game[column] for game in games) == lost
    assert list(written("pouilleux --games 1")) == ["Results", "Games"]


def test_its_split_wins_are_the_reports_and_it_can_be_written_beside_a_csv(folder):
    line = "simulate pige --players 3 --bots easy,random --games 30 --seed 1 --jobs 1 --json"
    found = json.loads(run(f"{line} --csv r.csv --xlsx r.xlsx --lang fr").stdout)
    sheets = read_sheets(Path("r.xlsx").read_bytes())
    split = row_of(sheets["Résultats"], "Robot facile")[5]
    assert split == pytest.approx(found["entrants"][0]["win_rate"])
    assert len(Path("r.csv").read_text("utf-8").splitlines()) == len(sheets["Parties"]) == 31


def test_a_name_stays_text(folder):
    bot = "import carnet\nclass Bot(carnet.Bot):\n    def act(self, view): return view.legal[0]"
    folder("=1+1.py", bot)
    games = written("pige --games 2 --bots =1+1:Bot,random")["Games"]
    assert all("=1+1:Bot" in game for game in games[1:])


def test_an_added_game_needs_no_texts_for_a_workbook(shout):
    assert len(written(f"{shout} --games 3")["Games"]) == 4
