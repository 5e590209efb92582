"""Several servers behind Debian's nginx, set up as docs/hosting.md says."""

import re
import shutil
from types import SimpleNamespace

import pytest

from carnet.host.codes import LETTERS
from carnet.host.shard import MOST_SHARDS, Shard
from tests.cli.run import mistake, output
from tests.server.client import fetch, fetch_json
from tests.server.live import live_server
from tests.server.nginx import manual_block
from tests.server.process import ServerProcess


def owner(code, total=2):
    return next(number for number in range(total) if not Shard(number, total).is_foreign(code))


def make_move(table, number):
    next(device for device in table if device.legal).play()
    for device in table:
        device.until(lambda device=device: device.game["stamp"][0] == number)


def test_killing_one_shard_leaves_the_other_playing(
    tmp_path, stack, nginx, port, new_table, connect
):
    site = SimpleNamespace(url=f"http://127.0.0.1:{port}/")
    shards = [
        stack.enter_context(
            ServerProcess(tmp_path / n, "--shard", f"{n}/2", "--public-url", site.url)
        )
        for n in "01"
    ]
    routing = re.sub(r":806(\d)", lambda n: f":{shards[int(n[1])].port}", manual_block("map $"))
    nginx(manual_block("location / {").replace("http://127.0.0.1:8060", "http://$carnet"), routing)

    tables = [new_table(site, 2, "bataille") for _ in range(4)]
    assert sorted(owner(host.code) for host, _ in tables) == [0, 0, 1, 1]
    for table in tables:
        make_move(table, 1)

    teacher = connect(site)
    assert teacher.get_in("open_class") is None
    teacher.do("pupils", names=[f"Léa {number}" for number in range(20)])
    teacher.do("arrange")
    invitation = next(each["invitation"] for each in teacher.frames if each["type"] == "class")
    for number in (1, 9, 17):
        pupil = connect(site, code=teacher.code)
        assert pupil.get_in("enter_class", code=teacher.code, invitation=invitation) is None
        pupil.send("claim", pupil=number)
        assert pupil.expect("names")["table"][0] == teacher.code[0]

    shards[0].kill()
    for table in tables:
        if owner(table[0].code) == 1:
            make_move(table, 2)
    assert [owner(new_table(site)[0].code) for _ in range(3)] == [1, 1, 1]

    shards[0].start()
    for host, _ in tables:
        host.reconnect()
        assert host.game["stamp"][0] == 1 + owner(host.code)
        host.do("stop")
        assert fetch(port, f"/api/tables/{host.code.lower()}/games/1/replay").status == 200

    code = tables[0][0].code
    wrong = shards[1 - owner(code)]
    assert connect(wrong).get_in("enter", code=code) == "wrong_shard"
    status, body = fetch_json(wrong.port, f"/api/tables/{code}/games/1/record")
    assert (status, body["code"]) == (421, "wrong_shard")


def test_a_copied_folder_splits_with_no_table_lost(tmp_path, serve, stack, new_table, connect):
    whole = serve()
    hosts = []
    while len({owner(host.code) for host in hosts}) < 2:
        hosts += new_table(whole, 1, "reussite")
        hosts[-1].play()
    whole.stop()
    for number in range(2):
        copy = shutil.copytree(whole.settings.data, tmp_path / str(number) / "data")
        own = {host.code for host in hosts if owner(host.code) == number}
        with live_server(copy.parent, shard=Shard(number, 2)) as shard:
            assert shard.call(lambda registry: len(registry.foreign_codes)) == len(hosts) - len(own)
        assert "erased" in output(f"forget --not-shard {number}/2 --data", copy)
        shard = stack.enter_context(live_server(copy.parent, shard=Shard(number, 2)))
        assert shard.call(lambda registry: registry.foreign_codes) == set()
        for host in hosts:
            device = connect(shard)
            refusal = device.get_in("enter", code=host.code, token=host.token)
            assert refusal == (None if host.code in own else "wrong_shard")
            assert refusal or device.expect("game")["stamp"][0] == 1


@pytest.mark.parametrize("total", range(1, MOST_SHARDS + 1))
def test_each_letter_has_one_owner_and_doubling_splits_each_shard(total):
    assert sorted("".join(Shard(n, total).letters for n in range(total))) == list(LETTERS)
    assert all(owner(letter, 2 * total) % total == owner(letter, total) for letter in LETTERS)


@pytest.mark.parametrize("typed", ["2/2", "1", "-1/2", "0/0", "0/9", "a/b", "0/2/4"])
def test_a_wrong_shard_is_explained(typed, tmp_path):
    assert "counts from 0" in mistake(f"--shard={typed} --data", tmp_path)
