"""What the full screen shows, and what its keys do."""

import random
import re

import pytest
from rich.cells import cell_len

import carnet
from carnet.engine.cards import NAMES
from carnet.games import all_games, find_game
from carnet.terminal.layout import HINT_KEY, QUIT_KEY, layout_of
from carnet.terminal.match_screen import IGNORE_KEYS_MS, LINGER_MS
from carnet.terminal.zones import hand_of
from tests.added_games import copy_template
from tests.terminal.keyboard import ScreenDriver, hinted_action, keys_for, launcher_in
from tests.terminal.short_games import SHORT

GAMES = [spec.id for spec in all_games()]
PIPS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
LONG_NAMES = ("[red]x", "👨‍👩‍👧 Zoe\u0301", "名" * 20, "{seat} W" * 2, "<b>x")


def faces(driver):
    return set(re.findall(r"(?:10|[2-9JQKA])[♠♥♦♣]", driver.text))


def drawn(cards):
    return {card[:-1] + PIPS[card[-1]] for card in cards}


def follow_hints(driver, until):
    while not until():
        state = driver.state
        if action := state.legal(state.actor()) and hinted_action(state):
            driver.press("h", *keys_for(state, action))
        driver.screen.pass_time(500)
    driver.look()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("crowded", [False, True])
def test_any_keys_and_clicks_fit_80_by_24_with_whole_sentences(game, crowded, tmp_path):
    spec, rng = find_game(game), random.Random(game)
    size = spec.players[-1 if crowded else 0]
    people = min(size, 5) if crowded and not (spec.real_time and spec.secret_hands) else 1
    lang = "fr" if crowded else "en"
    names = LONG_NAMES[:3] + LONG_NAMES[4:]
    settings = {
        "seed": 2,
        "players": size,
        "people": people,
        "names": names[:people],
        "level": "easy",
    }
    driver = ScreenDriver(launcher_in(tmp_path, lang, **settings), game)
    table = driver.screen
    for _ in range(50):
        spots = [spot for spot in driver.canvas.spots if spot.box.y > 0]
        if rng.random() < 0.5:
            driver.screen = driver.screen.click(rng.choice(spots))
        else:
            driver.screen = driver.screen.press(rng.choice([*"h19", "up", "down", "left", "enter"]))
        driver.wait(600)
        assert {cell_len(line) for line in driver.text.splitlines()} == {80}
        assert "{" not in driver.text
    assert table.state.client.store.moves


@pytest.mark.parametrize(("game", "players"), [("menteur", 2), ("huit", 10), ("pige", 10)])
@pytest.mark.parametrize("count", [1, 9, 18, 19, 37, 51])
def test_every_card_of_any_hand_can_be_read_and_clicked(game, players, count, tmp_path):
    driver = ScreenDriver(launcher_in(tmp_path, seed=1, players=players), game)
    hand = driver.state.view["zones"]["hand/0"] = list(NAMES[-count:])
    driver.look()
    assert drawn(hand) <= faces(driver)
    spots = {driver.canvas.spot_at(x, y) for x in range(80) for y in range(24)}
    assert {spot.word for spot in spots if spot and spot.group == "hand"} == set(hand)


def test_a_name_is_plain_text(tmp_path):
    names = ("[red]x", "{seat}", "Zoé🦊")
    driver = ScreenDriver(launcher_in(tmp_path, seed=1, people=3, names=names), "snap")
    assert all(name in driver.text for name in names)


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
        driver.look()
        if not driver.state.client.over:
            keys.add(
                tuple(s.word for s in driver.canvas.spots if s.group == "key" and s.box.y > 20)
            )
        return driver.state.client.over

    keys = set()
    driver = ScreenDriver(launcher_in(tmp_path, **SHORT[game]), game)
    follow_hints(driver, over)
    assert len(keys) == 1


def test_a_curtain_hides_each_hand_from_the_next_person(tmp_path):
    driver = ScreenDriver(
        launcher_in(tmp_path, seed=1, players=2, people=2, names=("Zoé", "Éloi")), "menteur"
    )
    state = driver.state
    for _ in range(3):
        seat = state.next_holder()
        public = drawn(filter(None, state.view["zones"]["pile"]))
        assert f"Pass the keyboard to {state.names[seat]}!" in driver.text
        driver.press("h", "m")
        assert faces(driver) <= public
        driver.wait(IGNORE_KEYS_MS)
        driver.press("enter")
        assert faces(driver) - public == drawn(state.views[seat]["zones"][f"hand/{seat}"])
        # The second Enter is a key held too long.
        driver.press("enter", "enter")
        for pause in (500, *[50] * 20):
            driver.wait(pause)
            driver.press("enter")
        assert state.holder is None


