"""After a restart, the local network opens again for a table that was invited and is unfinished."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from unittest import mock

import pytest

from carnet.server import invited_tables, network
from tests.server.client import Device, fetch, fetch_json
from tests.server.live import LAN


def invite(server, code=""):
    return fetch_json(server.port, f"/api/invite?table={code}", "POST")[1]["url"]


def is_open(server, address=LAN):
    try:
        return fetch(server.port, "/health", address=address).status == 200
    except ConnectionRefusedError:
        return False


@pytest.fixture
def invited(server, new_table):
    """The host of a match under way, who has tapped « Inviter »."""
    (host,) = new_table(server, 1, "reussite")
    invite(server, host.code)
    return host


def test_a_phone_finds_its_own_table_again_with_no_tap(server, stack):
    invite(server)
    phone = Device(f"http://{LAN}:{server.port}/")
    stack.callback(phone.close)
    phone.get_in("open")
    phone.do("sit")
    phone.do("choose", game="reussite")
    phone.do("start")
    phone.play()
    for _ in range(2):
        server.restart()
        phone.reconnect()
        assert phone.game["stamp"][0] == 1


def test_it_opens_for_a_lobby_that_nobody_has_joined_yet(server, new_table):
    (host,) = new_table(server)
    url = invite(server, host.code)
    server.restart()
    assert fetch_json(server.port, f"/api/invite?table={host.code}")[1]["url"] == url
    assert is_open(server)


def test_it_stays_closed_once_the_match_is_over_whatever_other_tables_do(
    server, invited, new_table
):
    new_table(server, 1, "reussite")
    invite(server, "ZZZZ")
    invited.do("stop")
    server.restart()
    assert not is_open(server)


def test_it_stays_closed_for_a_match_abandoned_over_a_week_ago(server, invited):
    for days, expected in [(6, True), (2, False)]:
        server.stop()
        with closing(sqlite3.connect(server.settings.data / "carnet.sqlite3")) as db, db:
            db.execute("UPDATE tables SET used_at = used_at - ? * 86400", [days])
        server.start()
        assert is_open(server) == expected


def test_it_stays_closed_on_another_network_and_opens_back_home(server, invited):
    network.lan_addresses.return_value = ["127.0.0.3"]
    with mock.patch.object(network, "is_own", lambda address: address == "127.0.0.3"):
        server.restart()
    assert (is_open(server, "127.0.0.3"), server.errors) == (False, [])
    network.lan_addresses.return_value = [LAN]
    server.restart()
    assert is_open(server)


def test_a_chosen_address_is_kept_and_opens_no_other(serve, new_table):
    server = serve(address="127.0.0.4")
    (host,) = new_table(server)
    url = invite(server, host.code)
    assert "//127.0.0.4:" in url
    for address in ("127.0.0.4", None):
        server.settings = replace(server.settings, address=address)
        server.restart()
        assert is_open(server, "127.0.0.4")
        assert (invite(server, host.code), is_open(server)) == (url, False)


def test_a_damaged_list_neither_stops_the_server_nor_opens_it(server, invited):
    lines = [b"\xff\x00", b"", b"ZZZZ 127.0.0.2", invited.code.encode()]
    (server.settings.data / invited_tables.FILE_NAME).write_bytes(b"\n".join(lines))
    server.restart()
    assert not is_open(server)
