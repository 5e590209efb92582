"""`carnet simulate` as a teacher meets it."""

import csv
import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import carnet
from carnet.games import all_games
from carnet.lab.formatter import Formatter
from carnet.texts import LANGUAGES, catalogue
from tests.cli.run import carnet as run
from tests.cli.run import mistake, output, process

SMALL = "simulate reussite --games 40 --seed 1 --jobs 1"


def test_the_report_shows_the_figures_of_the_json():
    found = json.loads(run(f"{SMALL} --json").stdout)
    assert found == carnet.simulate("reussite", 40, seed=1).to_dict()
    rate, (low, high) = found["seats"][0]["win_rate"], found["seats"][0]["win_interval"]
    figures = f"{100 * rate:.1f} % de {100 * low:.1f} à {100 * high:.1f} %".replace(".", ",")
    assert figures in output(f"{SMALL} --lang fr")
    assert f"Mean: {found['counts']['placed']['mean']:.1f} cards placed" in output(SMALL)


@pytest.mark.parametrize("columns", [50, 80])
@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_report_fits_the_terminal(lang, columns):
    line = "simulate pige --games 3 --jobs 1 --seed 1 --bots easy,random --compare group=4,2"
    lines = run(f"{line} --lang {lang}", COLUMNS=str(columns)).stdout.splitlines()
    assert columns - 5 < max(map(len, lines)) < columns


def test_a_console_without_blocks_gets_plain_bars():
    done = process(f"{SMALL} --lang fr", PYTHONIOENCODING="cp1252")
    assert "Parties gagnées  ####" in done.stdout.decode("cp1252")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_gets_a_progress_bar_apart_from_the_json():
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "carnet", *SMALL.split(), "--json"]
    env = {"TERM": "xterm", "COLUMNS": "80", "LANG": "C.UTF-8"}
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=theirs, env=env, check=True)
    drawn = os.read(ours, 1 << 16)
    os.close(ours)
    os.close(theirs)
    assert b" / 40" in drawn
    assert json.loads(done.stdout)["games"] == 40


def test_the_csv_has_a_row_for_each_game(folder):
    line = f"{SMALL} --compare strict=no,yes"
    found = json.loads(run(f"{line} --csv games.csv --json").stdout)
    text = Path("games.csv").read_text("utf-8")
    assert run(f"{line} --csv").stdout == text
    rows = list(csv.DictReader(text.splitlines()))
    assert [row["number"] for row in rows[::2]] == [str(number) for number in range(40)]
    for value, results in zip(["false", "true"], found["results"], strict=True):
        won = sum(int(row["won_0"]) for row in rows if row["strict"] == value)
        assert won / 40 == results["seats"][0]["win_rate"]


def test_a_plot_can_be_printed(folder):
    import pypdfium2

    output(f"{SMALL} --compare strict=false,true --plot a.PDF --lang fr")
    with pypdfium2.PdfDocument("a.PDF") as pdf:
        assert "Combien de temps dure une partie" in pdf[0].get_textpage().get_text_bounded()


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        ("--games 0", "--games"),
        ("--games 99999999999999999999", "--games cannot be more than"),
        ("--jobs 0", "--jobs"),
        ("--bots storng", "strong"),
        ("--bots a:B,random,random", "--bots"),
        ("--compare pack", "two or more different values"),
        ("--compare pack=32,32", "two or more different values"),
        ("--compare pakc=32,52", "pack"),
        ("--compare pack=32,33", "33"),
        ("--compare pack=32,52 --option pack=52", "both --compare and --option"),
        ("--compare pack=32,52 --compare face_down=1,2", "only one rule"),
        ("--json --csv", "Add a file after --csv"),
        ("--plot a.doc", ".png, .svg or .pdf"),
        ("--plot nowhere/a.png", "nowhere/a.png"),
        ("--csv nowhere/a.csv", "nowhere/a.csv"),
        ("--csv r.xlsx", "`--xlsx r.xlsx`"),
        ("--csv r.ODS", "`--xlsx r.xlsx`"),
        ("--xlsx r.csv", ".xlsx"),
        ("--xlsx r.xlsx", "--csv"),
        ("--games 1000000 --xlsx nowhere/r.xlsx", "nowhere/r.xlsx"),
    ],
)
def test_a_mistake_is_told_before_any_game_and_spoils_no_file(folder, flags, why):
    Path("kept.csv").write_text("kept")
    assert why in mistake(f"simulate bataille --games 100000000 --csv kept.csv {flags}")
    assert [path.read_text() for path in Path().iterdir()] == ["kept"]


def test_the_advice_for_a_missing_extra_needs_nothing_of_where_the_package_came_from(monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    advice = shlex.split(mistake(f"{SMALL} --plot a.png").partition("type: ")[2])
    assert advice == [sys.executable, "-m", "pip", "install", "matplotlib>=3.9"]


def test_the_json_keeps_the_digits_of_a_seed_that_doubles_would_round():
    line = f"simulate reussite --games 1 --jobs 1 --json --seed {2**53 + 1}"
    assert json.loads(output(line), parse_int=float)["seed_text"] == str(2**53 + 1)


def test_an_added_game_needs_no_texts(shout):
    report = output(f"simulate {shout} --games 3 --jobs 1")
    assert "shouted" in report
    assert "Mean: 1.0 shouts" in report


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_game_names_its_count_and_its_endings(lang):
    texts = catalogue(lang)
    for spec in all_games():
        own = texts.entry(f"games.{spec.id}")
        assert set(own["lab"]["unit"]) == {"one", "other"}
        reasons = set(own.get("endings", {})) - {
            "finished",
            "stopped",
            "standing",
            "losers",
            "held",
            "points",
            "praise",
            "title",
        }
        assert set(own["lab"].get("reasons", {})) == reasons


def test_a_rare_event_is_not_rounded_away():
    words = Formatter(catalogue("en"), all_games()[0], 5000)
    shown = [words.percent(share) for share in (0, 0.0002, 0.9998, 1)]
    assert shown == ["0.0%", "<0.1%", ">99.9%", "100.0%"]
