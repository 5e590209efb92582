"""A child can send one of a few faces, and nothing else."""

import json

import pytest

from carnet.room.protocol import BadMessage, decode_request
from tests.room.simulated_table import SimulatedTable


def send(phone, face="happy"):
    return phone.ask("face", player=phone.me["id"], face=face)


def test_a_face_reaches_everyone_and_is_not_stored():
    sim = SimulatedTable()
    host, guest = sim.start("pige", people=2)
    screen, before = sim.screen(), sim.state
    assert send(guest, "love") == "ack"
    shown = {"type": "face", "player": guest.me["id"], "face": "love"}
    assert [phone.last("face") for phone in (host, guest, screen)] == [shown] * 3
    assert sim.state is before


def test_there_is_no_free_text_and_nobody_sends_anothers_face():
    with pytest.raises(BadMessage):
        decode_request(json.dumps({"type": "face", "player": 1, "face": "you lose"}))
    host, guest = SimulatedTable().start("pige", people=2)
    assert host.ask("face", player=guest.me["id"], face="sad") == "not_your_seat"


def test_a_device_sends_one_face_every_three_seconds_however_many_players_it_holds():
    sim = SimulatedTable()
    tablet = sim.person()
    tablet.must("sit")
    answers = []
    for step in range(7):
        player = tablet.table["players"][step % 2]["id"]
        answers.append(tablet.ask("face", player=player, face="happy"))
        sim.wait(1000)
    assert answers == ["ack", "too_many_faces", "too_many_faces"] * 2 + ["ack"]


def test_the_host_turns_faces_off_for_the_table():
    host, guest = SimulatedTable().start("pige", people=2)
    assert guest.ask("change", faces=False) == "host_only"
    host.must("change", faces=False)
    host.must("choose", game="huit")
    assert (guest.table["faces_allowed"], send(guest)) == (False, "faces_off")


def test_faces_are_off_during_kems():
    host, guest = SimulatedTable().start("kems", people=2)
    assert (guest.table["faces_allowed"], send(guest)) == (False, "faces_off")
    host.must("stop")
    assert (guest.table["faces_allowed"], send(guest)) == (True, "ack")
