"""Runs many tables for any front end. It does no I/O, and starts no thread.

A front end makes one `Registry` from a `Clock` and a `Store`, and one `Connection` for each
client, from a `Link` that sends to it. It passes on what the client sends, and makes every call
from one thread. `api` has the answers to the api/ routes.
"""

from carnet.host.clock import Clock, LoopClock, ManualClock
from carnet.host.connection import Connection, Link
from carnet.host.limits import Limits
from carnet.host.registry import Registry
from carnet.host.store import Batch, StorageError, Store

__all__ = [
    "Batch",
    "Clock",
    "Connection",
    "Limits",
    "Link",
    "LoopClock",
    "ManualClock",
    "Registry",
    "StorageError",
    "Store",
]
