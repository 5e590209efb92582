"""The home page: starting a game, its settings, and what the browser remembers."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("blocked", "SecurityError"); },
})"""


def test_two_taps_start_a_game_and_the_way_back_resumes_it(device):
    device.go_home()
    assert device.page.evaluate("isSecureContext") is False
    expect(device.page.locator(".game-tile")).to_have_count(8)
    expect(device.control("game-kems")).to_have_accessible_name(
        "Kem’s 4, 6 ou 8 joueurs 10 min Dès 8 ans"
    )
    device.tap("game-pouilleux", "play")
    device.wait_for_cards()
    assert [bool(seat["bot"]) for seat in device.table["round"]["seats"]] == [False, *[True] * 3]
    hand, address = device.view["zones"]["hand/0"], device.page.url

    device.tap("home", "game-reussite", "play", "menu", "stop", "yes")
    device.wait_for_end()
    device.go_home()
    expect(device.control("way-back")).to_contain_text("Le Pouilleux")
    device.game = None
    device.tap("way-back")
    device.wait_for_cards()
    assert (device.view["zones"]["hand/0"], device.page.url) == (hand, address)


def test_the_browser_picks_the_language_until_the_player_does(new_device):
    device = new_device(locale="en-GB")
    device.go_home()
    expect(device.control("together")).to_have_text("Play together")
    device.tap("language")
    expect(device.control("together")).to_have_text("Jouer à plusieurs")
    device.page.reload()
    expect(device.control("together")).to_have_text("Jouer à plusieurs")
    expect(device.page.locator("html")).to_have_attribute("lang", "fr")


def test_house_rules_are_remembered_played_and_shown_in_the_rules(device):
    device.go_home()
    device.tap("game-huit", "setup", "option-eight_is_wild-true", "size-next", "level-strong")
    expect(device.control("level-strong")).to_be_focused()
    # The 2 already plays again, so the ace's power steps over it.
    device.tap("option-draw_two-next")
    device.page.reload()
    device.tap("game-huit", "play")
    device.wait_for_cards()
    assert device.view["options"]["eight_is_wild"] is True
    assert device.view["options"]["draw_two"] == "3"
    assert [seat["bot"] for seat in device.table["round"]["seats"]] == [None, *["strong"] * 3]
    device.tap("rules")
    expect(device.control("options").locator("li")).to_have_count(2)


def test_the_small_children_preset_sets_the_pack_the_helps_and_the_bots(device):
    device.go_home()
    device.tap("game-pouilleux", "setup", "small-children", "gages")
    expect(device.control("level")).to_contain_text("ne change que la vitesse")
    device.tap("play")
    device.wait_for_cards()
    child, *bots = device.table["round"]["seats"]
    assert device.view["options"] == {"pack": 35}
    assert (child["helps"]["auto"], child["helps"]["head_start_ms"]) == (True, 275)
    assert {bot["bot"] for bot in bots} == {"easy"}
    assert device.table["next"]["gages"] is False


def test_garbage_in_storage_is_ignored(device):
    device.go_home()
    device.remember("setup.huit", {"size": 99, "options": {"skip": "8", "x": 1}, "minutes": "5"})
    device.remember("visits", [None, 3, {"code": 4}])
    device.change_profile(helps=None, animal="dragon", name=7, results={"huit": [None]})
    device.remember("time_played", None)
    device.remember("language", "tlh")
    device.page.evaluate("""() => {
      localStorage["carnet.sound"] = "{not json";
      localStorage["carnet.play_time"] = '{"version": 99, "value": 15}';
    }""")
    device.page.reload()
    device.tap("game-huit", "play")
    device.wait_for_cards()
    me = device.table["round"]["seats"][0]
    assert (device.view["players"], me["animal"], me["name"]) == (3, "fox", "")


def test_blocked_storage_still_keeps_settings_for_the_visit(device):
    device.context.add_init_script(BLOCK_STORAGE)
    device.go_home()
    device.tap("game-pige", "setup", "size-next", "play")
    device.wait_for_cards()
    assert device.view["players"] == 4


def test_a_wrong_code_is_explained_and_a_right_one_is_read_in_any_case(new_device):
    host, guest = new_device(), new_device()
    code = host.host("pige", "fox")
    guest.go_home()
    for typed, answer in [("ab", "quatre lettres"), ("aaaa", "pas de table")]:
        guest.page.goto(guest.url)
        guest.tap("code")
        guest.page.keyboard.type(f"{typed}\n")
        expect(guest.page.locator(".notice, [role=alert]")).to_contain_text(answer)
    guest.tap("code")
    guest.page.keyboard.type(f" {code.lower()}\n")
    expect(guest.control("animal-fox")).to_be_disabled()
    guest.sit("owl")
    expect(host.page.locator(".player-cards")).to_contain_text("Chouette")


def test_the_keyboard_alone_starts_stops_and_restarts_a_game(device):
    def press(key):
        for _ in range(60):
            if device.page.evaluate("document.activeElement.dataset.key") == key:
                return device.page.keyboard.press("Enter")
            device.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {key}")

    device.go_home()
    press("game-bataille")
    press("play")
    device.wait_for_cards()
    for key in ["menu", "stop", "yes"]:
        press(key)
    expect(device.page.locator(".ending h2")).to_be_focused()
    press("again")
    device.until(lambda: device.table["round"]["number"] == 2)
