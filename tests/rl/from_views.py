"""Observations made the long way, from a view and events alone, which hold no secret."""

import zlib
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from carnet.engine.actions import NUMBER, Verb
from carnet.engine.cards import NAMES, NONE, RANKS, SUITS
from carnet.engine.journal import Event
from carnet.engine.view import View

Vector = NDArray[np.float32]

# Words that no action spells, such as the name of a phase, share this many places.
_SPARE_PLACES: Final = 32
_CARDS: Final = len(NAMES)
# A fact named so is a time on the match's clock, or a list of them by seat.
_TIME_SUFFIX: Final = "_until"
_OTHER_FACTS: Final = "facts/*"
_SPOKEN: Final = ("type", "word", "card", "taken", "rank", "suit")


def _squashed(number: float, half: float) -> float:
    """Between -1 and 1 whatever the number, with `half` at 0.5."""
    return number / (abs(number) + half)


class ViewEncoder:
    """`layout` names the parts of the vector. It depends only on the table, not on the deal."""

    def __init__(self, sample: View, verbs: list[Verb]) -> None:
        self.layout: dict[str, slice] = {}
        self.size = 0
        self._players = players = sample.players
        spelled = [w for v in verbs for a in v.arguments if a is not NUMBER for w in a.words]
        words = dict.fromkeys([*SUITS, *RANKS, *NAMES, *[verb.name for verb in verbs], *spelled])
        self._words = {word: place for place, word in enumerate(words)}
        self.words = list(words)
        bag = len(words) + _SPARE_PLACES
        self._add("hand", _CARDS)
        for name in ("seat", "dealer", "awaited", "out", "scores"):
            self._add(name, players)
        self._add("count", 1)
        for zone in sample.cards:
            self._add(f"zones/{zone}/seen", _CARDS)
            self._add(f"zones/{zone}/top", _CARDS)
            self._add(f"zones/{zone}/size", 1)
        for part in [*[f"facts/{name}" for name in sorted(sample.facts)], _OTHER_FACTS]:
            self._add(f"{part}/number", 1)
            self._add(f"{part}/seats", players)
            self._add(f"{part}/words", bag)
        for seat in range(players):
            self._add(f"said/{seat}/age", 1)
            self._add(f"said/{seat}/target", players)
            self._add(f"said/{seat}/words", bag)
        self._starts = {name: part.start for name, part in self.layout.items()}

    def _add(self, name: str, size: int) -> None:
        self.layout[name] = slice(self.size, self.size + size)
        self.size += size

    def encode(self, view: View, events: list[Event]) -> Vector:
        said = {event["seat"]: event for event in events if "seat" in event}
        at = self._starts
        ones = [at["hand"] + card for card in view.cards.get(f"hand/{view.seat}", []) if card >= 0]
        ones += [at["seat"] + (view.seat or 0), at["dealer"] + view.dealer]
        ones += [at["awaited"] + seat for seat in view.awaited]
        ones += [at["out"] + seat for seat in view.out]
        vector = np.zeros(self.size, np.float32)
        vector[self.layout["scores"]] = [_squashed(score, 5) for score in view.scores]
        vector[at["count"]] = _squashed(view.count, 100)
        for zone, cards in view.cards.items():
            seen = at[f"zones/{zone}/seen"]
            ones += [seen + card for card in cards if card != NONE]
            if cards and cards[-1] != NONE:
                ones.append(at[f"zones/{zone}/top"] + cards[-1])
            vector[at[f"zones/{zone}/size"]] = len(cards) / _CARDS
        for name, value in view.facts.items():
            self._encode_fact(vector, name, value, view.now)
        for seat, event in said.items():
            vector[at[f"said/{seat}/age"]] = _squashed(view.now - event["at"], 1000)
            if 0 <= event.get("target", NONE) < self._players:
                ones.append(at[f"said/{seat}/target"] + event["target"])
            words = at[f"said/{seat}/words"]
            ones += [words + self._place(event[key]) for key in _SPOKEN if key in event]
        vector[ones] = 1
        return vector

    def _encode_fact(self, vector: Vector, name: str, value: Any, now: int) -> None:
        part = f"facts/{name}" if f"facts/{name}/number" in self._starts else _OTHER_FACTS
        number, seats, words = (self._starts[f"{part}/{k}"] for k in ("number", "seats", "words"))
        listed = isinstance(value, list)
        for i, item in enumerate(value if listed else [value]):
            place = seats + i if listed and i < self._players else number
            if isinstance(item, str):
                vector[words + self._place(item)] = 1
            elif isinstance(item, bool):
                vector[place] = item
            elif isinstance(item, int | float) and name.endswith(_TIME_SUFFIX):
                vector[place] = _squashed(item - now, 1000)
            elif isinstance(item, int | float):
                # A small number may be an amount or a seat, so it is encoded as both.
                if not listed:
                    vector[number] = _squashed(item, 10)
                if isinstance(item, int) and 0 <= item < self._players:
                    vector[seats + item] = 1

    def _place(self, word: str) -> int:
        if word in self._words:
            return self._words[word]
        return len(self._words) + zlib.crc32(word.encode()) % _SPARE_PLACES
