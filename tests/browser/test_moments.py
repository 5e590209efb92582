"""Each game celebrates a person's great moment, in its own way."""

from itertools import pairwise

import pytest

import carnet
from carnet.engine import record
from carnet.engine.replay import steps
from carnet.games import find_game
from tests.browser.short_games import SHORT_GAMES
from tests.browser.table_harness import SMALL, TableHarness

pytestmark = pytest.mark.browser

# By game: what the event holds, and its field that names who is celebrated.
MOMENTS = {
    "bataille": ({"type": "take", "count": 10}, "seat"),
    "pouilleux": ({"type": "safe"}, "seat"),
    "menteur": ({"type": "lie"}, "accuser"),
    "kems": ({"type": "kems", "word": "right"}, "seat"),
    "pige": ({"type": "group"}, "seat"),
    "huit": ({"type": "suit"}, "seat"),
    "snap": ({"type": "take"}, "seat"),
    "reussite": ({"type": "place"}, "seat"),
}
NOTE_PITCHES = """
window.pitches = [];
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (when) {
  pitches.push(Math.round(this.frequency.value));
  start.call(this, when);
};
"""
RIBBON = """() => {
  const ribbon = document.querySelector(".t-moment");
  if (!ribbon) return null;
  const box = ribbon.getBoundingClientRect();
  const lies = (other) =>
    Math.min(box.right, other.right) - Math.max(box.left, other.left) > 1 &&
    Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top) > 1;
  const pictures = [...ribbon.querySelectorAll("use")].map((use) => use.href.baseVal);
  return {
    pictures,
    missing: pictures.filter((id) => !document.querySelector(id)),
    moves: ribbon.querySelector(".t-stage").getAnimations({ subtree: true }).length > 0,
    covers: [...document.querySelectorAll(".t-card, .t-table button")].some((each) =>
      lies(each.getBoundingClientRect())),
  };
}"""


def great_moment(game):
    """From a match between bots: the view before it, the view and events that bring it, and who."""
    short, (wanted, who) = SHORT_GAMES[game], MOMENTS[game]
    for seed in range(200):
        match = carnet.new(game, short.size, seed=seed, options=short.options)
        outcome = carnet.play_out(match, ["normal"] * short.size)
        # A réussite that is won by placing every card has completed its last row.
        if game == "reussite" and sum(outcome.counts.values()) < 28:
            continue
        pairs = pairwise(steps(record.read(match.dumps(), find_game)))
        for (before, _), (view, events) in list(pairs)[-1:] if game == "reussite" else pairs:
            for event in events:
                if wanted.items() <= event.items():
                    seat = event["seat"] if who == "seat" else events[0]["seat"]
                    return before.to_dict(), view.to_dict(), events, seat
    raise AssertionError(f"{game} never had its moment")


def bring_about(table, game, bots=False):
    """Gives what the ribbon shows, if it comes, and whose it should be."""
    before, view, events, seat = great_moment(game)
    table.mount(carnet.new(game, view["players"], seed=0), seat=seat)
    for player in table.players:
        player["bot"] = "normal" if bots else None
    table.page.evaluate("pitches = []")
    for shown, told in ((before, []), (view, events)):
        side = {"seat": seat, "view": shown | {"seat": seat}, "events": told}
        table.page.evaluate("f => feed(f)", table.frame(fresh=not told) | {"sides": [side]})
    for _ in range(8):
        if ribbon := table.page.evaluate(RIBBON):
            break
        table.wait(1000)
    return ribbon, table.players[seat]["animal"]


def test_each_game_has_its_own_pictures_and_tune_and_a_race_is_not_hidden(new_device):
    device = new_device(viewport=SMALL, reduced_motion="no-preference")
    device.context.add_init_script(NOTE_PITCHES)
    table = TableHarness(device)
    device.tap("sound", "sound")
    table.stop_time()
    pictures, tunes = set(), set()
    for game in MOMENTS:
        ribbon, animal = bring_about(table, game)
        assert ribbon, game
        hero, *props = ribbon["pictures"]
        assert (hero, ribbon["missing"], ribbon["moves"]) == (f"#animal-{animal}-win", [], True)
        assert not (find_game(game).real_time and ribbon["covers"]), game
        pictures.add(tuple(props))
        tunes.add(tuple(table.page.evaluate("pitches")[-8:]))
    assert len(pictures) == len(tunes) == len(MOMENTS)
    table.wait(2000)
    assert table.page.evaluate(RIBBON) is None

    table.page.emulate_media(reduced_motion="reduce")
    assert bring_about(table, "huit")[0]["moves"] is False
    assert bring_about(table, "huit", bots=True)[0] is None
