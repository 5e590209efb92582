"""Zones of cards. Rules act through the table, and it alone decides who sees what."""

from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

from carnet.engine.cards import NAMES, NONE, RANKS, SUITS
from carnet.engine.journal import (
    EVERYONE,
    NOBODY,
    SPECTATOR,
    Announcement,
    Entry,
    Event,
    only,
    sees,
)
from carnet.engine.rng import Rng

_ALL_CARDS: Final = (1 << 52) - 1
_NAMES_BY_SEAT: Final[dict[str, list[str]]] = {}
_MOVE_FIELDS: Final[dict[tuple[str, str], Event]] = {}


def _by_seat(name: str) -> list[str]:
    """The names hand/0, hand/1 and so on, cached for all tables."""
    if name not in _NAMES_BY_SEAT:
        _NAMES_BY_SEAT[name] = [f"{name}/{seat}" for seat in range(SPECTATOR)]
    return _NAMES_BY_SEAT[name]


def _remove(card: i64, cards: list[Any]) -> None:
    """As `cards.remove(card)`, which compiled code does slowly. It looks from the top down."""
    if cards:
        held = cards.pop()
        index: i64 = len(cards)
        while True:
            number: i64 = held
            if number == card:
                return
            if not index:
                break
            index -= 1
            cards[index], held = held, cards[index]
        cards.insert(0, held)
    raise ValueError(f"card {card} is not in the zone that it is moved from")


@mypyc_attr(acyclic=True)
class Zone:
    """Cards from bottom to top. Hidden, unless `seen_by` says otherwise or a card is face up."""

    def __init__(self, name: str, seen_by: int) -> None:
        self.name = name
        self.seen_by = seen_by
        self.cards: list[int] = []

    def size(self) -> int:
        return len(self.cards)

    def top(self) -> int:
        return self.cards[-1] if self.cards else NONE


