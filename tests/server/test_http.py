import gzip
import json
import re
import socket

import pytest
from websockets.exceptions import InvalidStatus

import carnet
from carnet.texts import catalogue
from tests.server.client import fetch, fetch_json
from tests.server.live import live_server

ROUTES = [
    *("/", "/t/KBRT", "/api/games", "/api/texts/fr", "/api/texts/en", "/api/invite", "/health"),
    *("/art/sprite.svg?lang=en&four_colour=1", "/art/card-7H.svg", "/static/web/dom.js"),
    "/static/web/css/theme.css",
]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with live_server(tmp_path_factory.mktemp("http"), seed=1) as server:
        yield server


@pytest.mark.parametrize("path", ROUTES)
def test_every_route_answers_under_a_strict_policy(server, path):
    reply = fetch(server.port, path)
    assert reply.status == 200
    policy = dict(
        rule.split(" ", 1) for rule in reply.headers["Content-Security-Policy"].split("; ")
    )
    assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
    sources = set(" ".join(policy.values()).split()) - {f"ws://127.0.0.1:{server.port}"}
    assert sources == {"'none'", "'self'", "data:"}
    assert policy["script-src"] == "'self'"
    assert reply.headers["X-Content-Type-Options"] == "nosniff"
    assert "Server" not in reply.headers


@pytest.mark.parametrize("path", ["/t/KBRT/", "/health/"])
def test_a_final_slash_changes_nothing(server, path):
    assert fetch(server.port, path).body == fetch(server.port, path[:-1]).body


@pytest.mark.parametrize("headers", [b"", b"Host: localhost\r\nno colon\r\n"])
def test_a_malformed_request_is_refused_and_prints_nothing(server, caplog, headers):
    with socket.create_connection(("127.0.0.1", server.port), 20) as link:
        link.sendall(b"GET / HTTP/1.1\r\n" + headers + b"\r\n")
        assert link.recv(100).split()[1] == b"400"
    assert caplog.records == []


def test_the_page_names_no_other_site(server):
    page = fetch(server.port, "/").body.decode()
    links = re.findall(r'(?:src|href)="([^"]*)"', page)
    assert links
    assert [link for link in links if "//" in link and not link.startswith("data:")] == []


@pytest.mark.parametrize(
    ("query", "accepted", "lang"),
    [
        ("", "", "fr"),
        ("", "en-GB,en;q=0.9,fr;q=0.8", "en"),
        ("", "de,fr-CA;q=0.7,en;q=0.3", "fr"),
        ("", "fr;q=0.1, EN;q=0.5", "en"),
        ("", "en;q=abc,;;", "fr"),
        ("?lang=fr", "en", "fr"),
        ("?lang=xx", "en", "en"),
    ],
)
def test_the_browser_picks_the_language(server, query, accepted, lang):
    page = fetch(server.port, f"/{query}", headers={"Accept-Language": accepted})
    assert f'<html lang="{lang}"' in page.body.decode()


def test_the_catalogue_is_served_whole(server):
    texts = fetch_json(server.port, "/api/texts/en")[1]
    for_class = fetch_json(server.port, "/api/area/class")[1]["en"]
    assert "class" not in texts
    assert texts | {"class": for_class} == catalogue("en").data


@pytest.mark.parametrize("path", ["/", "/static/web/dom.js", "/art/sprite.svg", "/api/texts/fr"])
def test_files_are_compressed_and_sent_once(server, path):
    plain = fetch(server.port, path, headers={"Accept-Encoding": "gzip;q=0"})
    packed = fetch(server.port, path, headers={"Accept-Encoding": "br, gzip"})
    assert gzip.decompress(packed.body) == plain.body
    again = fetch(server.port, path, headers={"If-None-Match": packed.headers["ETag"]})
    assert (again.status, again.body) == (304, b"")
    assert fetch(server.port, path, headers={"If-None-Match": 'W/"old"'}).status == 200


def test_modules_have_the_type_that_browsers_demand(server):
    kind = fetch(server.port, "/static/web/dom.js").headers["Content-Type"]
    assert kind == "text/javascript; charset=utf-8"


