"""Reads a view through a layout: which piles to show, and in what order a hand lies."""

from dataclasses import dataclass

from carnet.engine.cards import RANKS
from carnet.terminal.client_state import Cards, ClientState
from carnet.terminal.layout import Zone

# Colours alternate, so that neighbouring suits are told apart.
_SUIT_ORDER = "SHCD"


@dataclass
class Pile:
    zone: Zone
    label: str
    cards: Cards


def hand_of(state: ClientState) -> list[str]:
    def order(card: str) -> tuple[int, int]:
        rank, suit = RANKS.index(card[:-1]), _SUIT_ORDER.index(card[-1])
        return (rank, suit) if state.layout.hand == "by_rank" else (suit, rank)

    if state.layout.hand == "none":
        return []
    return sorted(filter(None, state.view["zones"].get(f"hand/{state.holder}", [])), key=order)


def middle_of(state: ClientState) -> list[Pile]:
    view, zones = state.view, state.layout.middle
    if zones is None:
        others = [name for name in view["zones"] if not name.startswith("hand/")]
        zones = [Zone(name, name) for name in others if view["zones"][name]]
    verbs = {"", *(action.split()[0] for action in view["legal"])}
    piles = [_pile(state, zone, view["seat"]) for zone in zones if zone.when in verbs]
    if view["outcome"] and state.revealed and state.revealed[0] in view["outcome"]["losers"]:
        loser, cards = state.revealed
        piles.append(Pile(Zone("shown", fan=True), state.names[loser], cards))
    return [pile for pile in piles if pile is not None]


def mat_of(state: ClientState, seat: int) -> list[Pile]:
    piles = [_pile(state, zone, seat) for zone in state.layout.mats]
    return [pile for pile in piles if pile is not None]


def grid_of(state: ClientState) -> list[list[tuple[str, str | None]]]:
    """Row by row, each cell's own card and the card that shows there."""
    prefix, zones = state.layout.grid, state.view["zones"]
    return [
        [(r + suit, zones[prefix + r + suit][-1]) for r in RANKS if prefix + r + suit in zones]
        for suit in state.layout.rows
    ]


def _pile(state: ClientState, zone: Zone, seat: int | None) -> Pile | None:
    view = state.view
    name = zone.name.format_map({**view["facts"], "seat": seat})
    if name not in view["zones"]:
        return None
    cards = state.taken.get(name, view["zones"][name])
    if zone.every:
        cards = cards[:: view["options"][zone.every]]
    target = view["facts"].get(state.layout.target)
    return Pile(zone, state.words.say(f"zones.{zone.label}", target=target) or zone.label, cards)
