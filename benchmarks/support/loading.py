"""Puts a crowd on a fresh server, and reads what it costs from /proc."""

import asyncio
import gc
import resource
import tempfile
from dataclasses import dataclass

import uvloop

from benchmarks.support.carnet_seat import CarnetSeat
from benchmarks.support.crowd import Crowd, Seat, cpu_seconds, resident_kb
from tests.server.process import ServerProcess

_PAUSE_WHILE_LAYING = 2
# The tables drift apart, and at full speed a JIT settles, however slow the machine.
_WARM_UP_SECONDS = range(8, 180)
_WARM_UP_MOVES = 20_000


@dataclass
class Cost:
    delays: list[float]
    moves_per_cpu_second: float
    cores: float
    idle_kb: int
    kb_per_table: float

    def delay_ms(self, share: float) -> float:
        return sorted(self.delays)[round((len(self.delays) - 1) * share)] * 1000


async def _warm_up(crowd: Crowd) -> None:
    await asyncio.sleep(_WARM_UP_SECONDS.start)
    for _ in _WARM_UP_SECONDS:
        if crowd.pause or crowd.faults or len(crowd.delays) >= _WARM_UP_MOVES:
            return
        await asyncio.sleep(1)
    raise SystemExit(f"The server made only {len(crowd.delays)} moves in its warm-up.")


def load_carnet(tables: int, seconds: float, pause: float) -> Cost:
    with tempfile.TemporaryDirectory() as data, ServerProcess(data) as server:
        return load(CarnetSeat, server.port, server.process.pid, tables, seconds, pause)


def load(kind: type[Seat], port: int, pid: int, tables: int, seconds: float, pause: float) -> Cost:
    async def run() -> Cost:
        await asyncio.sleep(1)
        idle_kb = resident_kb(pid)
        # Slow while the tables are being laid, or the first would starve the last.
        crowd = Crowd(port, _PAUSE_WHILE_LAYING)
        seats = [seat for _ in range(tables) for seat in await kind.lay_table(crowd)]
        crowd.pause = pause
        await _warm_up(crowd)
        crowd.delays.clear()
        cpu_before = cpu_seconds(pid)
        await asyncio.sleep(seconds)
        cpu, delays = cpu_seconds(pid) - cpu_before, crowd.delays.copy()
        kb_per_table = (resident_kb(pid) - idle_kb) / tables
        for seat in seats:
            seat.leave()
        if crowd.faults:
            raise SystemExit(f"{len(crowd.faults)} faults, the first: {crowd.faults[0]}")
        return Cost(delays, len(delays) / cpu, cpu / seconds, idle_kb, kb_per_table)

    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    # This process's own collections would count as the server's delay.
    gc.disable()
    try:
        return uvloop.run(run())
    finally:
        gc.enable()
