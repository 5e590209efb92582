"""Stickers and praise are for things that a person really did."""

import random

import pytest

from carnet.games import all_games
from carnet.games.album import album_of
from tests.room.simulated_table import SimulatedTable, deck_of, play_on
from tests.rules.helpers import PACK_32, stack


def stickers(phone):
    return phone.table["round"]["stickers"]


def bataille(dealer, other):
    sim = SimulatedTable(deck=stack([dealer, other], pack=PACK_32, packets=True))
    return sim, sim.start("bataille", people=2)


def flip(phones, pairs):
    for phone in phones[::-1] * pairs:
        phone.play("flip")


@pytest.mark.parametrize(
    ("packets", "pairs", "earned", "praise"),
    [
        (("KS", "7S"), 1, [], "trick"),
        (("7H 8S KS", "7S 8H 9S"), 3, ["bataille"], "bataille"),
        (("7H 8S 9H 10S KS", "7S 8H 9S 10H JS"), 5, ["bataille", "double"], "double"),
        (("7H 8S KS 9H 10S KH", "7S 8H JS 9S 10H JH"), 6, ["bataille"], "bataille"),
    ],
)
def test_a_sticker_comes_with_its_deed_and_survives_a_restart(packets, pairs, earned, praise):
    sim, phones = bataille(*packets)
    flip(phones, pairs)
    assert stickers(phones[1]) == [earned, []]
    sim.restart()
    phones[0].connect()
    phones[0].must("stop")
    assert stickers(phones[0]) == [earned, []]
    winner, loser = phones[0].table["round"]["praise"]
    assert (winner["deed"], loser) == (praise, {"deed": "moves", "count": pairs})


def test_a_liar_is_caught_by_the_accuser():
    sim = SimulatedTable(deck=deck_of("menteur", 2, {0: "7S", 1: "7H"}))
    dealer, other = sim.start("menteur", people=2, size=2)
    dealer.play("play 7H")
    other.play("play 7S")
    dealer.play("accuse")
    assert stickers(other) == [["caught"], []]


@pytest.mark.parametrize(("caller", "earned"), [(0, ["contre"]), (1, [])])
def test_only_a_right_contre_earns_its_sticker(caller, earned):
    sim = SimulatedTable(deck=deck_of("kems", 4, {0: "7S", 4: "7H", 8: "7D", 12: "7C"}))
    phones = sim.start("kems", people=4)
    phones[0].play("secret wink")
    phones[1].play("secret ear")
    phones[caller].play(f"contre {1 - caller}")
    assert stickers(phones[2])[caller] == earned


def test_a_stand_in_and_a_tutorial_earn_nothing():
    sim, phones = bataille("7S 8H 9S", "7H 8S KS")
    phones[1].drop()
    phones[0].must("stand_in", player=phones[1].me["id"])
    play_on(sim, phones[:1], lambda: phones[0].events("take"))
    phones[1].connect()
    assert (phones[0].events("take")[0]["seat"], stickers(phones[0])) == (1, [[], []])
    phones[0].must("stop")
    phones[0].must("start", guided=True)
    play_on(sim, phones[:1], lambda: phones[0].table["phase"] == "over")
    assert stickers(phones[0]) == [[], []]


@pytest.mark.parametrize(
    ("at_deal", "later", "ending", "earned"),
    [
        ("strong", "strong", "timer", ["win", "strong"]),
        ("easy", "strong", "timer", ["win"]),
        ("strong", "easy", "timer", ["win"]),
        ("strong", "strong", "host", []),
    ],
)
def test_beating_strong_takes_a_whole_match_against_it(at_deal, later, ending, earned):
    sim = SimulatedTable(deck=deck_of("huit", 2, {1: "5H", 16: "9H", 0: "4H"}))
    child = sim.person()
    child.must("choose", game="huit", size=2, minutes=5)
    bot = child.table["players"][1]["id"]
    child.must("level", player=bot, level=at_deal)
    child.must("start")
    child.must("level", player=bot, level=later)
    sim.restart()
    child.connect()

    def leads():
        zones = child.view["zones"]
        return child.view["legal"] and len(zones["hand/0"]) < len(zones["hand/1"])

    play_on(sim, [child], leads)
    if ending == "host":
        child.must("stop")
    sim.wait(300_000)
    assert child.view["outcome"]["winners"] == [0]
    assert [name for name in stickers(child)[0] if name in ("win", "strong")] == earned


@pytest.mark.parametrize("spec", all_games(), ids=lambda spec: spec.id)
def test_a_child_who_follows_the_hints_can_earn_the_other_stickers(spec):
    wanted = set(album_of(spec.id).stickers)
    assert len(wanted) == 5
    wanted -= {"strong", "contre"}
    sim, rng = SimulatedTable(), random.Random(1)
    child = sim.person()
    child.must("choose", game=spec.id, small_children=spec.id == "bataille")
    for player in child.table["players"][1:]:
        child.must("level", player=player["id"], level="easy")
    for _ in range(40):
        child.must("start")
        while wanted and child.table["phase"] == "playing":
            child.frames = [child.table, child.last("game")]
            if child.view["legal"] and child.ask("hint", seat=0) == "ack":
                child.play(child.last("hint")["action"] or "(nothing)")
            sim.wait(rng.randrange(300, 900))
            wanted -= set(stickers(child)[0])
        if not wanted:
            break
    assert wanted == set()
    assert not any(stickers(child)[1:])


def test_a_watcher_in_a_lent_seat_is_not_given_its_owners_stickers():
    sim, (owner, other) = bataille("7H 8S KS", "7S 8H 9S")
    flip([owner, other], 3)
    lent = owner.me["id"]
    owner.drop()
    sim.wait(60_000)
    other.must("give", player=lent, to=sim.person().me["id"], same_person=False)
    assert stickers(other) == [[], []]
    owner.connect()
    assert stickers(owner) == [["bataille"], []]
