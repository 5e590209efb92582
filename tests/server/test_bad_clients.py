"""Whatever one client or one room does, the others play on."""

import json
import socket
from contextlib import suppress
from typing import get_args
from unittest import mock

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed

from carnet.host.limits import Limits, Rate
from carnet.room.protocol import (
    BadMessage,
    Enter,
    Erase,
    Leave,
    Open,
    Pong,
    Request,
    decode_host_message,
    decode_request,
)
from carnet.room.room import Room

TYPES = [Open, Enter, Pong, *get_args(Request)]
WORDS = ["huit", "snap", "kems", "draw", "flip", "fox", "normal", "play 7H", "pong", "\ud800"]

atoms = st.one_of(
    st.integers(-1, 5), st.sampled_from(WORDS), st.integers(), st.floats(), st.text(max_size=30)
)
values = st.recursive(
    atoms | st.none() | st.booleans(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=4,
)


def shaped_like(kind):
    """The right fields, with values that are sometimes right."""
    fields = dict.fromkeys(kind.__struct_fields__, st.integers(0, 3) | atoms | values)
    return st.fixed_dictionaries({"type": st.just(kind.__struct_config__.tag)}, optional=fields)


# A device that leaves, or erases the table, could send nothing more.
shapes = st.one_of([shaped_like(kind) for kind in TYPES if kind not in (Leave, Erase)])
almost_requests = shapes.map(lambda message: json.dumps(message).encode())
cut_short = st.builds(lambda text, at: text[:at], almost_requests, st.integers(0, 40))
messages = almost_requests | cut_short | st.binary(max_size=60)
DEEP = b'{"type":"pong","x":' + b"[" * 4000


@given(messages)
@example(DEEP)
@example(b'{"type":"enter","code":"\xff"}')
@example(b'{"type":"pong","n":' + b"9" * 4000 + b"}")
@settings(max_examples=400, deadline=None, derandomize=True, database=None)
def test_the_decoders_give_a_message_of_the_type_named_or_refuse(data):
    decoded = [decode_host_message(data)]
    with suppress(BadMessage):
        decoded.append(decode_request(data))
    for message in filter(None, decoded):
        assert message.__struct_config__.tag == json.loads(data.decode(errors="replace"))["type"]


def test_no_message_from_a_player_breaks_the_table(serve, new_table, caplog):
    server = serve({"messages": Rate(10**6, 1), "ping_ms": 10**9}, speed=1e-9)
    (host,), (other,) = new_table(server, 1, "huit", 3), new_table(server)

    @given(messages)
    @example(DEEP)
    @settings(
        max_examples=300,
        deadline=None,
        derandomize=True,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    def send(data):
        host.socket.send(data)
        host.send("hint", seat=99, id=777)
        while (answer := host.expect("refused", "closed")).get("id") != 777:
            if answer["type"] == "closed":
                assert answer["code"] == "left"
                host.reconnect()
                return

    send()
    other.do("sit")
    assert caplog.records == []


def test_a_malformed_message_is_refused_to_its_sender_alone(server, new_table):
    host, guest = new_table(server, 2)
    host.do("sit")
    heard = len(host.frames)
    guest.socket.send("{not json")
    assert guest.expect("refused")["code"] == "bad_message"
    guest.send("play", id=41, seat="first")
    assert guest.expect("refused")["id"] == 41
    assert guest.ask("open")["code"] == "bad_message"
    assert host.ask("stop")["type"] == "refused"
    assert len(host.frames) == heard + 1
    guest.do("sit")


@pytest.mark.parametrize("first", ["", "[]", '{"type":"sit"}', '{"type":"enter"}', b"\xff"])
def test_the_first_message_must_be_open_or_enter(server, connect, first):
    device = connect(server)
    device.socket.send(first)
    assert device.read_until_closed() == "bad_message"


def test_bytes_that_are_no_websocket_frame_end_only_that_socket(server, new_table, caplog):
    host, guest = new_table(server, 2)
    guest.socket.socket.sendall(b"\xff" * 20)
    assert guest.read_until_closed() is None
    host.do("sit")
    assert [record for record in caplog.records if not record.name.startswith("websockets")] == []


@pytest.mark.parametrize("pieces", [1, 2, 50])
def test_a_message_past_the_size_limit_is_refused(server, new_table, pieces):
    host, guest = new_table(server, 2)
    limit = Limits().message_bytes
    guest.socket.send(['{"type":"sit",', '"id":9}'.ljust(limit - 14)])
    assert guest.expect("ack", "refused") == {"type": "ack", "id": 9}
    with suppress(ConnectionClosed):
        guest.socket.send([" " * (limit // 2 + 1)] * pieces if pieces > 1 else " " * (limit + 1))
    assert guest.read_until_closed() == "too_big"
    host.do("sit")


def test_a_client_that_is_still_sending_a_huge_message_is_told_why(server, new_table):
    (host,) = new_table(server)
    with suppress(ConnectionClosed):
        host.socket.send(" " * 2_000_000)
    assert host.read_until_closed() == "too_big"
    host.reconnect()


def test_text_that_is_not_utf_8_is_only_refused(server, new_table):
    (host,) = new_table(server)
    host.socket.send(b'{"type": "sit", "name": "\xff"}', text=True)
    assert host.expect("refused", "ack")["code"] == "bad_message"
    host.do("sit")


def test_a_websocket_ping_is_answered(server, connect):
    assert connect(server).socket.ping().wait(20)


def test_a_name_past_the_limit_is_refused(server, new_table):
    (host,) = new_table(server)
    host.do("sit", name="é" * 20)
    assert host.ask("sit", name="é" * 21)["code"] == "name_too_long"


@pytest.mark.parametrize("kind", ["send", "ping", "pong"])
def test_a_flood_is_stopped_and_its_sender_may_come_back(serve, new_table, kind):
    host, guest = new_table(serve({"messages": Rate(20, 10**9)}), 2)
    with suppress(ConnectionClosed):
        for number in range(40):
            getattr(guest.socket, kind)(f'{{"type": "stop", "id": {number}}}')
    assert guest.read_until_closed() == "too_fast"
    host.do("sit")
    guest.reconnect()


def test_a_client_that_stops_reading_is_dropped_while_the_others_play(serve, new_table, connect):
    # By default, aiohttp would make a send wait before this much is unread.
    server = serve({"unread_bytes": 400_000, "messages": Rate(10**6, 1), "ping_ms": 10**9})
    (host,) = new_table(server, game="kems", size=8)
    host.do("pause")
    link = socket.socket()
    link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    link.connect(("127.0.0.1", server.port))
    slow_reader = connect(server, sock=link, max_queue=1)
    slow_reader.get_in("enter", code=host.code)
    host.until(lambda: host.table["screens"] == 1)
    for _ in range(5000):
        host.do("pause")
        if host.table["screens"] == 0:
            return
    pytest.fail("the client that does not read is still at the table")


def test_a_socket_that_never_speaks_is_closed(serve, connect):
    assert connect(serve({"ping_ms": 10, "silence_ms": 20})).read_until_closed() is None


def test_a_crash_in_one_room_takes_it_back_to_its_last_move_and_spares_the_rest(
    server, new_table, caplog
):
    host, guest = new_table(server, 2, "bataille")
    (neighbour,) = new_table(server)
    host.play()
    guest.until(lambda: guest.legal)
    receive = Room.receive

    def faulty(room, key, request, now):
        receive(room, key, request, now)
        if room.code == host.code:
            raise ZeroDivisionError

    with mock.patch.object(Room, "receive", faulty):
        for second_time in (False, True):
            guest.send("play", **guest.move(guest.legal[0]))
            reason = "table_broken" if second_time else None
            assert host.read_until_closed() == guest.read_until_closed() == reason
            neighbour.do("sit")
            host.reconnect()
            guest.reconnect()
            assert guest.game["stamp"][0] == 1
    guest.play()
    assert "ZeroDivisionError" in caplog.text
