"""The real application, under Textual's pilot."""

import json
import re

import pytest

from carnet.games import all_games
from carnet.terminal.saves import SaveStore
from tests.terminal.keyboard import AppDriver, hinted_action, keys_for, launcher_in
from tests.terminal.short_games import SHORT


@pytest.mark.parametrize("game", [spec.id for spec in all_games()])
def test_the_pilot_plays_each_game_to_its_end(game, tmp_path, monkeypatch):
    async def play(person):
        state = person.app.current.state
        for _ in range(4000):
            if state.client.over:
                return
            action = hinted_action(state) if state.legal(0) else None
            # Wrong calls lose a game of Snap far sooner than right ones win it.
            if game == "snap" and state.view["zones"]["pile/0"] and "snap" in state.legal(0):
                action = "snap"
            if action is not None:
                keys = keys_for(state, action)
                await person.pilot.press(*["h"] * ("enter" in keys), *keys)
                made.append(action)
            person.wait()

    def keep_record(store, batch):
        records.extend(record for _, _, record, _ in batch.matches)
        return write(store, batch)

    made, records, write = [], [], SaveStore.write
    monkeypatch.setattr(SaveStore, "write", keep_record)
    launcher = launcher_in(tmp_path, **SHORT[game])
    person = AppDriver(launcher, game).run(play)
    state = person.app.current.state
    assert state.client.over
    assert state.words.ending(state.view, state.client.match)[0] in person.text
    (record,) = records
    assert [action for _, seat, action in json.loads(record)["moves"] if seat == 0] == made
    assert not list(tmp_path.iterdir())


def test_a_game_is_picked_played_and_left_with_the_mouse_alone(tmp_path):
    async def play(person):
        await person.click("game", index=7)
        await person.click("game", index=7)
        await person.click("key", "space")
        (card,) = person.app.current.state.view["zones"]["hand/0"]
        await person.click("grid", "KS" if card != "KS" else "QS")
        assert "\n → " in person.text
        await person.click("grid", card)
        assert person.app.current.state.view["zones"][f"cell/{card}"] == [card]
        await person.click("key", "q")

    launcher = launcher_in(tmp_path, seed=2)
    person = AppDriver(launcher, None).run(play)
    assert (person.app.return_code, person.app.return_value) == (0, None)
    assert (tmp_path / "reussite.json").exists()


def test_it_follows_a_resize_and_waits_while_the_window_is_too_small(tmp_path):
    async def play(person):
        client = person.app.current.state.client
        await person.pilot.resize_terminal(130, 40)
        assert (person.app.canvas.width, person.app.canvas.height) == (130, 40)
        await person.pilot.resize_terminal(40, 10)
        person.wait()
        assert "too small" in person.text
        assert client.clock.now() == 0
        await person.pilot.resize_terminal(80, 24)
        person.wait()
        assert "Snap pool!" in person.text
        assert client.clock.now() > 0
        await person.pilot.press("question_mark")
        before = client.clock.now()
        person.wait()
        assert client.clock.now() == before

    AppDriver(launcher_in(tmp_path, seed=1), "snap").run(play)


@pytest.mark.parametrize("no_color", [False, True])
def test_no_color_leaves_no_colour_and_hollows_the_red_suits(no_color, tmp_path, monkeypatch):
    async def look(person):
        sheet = person.app.query_one("_CanvasView")
        styles = [segment.style for y in range(24) for segment in sheet.render_line(y)]
        assert any(style.color or style.bgcolor for style in styles) != no_color
        assert bool(re.search("[♡♢]", person.text)) == no_color

    monkeypatch.delenv("NO_COLOR", raising=False)
    if no_color:
        monkeypatch.setenv("NO_COLOR", "1")
    AppDriver(launcher_in(tmp_path, seed=1), "menteur").run(look)
