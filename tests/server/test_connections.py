"""Every connection has a deadline, and their number a limit."""

import asyncio
import socket
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from carnet.server.routes import Routes
from tests.server.client import TIMEOUT_SECONDS, fetch

BRIEF = {"ping_ms": 40, "silence_ms": 200}
HEAD = b"Host: 127.0.0.1\r\n"


def read_to_the_end(link):
    """Raises `TimeoutError` if the server keeps the link open."""
    with suppress(ConnectionError):
        while link.recv(65536):
            pass


@pytest.fixture
def dial(stack):
    return lambda server: stack.enter_context(
        socket.create_connection(("127.0.0.1", server.port), TIMEOUT_SECONDS)
    )


def test_a_connection_that_stalls_at_any_point_is_cut(serve, dial, caplog):
    server = serve(BRIEF)
    stalls = [
        b"",
        b"GET / HTTP/1.1\r\n" + HEAD,
        b"POST /api/booklet HTTP/1.1\r\n" + HEAD + b"Content-Length: 50\r\n\r\n{",
        b"GET /health HTTP/1.1\r\n" + HEAD + b"\r\n",
    ]
    links = [dial(server) for _ in stalls]
    for link, sent in zip(links, stalls, strict=True):
        link.sendall(sent)
    for link in links:
        read_to_the_end(link)
    assert caplog.records == []


def test_a_request_sent_byte_by_byte_gains_no_time(serve, dial):
    link = dial(serve(BRIEF))
    link.sendall(b"GET / HTTP/1.1\r\n" + HEAD + b"X-Slow: ")
    link.settimeout(0.02)
    for _ in range(1000):
        with suppress(TimeoutError):
            link.sendall(b"x")
            read_to_the_end(link)
            return
    pytest.fail("it was never cut")


def test_a_socket_that_only_pings_is_cut(serve, connect):
    device = connect(serve(BRIEF))
    with pytest.raises(ConnectionClosed):  # noqa: PT012
        for _ in range(1000):
            device.socket.ping()
            with suppress(TimeoutError):
                device.socket.recv(0.02)


def test_an_answer_that_is_long_in_the_making_is_waited_for(serve, dial, monkeypatch):
    health, go_on = Routes.health, asyncio.Event()

    async def slow_health(self, request):
        await go_on.wait()
        return await health(self, request)

    monkeypatch.setattr(Routes, "health", slow_health)
    server = serve(BRIEF)
    patient = dial(server)
    patient.sendall(b"GET /health HTTP/1.1\r\n" + HEAD + b"\r\n")
    for _ in range(2):
        read_to_the_end(dial(server))
    server.call(lambda _: go_on.set())
    assert patient.recv(100).startswith(b"HTTP/1.1 200")


def test_at_the_limit_idle_connections_make_way_and_players_come_back(
    serve, dial, connect, new_table
):
    server = serve({"connections": 10, "ping_ms": 10**9})
    players = [new_table(server)[0] for _ in range(8)]
    assert connect(server).get_in("open") == "server_full"
    assert connect(server).get_in("enter", code=players[0].code, token="guess") == "server_full"

    idle = [dial(server) for _ in range(20)]
    for link in idle[:-2]:
        read_to_the_end(link)
    assert fetch(server.port, "/").status == 200
    assert connect(server).get_in("enter", code=players[0].code, token=players[0].token) is None
    for player in players:
        player.do("choose", game="huit")
