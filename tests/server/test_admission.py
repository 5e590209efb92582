import json
import re
import socket
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import pytest

from carnet.host import codes
from carnet.host.limits import Rate
from carnet.room.room import Room
from tests.server.client import fetch

NEVER = 10**9


def test_a_table_opens_and_its_code_works_in_any_case(server, connect):
    host, guest = connect(server), connect(server)
    assert host.get_in("open") is None
    assert [frame["type"] for frame in host.frames] == ["welcome", "table"]
    assert re.fullmatch("[A-Z]{4}", host.code)
    assert guest.get_in("enter", code=f" {host.code.lower()} ") is None
    assert (host.table["host"], guest.table["host"], guest.code) == (True, False, host.code)
    assert guest.token != host.token


def test_a_token_is_long_and_never_stored(server, new_table):
    (host,) = new_table(server)
    files = b"".join(path.read_bytes() for path in server.settings.data.glob("carnet.*"))
    assert len(host.token) >= 32
    assert codes.key_of(host.token).encode() in files
    assert host.token.encode() not in files


def test_a_token_from_elsewhere_or_a_stolen_hash_claims_nothing(server, new_table, connect):
    (host,), (stranger,) = new_table(server), new_table(server)
    for token in (stranger.token, codes.key_of(host.token), ""):
        device = connect(server)
        assert device.get_in("enter", code=host.code, token=token) is None
        assert device.token != token
        assert not any(player["mine"] for player in device.table["players"])


def test_requests_may_follow_enter_at_once(server, new_table, connect):
    (host,) = new_table(server)
    server.restart()
    eager = connect(server)
    eager.send("enter", code=host.code)
    eager.do("sit", name="Zoé")
    assert [p["name"] for p in eager.table["players"] if p["mine"]] == ["Zoé"]


def test_the_round_trip_is_measured_on_entry(serve, new_table):
    with mock.patch.object(Room, "measure", autospec=True) as measure:
        (host,) = new_table(serve({"ping_ms": NEVER}))
        host.send("pong", n=-1)
        host.do("sit")
    ((_, key, round_trip),) = [call.args for call in measure.call_args_list]
    assert key == codes.key_of(host.token)
    assert round_trip >= 0


def test_two_tabs_share_a_seat_and_each_gets_its_own_answers(serve, new_table, connect):
    server = serve({"sockets_per_device": 2})
    (first,) = new_table(server)
    second, third = connect(server), connect(server)
    second.get_in("enter", code=first.code, token=first.token)
    first.do("choose", game="snap")
    assert second.ask("stop")["type"] == "refused"
    assert second.table["next"]["game"] == "snap"
    third.get_in("enter", code=first.code, token=first.token)
    assert first.read_until_closed() == "replaced"
    third.do("sit")
    assert not any(player["away"] for player in third.table["players"])


def test_a_removed_device_is_told_and_closed(server, new_table):
    host, guest = new_table(server, 2)
    (player,) = [player["id"] for player in guest.table["players"] if player["mine"]]
    host.do("remove", player=player)
    assert guest.read_until_closed() == "removed"


@pytest.mark.parametrize("code", ["AAAA", "", "ÉÉÉÉ", "B" * 1000, "' OR 1"], ids=lambda c: c[:6])
def test_a_wrong_code_is_told_so(server, connect, code):
    assert connect(server).get_in("enter", code=code) == "no_table"


def test_a_whole_class_joins_from_one_address_with_some_mistyping(server, new_table, connect):
    (teacher,) = new_table(server)

    def pupil(number):
        for _ in range(number % 4):
            assert connect(server).get_in("enter", code="OOPS") == "no_table"
        return connect(server).get_in("enter", code=teacher.code)

    with ThreadPoolExecutor(30) as pupils:
        assert list(pupils.map(pupil, range(30))) == [None] * 30


@pytest.mark.parametrize("route", ["socket", "token", "record", "replay"])
def test_guessing_codes_is_stopped_but_a_token_still_gets_in(serve, new_table, connect, route):
    server = serve({"wrong_codes": Rate(3, NEVER)})
    (host,) = new_table(server, game="huit", size=2)
    host.do("stop")

    def guess(route, code):
        if route in ("record", "replay"):
            return json.loads(fetch(server.port, f"/api/tables/{code}/games/1/{route}").body)
        token = "made up" if route == "token" else None
        return {"code": connect(server).get_in("enter", code=code, token=token)}

    assert {guess(route, "AAAA")["code"] for _ in range(3)} <= {"no_table", "no_game"}
    for other in ("socket", "token", "record", "replay"):
        assert guess(other, "AAAA")["code"] == guess(other, host.code)["code"] == "too_many_codes"
    host.reconnect()
    assert host.table["host"]
    elsewhere = socket.create_connection(("127.0.0.1", server.port), 20, ("127.0.0.3", 0))
    assert connect(server, sock=elsewhere).get_in("enter", code=host.code) is None


def test_the_page_and_the_invitation_do_not_tell_which_codes_exist(serve, new_table):
    server = serve(lan=True)
    (host,) = new_table(server)
    assert fetch(server.port, f"/t/{host.code}").body == fetch(server.port, "/t/AAAA").body
    for code in (host.code, "AAAA"):
        invitation = json.loads(fetch(server.port, f"/api/invite?table={code}").body)
        assert invitation["url"].endswith(f"/t/{code}")


@pytest.mark.parametrize(
    "limits", [{"live_tables": 2}, {"stored_tables": 2}, {"new_tables": Rate(2, NEVER)}], ids=str
)
def test_past_the_limit_on_tables_no_more_open_and_the_others_go_on(
    serve, new_table, connect, limits
):
    server = serve(limits)
    (first,), _ = new_table(server), new_table(server)
    assert connect(server).get_in("open") == "too_many_tables"
    assert connect(server).get_in("enter", code=first.code) is None
    first.reconnect()


def test_a_token_gets_back_into_a_full_server(serve, new_table, connect):
    server = serve({"live_tables": 1})
    (earlier,) = new_table(server)
    server.restart()
    new_table(server)
    for _ in range(2):
        assert connect(server).get_in("enter", code=earlier.code) == "too_many_tables"
    earlier.reconnect()
    assert earlier.table["host"]
