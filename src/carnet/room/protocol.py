"""All that a device may send. docs/protocol.md describes each message."""

from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from carnet.engine.errors import CarnetError

MAX_HEAD_START_MS = 2000

T = TypeVar("T")

Count = Annotated[int, Meta(ge=0, le=2**53)]
LONGEST_WORD = 64
Word = Annotated[str, Meta(max_length=LONGEST_WORD)]
Minutes = Annotated[int, Meta(ge=0, le=120)]
HeadStart = Annotated[int, Meta(ge=0, le=MAX_HEAD_START_MS)]
Order = Literal["start", "pause", "resume", "mute", "unmute", "last_minutes", "stop"]
Face = Literal["happy", "sad", "surprised", "laughing", "love"]
# A list gives one value for each seat.
HouseRules = dict[str, bool | int | str | list[int]]


class BadMessage(CarnetError):
    """A message that is not a valid request. `id` is its id, if that much could be read."""

    def __init__(self, why: str, request_id: int | None) -> None:
        super().__init__(why)
        self.id = request_id


class Refused(CarnetError):
    """`code` is a key under `refusals` in the catalogues, and `details` its placeholders."""

    def __init__(self, code: str, **details: object) -> None:
        super().__init__(code)
        self.code = code
        self.details = details


class Helps(Struct, frozen=True):
    lit: bool = False
    lift: bool = False
    auto: bool = False
    more_time: bool = False
    head_start_ms: HeadStart = 0
    judge: bool = False


class SomeHelps(Struct, frozen=True):
    lit: bool | UnsetType = UNSET
    lift: bool | UnsetType = UNSET
    auto: bool | UnsetType = UNSET
    more_time: bool | UnsetType = UNSET
    head_start_ms: HeadStart | UnsetType = UNSET
    judge: bool | UnsetType = UNSET


class Open(Struct, tag="open"):
    pass


class Enter(Struct, tag="enter"):
    code: str
    token: str | None = None


class OpenClass(Struct, tag="open_class"):
    pass


class EnterClass(Struct, tag="enter_class"):
    code: str
    token: str | None = None
    invitation: str | None = None


class Pong(Struct, tag="pong"):
    n: int


class Identified(Struct, kw_only=True, tag_field="type"):
    """The base of every request."""

    id: Count | None = None


class Sit(Identified, tag="sit"):
    animal: Word | None = None
    name: str | None = None


class Rename(Identified, tag="rename"):
    player: Count
    animal: Word | None = None
    name: str | None = None


class SetHelps(Identified, tag="helps"):
    player: Count
    helps: Helps


class ChangeHelps(Identified, tag="change_helps"):
    player: Count
    helps: SomeHelps


class Remove(Identified, tag="remove"):
    player: Count


class Leave(Identified, tag="leave"):
    pass


class Choose(Identified, tag="choose"):
    game: Word
    size: Count | None = None
    options: dict[Word, bool | int | Word | list[int]] = {}
    minutes: Minutes = 0
    gages: bool = True
    small_children: bool = False


class Change(Identified, tag="change"):
    """What it does not name stays as it is. An option that is None goes back to its default."""

    size: Count | None = None
    options: dict[Word, bool | int | Word | list[int] | None] = {}
    minutes: Minutes | None = None
    gages: bool | None = None
    small_children: bool | None = None
    faces: bool | None = None


class AddBot(Identified, tag="add_bot"):
    pass


class SetLevel(Identified, tag="level"):
    player: Count
    level: Word


class MoveSeat(Identified, tag="move"):
    player: Count
    seat: Count


class Start(Identified, tag="start"):
    guided: bool = False


class BackToLobby(Identified, tag="lobby"):
    pass


class Play(Identified, tag="play"):
    round: Count
    seat: Count
    action: Word
    seen: tuple[Count, Count] | None = None
    reaction_ms: Annotated[float, Meta(ge=0, le=2**53)] | None = None


class Hint(Identified, tag="hint"):
    seat: Count


class Pause(Identified, tag="pause"):
    pass


class Resume(Identified, tag="resume"):
    pass


class Stop(Identified, tag="stop"):
    pass


class LastMinutes(Identified, tag="last_minutes"):
    pass


class StepOut(Identified, tag="step_out"):
    pass


class StandIn(Identified, tag="stand_in"):
    player: Count


class Give(Identified, tag="give"):
    player: Count
    to: Count
    same_person: bool = True


class PickGage(Identified, tag="gage"):
    gage: Word


class SendFace(Identified, tag="face"):
    player: Count
    face: Face


class Erase(Identified, tag="erase"):
    pass


HostLobbyRequest = Choose | Change | AddBot | SetLevel | MoveSeat | Give
LobbyRequest = (
    Sit | Rename | SetHelps | ChangeHelps | Remove | Leave | StepOut | StandIn | HostLobbyRequest
)
MatchRequest = Pause | Resume | Stop | LastMinutes | PickGage
TableRequest = LobbyRequest | MatchRequest | Start | BackToLobby
Request = TableRequest | Play | Hint | SendFace | Erase
# The host answers these itself, without a room.
HostMessage = Open | Enter | OpenClass | EnterClass | Pong


class _OnlyId(Struct):
    id: Count | None = None


_requests: msgspec.json.Decoder[Request] = msgspec.json.Decoder(Request)
_host_messages: msgspec.json.Decoder[HostMessage] = msgspec.json.Decoder(HostMessage)
_ids = msgspec.json.Decoder(_OnlyId)
_UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)


def decode_request(message: str | bytes) -> Request:
    return decode(_requests, message)


def decode(decoder: msgspec.json.Decoder[T], message: str | bytes) -> T:
    try:
        return decoder.decode(message)
    except _UNREADABLE as error:
        raise BadMessage(str(error)[:200], _id_of(message)) from None


def decode_host_message(message: str | bytes) -> HostMessage | None:
    try:
        return _host_messages.decode(message)
    except _UNREADABLE:
        return None


def _id_of(message: str | bytes) -> int | None:
    try:
        return _ids.decode(message).id
    except _UNREADABLE:
        return None
