"""boardgame.io: its installation, its server, and a seat of the crowd that speaks Socket.IO."""

import os
import shutil
import subprocess
from pathlib import Path

from msgspec import Raw, Struct, json

from benchmarks.support.crowd import SEATS, Seat
from benchmarks.support.loading import Cost, load

SOURCE = Path(__file__).with_name("boardgame_io")
INSTALLED = Path(__file__).parents[2] / "build" / "boardgame_io"
EIGHT, ACE = 6, 12


def install() -> None:
    """From the lock, into a folder that git ignores."""
    if not (npm := shutil.which("npm")):
        raise SystemExit("boardgame.io needs Node and npm, and npm was not found.")
    lock, stamp = (SOURCE / "package-lock.json").read_bytes(), INSTALLED / "installed"
    shutil.copytree(SOURCE, INSTALLED, dirs_exist_ok=True)
    if not stamp.is_file() or stamp.read_bytes() != lock:
        command = [npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
        subprocess.run(command, cwd=INSTALLED, check=True)
        stamp.write_bytes(lock)


def load_boardgame(tables: int, seconds: float, pause: float) -> Cost:
    # In production it skips its checks on the game's state. FLATFILE_DIR would make it store.
    variables = {"PATH": os.environ["PATH"], "NODE_ENV": "production"}
    command = ["node", "server.js"]
    with subprocess.Popen(command, cwd=INSTALLED, env=variables, stdout=subprocess.PIPE) as node:
        try:
            port = int(node.stdout.readline())
            return load(BoardgameSeat, port, node.pid, tables, seconds, pause)
        finally:
            node.kill()


class Seen(Struct, rename="camel"):
    hand: list[int]
    discard: list[int]
    suit: int
    owed: int
    said_carte: bool
    awaiting_carte: bool

    def legal(self) -> list[tuple]:
        if self.awaiting_carte:
            return [("carte",)]
        moves: list[tuple] = [
            ("play", card, suit)
            for card in filter(self._fits, self.hand)
            for suit in range(4 if card >> 2 == EIGHT else 1)
        ]
        if self.owed or not moves:
            moves.append(("draw",))
        if len(self.hand) == 2 and not self.said_carte:
            moves.append(("carte",))
        return moves

    def _fits(self, card: int) -> bool:
        if self.owed:
            return card >> 2 == ACE
        return card & 3 == self.suit or card >> 2 == self.discard[-1] >> 2


class Context(Struct, rename="camel"):
    current_player: str
    gameover: dict | None = None


class State(Struct, rename={"seen": "G", "moves": "_stateID"}):
    seen: Seen
    ctx: Context
    moves: int


class Sync(Struct):
    state: State


class BoardgameSeat(Seat):
    path = "/socket.io/?EIO=4&transport=websocket"
    _EVENT = b"42/huit,"
    _round = 0

    def hear(self, message: bytes) -> None:
        if message.startswith(self._EVENT):
            kind, _, body, *_ = json.decode(message[len(self._EVENT) :], type=list[Raw])
            if bytes(kind) == b'"update"':
                self._update(json.decode(body, type=State))
            elif bytes(kind) == b'"sync"':
                self._update(json.decode(body, type=Sync).state)
            elif not self.seated.done():
                self.seated.set_result(None)
        elif message == b"2":
            self.send(b"3")
        elif message.startswith(b"40"):
            self._next_match()
        elif message.startswith(b"0"):
            self.send(b"40/huit,")
        else:
            self.crowd.faults.append(message.decode())

    def play(self, choice: tuple) -> None:
        player = str(self.number)
        payload = {"type": choice[0], "args": choice[1:], "playerID": player}
        action = {"type": "MAKE_MOVE", "payload": payload}
        self._emit("update", action, self._moves, self._match(), player)

    def _update(self, state: State) -> None:
        self._moves, over = state.moves, state.ctx.gameover is not None
        to_play = state.ctx.current_player == str(self.number) and not over
        self.show(self._round, state.moves, state.seen.legal() if to_play else [])
        if over:
            self._next_match()

    def _next_match(self) -> None:
        """The first to ask for a match creates it, which is cheaper than going by the lobby."""
        self._round += 1
        self._emit("sync", self._match(), str(self.number), None, SEATS)

    def _match(self) -> str:
        return f"{id(self.table)}-{self._round}"

    def _emit(self, *event: object) -> None:
        self.send(self._EVENT + json.encode(event))
