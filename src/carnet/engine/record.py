"""A match as JSON: its setup and its moves. docs/library.md describes the format."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any, Final

import msgspec

from carnet.engine.cards import NAMES, NONE
from carnet.engine.errors import IllegalAction, InvalidRecord, InvalidSetup, quoted
from carnet.engine.raw_match import RawMatch
from carnet.engine.spec import GameSpec, Setup

FORMAT: Final = 1
MAX_BYTES: Final = 16 * 1024 * 1024
MAX_NESTING: Final = 8
# Past this, a JSON tool that uses doubles rounds a number.
LARGEST_EXACT: Final = 2**53
MAX_TIME: Final = LARGEST_EXACT
MOVES_A_SLICE: Final = 50

# Not a class statement: mypyc would erase the annotations that msgspec checks against.
_RECORD: Final[Any] = msgspec.defstruct(
    "Record",
    [
        ("format", int),
        ("game", str),
        ("rules", int),
        ("players", int),
        ("seed", int | float),
        ("options", dict[str, Any]),
        ("dealer", int | None),
        ("deck", list[str] | None),
        ("now", int),
        ("stopped", bool),
        ("moves", list[tuple[int, int, str]]),
        ("seed_text", str | None, None),
    ],
    omit_defaults=True,
    forbid_unknown_fields=True,
)
_HEADER: Final[Any] = msgspec.defstruct("Header", [("format", int)])
_SEED: Final = re.compile(r"-?[0-9]{1,80}")
# Whole moves go too, as counting the brackets of a long match one by one is slow.
_ALL_BUT_BRACKETS: Final = re.compile(
    r'(?:\[\d++,\d++,"[^"\\]*+"\]|"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++', re.DOTALL
)


def write(raw_match: RawMatch) -> str:
    setup = raw_match.setup
    verbs = setup.spec.verbs
    record = _RECORD(
        format=FORMAT,
        game=setup.spec.id,
        rules=setup.rules_version,
        players=setup.players,
        seed=setup.seed,
        options={
            name: setup.options[name]
            for name, option in setup.spec.options.items()
            if not option.added or setup.options[name] != option.default
        },
        dealer=None if setup.dealer == NONE else setup.dealer,
        deck=[NAMES[card] for card in setup.pack] if setup.stacked else None,
        now=raw_match.game.table.now,
        stopped=raw_match.stopped,
        moves=[(at, seat, verbs.text(action)) for at, seat, action in raw_match.moves],
        seed_text=seed_text(setup.seed),
    )
    return msgspec.json.encode(record).decode()


def seed_text(seed: int) -> str | None:
    """The digits of a seed that is too large to be safe as a number in JSON."""
    return str(seed) if abs(seed) > LARGEST_EXACT else None


def read(data: object, find_game: Callable[[str], GameSpec]) -> RawMatch:
    """Replay a record, checking every move. Raises `InvalidRecord`."""
    return list(read_in_slices(data, find_game, False))[-1]


def read_in_slices(
    data: object, find_game: Callable[[str], GameSpec], listening: bool
) -> Iterator[RawMatch]:
    """As `read`. It yields the one match as it is dealt, after every few moves, and at the end."""
    record = _decode(_text_of(data))
    try:
        spec = find_game(record.game)
        _check_version(f"{spec.id} rules version", record.rules, spec.version)
        setup = Setup(
            spec,
            record.players,
            _seed_of(record.seed, record.seed_text),
            record.options,
            record.dealer,
            record.deck,
            record.rules,
        )
    except InvalidSetup as error:
        raise InvalidRecord(f"the record's setup is wrong: {error}") from None
    raw_match = RawMatch(setup, listening)
    for index, (at, seat, text) in enumerate(record.moves):
        if index % MOVES_A_SLICE == 0:
            yield raw_match
        _check_time(raw_match, at, f"move {index + 1}")
        try:
            raw_match.replay_move(at, seat, text)
        # mypyc gives a name one type, so `error` cannot be used again.
        except IllegalAction as refusal:
            raise InvalidRecord(f"move {index + 1} of the record is illegal: {refusal}") from None
    _check_time(raw_match, record.now, "the end")
    raw_match.run_to(record.now)
    if record.stopped:
        raw_match.stop()
    yield raw_match


def _seed_of(number: Any, text: str | None) -> object:
    if text is None:
        return number
    # Some tools keep only 15 digits.
    if not _SEED.fullmatch(text) or not abs(int(text) - number) <= abs(int(text)) // 10**13:
        raise InvalidRecord(f"the record's seed_text, {quoted(text)}, is not its seed")
    return int(text)


def _text_of(data: object) -> str:
    if not isinstance(data, str | bytes | bytearray):
        raise InvalidRecord(f"a record is JSON text or bytes, not {type(data).__name__}")
    if len(data) > MAX_BYTES:
        raise InvalidRecord(f"the record is too large: the limit is {MAX_BYTES >> 20} MiB")
    if isinstance(data, str):
        return data.removeprefix("\ufeff")
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeError:
        raise InvalidRecord("the record is not text in UTF-8 or UTF-16") from None


def _decode(text: str) -> Any:
    if not text.strip():
        raise InvalidRecord("the record is empty")
    _check_nesting(text)
    try:
        # The version comes first, because a newer format may have fields that this one lacks.
        _check_version("format", msgspec.json.decode(text, type=_HEADER).format, FORMAT)
        return msgspec.json.decode(text, type=_RECORD)
    except msgspec.ValidationError as mismatch:
        raise InvalidRecord(f"this is not a game record: {quoted(str(mismatch), 160)}") from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise InvalidRecord(f"the record is cut short, or is not JSON: {error}") from None


def _check_nesting(text: str) -> None:
    depth = 0
    for bracket in _ALL_BUT_BRACKETS.sub("", text):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_NESTING:
            raise InvalidRecord(f"the record is nested too deep: the limit is {MAX_NESTING} levels")


def _check_version(what: str, version: int, known: int) -> None:
    if version > known:
        raise InvalidRecord(
            f"the record comes from a newer version of carnet ({what} {quoted(version)}, "
            f"and this one reads up to {known}): update carnet to open it"
        )
    if version < 1:
        raise InvalidRecord(f"the record has {what} {quoted(version)}, which does not exist")


def _check_time(raw_match: RawMatch, time: int, what: str) -> None:
    if not raw_match.game.table.now <= time <= MAX_TIME:
        raise InvalidRecord(f"{what} of the record is dated {quoted(time)} ms, out of order")
