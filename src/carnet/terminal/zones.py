"""Reads a view through a layout: which piles to show, and in what order a hand lies."""

from dataclasses import dataclass

from carnet.engine.cards import RANKS
from carnet.terminal.layout import Zone
from carnet.terminal.witness import Cards, Witness

# Colours alternate, so that neighbouring suits are told apart.
_SUIT_ORDER = "SHCD"


@dataclass
class Pile:
    zone: Zone
    label: str
    cards: Cards


def hand_of(witness: Witness) -> list[str]:
    def order(card: str) -> tuple[int, int]:
        rank, suit = RANKS.index(card[:-1]), _SUIT_ORDER.index(card[-1])
        return (rank, suit) if witness.layout.hand == "by_rank" else (suit, rank)

    if witness.layout.hand == "none":
        return []
    return sorted(filter(None, witness.view["zones"].get(f"hand/{witness.holder}", [])), key=order)


def middle_of(witness: Witness, taken: dict[str, Cards]) -> list[Pile]:
    view, zones = witness.view, witness.layout.middle
    if zones is None:
        others = [name for name in view["zones"] if not name.startswith("hand/")]
        zones = [Zone(name, name) for name in others if view["zones"][name]]
    verbs = {"", *(action.split()[0] for action in view["legal"])}
    piles = [_pile(witness, zone, view["seat"], taken) for zone in zones if zone.when in verbs]
    if view["outcome"] and witness.shown and witness.shown[0] in view["outcome"]["losers"]:
        loser, cards = witness.shown
        piles.append(Pile(Zone("shown", fan=True), witness.names[loser], cards))
    return [pile for pile in piles if pile is not None]


def mat_of(witness: Witness, seat: int, taken: dict[str, Cards]) -> list[Pile]:
    piles = [_pile(witness, zone, seat, taken) for zone in witness.layout.mats]
    return [pile for pile in piles if pile is not None]


def grid_of(witness: Witness) -> list[list[tuple[str, str | None]]]:
    """Row by row, each cell's own card and the card that shows there."""
    prefix, zones = witness.layout.grid, witness.view["zones"]
    return [
        [(r + suit, zones[prefix + r + suit][-1]) for r in RANKS if prefix + r + suit in zones]
        for suit in witness.layout.rows
    ]


def _pile(witness: Witness, zone: Zone, seat: int | None, taken: dict[str, Cards]) -> Pile | None:
    view = witness.view
    name = zone.name.format_map({**view["facts"], "seat": seat})
    if name not in view["zones"]:
        return None
    cards = taken.get(name, view["zones"][name])
    if zone.every:
        cards = cards[:: view["options"][zone.every]]
    target = view["facts"].get(witness.layout.target)
    return Pile(zone, witness.words.say(f"zones.{zone.label}", target=target) or zone.label, cards)
