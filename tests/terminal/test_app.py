"""The real application, under Textual's pilot."""

import re

import pytest

from carnet.games import all_games
from tests.terminal.keyboard import Person, advice_for, keys_for, visit_to
from tests.terminal.short_games import SHORT


@pytest.mark.parametrize("game", [spec.id for spec in all_games()])
def test_the_pilot_plays_each_game_to_its_end(game, tmp_path):
    async def play(person):
        witness = person.app.scene.witness
        for _ in range(4000):
            if witness.session.over:
                return
            action = advice_for(witness) if witness.legal(0) else None
            # Wrong calls lose a game of Snap far sooner than right ones win it.
            if game == "snap" and witness.view["zones"]["pile/0"] and "snap" in witness.legal(0):
                action = "snap"
            if action is not None:
                keys = keys_for(witness, action)
                await person.pilot.press(*["h"] * ("enter" in keys), *keys)
                made.append(action)
            person.wait()

    made = []
    visit = visit_to(tmp_path, **SHORT[game])
    person = Person(visit, game).run(play)
    witness = person.app.scene.witness
    assert witness.session.over
    assert witness.words.ending(witness.view)[0] in person.text
    mine = [action for _, _, _, seat, action in witness.session.moves if seat == 0]
    # The room keeps the last move in the finished record instead.
    assert mine in (made, made[:-1])
    assert visit.save() is None


def test_a_game_is_picked_played_and_left_with_the_mouse_alone(tmp_path):
    async def play(person):
        await person.click("game", index=7)
        await person.click("game", index=7)
        await person.click("key", "space")
        (card,) = person.app.scene.witness.view["zones"]["hand/0"]
        await person.click("grid", "KS" if card != "KS" else "QS")
        assert "\n → " in person.text
        await person.click("grid", card)
        assert person.app.scene.witness.view["zones"][f"cell/{card}"] == [card]
        await person.click("key", "q")

    visit = visit_to(tmp_path, seed=2)
    person = Person(visit, None).run(play)
    assert (person.app.return_code, person.app.interrupted) == (0, False)
    assert visit.save() == "reussite"


def test_it_follows_a_resize_and_waits_while_the_window_is_too_small(tmp_path):
    async def play(person):
        session = person.app.scene.witness.session
        await person.pilot.resize_terminal(130, 40)
        assert (person.app.canvas.width, person.app.canvas.height) == (130, 40)
        await person.pilot.resize_terminal(40, 10)
        person.wait()
        assert "too small" in person.text
        assert session.now == 0
        await person.pilot.resize_terminal(80, 24)
        person.wait()
        assert "Snap pool!" in person.text
        assert session.now > 0
        await person.pilot.press("question_mark")
        before = session.now
        person.wait()
        assert session.now == before

    Person(visit_to(tmp_path, seed=1), "snap").run(play)


@pytest.mark.parametrize("no_color", [False, True])
def test_no_color_leaves_no_colour_and_hollows_the_red_suits(no_color, tmp_path, monkeypatch):
    async def look(person):
        sheet = person.app.query_one("_Sheet")
        styles = [segment.style for y in range(24) for segment in sheet.render_line(y)]
        assert any(style.color or style.bgcolor for style in styles) != no_color
        assert bool(re.search("[♡♢]", person.text)) == no_color

    monkeypatch.delenv("NO_COLOR", raising=False)
    if no_color:
        monkeypatch.setenv("NO_COLOR", "1")
    Person(visit_to(tmp_path, seed=1), "menteur").run(look)
