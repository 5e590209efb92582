"""Zones of cards. Rules act through the table, and it alone decides who sees what."""

from carnet.engine.cards import NAMES, NONE, RANKS, SUITS
from carnet.engine.journal import EVERYONE, NOBODY, Entry, Event, only, sees
from carnet.engine.rng import Rng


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


class Table:
    def __init__(self, players: int, rng: Rng, listening: bool) -> None:
        self.players = players
        self.rng = rng
        self.now = 0
        self.zones: list[Zone] = []
        # Where the cards are before the deal. No view lists it.
        self.pack = Zone("pack", NOBODY)
        self.secrets: dict[int, dict[str, str]] = {}
        # Events cost more than the moves themselves, so they are built only for a listener.
        self.listening = listening
        self.journal: list[Entry] = []
        self._face_up = [False] * len(NAMES)

    # Laying out

    def zone(self, name: str, seen_by: int = NOBODY) -> Zone:
        zone = Zone(name, seen_by)
        self.zones.append(zone)
        return zone

    def zone_each(self, name: str, seen_by: int = NOBODY) -> list[Zone]:
        return [self.zone(f"{name}/{seat}", seen_by) for seat in range(self.players)]

    def hands(self) -> list[Zone]:
        return [self.zone(f"hand/{seat}", only([seat])) for seat in range(self.players)]

    # Moving cards

    def deal(self, source: Zone, zones: list[Zone], first: int, count: int) -> None:
        """Deal `count` cards in all, one at a time, starting with `zones[first]`."""
        dealt = [source.cards.pop() for _ in range(count)]
        for offset in range(len(zones)):
            zone = zones[(first + offset) % len(zones)]
            self._arrive(dealt[offset :: len(zones)], source, zone, False)

    def move(self, card: int, source: Zone, target: Zone, face_up: bool = False) -> None:
        source.cards.remove(card)
        if self.listening:
            self._note_move([card], source, target, face_up)
        self._face_up[card] = face_up
        target.cards.append(card)

    def draw(self, source: Zone, target: Zone, face_up: bool = False) -> int:
        card = source.cards[-1]
        self.move(card, source, target, face_up)
        return card

    def move_some(self, cards: list[int], source: Zone, target: Zone) -> None:
        for card in cards:
            source.cards.remove(card)
        self._arrive(cards, source, target, False)

    def move_all(self, source: Zone, target: Zone) -> None:
        cards = source.cards
        source.cards = []
        self._arrive(cards, source, target, False)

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
            self._note_move([card], zone, other_zone, False)
            self._note_move([other_card], other_zone, zone, False)
        self._face_up[card] = self._face_up[other_card] = False
        zone.cards[zone.cards.index(card)] = other_card
        other_zone.cards[other_zone.cards.index(other_card)] = card

    def shuffle(self, zone: Zone) -> None:
        self.rng.shuffle(zone.cards)
        if self.listening:
            self._note({"type": "shuffle", "zone": zone.name}, EVERYONE, [], [])

    def _arrive(self, cards: list[int], source: Zone, target: Zone, face_up: bool) -> None:
        if self.listening and cards:
            self._note_move(cards, source, target, face_up)
        for card in cards:
            self._face_up[card] = face_up
        target.cards.extend(cards)

    # Showing and telling

    def show(self, cards: list[int], zone: Zone, audience: int = EVERYONE) -> None:
        """Let some cards be seen for a moment. Only events remember them."""
        if self.listening and cards:
            audiences = [audience | self._audience_of(card, zone) for card in cards]
            self._note({"type": "reveal", "zone": zone.name}, EVERYONE, cards, audiences)

    def turn_up(self, zone: Zone) -> None:
        """Turn a zone's face-down cards over, where they lie."""
        hidden = [card for card in zone.cards if not self._face_up[card]]
        self.show(hidden, zone)
        for card in hidden:
            self._face_up[card] = True

    def tell(self, kind: str, seats: list[int], word: str) -> None:
        """Give some seats a secret. It stays in their views, as the fact `kind`."""
        for seat in seats:
            self.secrets.setdefault(seat, {})[kind] = word
        if self.listening:
            self._note({"type": kind, "seats": list(seats), "word": word}, only(seats), [], [])

    def say(
        self,
        kind: str,
        seat: int = NONE,
        *,
        target: int = NONE,
        card: int = NONE,
        taken: int = NONE,
        rank: int = NONE,
        suit: int = NONE,
        count: int = NONE,
        word: str = "",
        seats: list[int] | None = None,
    ) -> None:
        """Announce something to all. The fields are fixed, so that one narrator serves any game."""
        if not self.listening:
            return
        fields: Event = {"type": kind}
        for name, number in [("seat", seat), ("target", target), ("count", count)]:
            if number != NONE:
                fields[name] = number
        for name, number in [("card", card), ("taken", taken)]:
            if number != NONE:
                fields[name] = NAMES[number]
        if rank != NONE:
            fields["rank"] = RANKS[rank]
        if suit != NONE:
            fields["suit"] = SUITS[suit]
        if word:
            fields["word"] = word
        if seats is not None:
            fields["seats"] = list(seats)
        self._note(fields, EVERYONE, [], [])

    # Seeing

    def seen_by(self, viewer: int) -> dict[str, list[int]]:
        """Every zone, with NONE in place of each card that `viewer` does not see."""
        return {
            zone.name: list(zone.cards)
            if sees(viewer, zone.seen_by)
            else [card if self._face_up[card] else NONE for card in zone.cards]
            for zone in self.zones
        }

    def _audience_of(self, card: int, zone: Zone) -> int:
        return EVERYONE if self._face_up[card] else zone.seen_by

    def _note_move(self, cards: list[int], source: Zone, target: Zone, face_up: bool) -> None:
        # No position is given: it would let a hidden card be followed from zone to zone.
        after = EVERYONE if face_up else target.seen_by
        audiences = [self._audience_of(card, source) | after for card in cards]
        fields: Event = {"type": "move", "from": source.name, "to": target.name}
        self._note(fields, EVERYONE, cards, audiences)

    def _note(self, fields: Event, audience: int, cards: list[int], audiences: list[int]) -> None:
        fields["at"] = self.now
        self.journal.append(Entry(fields, audience, list(cards), audiences))
