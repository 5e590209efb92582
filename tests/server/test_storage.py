import gzip
import json
import os
import sqlite3
import sys
import threading
from contextlib import closing
from pathlib import Path
from unittest import mock

import pytest

from carnet.host import Batch, LoopClock
from carnet.host.codes import key_of
from carnet.room.room import Room
from carnet.server import database
from carnet.server.database import Database
from carnet.server.errors import ServerError
from tests.host.long_match import long_match
from tests.server.client import fetch, fetch_json
from tests.server.live import live_server
from tests.server.process import ServerProcess

NOBODY = 65534


def sql(folder, script):
    with closing(sqlite3.connect(folder / database.FILE_NAME)) as db:
        db.executescript(script)


def sweep_later(server):
    server.call(lambda registry: registry.sweep(registry.clock.now() + registry.limits.idle_ms))
    return server.call(lambda registry: set(registry.live))


@pytest.fixture
def folder(tmp_path):
    """Data with a table in it, and no server."""
    folder = tmp_path / "data"
    folder.mkdir()
    with closing(Database(folder)) as saved:
        saved.write(Batch({"BCDF": b"state"}, [("BCDF", 1, n, n, 0, "flip") for n in range(999)]))
    return folder


def test_no_frame_leaves_before_its_move_is_stored_and_moves_share_a_commit(server, new_table):
    tables = [new_table(server, 2, "bataille") for _ in range(4)]
    (bystander,) = new_table(server)
    writing, go_on, batches, write = threading.Event(), threading.Event(), [], Database.write

    def slow_write(self, batch):
        batches.append(len(batch.moves))
        writing.set()
        assert go_on.wait(20)
        write(self, batch)

    with mock.patch.object(Database, "write", slow_write):
        for host, guest in tables:
            host.send("play", id=50, **host.move(host.legal[0]))
            assert writing.wait(20)
            for device in (host, guest):
                # An unreadable message is refused at once, so this overtakes what is held.
                device.socket.send("?")
                assert device.expect("refused", "ack")["type"] == "refused"
                assert device.game["stamp"][0] == 0
        assert bystander.ask("stop")["type"] == "refused"
        go_on.set()
        for host, guest in tables:
            assert host.expect("ack")["id"] == 50
            assert guest.expect("game")["stamp"][0] == 1
    assert batches == [1, 3]


def test_a_slow_disk_counts_as_lag_in_the_races_that_follow(serve, new_table, monkeypatch):
    host, guest = new_table(serve({"ping_ms": 10**9}), 2, "bataille")
    guest.do("resume")
    lost_ms, write, now = [0], Database.write, LoopClock.now

    def slow_write(self, batch):
        lost_ms[0] += 200
        write(self, batch)

    monkeypatch.setattr(LoopClock, "now", lambda clock: now(clock) + lost_ms[0])
    with (
        mock.patch.object(Database, "write", slow_write),
        mock.patch.object(Room, "measure", autospec=True) as measure,
    ):
        host.play()
        host.do("hint", seat=0)
    lags = {key: lag for _, key, lag in (call.args for call in measure.call_args_list)}
    assert lags.keys() == {key_of(host.token), key_of(guest.token)}
    assert min(lags.values()) >= 200


def test_a_full_disk_is_explained_loses_nothing_and_can_be_mended(serve, new_table, monkeypatch):
    opened, connect = [], sqlite3.connect

    def remember(*arguments, **options):
        opened.append(connect(*arguments, **options))
        return opened[-1]

    monkeypatch.setattr(sqlite3, "connect", remember)
    server = serve()
    host, guest = new_table(server, 2, "bataille")
    host.play()
    opened[-1].execute("PRAGMA max_page_count = 1")
    seated = 2
    while (answer := guest.ask("sit", name="🦊" * 20))["type"] == "ack":
        seated += 1
    assert answer == {"type": "closed", "code": "storage"}
    assert host.read_until_closed() == "storage"
    status, body = fetch_json(server.port, "/health")
    assert (status, body["code"]) == (503, "storage")
    assert "data" not in body["message"]
    (error,) = server.errors
    assert error.explain("en").startswith("The disk is full")

    opened[-1].execute("PRAGMA max_page_count = 100000")
    assert fetch_json(server.port, "/health") == (200, {"status": "ok"})
    guest.reconnect()
    assert sum(player["bot"] is None for player in guest.table["players"]) == seated
    assert guest.game["stamp"][0] == 1
    guest.play()


