"""The collector works in small steps, and still frees old cycles."""

import gc
import weakref

import pytest

from carnet.server.garbage import (
    COLLECTIONS_BETWEEN_MEASURES,
    SENDS_BETWEEN_COLLECTIONS,
    SMALL_HEAP_BLOCKS,
    Collector,
)

AT_REST = 300_000
LARGE = AT_REST + 2 * SMALL_HEAP_BLOCKS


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


@pytest.mark.parametrize(
    ("heap", "growth", "freed"),
    [(AT_REST, 1.01, False), (AT_REST, 1.1, True), (LARGE, 1.4, False), (LARGE, 1.6, True)],
)
def test_old_objects_are_examined_once_the_heap_has_grown(monkeypatch, heap, growth, freed):
    def send_with(blocks):
        monkeypatch.setattr("sys.getallocatedblocks", lambda: blocks)
        for _ in range(COLLECTIONS_BETWEEN_MEASURES):
            collector.note_sent(SENDS_BETWEEN_COLLECTIONS)

    collector, held = Collector(), Cycle()
    cycle = weakref.ref(held)
    send_with(AT_REST)
    send_with(heap)
    del held
    send_with(heap * growth)
    assert (cycle() is None) == freed
