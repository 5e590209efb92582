"""All that a device is sent. docs/protocol.md describes each frame; web/types.js mirrors them."""

from typing import Any, Literal

from msgspec import Struct

from carnet.room.protocol import Face, Helps, HouseRules, Refused

Pause = Literal["asked", "away", "teacher"]
StopCause = Literal["timer", "host", "tutorial"]


class PlayerInfo(Struct):
    id: int
    name: str
    twin: int
    animal: str
    bot: str | None
    mine: bool
    host: bool
    away: bool
    stand_in: bool
    wins: int
    helps: Helps
    left: bool
    plays_next: bool


class OwnSettings(Struct):
    """The family's settings, beneath the preset for small children."""

    options: HouseRules
    minutes: int


class NextMatch(Struct):
    game: str
    size: int
    options: HouseRules
    minutes: int
    gages: bool
    problem: str | None
    small_children: bool
    own: OwnSettings
    faces: bool


class Absence(Struct):
    """The match times between which a bot or another person played for a seat's owner."""

    seat: int
    since: int
    until: int | None


class Praise(Struct):
    deed: str
    count: int


class MatchInfo(Struct):
    number: int
    game: str
    seats: list[PlayerInfo]
    guided: bool
    paused: Pause | None
    ends_at: int | None
    gages: list[str]
    gage: str | None
    paused_by: list[int]
    stopped_by: StopCause | None
    played: bool
    absences: list[Absence]
    # By seat.
    stickers: list[list[str]]
    praise: list[Praise | None]


class FinishedMatch(Struct):
    number: int
    game: str
    stopped_by: StopCause | None


class SeatOffer(Struct):
    """The people to whom `give` would give an absent player's seat."""

    player: int
    to: list[int]
    # Whether they may also play that hand as themselves.
    may_lend: bool


class Classroom(Struct):
    """What the teacher has set, at a table of a class."""

    code: str
    paused: bool = False
    muted: bool = False
    # The pupils may deal again by themselves.
    rematch: bool = False


class TableFrame(Struct, tag="table"):
    code: str
    host: bool
    phase: Literal["lobby", "playing", "over"]
    screens: int
    players: list[PlayerInfo]
    next: NextMatch
    round: MatchInfo | None
    finished: list[FinishedMatch]
    seat_offers: list[SeatOffer]
    faces_allowed: bool
    may_erase: bool
    classroom: Classroom | None


class Side(Struct):
    """What one seat sees; with no seat, what everyone sees."""

    seat: int | None
    # As the library gives them: `View.to_dict` and `Match.events`.
    view: dict[str, Any]
    events: list[dict[str, Any]]


class TutorialStep(Struct):
    say: str
    action: str | None


class GameFrame(Struct, tag="game"):
    round: int
    stamp: tuple[int, int]
    fresh: bool
    speed: float
    sides: list[Side]
    shown_seat: int | None
    guide: TutorialStep | None


class HintFrame(Struct, tag="hint"):
    seat: int
    action: str | None
    why: str
    details: dict[str, Any]


class FaceFrame(Struct, tag="face"):
    player: int
    face: Face


class AckFrame(Struct, tag="ack"):
    id: int


class RefusedFrame(Struct, tag="refused"):
    id: int | None
    code: str
    details: dict[str, Any]


class WelcomeFrame(Struct, tag="welcome"):
    code: str
    token: str


class PingFrame(Struct, tag="ping"):
    n: int


class ClosedFrame(Struct, tag="closed"):
    code: str


Answer = AckFrame | RefusedFrame | HintFrame
Frame = TableFrame | GameFrame | FaceFrame | Answer | WelcomeFrame | PingFrame | ClosedFrame


def answer(request_id: int | None, refused: Refused | None) -> Answer | None:
    """The frame that answers a request. A request with no id is answered only if it is refused."""
    if refused is not None:
        return RefusedFrame(request_id, refused.code, refused.details)
    return None if request_id is None else AckFrame(request_id)
