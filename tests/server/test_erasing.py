"""An erased table leaves no name behind, whether from its page or by `carnet forget`."""

import pytest

from tests.cli.run import mistake, output
from tests.server.client import fetch


def stored_bytes(server):
    return b"".join(path.read_bytes() for path in server.settings.data.glob("carnet.sqlite3*"))


@pytest.fixture
def tables(server, new_table):
    """Two tables with a finished match and one under way. Zéphyrine and Barnabé are their hosts."""
    made = [new_table(server, 2, "bataille") for _ in range(2)]
    for (host, _), name in zip(made, ["Zéphyrine", "Barnabé"], strict=True):
        host.do("rename", player=host.table["round"]["seats"][0]["id"], name=name)
        host.do("stop")
        host.do("start")
    assert "Zéphyrine".encode() in stored_bytes(server)
    return made


def test_the_founder_erases_their_table_and_no_other(server, tables, connect):
    (host, guest), (other, _) = tables
    assert (host.table["may_erase"], guest.table["may_erase"]) == (True, False)
    assert guest.ask("erase")["code"] == "founder_only"
    host.do("erase")
    assert [device.expect("closed")["code"] for device in (host, guest)] == ["erased"] * 2
    assert "Zéphyrine".encode() not in stored_bytes(server)
    assert fetch(server.port, f"/api/tables/{host.code}/games/1/record").status == 404
    assert fetch(server.port, f"/api/tables/{other.code}/games/1/record").status == 200
    for _ in range(2):
        assert connect(server).get_in("enter", code=host.code, token=host.token) == "no_table"
        server.restart()
    assert connect(server).get_in("enter", code=other.code, token=other.token) is None


def test_forget_lists_then_erases_one_table_or_all(server, tables):
    (first, _), (second, _) = tables
    data = server.settings.data
    assert "Close it first" in mistake("forget --all --data", data)
    server.stop()
    invited = data / "invited.txt"
    invited.write_text(f"{first.code} 192.168.1.20\n{second.code} 192.168.1.20\n")
    listed = output("forget --data", data)
    assert all(word in listed for word in (first.code, "Zéphyrine", second.code, "Barnabé"))
    assert "no table “AAAA”" in mistake("forget AAAA --data", data)
    assert "only one" in mistake(f"forget {first.code} --all --data", data)
    output(f"forget {first.code.lower()} --data", data)
    assert "Zéphyrine".encode() not in stored_bytes(server)
    assert invited.read_text() == f"{second.code} 192.168.1.20\n"
    assert "Barnabé" in output("forget --data", data)
    output("forget --all --data", data)
    assert "Barnabé".encode() not in stored_bytes(server)
    assert invited.read_text() == ""
    assert "No table" in output("forget --data", data)


def test_forget_creates_nothing_where_nothing_is_stored(tmp_path):
    assert "No table" in output("forget --all --data", tmp_path / "none")
    assert list(tmp_path.iterdir()) == []