def cut_in_half(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])


def scribble_inside(path):
    data = path.read_bytes()
    path.write_bytes(data[:-4096] + b"\xaa" * 4096)


def leave_only_the_log(path):
    path.write_bytes(b"")
    path.with_name(path.name + "-wal").write_bytes(b"log" * 999)


def someone_elses(path):
    path.unlink()
    sql(path.parent, "CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda path: path.write_bytes(b"Dear diary, " * 500), "damaged"),
        (cut_in_half, "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-100]), "damaged"),
        (scribble_inside, "damaged"),
        (leave_only_the_log, "damaged"),
        (someone_elses, "damaged"),
        (lambda path: sql(path.parent, "DROP TABLE moves"), "damaged"),
        (lambda path: sql(path.parent, "PRAGMA user_version = 99"), "newer"),
    ],
)
def test_a_database_that_cannot_be_trusted_is_left_as_it_is(folder, spoil, code):
    spoil(folder / database.FILE_NAME)
    before = {path: path.read_bytes() for path in folder.iterdir()}
    for _ in range(2):
        with pytest.raises(ServerError) as refusal, live_server(folder.parent):
            pass
        assert refusal.value.code == code
        assert database.FILE_NAME in str(refusal.value)
    assert {path: path.read_bytes() for path in before} == before


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
def test_a_read_only_database_is_refused_at_start(folder, monkeypatch):
    path = folder / database.FILE_NAME
    path.chmod(0o444)
    folder.chmod(0o777)
    before = {each: each.read_bytes() for each in folder.iterdir()}
    monkeypatch.chdir(folder)
    user = os.geteuid()
    # Root may write to anything.
    os.seteuid(user or NOBODY)
    try:
        with pytest.raises(ServerError, match="Permission denied") as refusal:
            Database(Path())
    finally:
        os.seteuid(user)
    assert refusal.value.code == "unwritable"
    assert {each: each.read_bytes() for each in folder.iterdir()} == before


def test_a_long_match_is_read_in_several_calls_and_replayed_in_pieces(folder, serve, connect):
    batch, enter = long_match(4100)
    with closing(Database(folder)) as saved:
        saved.write(batch)
    server = serve()
    device = connect(server)
    assert device.get_in("enter", **enter) is None
    assert device.expect("game")["stamp"][0] == 4100
    device.do("stop")
    path = f"/api/tables/{device.code}/games/1/replay"
    reply = fetch(server.port, path, headers={"Accept-Encoding": "gzip"})
    assert reply.headers["Transfer-Encoding"] == "chunked"
    steps = json.loads(gzip.decompress(reply.body))["steps"]
    assert sum(event["type"] == "flip" for step in steps for event in step["events"]) == 4100
    assert fetch(server.port, path, headers={"If-None-Match": reply.headers["ETag"]}).status == 304


def test_a_file_in_place_of_the_folder_is_explained(tmp_path):
    (tmp_path / "data").write_text("mine")
    with pytest.raises(ServerError, match=r"Cannot write to .*data"), live_server(tmp_path):
        pass
    assert (tmp_path / "data").read_text() == "mine"


def test_a_migration_runs_once_and_all_or_nothing(folder):
    added = "ALTER TABLE tables ADD COLUMN colour"
    broken = mock.patch.object(database, "MIGRATIONS", [*database.MIGRATIONS, added, "NONSENSE"])
    with broken, pytest.raises(ServerError):
        Database(folder)
    Database(folder).close()
    with mock.patch.object(database, "MIGRATIONS", [*database.MIGRATIONS, added]):
        for _ in range(2):
            with closing(Database(folder)) as saved:
                state, moves = saved.read_table("BCDF")
            assert (state, len(moves), moves[-1]) == (b"state", 999, (1, 998, 998, 0, "flip"))
    with pytest.raises(ServerError, match="newer version"):
        Database(folder)


