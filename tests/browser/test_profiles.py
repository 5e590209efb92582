"""Who is playing: each child's own helps, level and games, alone and at a shared table."""

import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import actions
from tests.browser.audit import faults

pytestmark = pytest.mark.browser


def test_the_profiles_their_file_and_the_play_time_without_a_page():
    script = Path(__file__).with_name("profiles.test.js")
    done = subprocess.run(["node", "--test", script], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout


def touch_face(device, name):
    device.page.locator(".profile-face", has_text=name).click()


def first_games(device):
    tiles = device.page.locator(".game-tile").all()[:2]
    return [tile.get_attribute("data-key") for tile in tiles]


def helped(seat):
    return seat["name"], seat["animal"], seat["helps"]["auto"]


def test_two_children_share_a_device_and_nothing_else(device):
    device.go_home()
    expect(device.page.locator(".who-plays")).to_have_count(0)
    device.tap("profile")
    device.control("name").fill("Léa")
    device.tap("age-4-5", "add-child")
    device.control("name").fill("<b>Tom")
    expect(device.control("animal-fox")).to_be_disabled()
    device.tap("age-9-12", "animal-owl")
    assert first_games(device) == ["game-kems", "game-menteur"]
    assert faults(device.page) == []

    touch_face(device, "Léa")
    assert first_games(device) == ["game-bataille", "game-pouilleux"]
    device.tap("game-pige", "play")
    device.wait_for_cards()
    child, bot, _ = device.table["round"]["seats"]
    assert (helped(child), bot["bot"]) == (("Léa", "fox", True), "easy")
    assert device.view["options"]["group"] == 2
    device.tap("home")
    expect(device.control("way-back")).to_have_count(1)

    touch_face(device, "<b>Tom")
    expect(device.control("way-back")).to_have_count(0)
    device.tap("game-pige", "together")
    touch_face(device, "<b>Tom")
    device.tap("seat-here")
    touch_face(device, "Léa")
    device.until(lambda: any(player["helps"]["auto"] for player in device.table["players"]))
    people = [helped(player) for player in device.table["players"] if not player["bot"]]
    assert people == [("<b>Tom", "owl", False), ("Léa", "fox", True)]
    assert device.table["next"]["options"] == {}


@pytest.mark.parametrize("server_settings", [{"seed": 1, "speed": 20}])
def test_the_fitted_level_follows_a_result_into_the_rematch(device):
    device.go_home()
    device.change_profile(age="9-12")
    device.start("huit", size=3)
    assert device.table["round"]["seats"][1]["bot"] == "normal"
    actions.play(device)
    device.wait_for_end()
    won = device.view["outcome"]["winners"] == [0]
    (result,) = device.recall("profiles")[0]["results"]["huit"]
    assert (result["level"], result["won"]) == ("normal", won)
    device.change_profile(results={"huit": [result | {"match": "earlier"}, result]})
    device.tap("again")
    device.until(lambda: device.table["round"]["number"] == 2)
    assert device.table["round"]["seats"][1]["bot"] == ("strong" if won else "easy")