@pytest.mark.parametrize("lies", [True, False])
def test_an_accusation_is_shown_with_every_hand_hidden(tmp_path, lies):
    driver = ScreenDriver(launcher_in(tmp_path, seed=1, players=2, people=2), "menteur")
    state = driver.state

    def take_keyboard():
        driver.wait(IGNORE_KEYS_MS)
        driver.press("enter")

    take_keyboard()
    driver.click("hand")
    take_keyboard()
    suit = state.view["facts"]["suit"]
    card = next(card for card in hand_of(state) if (card[-1] != suit) == lies)
    driver.click("hand", card)
    take_keyboard()
    driver.press("m", "enter")
    assert state.holder is None
    assert drawn([card]) <= faces(driver) <= drawn(filter(None, state.taken["pile"]))
    driver.wait(LINGER_MS)
    take_keyboard()
    assert state.holder in state.view["awaited"]


def test_a_drawn_card_is_seen_before_the_curtain_falls(tmp_path):
    driver = ScreenDriver(launcher_in(tmp_path, seed=1, players=2, people=2), "pige")
    state = driver.state
    driver.press("enter")
    before = hand_of(state)
    driver.press("enter", "space")
    assert len(hand_of(state)) > len(before)
    assert drawn(hand_of(state)) <= faces(driver)
    driver.wait(LINGER_MS)
    assert state.holder is None


def test_each_person_has_their_own_snap_key(tmp_path):
    driver = ScreenDriver(launcher_in(tmp_path, seed=1, people=3), "snap")
    driver.press("s", "k")
    assert [move[3:] for move in driver.state.client.store.moves] == [(1, "snap")]


def test_both_cards_of_a_trick_stay_in_sight_for_a_moment(tmp_path):
    driver = ScreenDriver(launcher_in(tmp_path, seed=1), "bataille")
    driver.wait_for_turn()
    driver.press("space")
    driver.wait_until(lambda: driver.state.taken)
    assert driver.state.view["zones"]["laid/0"] == []
    assert len(faces(driver)) == 2
    driver.wait(LINGER_MS)
    assert not faces(driver)


def test_a_wrong_card_is_explained_and_an_eight_asks_for_its_suit(tmp_path):
    driver = ScreenDriver(launcher_in(tmp_path, seed=5, players=2), "huit")
    state = driver.state
    driver.wait_for_turn()
    playable = {action.split()[-1] for action in state.legal(0)}
    driver.click("hand", next(c for c in hand_of(state) if c not in playable and c[0] != "8"))
    assert "\n → " in driver.text
    follow_hints(driver, lambda: any(action.startswith("play 8") for action in state.legal(0)))
    eight = next(action for action in state.legal(0) if action.startswith("play 8")).split()[1]
    driver.click("hand", eight)
    assert "Which suit" in driver.text
    driver.press("escape")
    assert "Which suit" not in driver.text
    driver.click("hand", eight)
    driver.press("3")
    assert state.client.store.moves[-1][3:] == (0, f"play {eight} D")


def test_the_winner_picks_a_gage_and_plays_again(tmp_path):
    driver = ScreenDriver(launcher_in(tmp_path, seed=3, players=2), "pouilleux")
    client = driver.state.client
    follow_hints(driver, lambda: client.over)
    while driver.state.view["outcome"]["winners"] != [0]:
        driver.wait(IGNORE_KEYS_MS)
        driver.press("r")
        follow_hints(driver, lambda: client.over)
    number = client.match.number
    assert "J♠" in faces(driver)
    driver.wait(IGNORE_KEYS_MS)
    driver.press("g", "2")
    assert client.match.gage == client.match.gages[1]
    assert "The forfeit for Bear" in driver.text
    driver.press("r")
    assert (client.over, client.match.number) == (False, number + 1)


def test_the_menu_sets_the_table_and_explains_a_refusal(tmp_path):
    driver = ScreenDriver(launcher_in(tmp_path), None)
    driver.press("4", "p", "enter")
    assert "secret" in driver.text
    driver.press("enter", "down", "j", "n", "enter")
    bots = [player.bot for player in driver.state.client.match.seats]
    assert (driver.state.spec.id, bots) == ("pige", [None, None, "strong", "strong"])


def test_house_rules_stay_with_the_game_that_was_named(tmp_path):
    def options(number):
        driver = ScreenDriver(launcher_in(tmp_path, game="bataille", options={"pack": 52}), None)
        driver.press(number, "enter")
        return driver.state.view["options"]

    assert (options("1")["pack"], options("2")["pack"]) == (52, 51)


def test_a_game_with_no_layout_is_playable(tmp_path, monkeypatch, own_games):
    copy_template(tmp_path, "bare", without=["game.toml"])
    monkeypatch.syspath_prepend(tmp_path)
    carnet.add_game("bare")
    driver = ScreenDriver(launcher_in(tmp_path, seed=1), "bare")
    assert drawn(hand_of(driver.state)) <= faces(driver)
    follow_hints(driver, lambda: driver.state.client.over)
    assert "Play again" in driver.text