def test_one_damaged_table_is_kept_and_spoils_no_other(folder, serve, connect, new_table):
    server = serve()
    assert connect(server).get_in("enter", code="BCDF") == "table_broken"
    new_table(server)
    server.stop()
    with closing(Database(folder)) as saved:
        assert saved.read_table("BCDF")[0] == b"state"


def test_an_idle_table_leaves_memory_and_comes_back(server, new_table):
    idle = new_table(server, 2, "bataille")
    (busy,) = new_table(server)
    idle[0].play()
    zones = idle[0].side["view"]["zones"]
    for device in idle:
        device.close()
    while sweep_later(server) != {busy.code}:
        busy.do("choose", game="huit")
    idle[0].reconnect()
    assert idle[0].side["view"]["zones"] == zones


def test_only_old_tables_that_never_held_a_game_are_deleted(server, new_table, connect):
    playing, _ = new_table(server, 2, "bataille")
    playing.play()
    (finished,) = new_table(server, 1, "huit", 2)
    finished.do("stop")
    (unused,), (recent,), (occupied,) = new_table(server), new_table(server), new_table(server)
    server.restart()
    occupied.reconnect()
    sql(server.settings.data, f"UPDATE tables SET used_at = 0 WHERE code != '{recent.code}'")
    server.call(lambda registry: registry.purge())
    assert connect(server).get_in("enter", code=unused.code) == "no_table"
    server.restart()
    assert connect(server).get_in("enter", code=unused.code) == "no_table"
    for kept in (playing, finished, recent, occupied):
        kept.reconnect()


def test_a_server_running_out_of_codes_lets_its_oldest_tables_go(serve, new_table, connect):
    server = serve({"stored_tables": 3})
    oldest, old, recent = [new_table(server, 1, "huit", 2)[0] for _ in range(3)]
    for device in (oldest, old, recent):
        device.do("stop")
    assert connect(server).get_in("open") == "too_many_tables"
    server.stop()
    for age, device in enumerate((oldest, old)):
        sql(server.settings.data, f"UPDATE tables SET used_at = {age} WHERE code = '{device.code}'")
    server.start()
    server.call(lambda registry: registry.purge())
    assert fetch_json(server.port, f"/api/tables/{oldest.code}/games/1/record")[0] == 404
    assert connect(server).get_in("open") is None
    old.reconnect()
    recent.reconnect()


def test_a_damaged_record_is_explained(server, new_table):
    (host,) = new_table(server, 1, "huit", 2)
    host.do("stop")
    sql(server.settings.data, "UPDATE games SET record = substr(record, 1, 50)")
    _, body = fetch_json(server.port, f"/api/tables/{host.code}/games/1/replay")
    assert body["code"] == "bad_record"


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_a_write_that_the_system_refuses_is_never_acknowledged(tmp_path, new_table):
    import resource

    with ServerProcess(tmp_path) as server:
        (host,) = new_table(server, 1, "reussite")
        host.play()
        room_left = (tmp_path / f"{database.FILE_NAME}-wal").stat().st_size + 100
        _, hard = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (room_left, hard))
        assert host.ask("play", **host.move(host.legal[0])) == {"type": "closed", "code": "storage"}
        assert fetch_json(server.port, "/health")[0] == 503
        output = server.kill()
        assert "Cannot write to" in output
        assert "Traceback" not in output
        server.start()
        host.reconnect()
        assert host.game["stamp"][0] == 1


def test_a_backup_taken_under_play_opens(server, new_table, tmp_path):
    host, _ = new_table(server, 2, "bataille")
    host.play()
    copy = tmp_path / "copy" / "data"
    copy.mkdir(parents=True)
    sql(server.settings.data, f"VACUUM INTO '{copy / database.FILE_NAME}'")
    with live_server(copy.parent) as restored:
        host.url = restored.url
        host.reconnect()
    assert host.game["stamp"][0] == 1
