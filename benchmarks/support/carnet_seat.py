"""A seat of the crowd at our own server. It sends what the browser sends."""

from msgspec import Struct, json

from benchmarks.support.crowd import SEATS, Seat


class View(Struct):
    legal: list[str]


class Side(Struct):
    view: View


class Heard(Struct):
    """The few fields that this seat reads, whatever the frame."""

    type: str
    code: str = ""
    id: int = 0
    n: int = 0
    phase: str = ""
    stamp: tuple[int, int] = (0, 0)
    sides: tuple[Side, ...] = ()
    round: int | dict | None = None


_HEARD = json.Decoder(Heard)
_SITTING, _OTHER = 1, 2
# A slow player's « Carte ! » can cross the end of its wait.
_CROSSED = ("not_carte", "not_your_turn")


class CarnetSeat(Seat):
    path = "/ws"

    def greet(self) -> None:
        if self.number:
            self._ask("enter", code=self.table[0].code)
        else:
            self._ask("open")
        self._ask("sit", id=_SITTING)

    def hear(self, message: bytes) -> None:
        frame = _HEARD.decode(message)
        match frame.type:
            case "game":
                self._shown = frame
                self.show(frame.round, frame.stamp[0], frame.sides[0].view.legal)
            case "ping":
                self._ask("pong", n=frame.n)
            case "welcome":
                self.code = frame.code
            case "table" if frame.phase == "over" and self.number == 0:
                self._ask("start")
            case "ack" if frame.id == _SITTING:
                if self.number == SEATS - 1:
                    self.table[0]._ask("choose", game="huit", size=SEATS)
                    self.table[0]._ask("start")
                self.seated.set_result(None)
            case "refused" | "closed" if frame.code not in _CROSSED:
                self.crowd.faults.append(message.decode())

    def play(self, choice: str) -> None:
        shown = {"round": self._shown.round, "seen": self._shown.stamp, "reaction_ms": 0}
        self._ask("play", id=_OTHER, seat=self.number, action=choice, **shown)

    def _ask(self, type: str, **fields: object) -> None:
        self.send(json.encode({"type": type, **fields}))
