"""Gathering at a table: inviting, names, the host's powers, latecomers and absences."""

import unicodedata

import pytest
from playwright.sync_api import expect

from carnet.room import devices
from carnet.server import network
from carnet.server.settings import PublicUrl
from tests.browser import actions
from tests.server.live import LAN

pytestmark = pytest.mark.browser


@pytest.fixture
def short_grace(monkeypatch):
    monkeypatch.setattr(devices, "HOST_GRACE_MS", 50)


def open_player(device, name):
    device.page.locator(".player-card", has_text=name).click()


def names(device):
    return device.page.locator(".player-card strong")


def test_inviting_opens_the_table_from_the_computer_and_then_works_from_a_phone(new_device, server):
    computer, phone = new_device(host="localhost"), new_device()
    code = computer.host("huit")
    phone.join(code, "cat")
    phone.tap("invite")
    expect(phone.page.locator(".invitation")).to_contain_text("pas encore ouverte")
    computer.tap("invite")
    address = f"http://{LAN}:{server.port}/t/{code}"
    expect(computer.page.locator(".address")).to_have_text(address)
    expect(computer.control("send-link")).to_have_count(0)
    phone.tap("close", "invite")
    expect(phone.page.locator(".address")).to_have_text(address)
    phone.page.wait_for_function("() => document.querySelector('.qr').naturalWidth > 0")

    guest = new_device(host=LAN)
    guest.page.goto(address)
    guest.sit("dog")
    expect(computer.page.locator(".arrivals .portrait")).to_have_count(2)


def test_the_invitation_offers_the_computers_other_addresses_in_turn(new_device, server):
    network.lan_addresses.return_value = [LAN, "127.0.0.3"]
    computer = new_device(host="localhost")
    code = computer.host("huit")
    computer.tap("invite")
    squares = []
    for address in (LAN, "127.0.0.3", LAN):
        url = f"http://{address}:{server.port}/t/{code}"
        expect(computer.page.locator(".address")).to_have_text(url)
        squares.append(computer.page.locator(".qr").get_attribute("src"))
        computer.tap("other-address")
    assert squares[0] == squares[2] != squares[1]


@pytest.mark.parametrize("server_settings", [{"public_url": PublicUrl.parse("https://table.test")}])
def test_the_link_to_a_public_table_is_copied_or_shared(new_device):
    device = new_device(host="localhost", permissions=["clipboard-read", "clipboard-write"])
    link = f"https://table.test/t/{device.host('huit', 'fox')}"
    device.tap("invite", "send-link")
    expect(device.page.locator(".invitation")).not_to_contain_text("wifi")
    device.page.locator("dialog .notice").wait_for()
    assert device.page.evaluate("navigator.clipboard.readText()") == link
    device.page.evaluate("() => { navigator.share = async (what) => { window.shared = what; }; }")
    device.tap("close", "invite", "send-link")
    assert device.page.evaluate("shared") == {"url": link}


def test_names_stay_intact_plain_and_told_apart(device):
    typed = ["Zoé", unicodedata.normalize("NFD", "Zoé"), "N'Golo", "🦊", "<b>x", "[red]x", "=1+1"]
    shown = ["Zoé 1", "Zoé 2", *typed[2:]]
    device.host("pige", "fox", typed[0])
    for name, animal in zip(typed[1:], ["owl", "pig", "dog", "cat", "frog", "lion"], strict=True):
        device.tap("seat-here")
        device.control("name").fill(name)
        device.tap(f"animal-{animal}")
        expect(device.page.locator("dialog")).to_have_count(0)
    expect(names(device)).to_have_text(shown)
    device.tap("start", "menu", "stop", "yes")
    expect(device.page.locator(".podium strong")).to_have_text(shown)
    expect(device.page.locator("b")).to_have_count(0)


