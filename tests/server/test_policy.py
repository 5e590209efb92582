"""The page's policy names its socket, and only ever by a Host that was checked."""

import pytest

from carnet.server.settings import PublicUrl
from tests.server.client import fetch


def reachable(server, headers):
    policy = fetch(server.port, "/", headers=headers).headers["Content-Security-Policy"]
    return dict(rule.split(" ", 1) for rule in policy.split("; "))["connect-src"]


@pytest.mark.parametrize(
    ("host", "sources"),
    [
        ("127.0.0.2:8052", "'self' ws://127.0.0.2:8052"),
        ("Table.Test", "'self' ws://table.test"),
        ("[::1]:8052", "'self' ws://*:8052"),
        ("other.test", "'self'"),
        ("table.test; script-src *", "'self'"),
        ("table.test:1 *", "'self'"),
    ],
)
def test_the_socket_is_named_after_the_host(server, host, sources):
    assert reachable(server, {"Host": host}) == sources


def test_behind_a_proxy_it_is_named_after_the_public_address(serve):
    server = serve(public_url=PublicUrl.parse("https://table.test/cartes/"))
    proxied = {"Host": "127.0.0.1:8052", "X-Forwarded-For": "127.0.0.2"}
    assert reachable(server, proxied) == "'self' wss://table.test"
    assert reachable(server, {"Host": "localhost"}) == "'self' wss://table.test ws://localhost"
