"""A class in the database: it is kept when unplayed tables are purged, and erased whole."""

import sqlite3
from contextlib import closing

from tests.cli.run import output


def test_a_class_is_there_next_year_until_it_is_forgotten(server, connect):
    teacher = connect(server)
    assert teacher.get_in("open_class") is None
    teacher.do("pupils", names=["Zéphyrine", "Barnabé", "Tom"])
    teacher.do("arrange")
    server.stop()
    path = server.settings.data / "carnet.sqlite3"
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE tables SET used_at = 0")
        tables = db.execute("SELECT code FROM tables ORDER BY 1").fetchall()
    server.start()
    again = connect(server)
    assert again.get_in("enter_class", code=teacher.code, token=teacher.token) is None
    again.do("command", order="start")
    server.stop()
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("SELECT code FROM tables ORDER BY 1").fetchall() == tables
    assert len(tables) == 2
    assert output("forget --data", path.parent).count("Zéphyrine") == 1
    output(f"forget {teacher.code} --data", path.parent)
    assert not any("Zéphyrine".encode() in file.read_bytes() for file in path.parent.iterdir())
