"""Tables of four sockets that play at random, cheaply enough for the server to be the limit."""

import asyncio
import os
import random
import time
from dataclasses import dataclass, field
from pathlib import Path

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

SEATS = 4


def cpu_seconds(pid: int) -> float:
    """User and system time, of every thread."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def resident_kb(pid: int) -> int:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") // 1024


@dataclass
class Crowd:
    """Everyone who plays on one server. `pause` is the mean wait before a move, in seconds."""

    port: int
    pause: float
    rng: random.Random = field(default_factory=lambda: random.Random(1))
    # For each move, the seconds from its sending until the last of its table's seats had it.
    delays: list[float] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)


class Seat(asyncio.Protocol):
    """One socket. A subclass speaks its server's protocol, and calls `show` for each new state."""

    path: str

    def __init__(self, crowd: Crowd, table: list["Seat"]) -> None:
        self.crowd, self.table, self.number = crowd, table, len(table)
        self.seated = asyncio.get_running_loop().create_future()
        self.choices: list = []
        self._socket = ClientProtocol(parse_uri(f"ws://127.0.0.1:{crowd.port}{self.path}"))
        self._on_the_way: dict[tuple[int, int], list] = table[0]._on_the_way if table else {}
        self._state = (0, 0)
        self._thinking = self._leaving = False

    @classmethod
    async def lay_table(cls, crowd: Crowd) -> list["Seat"]:
        table: list[Seat] = []
        for _ in range(SEATS):
            seat = cls(crowd, table)
            table.append(seat)
            loop = asyncio.get_running_loop()
            await loop.create_connection(lambda seat=seat: seat, "127.0.0.1", crowd.port)
            await asyncio.wait_for(seat.seated, 60)
        return table

    def greet(self) -> None:
        """The socket is open."""

    def hear(self, message: bytes) -> None:
        raise NotImplementedError

    def play(self, choice) -> None:
        raise NotImplementedError

    def show(self, game: int, moves: int, choices: list) -> None:
        """This seat now sees its table's `game` after so many `moves`."""
        previous, self._state, self.choices = self._state, (game, moves), choices
        if previous != self._state and (move := self._on_the_way.get(self._state)):
            move[1] -= 1
            if not move[1]:
                self.crowd.delays.append(time.monotonic() - move[0])
                del self._on_the_way[self._state]
        if choices and not self._thinking:
            self._thinking = True
            wait = self.crowd.pause * self.crowd.rng.uniform(0.5, 1.5)
            asyncio.get_running_loop().call_later(wait, self._move)

    def send(self, message: bytes) -> None:
        if not self._transport.is_closing():
            self._socket.send_text(message)
            self._flush()

    def leave(self) -> None:
        self._leaving = True
        self._transport.close()

    def connection_made(self, transport) -> None:
        self._transport = transport
        self._socket.send_request(self._socket.connect())
        self._flush()

    def connection_lost(self, exc: Exception | None) -> None:
        if not self._leaving:
            self.crowd.faults.append(f"a socket was dropped ({exc})")

    def data_received(self, data: bytes) -> None:
        self._socket.receive_data(data)
        for event in self._socket.events_received():
            if not isinstance(event, Frame):
                self.greet()
            elif event.opcode is Opcode.TEXT:
                self.hear(bytes(event.data))

    def _move(self) -> None:
        self._thinking = False
        if self.choices:
            game, moves = self._state
            self._on_the_way[game, moves + 1] = [time.monotonic(), SEATS]
            self.play(self.crowd.rng.choice(self.choices))

    def _flush(self) -> None:
        self._transport.write(b"".join(self._socket.data_to_send()))
