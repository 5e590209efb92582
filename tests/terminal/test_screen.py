"""What the full screen shows, and what its keys do."""

import random
import re

import pytest
from rich.cells import cell_len

import carnet
from carnet.engine.cards import NAMES
from carnet.games import all_games, find_game
from carnet.terminal.layout import HINT_KEY, QUIT_KEY, layout_of
from carnet.terminal.table import DEAF_MS, LINGER_MS
from carnet.terminal.zones import hand_of
from tests.added_games import copy_template
from tests.terminal.keyboard import Desk, advice_for, keys_for, visit_to
from tests.terminal.short_games import SHORT

GAMES = [spec.id for spec in all_games()]
PIPS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
LONG_NAMES = ("[red]x", "👨‍👩‍👧 Zoe\u0301", "名" * 20, "{seat} W" * 2, "<b>x")


def faces(desk):
    return set(re.findall(r"(?:10|[2-9JQKA])[♠♥♦♣]", desk.text))


def drawn(cards):
    return {card[:-1] + PIPS[card[-1]] for card in cards}


def follow_hints(desk, until):
    while not until():
        witness = desk.witness
        if action := witness.legal(witness.actor()) and advice_for(witness):
            desk.press("h", *keys_for(witness, action))
        desk.scene.pass_time(500)
    desk.look()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("crowded", [False, True])
def test_any_keys_and_clicks_fit_80_by_24_with_whole_sentences(game, crowded, tmp_path):
    spec, rng = find_game(game), random.Random(game)
    size = spec.players[-1 if crowded else 0]
    people = min(size, 5) if crowded and not (spec.real_time and spec.secret_hands) else 1
    lang = "fr" if crowded else "en"
    names = LONG_NAMES[:3] + LONG_NAMES[4:]
    wishes = {
        "seed": 2,
        "players": size,
        "people": people,
        "names": names[:people],
        "level": "easy",
    }
    desk = Desk(visit_to(tmp_path, lang, **wishes), game)
    table = desk.scene
    for _ in range(50):
        spots = [spot for spot in desk.canvas.spots if spot.box.y > 0]
        if rng.random() < 0.5:
            desk.scene = desk.scene.click(rng.choice(spots))
        else:
            desk.scene = desk.scene.press(rng.choice([*"h19", "up", "down", "left", "enter"]))
        desk.wait(600)
        assert {cell_len(line) for line in desk.text.splitlines()} == {80}
        assert "{" not in desk.text
    assert table.witness.session.moves


@pytest.mark.parametrize(("game", "players"), [("menteur", 2), ("huit", 10), ("pige", 10)])
@pytest.mark.parametrize("count", [1, 9, 18, 19, 37, 51])
def test_every_card_of_any_hand_can_be_read_and_clicked(game, players, count, tmp_path):
    desk = Desk(visit_to(tmp_path, seed=1, players=players), game)
    hand = desk.witness.view["zones"]["hand/0"] = list(NAMES[-count:])
    desk.look()
    assert drawn(hand) <= faces(desk)
    spots = {desk.canvas.spot_at(x, y) for x in range(80) for y in range(24)}
    assert {spot.word for spot in spots if spot and spot.group == "hand"} == set(hand)


def test_a_name_is_plain_text(tmp_path):
    names = ("[red]x", "{seat}", "Zoé🦊")
    desk = Desk(visit_to(tmp_path, seed=1, people=3, names=names), "snap")
    assert all(name in desk.text for name in names)


@pytest.mark.parametrize("game", GAMES)
def test_no_key_has_two_meanings(game):
    buttons = layout_of(game).buttons
    for shared in (False, True):
        keys = [key for b in buttons for key in (shared and b.own_keys) or [b.key]]
        assert len({*keys, HINT_KEY, QUIT_KEY}) == len(keys) + 2
    assert all(len(b.own_keys) in (0, find_game(game).players[-1]) for b in buttons)


@pytest.mark.parametrize("game", ["huit", "menteur", "kems"])
def test_the_call_keys_never_change(game, tmp_path):
    def over():
        desk.look()
        if not desk.witness.session.over:
            keys.add(tuple(s.word for s in desk.canvas.spots if s.group == "key" and s.box.y > 20))
        return desk.witness.session.over

    keys = set()
    desk = Desk(visit_to(tmp_path, **SHORT[game]), game)
    follow_hints(desk, over)
    assert len(keys) == 1


