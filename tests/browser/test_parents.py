"""What parents do: limit the play time, save and restore the profiles, and erase things."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import faults
from tests.browser.parent import answer_the_gate, open_parents
from tests.server.test_erasing import stored_bytes

pytestmark = pytest.mark.browser

MINUTE_MS = 60_000


def play_until(device, minutes_played):
    """Moves the day's count, then lets the page's clock tick."""
    device.set_time_played(minutes_played * MINUTE_MS - 1)
    device.page.clock.fast_forward(2500)


def test_the_play_time_warns_lets_the_match_end_and_then_offers_paper(device):
    device.page.clock.install()
    notice = device.page.locator("#notices")
    device.go_home()
    device.tap("parents")
    device.control("answer").fill("1234")
    device.tap("enter")
    expect(device.page.locator("dialog")).to_contain_text("Ce n’est pas ça")
    answer_the_gate(device)
    device.tap("play-time-15", "close", "game-reussite", "play")
    device.wait_for_cards()
    play_until(device, 10)
    expect(notice).to_contain_text("bientôt l’heure de la pause")
    play_until(device, 15)
    expect(notice).to_contain_text("dernière partie")

    device.tap("home")
    device.page.reload()
    expect(device.control("rest")).to_be_visible()
    expect(device.page.locator(".game-tile")).to_have_count(0)
    device.tap("way-back")
    device.wait_for_cards()
    device.until(lambda: device.table["round"]["paused"] is None)
    assert device.table["round"]["ends_at"] is None
    play_until(device, 20)
    device.until(lambda: device.table["round"]["ends_at"] is not None)
    device.tap("menu", "stop", "yes")
    device.wait_for_end()
    expect(device.control("again")).to_have_count(0)
    device.tap("rest")
    expect(device.control("rest")).to_contain_text("carnet en papier")
    assert faults(device.page) == []
    open_parents(device)
    device.tap("extra")
    expect(device.control("time")).to_contain_text("Il reste 15 min")
    device.tap("close")
    expect(device.page.locator(".game-tile")).to_have_count(8)


def test_a_child_out_of_time_holds_up_no_rematch_and_the_host_erases_the_table(new_device, server):
    host, child = new_device(), new_device()
    code = host.host("reussite", "fox", "Zéphyrine")
    host.tap("games", "game-pige")
    child.page.clock.install()
    child.join(code, "owl")
    child.tap("home")
    expect(child.control("leave")).to_be_visible()
    expect(child.control("erase")).to_have_count(0)
    child.remember("play_time", 15)
    host.tap("start")
    child.wait_for_cards()
    child.page.clock.fast_forward(2500)
    play_until(child, 15)
    host.tap("menu", "stop", "yes", "again")
    expect(child.control("rest")).to_contain_text("C’est fini pour aujourd’hui")
    expect(child.control("way-back")).to_have_count(0)
    host.until(lambda: host.table["round"]["seats"][1]["stand_in"])
    assert (host.table["round"]["number"], host.table["round"]["paused"]) == (2, None)

    host.tap("home", "erase", "no")
    assert "Zéphyrine".encode() in stored_bytes(server)
    host.tap("erase", "yes")
    expect(host.page.locator("#notices")).to_contain_text("Cette table a été effacée")
    expect(host.control("together")).to_be_visible()
    assert host.recall("visits") == []
    assert "Zéphyrine".encode() not in stored_bytes(server)


def test_a_file_takes_the_profiles_to_another_device_and_a_profile_is_erased(
    new_device, server, tmp_path
):
    old, new = new_device(), new_device()
    old.go_home()
    old.change_profile(name="Zéphyrine", age="6-8", stickers={"huit": ["a"]}, back="huit")
    old.tap("profile", "add-child", "animal-cat")
    open_parents(old)
    with old.page.expect_download() as download:
        old.tap("save")
    saved, cut = tmp_path / "saved.json", tmp_path / "cut.json"
    download.value.save_as(saved)
    cut.write_bytes(saved.read_bytes()[:-30])

    def restore(path, news):
        new.page.locator("#profile-file").set_input_files(path)
        expect(new.page.locator("dialog").last).to_contain_text(news)

    new.go_home()
    before = new.recall("profiles")
    open_parents(new)
    restore(cut, "coupée ou abîmée. Rien n’a changé.")
    assert new.recall("profiles") == before
    restore(saved, "profil ajouté")
    assert new.recall("profiles") == old.recall("profiles")
    assert faults(new.page) == []
    restore(saved, "déjà ici")
    new.change_profile(age="9-12", stickers={"huit": ["b"]})
    restore(saved, "Zéphyrine est déjà ici")
    new.tap("replace")
    child = new.recall("profiles")[0]
    assert (child["age"], child["stickers"]) == ("6-8", {"huit": ["b", "a"]})

    new.tap("close", "game-reussite", "play")
    new.wait_for_cards()
    new.tap("home")
    assert "Zéphyrine".encode() in stored_bytes(server)
    open_parents(new)
    new.control(f"child-{child['id']}").locator("[data-key=erase]").click()
    new.tap("yes")
    assert "Zéphyrine" not in new.page.evaluate("JSON.stringify(localStorage)")
    expect(new.page.locator(".who-plays")).to_have_count(0)
    new.until(lambda: "Zéphyrine".encode() not in stored_bytes(server))