def test_the_host_arranges_bots_seats_teams_and_helps_for_all_to_see(new_device):
    host, guest = new_device(), new_device()
    guest.join(host.host("kems", "fox", "Zoé"), "owl", "Léa")
    expect(guest.control("start")).to_have_count(0)
    host.tap("add-bot")
    expect(names(guest)).to_have_count(6)
    host.page.locator(".player-card").last.click()
    host.tap("remove")
    expect(names(guest)).to_have_count(4)

    open_player(host, "Léa")
    host.tap("seat-2", "help-head_start_ms-275", "close")
    for name in ["Zoé", "Léa"]:
        expect(guest.page.locator(".player-card", has_text=name)).to_contain_text("Équipe 1")
    expect(guest.page.get_by_role("img", name="Un peu d’avance")).to_be_visible()

    host.tap("games", "game-menteur")
    expect(guest.page.locator(".next-game")).to_contain_text("Le Menteur")
    open_player(host, "Léa")
    host.tap("remove", "yes")
    expect(guest.page.get_by_role("alert")).to_have_text("Tu n’es plus à cette table.")


def test_kems_on_one_device_is_refused_with_another_way_offered(device):
    device.host("kems", "fox")
    device.tap("seat-here", "animal-owl")
    expect(device.page.locator(".problem")).to_contain_text("un écran par personne")
    expect(device.control("start")).to_have_count(0)
    expect(device.control("invite-instead")).to_be_visible()
    device.tap("other-game", "game-snap", "start")
    device.wait_for_cards()
    expect(device.page.locator(".curtain")).to_have_count(0)


def test_a_latecomer_watches_then_plays_and_the_evening_is_scored(new_device):
    host, late = new_device(), new_device()
    # This house rule leaves only two seats.
    code = host.host("bataille", "fox", options={"pickup": "as_played"})
    host.tap("start")
    late.join(code, "owl")
    expect(late.control("watching")).to_be_visible()
    late.wait_for_cards()
    assert late.view["seat"] is None
    host.wait_for_cards()
    actions.play(host, lambda: len(host.view["zones"]["packet/0"]) > 17)
    host.tap("menu", "stop", "yes", "other-game")
    expect(late.page.locator(".player-card", has_text="Renard").locator(".wins")).to_have_text("1")
    host.tap("start")
    late.until(lambda: late.view["seat"] == 1)


def test_a_drop_out_pauses_a_race_until_a_bot_stands_in_and_then_gives_the_seat_back(new_device):
    host, guest = new_device(), new_device()
    code = host.host("snap", "fox")
    guest.join(code, "owl", "Léa")
    host.tap("start")
    guest.page.close()
    expect(host.page.locator(".strip")).to_contain_text("Léa n’est plus là.")
    expect(host.control("paused")).to_be_visible()
    host.tap("stand-in")
    expect(host.control("paused")).to_have_count(0)

    guest.open_tab()
    guest.go_home()
    guest.tap("way-back")
    host.until(lambda: not host.table["round"]["seats"][1]["stand_in"])
    guest.wait_for_cards()
    assert guest.view["seat"] == 1


def test_an_orphaned_seat_is_given_back_by_the_host_and_never_by_a_name(new_device):
    host, lost, found = new_device(), new_device(), new_device()
    code = host.host("pouilleux", "fox", size=2)
    lost.join(code, "owl", "Léa")
    host.tap("start")
    lost.wait_for_cards()
    hand = lost.view["zones"]["hand/1"]
    lost.page.close()

    found.join(code, "cat", "Léa")
    found.wait_for_cards()
    assert found.view["seat"] is None
    host.page.locator(".strip").get_by_role("button", name="Donner sa place à Léa").click()
    host.tap("same-person")
    found.until(lambda: found.view["seat"] == 1)
    assert found.view["zones"]["hand/1"] == hand
    expect(found.page.locator(".strip")).to_have_count(0)


@pytest.mark.parametrize("when", ["lobby", "play"])
def test_when_the_host_leaves_the_others_start_finish_and_play_again(new_device, short_grace, when):
    host, guest = new_device(), new_device()
    guest.join(host.host("huit", "fox"), "owl")
    if when == "play":
        host.tap("start")
        guest.wait_for_cards()
    host.page.close()
    expect(guest.page.locator("#notices")).to_contain_text("C’est toi qui mènes la table")
    if when == "lobby":
        guest.tap("start")
    guest.tap("stand-in", "menu", "stop", "yes", "again")
    guest.until(lambda: guest.table["round"]["number"] == 2)
