"""Stacks a pack and moves the players' hands, so that a test can read like the rule book."""

import pytest

import carnet

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
PACK_52 = [rank + suit for rank in RANKS for suit in "SHDC"]
PACK_32 = PACK_52[20:]


def four(rank):
    return " ".join(rank + suit for suit in "SHDC")


def suit(letter):
    return " ".join(rank + letter for rank in RANKS)


def stack(hands, *, then="", each=None, pack=PACK_52, packets=False):
    """The deck from which seat 0 deals `hands`, `each` cards a seat or else the whole pack.

    A hand is in the order received, or with `packets` in the order it will be turned over.
    Spare cards fill it up, at its end or in place of "...". The cards of `then` come next.
    """
    named = " ".join([*hands, then]).split()
    spare = [card for card in pack if card not in named]
    seats = [(turn + 1) % len(hands) for turn in range(each * len(hands) if each else len(pack))]
    dealt = []
    for seat, hand in enumerate(hands):
        head, _, tail = hand.partition("...")
        gap = seats.count(seat) - len(head.split()) - len(tail.split())
        assert gap >= 0, f"too many cards for seat {seat}"
        cards = head.split() + [spare.pop(0) for _ in range(gap)] + tail.split()
        dealt.append(cards[::-1] if packets else cards)
    return [dealt[seat].pop(0) for seat in seats] + then.split() + spare


def play(match, script):
    """Play a script such as "1 play 7H, 2 draw"."""
    for move in script.split(","):
        seat, action = move.split(None, 1)
        match.play(int(seat), action)


def refused(match, seat, action, at=None):
    """The code of the refusal, having checked that it changed nothing."""
    before = match.dumps(), match.view(seat).to_dict(), match.deadline
    with pytest.raises(carnet.IllegalAction) as caught:
        match.play(seat, action, at=at)
    assert (match.dumps(), match.view(seat).to_dict(), match.deadline) == before
    return caught.value.code


def truth(match):
    """What really lies in each zone, read without going through any view."""
    zones = match._raw_match.game.table.zones
    return {zone.name: [PACK_52[card] for card in zone.cards] for zone in zones}


def zone(match, name, viewer=None):
    return match.view(viewer).zones[name]


def hand(match, seat):
    return zone(match, f"hand/{seat}", seat)


def sizes(match, name="hand"):
    return [len(zone(match, f"{name}/{seat}")) for seat in range(match.players)]


def fact(match, name, viewer=None):
    return match.view(viewer).facts[name]


def said(match, kind, viewer=None):
    return [event for event in match.events(viewer) if event["type"] == kind]


def cards_in(events):
    """Every card that some events name."""
    values = [value for event in events for value in event.values()]
    items = [item for value in values for item in (value if isinstance(value, list) else [value])]
    return set(items) & set(PACK_52)


def cards_seen(match, viewer):
    return cards_in(match.events(viewer))


def result(match):
    """Winners, losers and reason."""
    return match.outcome.winners, match.outcome.losers, match.outcome.reason
