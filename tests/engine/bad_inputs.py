"""Bad input, and the words that its error must hold. Run compiled and not."""

import json
from functools import partial, reduce

import carnet
from tests.rules.helpers import PACK_32, PACK_52, stack

DEEP = reduce(lambda inner, _: [inner], range(100_000), [])

SETUPS = [
    ({"game": "huits"}, "no game 'huits': did you mean 'huit'?"),
    ({"game": "poker"}, "choose from bataille"),
    ({"game": None}, "no game None"),
    ({"game": ["huit"]}, "no game ['huit']"),
    ({"game": "x" * 10**6}, "xxx..."),
    ({"players": 11}, "huit is for 2 to 10 players, not 11"),
    ({"game": "kems", "players": 5}, "4, 6 or 8 players, not 5"),
    ({"game": "reussite", "players": True}, "1 player, not True"),
    ({"players": "4"}, "not '4'"),
    ({"players": 4.0}, "not 4.0"),
    ({"players": 10**5000}, "not a huge number"),
    ({"players": [10**5000]}, "not a huge list"),
    ({"players": DEEP}, "2 to 10 players, not"),
    ({"seed": "7"}, "seed must be a whole number"),
    ({"seed": float("nan")}, "not nan"),
    ({"seed": 2**256}, "at most 256 bits"),
    ({"dealer": 2}, "seat from 0 to 1, not 2"),
    ({"dealer": -1}, "not -1"),
    ({"dealer": False}, "not False"),
    ({"options": ["aces_add_up"]}, "options must be a dict"),
    ({"options": {"eight_wild": True}}, "did you mean 'eight_is_wild'?"),
    ({"options": {3: True}}, "no option 3"),
    ({"options": {"aces_add_up": 1}}, "aces_add_up must be one of false, true, not 1"),
    ({"options": {"aces_add_up": "true"}}, "not 'true'"),
    ({"options": {"skip": "8"}}, "skip must be one of"),
    ({"options": {"skip": "A"}}, "draw_two and skip cannot both be rank A"),
    ({"options": {"carte_ms": 499}}, "from 500 to 10000"),
    ({"options": {"carte_ms": 2000.0}}, "not 2000.0"),
    ({"options": {"carte_ms": [500]}}, "each of the 2 seats, not 1"),
    ({"options": {"carte_ms": [500, 10_001]}}, "not 10001"),
    ({"game": "bataille", "options": {"face_down": True}}, "not True"),
    ({"game": "menteur", "options": {"limit": -1}}, "from 0 to 10000"),
    ({"game": "kems", "options": {"limit": 10_001}}, "from 0 to 10000"),
    ({"game": "snap", "options": {"look_ms": 299}}, "from 300 to 5000"),
    ({"game": "snap", "options": {"tie_ms": [0, 0, 0]}}, "from 0 to 300"),
    ({"deck": " ".join(PACK_52)}, "must be a list of cards"),
    ({"deck": []}, "0 of the 52 cards"),
    ({"deck": PACK_52[1:]}, "it lacks 2S"),
    ({"deck": [*PACK_52, "AS"]}, "AS twice"),
    ({"deck": ["1S", *PACK_52[1:]]}, "'1S', which is not a card"),
    ({"deck": [["2S"]]}, "not a card"),
    ({"game": "bataille", "deck": ["2S", *PACK_32[1:]]}, "2S, which is not in this pack of 32"),
    ({"game": "pouilleux", "deck": PACK_52}, "JC, which is not in this pack of 51"),
]

