"""Writes what one seat sees and hears into a row of numbers, the same way for any game."""

import zlib
from array import array
from typing import Final

from mypy_extensions import i64

from carnet.engine.actions import NUMBER
from carnet.engine.cards import NAMES, NONE, RANKS, SUITS
from carnet.engine.errors import CarnetError
from carnet.engine.game import Game
from carnet.engine.journal import Announcement
from carnet.engine.table import Table
from carnet.rl.core.floats import Floats, Scale

# Words that no action spells, such as the name of a phase, share this many places.
_SPARE_PLACES: Final = 32
_MOST_WORDS_KEPT: Final = 10_000
_CARDS: Final = 52
# The words begin with the suits, the ranks and the cards.
_FIRST_RANK: Final = 4
_FIRST_CARD: Final = 17
# A fact named so is a time on the match's clock, or a list of them by seat.
_TIME_SUFFIX: Final = "_until"
_OTHER_FACTS: Final = "facts/*"
_SIZES: Final = array("f", [cards / _CARDS for cards in range(_CARDS + 1)]).tobytes()
_SCORE: Final = Scale(5.0)
_COUNT: Final = Scale(100.0, 512)
_AMOUNT: Final = Scale(10.0, 512)
_TIME: Final = Scale(1000.0, 16_000)


