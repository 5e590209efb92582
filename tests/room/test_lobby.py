import unicodedata

import pytest

from carnet.room.devices import HOST_GRACE_MS, MAX_DEVICES
from carnet.room.lobby import MAX_PEOPLE
from carnet.room.protocol import Refused
from tests.room.simulated_table import SimulatedTable, play_on


def lineup(phone):
    return [player["name"] or "bot" for player in phone.table["players"]]


def test_bots_fill_the_table_and_give_way_to_people():
    sim = SimulatedTable()
    zoe = sim.person(name="Zoé")
    zoe.must("choose", game="menteur")
    assert sorted(lineup(zoe)) == ["Zoé", "bot", "bot", "bot"]
    sim.person(name="Léa")
    assert sorted(lineup(zoe)) == ["Léa", "Zoé", "bot", "bot"]
    assert len({player["animal"] for player in zoe.table["players"]}) == 4


def test_people_sit_in_their_order_of_arrival():
    sim = SimulatedTable()
    zoe = sim.person(name="Zoé")
    zoe.must("choose", game="menteur")
    sim.person(name="Léa")
    assert lineup(zoe) == ["Zoé", "Léa", "bot", "bot"]


def test_the_table_grows_to_seat_everyone_and_the_rest_watch():
    sim = SimulatedTable()
    phones = [sim.person(name=name) for name in "ABCDE"]
    phones[0].must("choose", game="kems")
    assert lineup(phones[0]) == [*"ABCDE", "bot"]
    phones[0].must("choose", game="menteur")
    phones[0].must("start")
    assert [seat["name"] for seat in phones[0].table["round"]["seats"]] == [*"ABCD"]
    assert phones[4].view["seat"] is None


def test_the_host_adds_and_removes_bots_within_the_sizes_of_the_game():
    host = SimulatedTable().person()
    host.must("choose", game="kems")
    assert host.ask("remove", player=host.table["players"][1]["id"]) == "too_few_players"
    host.must("add_bot")
    host.must("add_bot")
    assert len(host.table["players"]) == 8
    assert host.ask("add_bot") == "too_many_players"
    host.must("remove", player=host.table["players"][1]["id"])
    assert len(host.table["players"]) == host.table["next"]["size"] == 6


def test_the_host_moves_seats_and_so_teams():
    sim = SimulatedTable()
    zoe, lea = sim.person(name="Zoé"), sim.person(name="Léa")
    zoe.must("choose", game="kems")
    zoe.must("move", player=lea.me["id"], seat=2)
    zoe.must("start")
    zoe.play("secret nose")
    assert lea.view["facts"]["secret"] == "nose"


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("choose", {"game": "snap"}),
        ("add_bot", {}),
        ("start", {}),
        ("lobby", {}),
        ("stop", {}),
        ("last_minutes", {}),
        ("move", {"seat": 1, "player": None}),
        ("level", {"level": "normal", "player": None}),
        ("remove", {"player": None}),
        ("rename", {"name": "Bouh", "player": None}),
        ("helps", {"helps": {}, "player": None}),
        ("give", {"to": 1, "player": None}),
    ],
)
def test_a_guest_cannot_do_what_is_the_hosts(kind, fields):
    host, guest = SimulatedTable().start("huit", people=2, size=2)
    fields = {name: host.me["id"] if value is None else value for name, value in fields.items()}
    before = host.table
    assert guest.ask(kind, **fields) == "host_only"
    assert host.table is before


@pytest.mark.parametrize(
    "choice",
    [{"game": "tarot"}, {"game": "kems", "size": 5}, {"game": "huit", "options": {"skip": "A"}}],
)
def test_a_wrong_choice_changes_nothing(choice):
    host = SimulatedTable().person()
    before = host.table
    assert host.ask("choose", **choice) == "bad_setup"
    assert host.table is before


def test_kems_cannot_keep_its_secrets_on_one_device_but_snap_has_none():
    tablet = SimulatedTable().person()
    tablet.must("sit")
    tablet.must("choose", game="kems")
    assert tablet.table["next"]["problem"] == tablet.ask("start") == "secrets_on_one_device"
    tablet.must("choose", game="snap")
    tablet.must("start")
    assert [side["seat"] for side in tablet.last("game")["sides"]] == [None, 0, 1]


def test_a_latecomer_watches_then_plays_and_the_evening_keeps_its_score():
    sim = SimulatedTable()
    (host,) = sim.start("pige", size=2)
    late = sim.person(name="Tom")
    assert late.view["seat"] is None
    assert late.answer(late.play("fish", seat=0)) == "not_your_seat"
    play_on(sim, [host], lambda: host.table["phase"] == "over")
    winners = host.view["outcome"]["winners"]
    assert [s["wins"] for s in host.table["round"]["seats"]] == [int(s in winners) for s in (0, 1)]
    host.must("start")
    assert late.view["seat"] == 1
    assert host.me["wins"] == int(0 in winners)
    assert host.table["finished"] == [{"number": 1, "game": "pige", "stopped_by": None}]