def test_a_curtain_hides_each_hand_from_the_next_person(tmp_path):
    desk = Desk(visit_to(tmp_path, seed=1, players=2, people=2, names=("Zoé", "Éloi")), "menteur")
    witness = desk.witness
    for _ in range(3):
        seat = witness.next_holder()
        public = drawn(filter(None, witness.view["zones"]["pile"]))
        assert f"Pass the keyboard to {witness.names[seat]}!" in desk.text
        desk.press("h", "m")
        assert faces(desk) <= public
        desk.wait(DEAF_MS)
        desk.press("enter")
        assert faces(desk) - public == drawn(witness.views[seat]["zones"][f"hand/{seat}"])
        # The second Enter is a key held too long.
        desk.press("enter", "enter")
        assert witness.holder is None


def test_a_drawn_card_is_seen_before_the_curtain_falls(tmp_path):
    desk = Desk(visit_to(tmp_path, seed=1, players=2, people=2), "pige")
    witness = desk.witness
    desk.press("enter")
    before = hand_of(witness)
    desk.press("enter", "space")
    assert len(hand_of(witness)) > len(before)
    assert drawn(hand_of(witness)) <= faces(desk)
    desk.wait(LINGER_MS)
    assert witness.holder is None


def test_each_person_has_their_own_snap_key(tmp_path):
    desk = Desk(visit_to(tmp_path, seed=1, people=3), "snap")
    desk.press("s", "k")
    assert [move[3:] for move in desk.witness.session.moves] == [(1, "snap")]


def test_both_cards_of_a_trick_stay_in_sight_for_a_moment(tmp_path):
    desk = Desk(visit_to(tmp_path, seed=1), "bataille")
    desk.wait_for_turn()
    desk.press("space")
    desk.wait_until(lambda: desk.witness.taken)
    assert desk.witness.view["zones"]["laid/0"] == []
    assert len(faces(desk)) == 2
    desk.wait(LINGER_MS)
    assert not faces(desk)


def test_a_wrong_card_is_explained_and_an_eight_asks_for_its_suit(tmp_path):
    desk = Desk(visit_to(tmp_path, seed=5, players=2), "huit")
    witness = desk.witness
    desk.wait_for_turn()
    playable = {action.split()[-1] for action in witness.legal(0)}
    desk.click("hand", next(c for c in hand_of(witness) if c not in playable and c[0] != "8"))
    assert "\n → " in desk.text
    follow_hints(desk, lambda: any(action.startswith("play 8") for action in witness.legal(0)))
    eight = next(action for action in witness.legal(0) if action.startswith("play 8")).split()[1]
    desk.click("hand", eight)
    assert "Which suit" in desk.text
    desk.press("escape")
    assert "Which suit" not in desk.text
    desk.click("hand", eight)
    desk.press("3")
    assert witness.session.moves[-1][3:] == (0, f"play {eight} D")


def test_the_winner_picks_a_gage_and_plays_again(tmp_path):
    desk = Desk(visit_to(tmp_path, seed=3, players=2), "pouilleux")
    session = desk.witness.session
    follow_hints(desk, lambda: session.over)
    while desk.witness.view["outcome"]["winners"] != [0]:
        desk.wait(DEAF_MS)
        desk.press("r")
        follow_hints(desk, lambda: session.over)
    number = session.round["number"]
    assert "J♠" in faces(desk)
    desk.wait(DEAF_MS)
    desk.press("g", "2")
    assert session.round["gage"] == session.round["gages"][1]
    assert "The forfeit for Bear" in desk.text
    desk.press("r")
    assert (session.over, session.round["number"]) == (False, number + 1)


def test_the_menu_sets_the_table_and_explains_a_refusal(tmp_path):
    desk = Desk(visit_to(tmp_path), None)
    desk.press("4", "p", "enter")
    assert "secret" in desk.text
    desk.press("enter", "down", "j", "n", "enter")
    bots = [player["bot"] for player in desk.witness.session.round["seats"]]
    assert (desk.witness.spec.id, bots) == ("pige", [None, None, "strong", "strong"])


def test_house_rules_stay_with_the_game_that_was_named(tmp_path):
    def options(number):
        desk = Desk(visit_to(tmp_path, game="bataille", options={"pack": 52}), None)
        desk.press(number, "enter")
        return desk.witness.view["options"]

    assert (options("1")["pack"], options("2")["pack"]) == (52, 51)


def test_a_game_with_no_layout_is_playable(tmp_path, monkeypatch, own_games):
    copy_template(tmp_path, "bare", without=["game.toml"])
    monkeypatch.syspath_prepend(tmp_path)
    carnet.add_game("bare")
    desk = Desk(visit_to(tmp_path, seed=1), "bare")
    assert drawn(hand_of(desk.witness)) <= faces(desk)
    follow_hints(desk, lambda: desk.witness.session.over)
    assert "Play again" in desk.text
