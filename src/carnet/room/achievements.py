"""Counts what each person really did in a match, for their stickers and for a word of praise."""

from collections import Counter
from collections.abc import Callable

from carnet.engine.journal import EVERYONE, Entry, Event
from carnet.games.album import Album, Deed
from carnet.room.frames import Praise


class Achievements:
    def __init__(self, album: Album, players: int) -> None:
        self._album = album
        self._done: list[Counter[str]] = [Counter() for _ in range(players)]
        self._entries_read = 0
        self._last_seat: dict[str, int] = {}
        self._seen: set[str] = set()
        # By deed, how many of its `after` events have come since it was last reset.
        self._after: Counter[str] = Counter()
        deeds = album.deeds.values()
        self._watched = {kind for d in deeds for kind in (d.event, d.by, d.after, *d.since)}

    def follow(self, journal: list[Entry], in_person: Callable[[int, int], bool]) -> bool:
        """Read the new events. `in_person` takes a seat and a time. True if a sticker is new."""
        earned = False
        for entry in journal[self._entries_read :]:
            event = entry.fields
            # Stickers are shown to all, so nothing secret may earn one.
            if event["type"] in self._watched and entry.audience == EVERYONE:
                for name, deed in self._album.deeds.items():
                    seat = self._doer(name, deed, event)
                    if seat is not None and in_person(seat, entry.at):
                        before = self.stickers(seat)
                        self._done[seat][name] += 1
                        earned |= self.stickers(seat) != before
                self._seen.add(event["type"])
                if "seat" in event:
                    self._last_seat[event["type"]] = event["seat"]
        self._entries_read = len(journal)
        return earned

    def stickers(self, seat: int, beaten: set[str] | None = None, won: bool = False) -> list[str]:
        """`beaten` is given once the seat has finished: the levels of the bots that did not win."""
        return [
            name
            for name, sticker in self._album.stickers.items()
            if (
                self._done[seat][sticker.deed] >= sticker.times
                if sticker.deed
                else beaten is not None
            )
            and (won or not sticker.won)
            and sticker.against in {"", *(beaten or ())}
        ]

    def praise(self, seat: int, moves: int) -> Praise | None:
        """With no deed to tell of, it is the number of moves that the person made."""
        done = self._done[seat]
        best = next((name for name in self._album.praise if done[name]), None)
        return Praise(best, done[best]) if best else Praise("moves", moves) if moves else None

    def _doer(self, name: str, deed: Deed, event: Event) -> int | None:
        kind = event["type"]
        ready = not deed.after or self._after[name] >= deed.after_times
        if kind == deed.after:
            self._after[name] += 1
        elif kind == deed.event or kind in deed.since:
            self._after[name] = 0
        matches = kind == deed.event and deed.where.items() <= event.items()
        if not (matches and ready) or (deed.first and kind in self._seen):
            return None
        return self._last_seat.get(deed.by) if deed.by else event.get(deed.who)