@mypyc_attr(acyclic=True)
class Table:
    def __init__(self, players: int, rng: Rng, listening: bool) -> None:
        self.players = players
        self.rng = rng
        self.now = 0
        self.zones: list[Zone] = []
        # Where the cards are before the deal. No view lists it.
        self.pack = Zone("pack", NOBODY)
        self.secrets: dict[int, dict[str, str]] = {}
        # Events cost more than the moves themselves, so they are built only on demand.
        self.listening = listening
        self.journal: list[Entry] = []
        # By seat, the last announcement about it. Kept only if the setup asks for it.
        self.last_said: list[Announcement] | None = None
        # One bit for each card.
        self._face_up = 0

    # Laying out

    def zone(self, name: str, seen_by: int = NOBODY) -> Zone:
        zone = Zone(name, seen_by)
        self.zones.append(zone)
        return zone

    def zone_each(self, name: str, seen_by: int = NOBODY) -> list[Zone]:
        names = _by_seat(name)
        return [self.zone(names[seat], seen_by) for seat in range(self.players)]

    def hands(self) -> list[Zone]:
        hands = self.zone_each("hand")
        for seat, hand in enumerate(hands):
            hand.seen_by |= 1 << seat
        return hands

    # Moving cards

    def deal(self, source: Zone, zones: list[Zone], first: int, count: int) -> None:
        """Deal `count` cards in all, one at a time, starting with `zones[first]`."""
        kept = len(source.cards) - count
        if kept < 0:
            raise IndexError(f"{source.name} has fewer than {count} cards to deal")
        dealt = source.cards[kept:]
        dealt.reverse()
        source.cards = source.cards[:kept]
        for offset in range(len(zones)):
            zone = zones[(first + offset) % len(zones)]
            self._arrive(dealt[offset :: len(zones)], source, zone)

    def move(self, card: int, source: Zone, target: Zone, face_up: bool = False) -> None:
        _remove(card, source.cards)
        if self.listening or face_up or self._face_up:
            self._record_move(card, source, target, face_up)
        target.cards.append(card)

    def draw(self, source: Zone, target: Zone, face_up: bool = False) -> int:
        card = source.cards.pop()
        if self.listening or face_up or self._face_up:
            self._record_move(card, source, target, face_up)
        target.cards.append(card)
        return card

    def move_some(self, cards: list[int], source: Zone, target: Zone) -> None:
        for card in reversed(cards):
            _remove(card, source.cards)
        self._arrive(cards, source, target)

    def move_all(self, source: Zone, target: Zone) -> None:
        cards = source.cards
        source.cards = []
        self._arrive(cards, source, target)

    def put_under(self, sources: list[Zone], target: Zone, order: list[int] | None = None) -> None:
        """Slip whole zones under `target`, card by card in `order`, or else shuffled."""
        above = target.cards
        target.cards = []
        for source in sources:
            self.move_all(source, target)
        if order is None:
            self.rng.shuffle(target.cards)
        else:
            target.cards = order[::-1]
        target.cards.extend(above)

    def exchange(self, card: int, zone: Zone, other_card: int, other_zone: Zone) -> None:
        """Two cards trade places, and no other card shifts."""
        if self.listening:
            self._log_move([card], zone, other_zone, False)
            self._log_move([other_card], other_zone, zone, False)
        self._turn(card, False)
        self._turn(other_card, False)
        zone.cards[zone.cards.index(card)] = other_card
        other_zone.cards[other_zone.cards.index(other_card)] = card

    def shuffle(self, zone: Zone) -> None:
        self.rng.shuffle(zone.cards)
        if self.listening:
            self._log({"type": "shuffle", "zone": zone.name}, EVERYONE, [], [])

    def _arrive(self, cards: list[int], source: Zone, target: Zone) -> None:
        if self.listening and cards:
            self._log_move(cards, source, target, False)
        if self._face_up:
            for card in cards:
                self._turn(card, False)
        target.cards.extend(cards)

    def _record_move(self, card: int, source: Zone, target: Zone, face_up: bool) -> None:
        if self.listening:
            self._log_move([card], source, target, face_up)
        self._turn(card, face_up)

    def _turn(self, card: int, face_up: bool) -> None:
        self._face_up = self._face_up | 1 << card if face_up else self._face_up & ~(1 << card)

    def _is_up(self, card: int) -> bool:
        return self._face_up >> card & 1 == 1

    # Showing and telling

    def show(self, cards: list[int], zone: Zone, audience: int = EVERYONE) -> None:
        """Let some cards be seen for a moment. Only events remember them."""
        if self.listening and cards:
            audiences = [audience | self._audience_of(card, zone) for card in cards]
            self._log({"type": "reveal", "zone": zone.name}, EVERYONE, cards, audiences)

    def turn_up(self, zone: Zone) -> None:
        """Turn a zone's face-down cards over, where they lie."""
        hidden = [card for card in zone.cards if not self._is_up(card)]
        self.show(hidden, zone)
        for card in hidden:
            self._turn(card, True)

    def tell(self, kind: str, seats: list[int], word: str) -> None:
        """Give some seats a secret. It stays in their views, as the fact `kind`."""
        for seat in seats:
            self.secrets.setdefault(seat, {})[kind] = word
        if self.listening:
            self._log({"type": kind, "seats": list(seats), "word": word}, only(seats), [], [])

    def say(
        self,
        kind: str,
        seat: i64 = NONE,
        target: i64 = NONE,
        card: i64 = NONE,
        taken: i64 = NONE,
        rank: i64 = NONE,
        suit: i64 = NONE,
        count: i64 = NONE,
        word: str | None = None,
        seats: list[int] | None = None,
    ) -> None:
        """Announce something to all. The fields are fixed, so that one narrator serves any game."""
        if self.listening or self.last_said is not None:
            self._say(kind, seat, target, card, taken, rank, suit, count, word, seats)

    # Kept out of `say`, so that compiled rules pay nothing when events are off.
    def _say(
        self,
        kind: str,
        seat: i64,
        target: i64,
        card: i64,
        taken: i64,
        rank: i64,
        suit: i64,
        count: i64,
        word: str | None,
        seats: list[int] | None,
    ) -> None:
        if self.last_said is not None and 0 <= seat < self.players:
            said = self.last_said[seat]
            said.kind, said.at, said.target, said.word = kind, self.now, target, word
            said.card, said.taken, said.rank, said.suit = card, taken, rank, suit
        if not self.listening:
            return
        fields: Event = {"type": kind}
        if seat != NONE:
            fields["seat"] = seat
        if target != NONE:
            fields["target"] = target
        if count != NONE:
            fields["count"] = count
        if card != NONE:
            fields["card"] = NAMES[card]
        if taken != NONE:
            fields["taken"] = NAMES[taken]
        if rank != NONE:
            fields["rank"] = RANKS[rank]
        if suit != NONE:
            fields["suit"] = SUITS[suit]
        if word:
            fields["word"] = word
        if seats is not None:
            fields["seats"] = list(seats)
        self._log(fields, EVERYONE, [], [])

    # Seeing

    def visible_in(self, zone: Zone, viewer: int) -> int:
        """The set of the cards that `viewer` sees if they lie in `zone`. Bit N is card N."""
        return _ALL_CARDS if sees(viewer, zone.seen_by) else self._face_up

    def seen_by(self, viewer: int) -> dict[str, list[int]]:
        """Every zone, with NONE in place of each card that `viewer` does not see."""
        return self._seen_in(self.zones, viewer)

    def seen_apart(self, seat: int) -> dict[str, list[int]]:
        """As `seen_by`, for only the zones that `seat` and a spectator see differently."""
        zones = [z for z in self.zones if (z.seen_by >> seat ^ z.seen_by >> SPECTATOR) & 1]
        return self._seen_in(zones, seat)

    def _seen_in(self, zones: list[Zone], viewer: int) -> dict[str, list[int]]:
        seen = {}
        for zone in zones:
            visible = self.visible_in(zone, viewer)
            if visible == _ALL_CARDS:
                seen[zone.name] = zone.cards.copy()
            elif visible:
                seen[zone.name] = [card if visible >> card & 1 else NONE for card in zone.cards]
            else:
                seen[zone.name] = [NONE] * len(zone.cards)
        return seen

    def _audience_of(self, card: int, zone: Zone) -> int:
        return EVERYONE if self._is_up(card) else zone.seen_by

    def _log_move(self, cards: list[int], source: Zone, target: Zone, face_up: bool) -> None:
        # No position is given: it would let a hidden card be followed from zone to zone.
        after = EVERYONE if face_up else target.seen_by
        audiences = [self._audience_of(card, source) | after for card in cards]
        fields = _MOVE_FIELDS.setdefault(
            (source.name, target.name), {"type": "move", "from": source.name, "to": target.name}
        )
        self._log(fields, EVERYONE, cards, audiences)

    def _log(self, fields: Event, audience: int, cards: list[int], audiences: list[int]) -> None:
        self.journal.append(Entry(fields, self.now, audience, bytes(cards), tuple(audiences)))
