"""The laboratory, as a class uses it."""

import subprocess
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

import carnet
from carnet.server import laboratory
from tests.booklet.paper import page_texts
from tests.browser.audit import faults
from tests.browser.laboratory import open_laboratory, play, set_seed, workbook
from tests.browser.screen_sizes import assert_fits
from tests.lab.sheets import row_of
from tests.server.client import Device as Client

pytestmark = pytest.mark.browser


@pytest.fixture(autouse=True)
def usual_priority(monkeypatch):
    """The other tests would starve the laboratory's process."""
    monkeypatch.setattr(laboratory, "_NICENESS", 0)


def test_its_arithmetic_and_its_run_on_a_fake_clock():
    script = Path(__file__).with_name("lab.test.js")
    done = subprocess.run(["node", "--test", script], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout


def test_a_class_guesses_plays_compares_and_takes_its_results_away(new_device):
    device = new_device(viewport={"width": 320, "height": 568})
    open_laboratory(device)
    device.tap("question-pouilleux-dealer", "guess-2-more", "guess-2-more", "own")
    device.control("own-0-0").fill("3")
    device.tap("own-0-1-more")
    open_laboratory(device)
    device.tap("question-pouilleux-dealer")
    expect(device.control("guess-2")).to_have_value("2")
    device.tap("check")
    set_seed(device, 1)
    play(device, 100)
    lost = round(100 * carnet.simulate("pouilleux", 100, players=3, seed=1).seats[0].loss_rate)
    dealer = device.control("row-0-0")
    for count, games in [(lost, 100), (100 - lost, 100), (3, 4)]:
        expect(dealer).to_contain_text(f"{count} parties sur {games} ({100 * count // games} %)")
    expect(dealer).not_to_contain_text("Fourchette")
    assert_fits(device.page, "laboratory")
    device.tap("table", "answer")
    expect(device.page.locator(".lab-table tr").last).to_contain_text(f"{lost} parties sur 100")
    assert faults(device.page) == []

    sheets = workbook(device)
    assert row_of(sheets["Résultats"], "Joueur 1 (donneur)")[:2] == [lost, 100]
    assert row_of(sheets["Classe"], "Joueur 1 (donneur)")[:2] == [3, 4]
    device.tap("tally")
    (page,) = page_texts(device.page.pdf())
    assert "Joueur3" in page
    assert "Imprimer" not in page

    device.tap("close", "close", "question-bataille-which_card", "skip")
    play(device, 10)
    expect(device.control("row-0-0")).to_contain_text("sur 10")
    expect(device.page.locator(".lab-results")).not_to_contain_text("%")

    device.tap("close", "free", "game-reussite", "compare-strict", "measure-lengths")
    assert faults(device.page) == []
    device.tap("go", "own")
    device.control("lengths-1").fill("12, 20;28")
    device.tap("done", "skip", "play-10000", "stop")
    expect(device.control("row-1-null")).to_contain_text("20 cartes")
    expect(device.control("stop")).to_have_count(0)


@pytest.mark.parametrize("server_settings", [{"seed": 1, "speed": 200}])
def test_a_match_at_the_classs_table_is_counted(server, device):
    device.go_home()
    with closing(Client(server.url)) as teacher, closing(Client(server.url)) as tablet:
        teacher.get_in("open_class")
        teacher.do("pupils", names=["Zoé"])
        teacher.do("choose", choice={"game": "bataille", "size": 2, "small_children": True})
        teacher.do("arrange")
        taught = next(frame for frame in teacher.frames if frame["type"] == "class")
        tablet.get_in("enter_class", code=teacher.code, invitation=taught["invitation"])
        tablet.do("claim", pupil=latest(tablet, "names")["names"][0]["id"], animal="fox")
        tablet.until(lambda: latest(tablet, "names")["table"])
        with closing(Client(server.url)) as pupil:
            pupil.get_in("enter", code=latest(tablet, "names")["table"], token=tablet.token)
            teacher.do("command", order="start")
            pupil.expect("game")
            while not (view := pupil.side["view"])["outcome"]:
                pupil.ask("play", **pupil.move(view["legal"][0])) if view["legal"] else pupil.read()
    (winner,) = view["outcome"]["winners"]

    device.remember("classes.teacher", [{"code": teacher.code, "token": teacher.token}])
    device.tap("laboratory", "question-bataille-who_wins", "skip")
    expect(device.control(f"row-0-{winner ^ view['dealer']}")).to_contain_text("1 partie sur 1")
    device.tap("close", "question-bataille-bigger_pack", "own")
    expect(device.control("tables")).to_contain_text("0 partie comptée. 1 autre")


def latest(client, kind):
    return next(frame for frame in reversed(client.frames) if frame["type"] == kind)