class Encoder:
    """`layout` names the parts of a row. It depends only on the table, not on the deal.

    Cards come through `Table.visible_in`, as those of a view do. All else that is read is public,
    but for the seat's own secrets.
    """

    def __init__(self, sample: Game) -> None:
        self.layout: dict[str, slice] = {}
        self.size = 0
        players = sample.players
        self._players: i64 = players
        verbs = sample.setup.verbs_in_use()
        spelled = [w for v in verbs for a in v.arguments if a is not NUMBER for w in a.words]
        names = [verb.name for verb in verbs]
        self.words: list[str] = list(dict.fromkeys([*SUITS, *RANKS, *NAMES, *names, *spelled]))
        self._words = {word: place for place, word in enumerate(self.words)}
        self._hand: i64 = self._add("hand", _CARDS)
        self._seat: i64 = self._add("seat", players)
        self._dealer: i64 = self._add("dealer", players)
        self._awaited: i64 = self._add("awaited", players)
        self._out: i64 = self._add("out", players)
        self._scores: i64 = self._add("scores", players)
        self._count: i64 = self._add("count", 1)
        self._zone_names = [zone.name for zone in sample.table.zones]
        self._zones = [self._add_zone(name) for name in self._zone_names]
        self._hand_names = [f"hand/{seat}" for seat in range(players)]
        self._facts = {
            name: self._add_mixed(f"facts/{name}", "number", "seats")
            for name in sorted({**sample.facts(), **sample.table.secrets.get(0, {})})
        }
        self._other_facts = self._add_mixed(_OTHER_FACTS, "number", "seats")
        self._said = [self._add_mixed(f"said/{seat}", "age", "target") for seat in range(players)]

    def _add(self, name: str, size: int) -> int:
        start = self.size
        self.size += size
        self.layout[name] = slice(start, self.size)
        return start

    def _add_zone(self, zone: str) -> int:
        start = self._add(f"zones/{zone}/seen", _CARDS)
        self._add(f"zones/{zone}/top", _CARDS)
        self._add(f"zones/{zone}/size", 1)
        return start

    def _add_mixed(self, part: str, number: str, seats: str) -> int:
        """One number, then a place for each seat, then one for each word."""
        start = self._add(f"{part}/{number}", 1)
        self._add(f"{part}/{seats}", self._players)
        self._add(f"{part}/words", len(self.words) + _SPARE_PLACES)
        return start

    def write(self, game: Game, seat: int, row: Floats) -> bool:
        """Into a row that is all zeros. The game's setup must have `keeps_last_said`.

        Returns whether the seat is awaited, which is slow to find and which a mask needs too.
        """
        table = game.table
        awaited = game.awaited() if game.outcome is None else []
        self._write_seats(game, seat, awaited, row)
        self._write_zones(table, seat, row)
        facts = game.facts()
        if table.secrets and seat in table.secrets:
            facts = {**facts, **table.secrets[seat]}
        for name, value in facts.items():
            known = self._facts.get(name)
            first: i64 = self._other_facts if known is None else known
            if isinstance(value, list):
                for index, item in enumerate(value):
                    self._write_fact(name, item, index, table.now, row, first)
            elif value is not None:
                self._write_fact(name, value, NONE, table.now, row, first)
        assert table.last_said is not None
        for speaker, said in enumerate(table.last_said):
            if said.kind:
                self._write_said(said, table.now, row, self._said[speaker])
        return seat in awaited

    def _write_seats(self, game: Game, seat: int, awaited: list[int], row: Floats) -> None:
        row.flag(self._seat + seat)
        row.flag(self._dealer + game.dealer)
        for other in awaited:
            row.flag(self._awaited + other)
        scores = game.scores()
        for other in range(game.players):
            if game.is_out(other):
                row.flag(self._out + other)
            row.put(self._scores + other, _SCORE.of(float(scores[other])))
        row.put_scaled(self._count, game.count, _COUNT)

    def _write_zones(self, table: Table, seat: int, row: Floats) -> None:
        card: i64
        names = self._zone_names
        for index, zone in enumerate(table.zones):
            cards = zone.cards
            if not cards:
                continue
            # Zones are almost always made in one order, which spares a search.
            in_order = index < len(names) and zone.name == names[index]
            first: i64 = self._zones[index if in_order else self._index_of(zone.name)]
            row.copy(first + 2 * _CARDS, _SIZES, len(cards))
            visible: i64 = table.visible_in(zone, seat)
            if not visible:
                continue
            is_hand = zone.name == self._hand_names[seat]
            for card in cards:
                if visible >> card & 1:
                    row.flag(first + card)
                    if is_hand:
                        row.flag(self._hand + card)
            card = cards[-1]
            if visible >> card & 1:
                row.flag(first + _CARDS + card)

    def _index_of(self, zone: str) -> int:
        if zone not in self._zone_names:
            raise CarnetError(f"zone {zone} has no place: make every zone at the deal")
        return self._zone_names.index(zone)

    def _write_fact(
        self, name: str, value: object, index: i64, now: int, row: Floats, first: i64
    ) -> None:
        """`index` is the value's place in its list, or NONE if it is in none."""
        seats = first + 1
        place = seats + index if 0 <= index < self._players else first
        if isinstance(value, str):
            row.flag(seats + self._players + self._place(value))
        elif isinstance(value, bool):
            row.put(place, 1.0 if value else 0.0)
        elif name.endswith(_TIME_SUFFIX):
            if isinstance(value, (int, float)):
                row.put(place, _TIME.of(float(value - now)))
        elif isinstance(value, int):
            # A small number may be an amount or a seat, so it is encoded as both.
            whole: int = value
            if index == NONE:
                row.put_scaled(first, whole, _AMOUNT)
            if 0 <= whole < int(self._players):
                row.put(seats + whole, 1.0)
        elif isinstance(value, float) and index == NONE:
            row.put(first, _AMOUNT.of(value))

    def _write_said(self, said: Announcement, now: int, row: Floats, first: i64) -> None:
        row.put_scaled(first, now - said.at, _TIME)
        if 0 <= said.target < self._players:
            row.flag(first + 1 + said.target)
        words = first + 1 + self._players
        row.flag(words + self._place(said.kind))
        if said.word:
            row.flag(words + self._place(said.word))
        if said.card != NONE:
            row.flag(words + _FIRST_CARD + said.card)
        if said.taken != NONE:
            row.flag(words + _FIRST_CARD + said.taken)
        if said.rank != NONE:
            row.flag(words + _FIRST_RANK + said.rank)
        if said.suit != NONE:
            row.flag(words + said.suit)

    def _place(self, word: str) -> i64:
        place = self._words.get(word)
        if place is None:
            place = len(self.words) + zlib.crc32(word.encode()) % _SPARE_PLACES
            if len(self._words) < _MOST_WORDS_KEPT:
                self._words[word] = place
        return place
