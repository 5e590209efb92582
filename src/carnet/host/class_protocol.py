"""What a teacher's page and a pupil's tablet send to a class, and what they are sent."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from carnet.room.classroom import TableProgress
from carnet.room.protocol import (
    Count,
    Helps,
    HouseRules,
    Identified,
    Minutes,
    Order,
    SomeHelps,
    Word,
)

MAX_PUPILS = 40


class Choice(Struct):
    game: Word
    size: Count | None = None
    options: dict[Word, bool | int | Word | list[int]] = {}
    minutes: Minutes = 0
    small_children: bool = False
    level: Word = "normal"


class Claim(Identified, tag="claim"):
    """A pupil touches their name. It is the only request that is not the teacher's."""

    pupil: Count
    animal: Word | None = None


class SetPupils(Identified, tag="pupils"):
    names: Annotated[list[str], Meta(max_length=MAX_PUPILS)]


class ChangePupil(Identified, tag="pupil"):
    pupil: Count
    absent: bool | None = None
    helps: SomeHelps = SomeHelps()


class Release(Identified, tag="release"):
    """Frees a pupil's name for another tablet; with no `pupil`, every name."""

    pupil: Count | None = None


class NewLesson(Identified, tag="new_lesson"):
    """Frees every name, counts everyone present, and brings each table back to its lobby."""


class Arrange(Identified, tag="arrange"):
    """With no `tables`, they are drawn at random."""

    per_device: Literal[1, 2] | None = None
    tables: Annotated[list[list[Count]], Meta(max_length=MAX_PUPILS)] | None = None


class ChooseGame(Identified, tag="choose"):
    choice: Choice
    # From 0. With none, it is every table.
    table: Count | None = None


class Command(Identified, tag="command"):
    order: Order
    table: Count | None = None


class AskResults(Identified, tag="results"):
    pass


class EraseClass(Identified, tag="erase"):
    pass


ClassRequest = (
    Claim
    | SetPupils
    | ChangePupil
    | Release
    | NewLesson
    | Arrange
    | ChooseGame
    | Command
    | AskResults
    | EraseClass
)
REQUESTS: msgspec.json.Decoder[ClassRequest] = msgspec.json.Decoder(ClassRequest)


class PupilInfo(Struct):
    id: int
    name: str
    animal: str | None
    absent: bool
    helps: Helps
    claimed: bool
    table: int | None


class ClassFrame(Struct, tag="class"):
    """For the teacher."""

    code: str
    invitation: str
    choice: Choice
    per_device: int
    pupils: list[PupilInfo]
    # None for a table that has failed, until someone comes back to it.
    tables: list[TableProgress | None]
    # By table. It is the class's `choice`, unless the teacher gave the table another.
    choices: list[Choice]


class NameInfo(Struct):
    id: int
    name: str
    animal: str | None
    table: int | None
    mine: bool
    claimed: bool
    # Whether this device may take the name now.
    free: bool


class NamesFrame(Struct, tag="names"):
    """For a pupil's device. `table` is the code of the table that it should be at."""

    code: str
    names: list[NameInfo]
    table: str | None


class Result(Struct):
    """A match that reached its own end."""

    game: str
    players: int
    options: HouseRules
    dealer: int
    winners: list[int]
    losers: list[int]
    reason: str
    count: int


class ResultsFrame(Struct, tag="results"):
    results: list[Result]
