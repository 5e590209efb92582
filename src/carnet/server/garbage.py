"""Keeps the pauses of Python's cycle collector short, since each one stops every table.

Python collects by the net number of new objects. A busy server frees as many as it makes, so the
young ones would pile up unexamined, and then take a tenth of a second.
"""

import gc
import sys

SENDS_BETWEEN_COLLECTIONS = 400
# Measuring the heap takes time too.
COLLECTIONS_BETWEEN_MEASURES = 20
# Moves make no cycles, so old objects are examined only once the heap has grown this much.
_GROWTH = 1.5


class Collector:
    def __init__(self) -> None:
        self._sends = 0
        self._collections = 0
        self._blocks = sys.getallocatedblocks()

    def note_sent(self, sends: int) -> None:
        self._sends += sends
        if self._sends < SENDS_BETWEEN_COLLECTIONS:
            return
        self._sends = 0
        self._collections += 1
        gc.collect(1)
        if self._collections % COLLECTIONS_BETWEEN_MEASURES:
            return
        blocks = sys.getallocatedblocks()
        if blocks > self._blocks * _GROWTH:
            gc.collect()
            self._blocks = sys.getallocatedblocks()
        else:
            self._blocks = min(self._blocks, blocks)
