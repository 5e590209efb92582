"""What holds in every game."""

from collections import Counter

import pytest

import carnet
from carnet.games import all_games
from tests.rules.helpers import PACK_52, hand, play, sizes, zone

TABLES = {
    "bataille": [2, 3, 4],
    "pouilleux": [2, 3, 4, 5, 6],
    "menteur": [2, 3, 4],
    "kems": [4, 6, 8],
    "pige": [2, 3, 4, 5, 6, 7, 8, 9, 10],
    "huit": [2, 3, 4, 5, 6, 7, 8, 9, 10],
    "snap": [3, 4, 5],
    "reussite": [1],
}
DEFAULTS = {
    "bataille": {
        "pack": 32,
        "face_down": 1,
        "pickup": "random",
        "ending": "all_cards",
        "judges": [],
    },
    "pouilleux": {"pack": 51},
    "menteur": {"ending": "play_on", "limit": 300},
    "kems": {"false_kems": "wait", "limit": 1000},
    "pige": {"success_keeps_turn": False, "group": 4},
    "huit": {"eight_is_wild": False, "aces_add_up": False, "play_drawn": False, "carte_ms": 2000}
    | {"draw_two": "A", "play_again": "2", "skip": "7", "reverse": "10"},
    "snap": {"ending": "all_cards", "look_ms": 900, "tie_ms": 50},
    "reussite": {"strict": False},
}
ZONES_AND_COUNT = {
    "bataille": ("packet laid", "tricks"),
    "pouilleux": ("hand pairs", "draws"),
    "menteur": ("hand pile", "plays"),
    "kems": ("hand table stock bin made", "sweeps"),
    "pige": ("hand lake books", "asks"),
    "huit": ("hand stock discard", "turns"),
    "snap": ("packet pile pool", "flips"),
    "reussite": ("cell stock hand aces", "placed"),
}


def test_the_games_come_in_the_order_of_the_booklet():
    assert [spec.id for spec in all_games()] == list(TABLES)


@pytest.mark.parametrize("game", TABLES)
def test_each_game_takes_its_table_sizes_and_no_other(game):
    assert carnet.new(game).players == TABLES[game][0]
    for players in range(-1, 13):
        if players in TABLES[game]:
            assert carnet.new(game, players).players == players
        else:
            with pytest.raises(carnet.InvalidSetup, match=f"not {players}$"):
                carnet.new(game, players)


@pytest.mark.parametrize("game", TABLES)
def test_the_first_value_of_an_option_is_its_default(game):
    assert carnet.new(game).view(None).options == DEFAULTS[game]


@pytest.mark.parametrize("game", TABLES)
def test_any_game_can_be_stopped_early(game):
    zones, count = ZONES_AND_COUNT[game]
    match = carnet.new(game, seed=1)
    match.stop()
    assert {name.split("/")[0] for name in match.view(None).zones} == set(zones.split())
    assert (match.outcome.reason, match.outcome.counts) == ("stopped", {count: 0})
    assert match.outcome.scores == [0] * match.players
    assert bool(match.outcome.losers) == (game == "pouilleux")
    assert (match.actors, match.deadline) == ([], None)


def test_the_dealer_is_drawn_by_lot():
    dealers = Counter(carnet.new("menteur", 4, seed=seed).view(None).dealer for seed in range(800))
    assert all(150 < dealers[seat] < 250 for seat in range(4))


def test_cards_are_dealt_one_at_a_time_from_the_dealers_left_and_uneven_hands_stay_uneven():
    match = carnet.new("menteur", 3, deck=PACK_52, dealer=1)
    assert [hand(match, seat) for seat in (2, 0, 1)] == [PACK_52[i::3] for i in range(3)]
    assert sizes(match) == [17, 17, 18]


def test_the_top_of_a_packet_is_the_card_received_last():
    match = carnet.new("snap", 4, deck=PACK_52)
    play(match, "1 flip")
    assert zone(match, "pile/1") == [PACK_52[48]]


def test_a_view_shows_covered_face_up_cards_but_not_a_card_once_seen():
    match = carnet.new("menteur", 2, deck=PACK_52)
    play(match, "0 play 2H, 1 play 2S")
    assert zone(match, "pile", 1) == ["2H", None]
    assert zone(match, "hand/0", 1) == [None] * 25
