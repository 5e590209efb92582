"""Whatever people do in whatever order, the lobby stays sound and survives a restart."""

import random

import pytest

from carnet.games import all_games
from carnet.room.players import ANIMALS
from tests.room.simulated_table import SimulatedTable

BOTH = (True, False)


def any_request(rng, table):
    def player():
        return rng.choice(table["players"])["id"]

    return rng.choice(
        [
            ("sit", {"animal": rng.choice(ANIMALS)}),
            ("rename", {"player": player(), "animal": rng.choice(ANIMALS)}),
            ("remove", {"player": player()}),
            ("choose", {"game": rng.choice(["kems", rng.choice(all_games()).id])}),
            ("change", {"size": rng.choice([None, 2, 4, 6]), "small_children": rng.random() < 0.5}),
            ("move", {"player": player(), "seat": rng.randrange(6)}),
            ("step_out", {}),
            ("stand_in", {"player": player()}),
            *[("give", {"player": player(), "to": player(), "same_person": same}) for same in BOTH],
            *[(kind, {}) for kind in ("add_bot", "start", "start", "stop", "lobby")],
        ]
    )


@pytest.mark.parametrize("seed", range(6))
def test_the_lobby_stays_sound(seed):
    rng, sim = random.Random(seed), SimulatedTable()
    here, away = [sim.person() for _ in range(4)], []
    for _ in range(400):
        chance = rng.random()
        if chance < 0.08 and len(here) > 1:
            away.append(here.pop(rng.randrange(len(here))))
            away[-1].drop()
        elif chance < 0.14 and away:
            here.append(away.pop(0))
            here[-1].connect()
        elif chance < 0.17:
            here.append(sim.person())
        else:
            phone = next((phone for phone in here if phone.table["host"]), here[0])
            kind, fields = any_request(rng, phone.table)
            phone.ask(kind, **fields)
            here = [phone for phone in here if sim.room.knows(phone.key)]
        table = here[0].table
        players, size = table["players"], table["next"]["size"]
        assert len({player["id"] for player in players}) == len(players) >= size
        assert not any(player["bot"] for player in players[size:])
        assert not any(player["left"] for player in players)
        assert sum(player["plays_next"] for player in players) == size
    sim.restart()
    here[0].connect()
    for field in ("id", "name", "animal", "bot", "wins"):
        assert [each[field] for each in here[0].table["players"]] == [p[field] for p in players]
