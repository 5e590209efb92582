"""A person keeps their seat, face, name and stars until they give them up."""

import pytest

from carnet.room.devices import HOST_GRACE_MS
from carnet.room.players import ANIMALS
from tests.room.simulated_table import SimulatedTable, play_on


def seats(phone, field="name"):
    return [seat[field] for seat in phone.table["round"]["seats"]]


def teams(phone):
    players = phone.table["players"][: phone.table["next"]["size"]]
    half = len(players) // 2
    return {frozenset([players[n]["id"], players[n + half]["id"]]) for n in range(half)}


def started(game, names, **choice):
    sim = SimulatedTable()
    phones = [sim.person(name=name) for name in names]
    phones[0].must("choose", game=game, **choice)
    phones[0].must("start")
    return sim, *phones


@pytest.mark.parametrize("same_person", [True, False])
@pytest.mark.parametrize("game", ["pouilleux", "menteur", "kems", "pige", "huit"])
def test_no_device_that_holds_a_rival_is_given_a_secret_hand(game, same_person):
    sim, founder, guest = started(game, "AB")
    founder.drop()
    sim.wait(HOST_GRACE_MS)
    guest.must("sit", name="C")
    spare = next(player["id"] for player in guest.table["players"] if player["name"] == "C")
    answer = guest.ask("give", player=founder.me["id"], to=spare, same_person=same_person)
    assert answer == ("secrets_on_one_device" if game == "kems" else "holds_a_rival")
    assert len(guest.last("game")["sides"]) == 1
    assert guest.table["seat_offers"] == []


def test_the_host_alone_is_told_who_may_be_given_a_seat():
    sim, host, lea = started("pige", "AB", size=2)
    tom = sim.person()
    assert host.table["seat_offers"] == []
    lea.drop()
    offer = {"player": lea.me["id"], "to": [tom.me["id"]], "may_lend": True}
    assert (host.table["seat_offers"], tom.table["seat_offers"]) == ([offer], [])
    host.must("stop")
    assert [each["may_lend"] for each in host.table["seat_offers"]] == [False]


def test_a_lent_seat_does_not_reach_a_rival_by_way_of_its_owner():
    sim, host, lea = started("pige", "AB", size=2)
    lea.drop()
    host.must("give", player=lea.me["id"], to=sim.person().me["id"], same_person=False)
    host.must("sit", name="C")
    spare = next(player["id"] for player in host.table["players"] if player["name"] == "C")
    assert host.ask("give", player=lea.me["id"], to=spare) == "holds_a_rival"


def test_a_seat_with_no_secret_may_go_to_a_rivals_device():
    _, host, guest = started("bataille", "AB")
    guest.drop()
    host.must("sit")
    host.must("give", player=guest.me["id"], to=host.table["players"][-1]["id"])
    assert seats(host, "mine") == [True, True]


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("same_person", [True, False])
def test_the_old_token_takes_its_seat_back(same_person, restart):
    sim, host, lea = started("pige", ["Papa", "Léa"], size=2)
    hand, before = lea.view["zones"]["hand/1"], lea.me
    lea.drop()
    other = sim.person(name="Tom")
    host.must("give", player=before["id"], to=other.me["id"], same_person=same_person)
    assert other.view["zones"]["hand/1"] == hand
    assert seats(host) == ["Papa", "Léa" if same_person else "Tom"]
    if restart:
        sim.restart()
        other.connect()
    lea.connect()
    assert (lea.view["zones"]["hand/1"], lea.me) == (hand, before)
    assert (other.view["seat"], seats(other)) == (None, ["Papa", "Léa"])


def test_someone_else_who_plays_a_hand_stays_who_they_are_and_keeps_what_they_win():
    sim, host, lea = started("pige", ["Papa", "Léa"], size=2)
    lea.drop()
    tom = sim.person(name="Tom")
    host.must("give", player=lea.me["id"], to=tom.me["id"], same_person=False)
    play_on(sim, [host, tom], lambda: host.table["phase"] == "over")
    stars = {player["name"]: player["wins"] for player in host.table["players"]}
    winners = host.view["outcome"]["winners"]
    assert stars == {"Papa": int(0 in winners), "Léa": 0, "Tom": int(1 in winners)}


@pytest.mark.parametrize("restart", [False, True])
def test_a_finished_match_keeps_its_players(restart):
    sim, *phones = started("pige", "AB", size=2)
    play_on(sim, phones, lambda: phones[0].table["phase"] == "over")
    winner = phones[0].view["outcome"]["winners"][0]
    stays, fields = phones[1 - winner], ["name", "animal", "bot", "wins", "twin"]
    before = [seats(stays, field) for field in fields]
    phones[winner].must("leave")
    if restart:
        sim.restart()
        stays.connect()
    assert [seats(stays, field) for field in fields] == before
    assert [player["name"] for player in stays.table["players"] if not player["bot"]] == [
        stays.me["name"]
    ]