# Method, arguments, code, words.
CALLS = [
    ("play", (2, "draw"), "no_such_seat", "no seat 2: seats run from 0 to 1"),
    ("play", (-1, "draw"), "no_such_seat", "no seat -1"),
    ("play", (None, "draw"), "no_such_seat", "no seat None"),
    ("play", (True, "play KH"), "no_such_seat", "no seat True"),
    ("legal", ("1",), "no_such_seat", "no seat '1'"),
    ("view", (14,), "no_such_seat", "no seat 14"),
    ("view", (15,), "no_such_seat", "no seat 15"),
    ("events", (2**70,), "no_such_seat", "no seat"),
    ("play", (1, ""), "unreadable", "an action is text such as 'play CARD'"),
    ("play", (1, None), "unreadable", "cannot read None"),
    ("play", (1, b"draw"), "unreadable", "cannot read b'draw'"),
    ("play", (1, "drow"), "unreadable", "did you mean 'draw'?"),
    ("play", (1, "play"), "unreadable", "write 'play CARD' or 'play CARD SUIT'"),
    ("play", (1, "play KH S S S"), "unreadable", "write 'play CARD'"),
    ("play", (1, "play 11H"), "unreadable", "'11H' is not a card"),
    ("play", (1, "play 8H X"), "unreadable", "'X' is not a suit"),
    ("play", (1, "play \ud800\x1b[2J"), "unreadable", r"'\ud800\x1b[2J'"),
    ("play", (1, "play " + "K" * 10**6), "unreadable", "KKK..."),
    ("play", (0, "draw"), "not_your_turn", "seat 0 cannot 'draw': it is seat 1's turn"),
    ("play", (1, "play AC"), "not_in_hand", "AC is not in that hand"),
    ("play", (1, "play 3S", 5000), "does_not_fit", "of suit H or of rank 5"),
    ("play", (1, "play KH", 99), "bad_time", "cannot go back to 99 ms"),
    ("play", (1, "play KH", 100.5), "bad_time", "not 100.5"),
    ("advance", (-1,), "bad_time", "cannot go back"),
    ("advance", (2**53 + 1,), "bad_time", "up to 2**53"),
    ("advance", ("soon",), "bad_time", "not 'soon'"),
]


def a_match():
    match = carnet.new("huit", seed=1, deck=stack(["QH", "KH 3S"], then="5H", each=8))
    match.advance(to=100)
    return match


GOOD = json.loads(a_match().dumps()) | {"moves": [[10, 1, "play KH"], [20, 0, "play QH"]]}


def edited(**changes):
    return json.dumps(GOOD | changes)


RECORDS = [
    (None, "not NoneType"),
    (GOOD, "not dict"),
    (" \r\n", "empty"),
    (b"\x89PNG\r\n\x1a\n", "not text"),
    ('{"format": "\ud800"}', "not JSON"),
    ("Zoé a gagné", "not JSON"),
    (edited()[:-20], "cut short"),
    (edited() * 2, "not JSON"),
    ("[]", "not a game record"),
    ('{"format": 1}', "missing required field `game`"),
    (edited(cheat=True), "unknown field `cheat`"),
    (edited(players=True), "$.players"),
    (edited(moves=[[10, 1]]), "$.moves[0]"),
    (edited(format=2, new_field=1), "newer version of carnet (format 2"),
    (edited(rules=99), "newer version of carnet (huit rules version 99"),
    (edited(rules=0), "does not exist"),
    (edited(game="belote"), "no game 'belote'"),
    (edited(players=1), "2 to 10 players"),
    (edited(options={"skip": 8}), "option skip"),
    (edited(deck=["AS"]), "1 of the 52 cards"),
    (edited(seed=1).replace('"seed": 1', '"seed": ' + "9" * 5000), "not a game record"),
    (edited(moves=[[10, 1, "play KH"], [20, 1, "draw"]]), "move 2 of the record is illegal"),
    (edited(moves=[[10, 2**70, "draw"]]), "no seat"),
    (edited(moves=[[10, -1, "play KH"]]), "no seat -1"),
    (edited(moves=[[10, 1, "fly"]]), "cannot read 'fly'"),
    (edited(moves=[[10, 1, "play KH"], [9, 0, "play QH"]]), "move 2 of the record is dated 9 ms"),
    (edited(now=19), "the end of the record is dated 19 ms"),
    (edited(now=2**53 + 1), "out of order"),
    ("[" * 10**6, "nested too deep: the limit is 8"),
    ('{"format":1,"options":' + '{"a":' * 10**5, "nested too deep"),
    (b" " * (16 * 2**20 + 1), "too large: the limit is 16 MiB"),
]

BOTS = [
    ("random", "a list of 2"),
    (["random"], "a list of 2"),
    (["random", "randon"], "did you mean 'random'?"),
    (["random", ["random"]], "no bot ['random']"),
]


def every_bad_input():
    for setup, _ in SETUPS:
        yield partial(carnet.new, **{"game": "huit"} | setup)
    for method, arguments, _, _ in CALLS:
        yield partial(getattr(a_match(), method), *arguments)
    for record, _ in RECORDS:
        yield partial(carnet.loads, record)
    for bots, _ in BOTS:
        yield partial(carnet.play_out, a_match(), bots)