@pytest.mark.parametrize(
    "path",
    [
        *("/static/games/huit/rules.py", "/static/games/huit/fr.toml", "/static/web"),
        *("/static/web/../server/app.py", "/static/web/%2e%2e/web/dom.js", "/static/web/%00.js"),
        *("/static/web/..%5cweb%5cdom.js", "/static/web/missing.js", "/art/nothing.svg"),
        *("/art/sprite.svg?lang=de", "/api/texts/de", "/api/tables/BCDF/games/x/record", "/ws"),
        "/api/tables/BCDF/games/99999999999999999999/replay",
        "/static/web/" + "a" * 500 + ".js",
    ],
    ids=lambda path: path[:50],
)
def test_anything_else_is_not_found(server, path):
    status, body = fetch_json(server.port, path + ("&" if "?" in path else "?") + "x=1")
    assert (status, body["code"]) == (404, "not_found")


def test_an_error_is_a_sentence_in_the_readers_language(server):
    reply = fetch(server.port, "/oops", headers={"Accept": "text/html", "Accept-Language": "en"})
    assert reply.body == b"There is nothing at this address."
    assert fetch_json(server.port, "/health", "DELETE")[1]["code"] == "wrong_method"


@pytest.mark.parametrize("host", ["localhost:1", "LOCALHOST", "table.test:80", "[::1]:8052"])
def test_our_own_names_are_answered(server, host):
    assert fetch(server.port, "/health", headers={"Host": host}).status == 200


@pytest.mark.parametrize("host", ["other.test", "localhost.other.test", "127.0.0.1@a.test", ""])
def test_another_name_is_refused(server, host):
    status, body = fetch_json(server.port, "/api/games", headers={"Host": host})
    assert (status, body["code"]) == (403, "wrong_host")


@pytest.mark.parametrize("origin", ["http://other.test", "null", "http://127.0.0.1:1", ""])
def test_a_page_from_elsewhere_gets_no_socket_and_cannot_invite(server, connect, origin):
    with pytest.raises(InvalidStatus, match="403"):
        connect(server, additional_headers={"Origin": origin})
    status, body = fetch_json(server.port, "/api/invite", "POST", {"Origin": origin})
    assert (status, body["code"]) == (403, "wrong_origin")


def test_our_own_page_gets_a_socket_without_compression(server, connect):
    device = connect(server, origin=server.url.rstrip("/"), compression="deflate")
    assert device.get_in("open") is None
    assert "Sec-WebSocket-Extensions" not in device.socket.response.headers


def test_a_record_and_a_replay_come_only_once_the_game_is_over(server, new_table):
    host, guest = new_table(server, 2, "bataille")
    base = f"/api/tables/{host.code.lower()}/games/1"
    host.play()
    no_table = fetch_json(server.port, "/api/tables/AAAA/games/1/record")
    assert no_table[0] == 404
    assert fetch_json(server.port, f"{base}/record") == no_table
    assert fetch_json(server.port, f"{base}/replay") == no_table

    host.do("stop")
    record = fetch(server.port, f"{base}/record")
    assert f'attachment; filename="carnet-{host.code}-1.json"' in record.headers.values()
    assert carnet.loads(record.body).outcome is not None
    assert len(json.loads(record.body)["moves"]) == 1
    _, replay = fetch_json(server.port, f"{base}/replay")
    cards = [card for zone in replay["steps"][0]["view"]["zones"].values() for card in zone]
    assert len(replay["seats"]) == 2
    assert len(set(cards) - {None}) == len(cards) > 0

    host.do("start")
    assert fetch_json(server.port, f"/api/tables/{guest.code}/games/2/record") == no_table


@pytest.mark.parametrize("body", ["{", '["Zoé"]', json.dumps(["http://table.test/"] * 41)])
def test_qr_codes_are_only_for_links_and_for_one_class_at_most(server, body):
    status, answer = fetch_json(server.port, "/api/qr", "POST", body=body.encode())
    assert (status, answer["code"]) == (400, "bad_links")
