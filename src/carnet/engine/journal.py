"""The events of a match, and who may see each. An audience is a bit mask of viewers."""

from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from carnet.engine.cards import NAMES, NONE

Event = dict[str, Any]

# Viewers are the seats, and these two. ALL_SEEING is shown every card, for replays.
SPECTATOR: Final = 14
ALL_SEEING: Final = 15

NOBODY: Final = 1 << ALL_SEEING
EVERYONE: Final = (1 << (ALL_SEEING + 1)) - 1


def only(seats: list[int]) -> int:
    audience = NOBODY
    for seat in seats:
        audience |= 1 << seat
    return audience


def sees(viewer: int, audience: int) -> bool:
    return audience >> viewer & 1 == 1


class Entry:
    """An event, with the audience of the event itself and that of each card in it."""

    # A server keeps every entry of every match under way, so they are small, and share `fields`.
    __slots__ = ("at", "audience", "card_audiences", "cards", "fields")

    def __init__(
        self, fields: Event, at: int, audience: int, cards: bytes, card_audiences: tuple[int, ...]
    ) -> None:
        self.fields = fields
        self.at = at
        self.audience = audience
        self.cards = cards
        self.card_audiences = card_audiences

    def as_seen_by(self, viewer: int) -> Event:
        # Copies, so that no reader can alter what the next one is told.
        event = self.fields.copy()
        event["at"] = self.at
        if "seats" in event:
            event["seats"] = list(event["seats"])
        if self.cards:
            event["cards"] = [
                NAMES[card] if sees(viewer, self.card_audiences[i]) else None
                for i, card in enumerate(self.cards)
            ]
        return event


@final
@mypyc_attr(acyclic=True)
class Announcement:
    """What `Table.say` last told everyone about a seat, without the cost of an event."""

    def __init__(self) -> None:
        # Empty until something is said.
        self.kind = ""
        self.at = 0
        self.target: i64 = NONE
        self.card: i64 = NONE
        self.taken: i64 = NONE
        self.rank: i64 = NONE
        self.suit: i64 = NONE
        self.word: str | None = None


class EventIndex:
    """Finds a viewer's Nth event without going over the earlier ones each time."""

    def __init__(self, viewer: int) -> None:
        self._viewer = viewer
        self._seen: list[Entry] = []
        self._entries_read = 0

    def events(self, entries: list[Entry], since: int) -> list[Event]:
        unread = entries[self._entries_read :]
        self._seen += [entry for entry in unread if sees(self._viewer, entry.audience)]
        self._entries_read = len(entries)
        return events_seen(self._seen, self._viewer, min(since, len(self._seen)))


def told_apart(entries: list[Entry]) -> int:
    """The viewers for whom these events are not what they are for a spectator, as an audience."""
    apart = 0
    for entry in entries:
        for audience in (entry.audience, *entry.card_audiences):
            apart |= audience ^ EVERYONE if sees(SPECTATOR, audience) else audience
    return apart


def events_seen(entries: list[Entry], viewer: int, start: int = 0) -> list[Event]:
    return [entry.as_seen_by(viewer) for entry in entries[start:] if sees(viewer, entry.audience)]
