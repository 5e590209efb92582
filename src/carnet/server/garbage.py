"""Keeps the pauses of Python's cycle collector short, since each one stops every table.

Python collects by the net number of new objects. A busy server frees as many as it makes, so the
young ones would pile up unexamined, and then take a tenth of a second.
"""

import gc
import sys

SENDS_BETWEEN_COLLECTIONS = 400
# Measuring the heap takes time too.
COLLECTIONS_BETWEEN_MEASURES = 5
# Old objects, such as closed tables, are examined once the heap has grown by a share of itself.
# That is quick while it is within so many blocks of its size at rest, and is put off otherwise.
SMALL_HEAP_BLOCKS = 150_000
_GROWTH_IF_SMALL, _GROWTH_IF_LARGE = 1.03, 1.5


class Collector:
    def __init__(self) -> None:
        self._sends = 0
        self._collections = 0
        self._blocks = self._blocks_at_rest = 0

    def note_sent(self, sends: int) -> None:
        # Not sooner, since the games and their texts are loaded after the server is made.
        if not self._blocks_at_rest:
            self._blocks = self._blocks_at_rest = sys.getallocatedblocks()
        self._sends += sends
        if self._sends < SENDS_BETWEEN_COLLECTIONS:
            return
        self._sends = 0
        self._collections += 1
        gc.collect(1)
        if self._collections % COLLECTIONS_BETWEEN_MEASURES:
            return
        blocks = sys.getallocatedblocks()
        is_small = self._blocks < self._blocks_at_rest + SMALL_HEAP_BLOCKS
        if blocks > self._blocks * (_GROWTH_IF_SMALL if is_small else _GROWTH_IF_LARGE):
            gc.collect()
            self._blocks = sys.getallocatedblocks()
        else:
            self._blocks = min(self._blocks, blocks)
