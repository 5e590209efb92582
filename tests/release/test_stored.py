"""What each release stored must open in every later one. The samples are never edited."""

import json
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

import carnet
from carnet.room.game_list import describe_games
from tests.cli.run import output
from tests.server.client import Device, fetch, fetch_json
from tests.server.live import live_server

HERE = Path(__file__).parent
DATED = "SELECT name FROM sqlite_master WHERE name IN ('tables', 'classes')"


def read(path):
    return json.loads(path.read_bytes())


RELEASES = sorted(folder.name for folder in HERE.glob("stored/*"))
# The first release had no classes, profiles or laboratory page.
since_the_second_release = pytest.mark.parametrize("release", RELEASES[1:])


@pytest.fixture(params=RELEASES)
def release(request):
    return request.param


@pytest.fixture
def stored(release):
    return HERE / "stored" / release


@pytest.fixture
def server(stored, tmp_path):
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data" / "carnet.sqlite3")) as db:
        db.executescript((stored / "carnet.sql").read_text(encoding="utf-8"))
        # Or else the lobby would be cleared away, as any is after a week.
        for (name,) in db.execute(DATED).fetchall():
            db.executescript(f"UPDATE {name} SET used_at = strftime('%s', 'now')")
    with live_server(tmp_path) as running:
        yield running


@pytest.fixture
def reconnect(stored, server):
    """Brings back the devices of the table that was left in a phase, and checks what they see."""
    devices = []

    def bring(phase):
        for kept in read(stored / "devices.json"):
            if kept["sees"]["phase"] == phase:
                device = Device(server.url)
                devices.append(device)
                assert device.get_in("enter", code=kept["code"], token=kept["token"]) is None
                if phase != "lobby":
                    device.expect("game")
                assert seen_by(device) == kept["sees"]
        return devices

    yield bring
    for device in devices:
        device.close()


def seen_by(device):
    """What a player would miss if it were lost."""

    def only(fields, names):
        return {name: fields[name] for name in names.split()}

    table = device.table
    helps = "lit lift auto more_time head_start_ms"
    return {
        "phase": table["phase"],
        "players": [
            only(player, "name animal bot mine wins") | only(player["helps"], helps)
            for player in table["players"]
        ],
        "next": only(table["next"], "game size minutes gages options"),
        "view": device.game and only(device.side["view"], "game seat zones scores legal"),
    }


def test_a_game_in_progress_goes_on(reconnect):
    (device,) = [each for each in reconnect("playing") if each.legal]
    made = device.game["stamp"][0]
    device.play()
    device.until(lambda: device.game["stamp"][0] > made)
    assert made > 0


def test_a_finished_game_can_be_downloaded_and_replayed(reconnect, server):
    device, _ = reconnect("over")
    route = f"/api/tables/{device.code}/games/1"
    match = carnet.loads(fetch(server.port, f"{route}/record").body)
    assert match.view(device.side["seat"]).zones == device.side["view"]["zones"]
    status, replay = fetch_json(server.port, f"{route}/replay")
    assert (status, replay["steps"][-1]["view"]["outcome"]) == (200, match.outcome.to_dict())


def test_a_lobby_starts_the_game_that_was_chosen(reconnect):
    host, _ = reconnect("lobby")
    host.do("start")
    host.until(lambda: host.game)
    assert (host.side["view"]["players"], host.side["view"]["options"]["eight_is_wild"]) == (
        3,
        True,
    )


def test_a_game_left_in_the_terminal_goes_on(stored, tmp_path):
    shutil.copytree(stored / "terminal", tmp_path / "terminal")
    before = read(stored / "terminal" / "bataille.json")["moves"]
    said = output("play bataille --plain --data", tmp_path, input="yes\n\n")
    after = read(tmp_path / "terminal" / "bataille.json")["moves"]
    assert "Zoé" in said
    assert after[: len(before)] == before
    assert len(after) > len(before) > 0


def recalled(storage, lesson=None):
    game = next(each for each in describe_games() if each["id"] == "pige")
    asked = json.dumps({"storage": storage, "game": game, "lesson": lesson})
    return json.loads(subprocess.check_output(["node", HERE / "recall.js"], input=asked.encode()))


def test_a_browser_keeps_its_seat_and_its_settings_become_the_first_profile(stored):
    found = recalled(read(stored / "browser.json"))
    seat = read(stored / "devices.json")[0]
    assert found["settings"] == ["en", False, False, True]
    (child,) = found["profiles"]
    assert (child["animal"], child["name"], child["learnt"]) == ("owl", "Zoé", ["pige"])
    assert found["seats"] == [[seat["code"], seat["token"], child["id"]]]
    assert found["setup"] == {"size": 3, "options": {"group": 2}, "minutes": 10, "gages": False}
    helps = {"lit": True, "lift": False, "auto": True, "more_time": True, "head_start_ms": 275}
    assert (found["level"], found["helps"]) == ("easy", helps | {"judge": False})
    # Erasing the profile must leave no name behind.
    assert [key for key, text in found["left"].items() if "Zoé" in text] == ["carnet.profiles"]


@since_the_second_release
def test_a_browser_keeps_its_profiles_classes_play_time_and_laboratory_notes(stored):
    storage = read(stored / "browser.json")
    kept = {key.removeprefix("carnet."): json.loads(text)["value"] for key, text in storage.items()}
    ((lesson, notes),) = kept["laboratory"]
    found = recalled(storage, lesson)
    (child,), (before,) = found["profiles"], kept["profiles"]
    assert {name: child[name] for name in before} == before
    assert found["classes"] == [kept["classes.teacher"], kept["classes.pupil"]]
    assert (found["play_time"], found["notes"]) == (kept["play_time"], notes)


@since_the_second_release
def test_a_class_keeps_its_pupils_and_a_tablet_its_name(stored, server):
    kept = read(stored / "class.json")
    with closing(Device(server.url)) as teacher, closing(Device(server.url)) as tablet:
        assert teacher.get_in("enter_class", code=kept["code"], token=kept["teacher"]) is None
        assert tablet.get_in("enter_class", code=kept["code"], token=kept["tablet"]) is None
    seen = teacher.frames[-1]
    assert (seen["invitation"], seen["choice"]["game"]) == (kept["invitation"], kept["game"])
    for pupil, before in zip(seen["pupils"], kept["pupils"], strict=True):
        assert before["helps"].items() <= pupil["helps"].items()
        assert all(pupil[name] == before[name] for name in before.keys() - {"helps"})
    assert [each["name"] for each in tablet.frames[-1]["names"] if each["mine"]] == ["Léa M."]


def test_the_migrated_database_holds_a_class_beside_its_tables(reconnect, server):
    with closing(Device(server.url)) as teacher:
        assert teacher.get_in("open_class") is None
        teacher.do("pupils", names=["Zoé", "Tom"])
        teacher.do("arrange")
    server.restart()
    with closing(Device(server.url)) as again:
        assert again.get_in("enter_class", code=teacher.code, token=teacher.token) is None
        pupils = again.frames[-1]["pupils"]
    assert [(pupil["name"], pupil["table"]) for pupil in pupils] == [("Zoé", 0), ("Tom", 0)]
    assert reconnect("playing")
