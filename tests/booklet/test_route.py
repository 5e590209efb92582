"""`POST api/booklet` and `api/booklets`, on the real server."""

import json
import threading
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import unquote

import pytest

from carnet.booklet import Booklet
from tests.booklet.paper import page_texts, printed
from tests.server.live import live_server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with live_server(tmp_path_factory.mktemp("booklet")) as running:
        yield running


def ask(server, body=b"{}", method="POST", route="/api/booklet?lang=en"):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=60)
    try:
        connection.request(method, route, body if isinstance(body, bytes) else json.dumps(body))
        response = connection.getresponse()
        return response.status, response.headers, response.read()
    finally:
        connection.close()


def test_it_answers_with_the_pdf_and_any_warning(server):
    fields = {"games": ["bataille"], "name": "Zoé 🦊", "options": {"bataille": {"pack": 52}}}
    status, headers, pdf = ask(server, fields)
    assert (status, headers["Content-Type"]) == (200, "application/pdf")
    assert "🦊" in unquote(headers["Carnet-Warning"])
    assert "Zoé1War" in page_texts(pdf)[0]
    assert "Apackof52cards." in page_texts(pdf)[0]


@pytest.mark.parametrize(
    ("body", "code", "told"),
    [
        (b"{", "request", "truncated"),
        (b'{"name": "\xff"}', "request", "UTF-8"),
        (b" " * 9000, "request", "8192"),
        ({"colour": 1}, "request", "colour"),
        ({"name": 7}, "request", "name"),
        ({"paper": "a3"}, "unknown", "a4, letter"),
        ({"games": ["belote"]}, "unknown", "belote"),
        ({"sheets": ["kit"]}, "unknown", "large-print"),
        ({"options": {"belote": {}}}, "unknown", "belote"),
        ({"games": []}, "nothing", "games"),
        ({"sheets": []}, "nothing", "sheets"),
        ({"name": "x" * 81}, "long_name", "80"),
        ({"options": {"huit": {"skip": "A"}}}, "house_rules", "huit"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_wrong_request_is_told_why(server, body, code, told):
    status, _, answer = ask(server, body)
    assert (status, json.loads(answer)["code"]) == (400, f"booklet_{code}")
    assert told.lower() in json.loads(answer)["message"].lower()


def test_one_is_made_at_a_time_while_the_server_goes_on_and_a_crowd_is_turned_away(
    server, monkeypatch
):
    worker, started, go_on = threading.Lock(), threading.Event(), threading.Event()

    def held_up(order):
        assert worker.acquire(blocking=False), "two booklets at once"
        started.set()
        assert go_on.wait(30)
        worker.release()
        return Booklet(b"%PDF", None)

    monkeypatch.setattr("carnet.server.booklet.make_booklet_in_worker", held_up)
    with ThreadPoolExecutor(5) as crowd:
        answers = as_completed([crowd.submit(ask, server) for _ in range(5)])
        try:
            assert next(answers).result()[0] == 429
            assert started.wait(30)
            assert ask(server, b"", "GET", "/health")[0] == 200
        finally:
            go_on.set()
        assert [answer.result()[0] for answer in answers] == [200] * 4
    assert ask(server)[0] == 200


def test_a_worker_that_dies_is_reported_and_frees_its_place(server, monkeypatch):
    monkeypatch.setattr("carnet.booklet.worker._CHILD", "raise SystemExit(3)")
    for _ in range(5):
        status, _, answer = ask(server)
        assert (status, json.loads(answer)["code"]) == (500, "booklet_typst")
        assert "status 3" in json.loads(answer)["message"]


def lines_for_class(server, **order):
    status, _, body = ask(server, order, route="/api/booklets?lang=en")
    return status, [json.loads(line) for line in body.splitlines()]


def test_a_class_gets_its_progress_then_every_pupils_booklet_in_one_pdf(server):
    order = {"games": ["bataille", "pige", "snap"], "options": {"bataille": {"pack": 52}}}
    status, [*progress, last] = lines_for_class(server, names=["#Zoé", "明"], **order)
    assert (status, progress) == (200, [{"done": 0}, {"done": 1}, {"done": 2}])
    assert last["warning"].startswith("明")
    *named, instructions = page_texts(printed(lang="en", name="#Zoé", **order))
    blank = [named[0].replace("#Zoé", ""), *named[1:]]
    assert page_texts(b64decode(last["pdf"])) == [*named, *blank, instructions]


@pytest.mark.parametrize(
    ("names", "code"), [([], "request"), (["Tom"] * 41, "request"), (["x" * 81], "long_name")]
)
def test_a_wrong_class_list_is_refused_before_any_work(server, names, code):
    status, [refusal] = lines_for_class(server, names=names)
    assert (status, refusal["code"]) == (400, f"booklet_{code}")


def test_the_work_stops_when_the_teacher_goes(server, monkeypatch):
    stopped = threading.Event()

    def endless(order, names, on_progress):
        try:
            for done in range(100_000):
                on_progress(done)
        except ConnectionError:
            stopped.set()
            raise

    monkeypatch.setattr("carnet.server.booklet.make_class_booklets_in_worker", endless)
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        connection.request("POST", "/api/booklets", json.dumps({"names": ["Tom"]}))
        with connection.getresponse() as response:
            assert json.loads(response.readline()) == {"done": 0}
    assert stopped.wait(30)
