"""The collector works in small steps, and still frees old cycles."""

import gc
import weakref

import pytest

from carnet.server.garbage import (
    COLLECTIONS_BETWEEN_MEASURES,
    SENDS_BETWEEN_COLLECTIONS,
    Collector,
)


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture(autouse=True)
def _no_other_collections():
    gc.disable()
    yield
    gc.enable()


def test_young_objects_are_examined_as_frames_go_out():
    collector, cycle = Collector(), weakref.ref(Cycle())
    collector.note_sent(SENDS_BETWEEN_COLLECTIONS - 1)
    assert cycle() is not None
    collector.note_sent(1)
    assert cycle() is None


@pytest.mark.parametrize(("blocks", "freed"), [(1400, False), (1600, True)])
def test_old_objects_are_examined_only_once_the_heap_has_grown(monkeypatch, blocks, freed):
    monkeypatch.setattr("sys.getallocatedblocks", lambda: 1000)
    collector, held = Collector(), Cycle()
    cycle = weakref.ref(held)
    gc.collect(1)
    del held
    monkeypatch.setattr("sys.getallocatedblocks", lambda: blocks)
    for _ in range(COLLECTIONS_BETWEEN_MEASURES):
        collector.note_sent(SENDS_BETWEEN_COLLECTIONS)
    assert (cycle() is None) == freed
