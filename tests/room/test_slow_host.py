"""A host that takes longer over a slice of a bot's search than the pause that follows it."""

from carnet.bots.search import Search
from tests.room.simulated_table import SimulatedTable

SLICE_MS = 25


def test_a_late_room_runs_one_slice_at_a_time_and_the_bots_still_play(monkeypatch):
    sim = SimulatedTable()
    phone = sim.person()
    phone.must("choose", game="huit", size=4)
    for player in phone.table["players"]:
        if player["bot"]:
            phone.must("level", player=player["id"], level="strong")
    phone.must("start")
    think, ticks_of_slices = Search.think, []
    monkeypatch.setattr(Search, "think", lambda *a: ticks_of_slices.append(sim.now) or think(*a))

    for _ in range(2000):
        if len(ticks_of_slices) > 60:
            break
        if legal := [action for action in phone.view["legal"] if action != "carte"]:
            phone.play(legal[0])
        sim.now = max(sim.now, sim.room.deadline() or 0) + SLICE_MS
        sim.room.tick(sim.now)
        sim.wait(0)

    assert len(ticks_of_slices) > 60
    assert len(set(ticks_of_slices)) == len(ticks_of_slices)