@pytest.mark.parametrize("in_play", [False, True])
def test_when_the_host_leaves_the_others_can_start_finish_and_play_again(in_play):
    sim = SimulatedTable()
    host, screen, guest = sim.person(), sim.screen(), sim.person()
    host.must("choose", game="pouilleux", size=2)
    if in_play:
        host.must("start")
    host.drop()
    sim.wait(HOST_GRACE_MS - 1)
    assert not guest.table["host"]
    sim.wait(1)
    assert guest.table["host"]
    assert not screen.table["host"]
    if not in_play:
        guest.must("start")
    guest.must("stand_in", player=guest.table["players"][0]["id"])
    play_on(sim, [guest], lambda: guest.table["phase"] == "over")
    guest.must("start")
    assert guest.table["round"]["number"] == 2
    host.connect()
    assert (host.table["host"], guest.table["host"]) == (True, False)


def test_leaving_passes_the_role_at_once_and_a_bot_finishes_the_game():
    sim = SimulatedTable()
    host, guest = sim.start("bataille", people=2)
    host.must("leave")
    assert (host.last("closed")["code"], sim.dropped) == ("left", [host.key])
    assert not sim.room.knows(host.key)
    assert guest.table["host"]
    play_on(sim, [guest], lambda: guest.view["counts"]["tricks"] > 3)


def test_a_removed_player_is_told_and_sees_no_more():
    sim = SimulatedTable()
    host, guest = sim.start("huit", people=2, size=2)
    host.must("remove", player=guest.me["id"])
    sim.wait(10_000)
    assert guest.frames[-1] == {"type": "closed", "code": "removed"}


def test_an_orphaned_seat_is_given_back_by_the_host_and_not_by_its_name():
    sim = SimulatedTable()
    host, lea = sim.person(name="Papa"), sim.person(name="Léa")
    host.must("choose", game="pige", size=2)
    host.must("start")
    hand, seat_id = lea.view["zones"]["hand/1"], lea.me["id"]
    again = sim.person(name="Léa")
    assert host.ask("give", player=seat_id, to=again.me["id"]) == "not_away"
    lea.drop()
    assert set(again.view["zones"]["hand/1"]) == {None}
    assert host.ask("give", player=seat_id, to=host.me["id"]) == "not_watching"
    host.must("give", player=seat_id, to=again.me["id"])
    assert again.view["zones"]["hand/1"] == hand
    assert again.last("game")["fresh"]
    assert lineup(host) == ["Papa", "Léa"]


@pytest.mark.parametrize(
    "name", ["Zoé", "N'Golo", "👩‍👩‍👧", "<b>x", "[red]x", "=1+1", "#x", "{seat}"]
)
def test_names_stay_intact(name):
    assert SimulatedTable().person(name=name).me["name"] == name


def test_namesakes_are_told_apart_however_they_were_typed():
    sim = SimulatedTable()
    phones = [sim.person(name=unicodedata.normalize(form, "Léa")) for form in ("NFC", "NFD")]
    assert [(phone.me["name"], phone.me["twin"]) for phone in phones] == [("Léa", 1), ("Léa", 2)]


def test_a_name_is_one_short_line_of_plain_text():
    phone = SimulatedTable().person(name=" a\n\x1b[2Jb\u202e ")
    assert phone.me["name"] == "a [2Jb"
    assert (
        phone.ask("rename", player=phone.me["id"], name="x" * 21, animal="pig") == "name_too_long"
    )
    assert phone.me["animal"] != "pig"
    assert phone.ask("sit", animal="dragon") == "no_such_animal"


def test_a_table_holds_a_whole_class_and_then_says_that_it_is_full():
    sim = SimulatedTable()
    for _ in range(MAX_PEOPLE):
        phone = sim.person()
    assert phone.ask("sit") == "table_full"
    for number in range(MAX_DEVICES - MAX_PEOPLE):
        sim.room.connect(f"guest-{number}", 0)
    with pytest.raises(Refused, match="table_full"):
        sim.room.connect("one too many", 0)
    sim.room.disconnect("guest-3", 0)
    sim.room.connect("one too many", 0)
    assert not sim.room.knows("guest-3")


def test_a_house_rule_given_seat_by_seat_must_still_fit_the_table_at_the_start():
    sim = SimulatedTable()
    zoe = sim.person(name="Zoé")
    zoe.must("choose", game="huit", size=2, options={"carte_ms": [900, 1900]})
    assert zoe.table["next"]["problem"] is None
    sim.person(name="Léa")
    sim.person(name="Max")
    assert zoe.table["next"]["problem"] == "bad_setup"