def test_a_bot_that_finishes_for_someone_who_quit_is_marked_as_both():
    _, host, guest = started("bataille", ["Papa", "Léa"])
    guest.must("leave")
    assert [seats(host, field)[1] for field in ("name", "bot", "left")] == ["Léa", "normal", True]


@pytest.mark.parametrize(("game", "names"), [("bataille", "ABC"), ("bataille", "ABCDE")])
def test_watchers_take_turns_with_those_who_play_and_are_told_truly(game, names):
    _, *phones = started(game, names, options={"pickup": "natural"})
    host, played = phones[0], []
    for _ in range(len(names)):
        played += seats(host)
        promised = {player["name"] for player in host.table["players"] if player["plays_next"]}
        host.must("stop")
        host.must("start")
        assert set(seats(host)) == promised
    assert sorted(played) == sorted(names * 2)


def test_at_a_full_kems_the_teams_stay_and_no_seat_is_promised():
    _, host, *_, ninth = started("kems", "ABCDEFGHI")
    before = seats(host)
    assert not ninth.me["plays_next"]
    host.must("stop")
    host.must("start")
    assert seats(host) == before


def test_teams_stay_as_people_come_and_go_and_the_table_grows():
    sim, host, *_ = started("kems", "ABCD")
    host.must("stop")
    before, newcomers = teams(host), []
    for size in (6, 6, 8):
        newcomers.append(sim.person())
        assert (host.table["next"]["size"], before <= teams(host)) == (size, True)
    for newcomer in newcomers:
        newcomer.must("leave")
        assert before <= teams(host)
    assert teams(host) == before
    host.must("add_bot")
    assert before < teams(host)
    host.must("change", size=4)
    assert teams(host) == before


def test_a_table_does_not_shrink_by_parting_partners():
    _, host, second, third, *_ = started("kems", "ABCDEF")
    before = {team for team in teams(host) if host.me["id"] in team}
    second.must("leave")
    third.must("leave")
    assert before <= teams(host)


def test_everyone_has_their_own_animal_while_any_is_free():
    sim = SimulatedTable()
    (host,) = sim.start("menteur")
    bots_animal = seats(host, "animal")[1]
    latecomers = [sim.person(animal=animal) for animal in ("owl", "owl", bots_animal)]
    shown = seats(host, "animal") + [phone.me["animal"] for phone in latecomers]
    assert (len(set(shown)), latecomers[0].me["animal"]) == (7, "owl")
    assert host.ask("rename", player=host.me["id"], animal="owl") == "animal_taken"
    for _ in range(len(ANIMALS) - 7):
        sim.person()
    assert sim.person(animal="owl").me["animal"] == "owl"


def test_one_device_cannot_fill_the_table():
    sim = SimulatedTable()
    tablet = sim.screen()
    assert [tablet.ask("sit") for _ in range(11)] == ["ack"] * 10 + ["device_full"]
    assert sim.person(name="Tom").me["name"] == "Tom"


@pytest.mark.parametrize(
    "name", ["\u3164", "\u115f\u1160", "\uffa0", "\u2800 \u2800", "\u200b", "\ufe0f", "\u0301"]
)
def test_a_name_that_looks_blank_is_blank(name):
    assert SimulatedTable().person(name=name).me["name"] == ""


@pytest.mark.parametrize(
    "names",
    [
        ("Tom", "Tom\u200b", "T\u00adom", "Tom\u3164", "TOM", "Ｔｏｍ", "T\u043em", "Tom\ufe0f"),
        ("N'Golo", "N’Golo"),
        ("Anne-Lise", "Anne‑Lise"),
    ],
)
def test_names_that_look_alike_are_twins(names):
    sim = SimulatedTable()
    phones = [sim.person(name=name) for name in names]
    assert [phone.me["twin"] for phone in phones] == list(range(1, len(names) + 1))


def test_names_that_differ_are_no_twins_but_an_animals_name_is_that_animals():
    sim = SimulatedTable()
    people = [{"name": "Léa"}, {"name": "Lea"}, {"animal": "owl"}, {"name": "Chouette"}]
    phones = [sim.person(**who) for who in people]
    assert [phone.me["twin"] for phone in phones] == [0, 0, 1, 2]


def test_a_guest_cannot_erase_the_table_while_its_founder_sleeps():
    sim, founder, guest = started("pige", "AB")
    founder.drop()
    sim.wait(HOST_GRACE_MS)
    assert (guest.table["host"], guest.ask("erase")) == (True, "founder_only")
    founder.connect()
    founder.must("leave")
    assert (guest.ask("erase"), guest.last("closed")["code"]) == ("ack", "erased")
