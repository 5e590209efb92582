"""Behind Debian's nginx, set up as docs/hosting.md says."""

import re
import socket
from types import SimpleNamespace

import pytest

from carnet.host.limits import Rate
from carnet.server.errors import ServerError
from carnet.server.settings import PublicUrl
from tests.server.client import fetch, fetch_json
from tests.server.nginx import manual_block


def from_the_manual(port):
    return manual_block("location /cartes/").replace(":8052", f":{port}")


@pytest.mark.parametrize(("path", "stripped"), [("/", 0), ("/cartes/", 0), ("/a/cartes/", 1)])
def test_a_game_through_nginx(serve, nginx, port, new_table, path, stripped):
    origin = f"http://127.0.0.1:{port}"
    server = serve(public_url=PublicUrl.parse(origin + path))
    location = from_the_manual(f"{server.port}{'/' * stripped}").replace("/cartes/", path)
    nginx(location)

    reply = fetch(port, f"{path}t/KBRT")
    assert f"connect-src 'self' ws://127.0.0.1:{port};" in reply.headers["Content-Security-Policy"]
    page = reply.body.decode()
    assert f'<base href="{path}"' in page
    files = re.findall(r'(?:src|href)="((?:static|art)/[^"&]*)', page)
    assert files
    assert fetch(server.port, path.rstrip("/") or "/").status == 200
    for name in [*files, "health", "api/games"]:
        assert fetch(port, path + name).status == 200, name

    host, guest = new_table(SimpleNamespace(url=origin + path), 2, "bataille", origin=origin)
    host.play()
    assert guest.expect("game")["stamp"][0] == 1
    server.restart()
    host.reconnect()
    host.do("stop")
    assert fetch(port, f"{path}api/tables/{host.code}/games/1/record").status == 200
    _, invitation = fetch_json(port, f"{path}api/invite?table={host.code}")
    assert (invitation["url"], invitation["may_open"]) == (f"{origin}{path}t/{host.code}", False)
    assert fetch(port, f"{path}api/invite", "POST").status == 403
    assert fetch(server.port, "/api/invite", "POST").status == 403


def test_nobody_invites_through_an_nginx_that_was_not_declared(server, nginx, port):
    nginx(f"location / {{ proxy_pass http://127.0.0.1:{server.port}; }}")
    assert fetch_json(port, "/api/invite")[1]["may_open"] is False
    assert fetch(port, "/api/invite", "POST").status == 403


def test_limits_count_the_client_that_nginx_saw(serve, nginx, port, connect):
    public = PublicUrl.parse("https://table.test/cartes")
    server = serve({"wrong_codes": Rate(1, 10**9)}, public_url=public)
    nginx(from_the_manual(server.port))

    def guess(source, claimed):
        link = socket.create_connection(("127.0.0.1", port), 20, (source, 0))
        site = SimpleNamespace(url="http://table.test/cartes/")
        headers = {"X-Forwarded-For": claimed}
        device = connect(site, sock=link, origin="https://table.test", additional_headers=headers)
        return device.get_in("enter", code="AAAA")

    assert guess("127.0.0.3", "127.0.0.8") == "no_table"
    assert guess("127.0.0.3", "127.0.0.9") == "too_many_codes"
    assert guess("127.0.0.4", "127.0.0.3") == "no_table"


def test_with_no_proxy_declared_a_forwarded_address_is_not_believed(serve, connect):
    server = serve({"wrong_codes": Rate(1, 10**9)})
    devices = [
        connect(server, additional_headers={"X-Forwarded-For": f"127.0.0.{n}"}) for n in (8, 9)
    ]
    assert [d.get_in("enter", code="AAAA") for d in devices] == ["no_table", "too_many_codes"]


@pytest.mark.parametrize(
    ("typed", "parsed"),
    [
        ("https://Example.org", ("https://example.org", "example.org", "/")),
        ("https://example.org:443/a/b", ("https://example.org", "example.org", "/a/b/")),
        ("http://[::1]:81/jeux/", ("http://[::1]:81", "[::1]", "/jeux/")),
        ("http://école.test", ("http://xn--cole-9oa.test", "xn--cole-9oa.test", "/")),
    ],
)
def test_a_public_url_is_read_as_a_browser_would(typed, parsed):
    assert PublicUrl.parse(typed) == parsed


@pytest.mark.parametrize(
    "typed",
    [
        *("", "example.org", "ftp://a.test", "http://", "http://a.test:x", "http://a.test/?q=1"),
        *("http://me@a.test", 'http://a.test/"><b>', "http://a.test/../x", "http://a.test/api"),
        "ftp://a.test:21",
    ],
)
def test_a_wrong_public_url_is_explained(typed):
    with pytest.raises(ServerError, match="--public-url"):
        PublicUrl.parse(typed)
