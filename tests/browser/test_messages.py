"""What the table says, in words and pictures, and for how long."""

import random
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

import carnet
from carnet.games import all_games
from carnet.texts import catalogue
from tests.browser import actions
from tests.browser.table_harness import TableHarness

pytestmark = pytest.mark.browser

# Dealt in turn to seats 1 and 0, then the card turned up. Seat 1 starts.
HUIT = "AH 4H 3S 9C 3C 5H 3D KS 4S 6C 4C 6D 4D 9D 5S JD 9H"
# Seat 1 asks first. Seat 0 holds three kings and seat 1 the fourth.
PIGE = "KS KH 2S KD 3S KC 4S 2H 5S 3H"
STEP_MS = 100
# Events that random play seldom brings.
RARE = {
    "bataille": [
        {"type": "short", "seat": 0},
        {"type": "judge", "seat": 0},
        {"type": "share", "seats": [0, 1]},
    ],
    "huit": [
        {"type": "pass", "seat": 0},
        {"type": "forgot", "seat": 0, "count": 1},
        {"type": "nothing_to_draw", "seat": 0, "count": 0},
        {"type": "refill"},
    ],
    "kems": [
        {"type": "table_stays"},
        {"type": "reveal", "zone": "hand/1", "cards": ["KS", "7H"]},
        {"type": "carre", "seat": 0, "rank": "K"},
        {"type": "secret", "seats": [1, 3], "word": "wink"},
    ],
    "menteur": [{"type": "limit_near", "count": 5}],
    "pige": [{"type": "lake_empty", "seat": 0, "target": 1, "rank": "K"}],
    "reussite": [{"type": "already_in_place", "seat": 0, "count": 1}],
    "snap": [
        {"type": "tie", "seats": [0, 1]},
        {"type": "late", "seat": 0},
        {"type": "out", "seat": 0},
    ],
}
# Gives each message, with those of its pictures that say more than who acted.
PICTURES = """async ({ events, views }) => {
  const { newsOf } = await import(new URL("static/web/table/wording.js", document.baseURI));
  const { scene, layout, shown } = table;
  const pictures = (item) => item.picture ?? (item.items ?? []).flatMap(pictures);
  const told = (name, message) => message ? [[name, (message.show ?? []).flatMap(pictures)
    .filter((id) => !id.endsWith("-calm") && document.getElementById(id))]] : [];
  const news = events.flatMap((event) => told(event.type, newsOf(event, scene, layout, [])));
  const prompts = views.flatMap((view) => [null, view.zones["hand/0"]?.[0]].flatMap((picked) => {
    const { facts, zones } = view;
    const at = { view, facts, zones, picked, actors: [{ seat: 0, view }], calm: true };
    const prompt = layout.prompt(Object.assign(Object.create(scene), at));
    return told(prompt?.text, prompt);
  }));
  return { news, prompts };
}"""


@pytest.fixture
def harness(device):
    harness = TableHarness(device)
    harness.stop_time()
    return harness


def watch(harness, look, ms):
    """What `look` gives at each step of the next `ms`."""
    seen = []
    for _ in range(ms // STEP_MS):
        seen.append(look())
        harness.wait(STEP_MS)
    return seen


def test_the_owner_of_messages_on_a_fake_clock():
    script = Path(__file__).with_name("messages.test.js")
    done = subprocess.run(["node", "--test", script], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout


def random_play(spec):
    """One event of each kind and word, and one of seat 0's views for each set of legal verbs."""
    events, views = {}, {}
    for seed in range(12):
        chance = random.Random(seed)
        match = carnet.new(spec.id, seed=seed)
        for _ in range(300):
            if match.outcome:
                break
            verbs = frozenset(action.split()[0] for action in match.legal(0))
            if (seed, verbs) not in views:
                views[seed, verbs] = match.view(0).to_dict()
            if not match.actors or (spec.real_time and match.deadline and chance.random() < 0.5):
                match.advance()
                continue
            seat = chance.choice(match.actors)
            match.play(seat, chance.choice(match.legal(seat)))
        events |= {(event["type"], event.get("word")): event for event in match.events(0)}
    return [*events.values(), *RARE.get(spec.id, [])], list(views.values())


def test_every_narrated_event_and_every_prompt_has_pictures(harness):
    for spec in all_games():
        events, views = random_play(spec)
        harness.mount(carnet.new(spec.id, seed=1))
        told = harness.page.evaluate(PICTURES, {"events": events, "views": views})
        narrated = {"dealer", *catalogue("fr").data["games"][spec.id]["events"]}
        assert {kind for kind, _ in told["news"]} == narrated
        assert told["prompts"]
        assert [name for name, pictures in told["news"] + told["prompts"] if not pictures] == []


def test_a_refusal_hides_no_narration_and_goes_when_the_turn_comes(harness):
    harness.deal("bataille", 2, "… KS 7H")
    actions.tap(harness.device, "flip@0")
    harness.answer()
    assert "Attends" in harness.words(".t-note")
    expect(harness.page.locator(".t-news")).to_be_visible()
    harness.play(1, "flip")
    assert harness.words(".t-note") == ""

    harness.deal("kems", 4)
    for seat in (0, 1):
        harness.play(seat, "secret wink")
    own, other = actions.hand_of(harness.view)[0], harness.view["zones"]["table"][0]
    for card in (own, other):
        actions.tap(harness.device, card)
    harness.answer()
    harness.play(1, "gesture nose")
    assert "Top" in harness.words(".t-note")
    harness.play(harness.view["dealer"], "top")
    assert harness.words(".t-note") == ""


def test_a_quick_player_is_not_held_up_and_still_sees_every_trick(harness):
    def crowned():
        faces = frozenset(harness.cards()) - {"back"}
        return faces if harness.page.locator(".t-crowned").count() else None

    harness.deal("bataille", 2, "… 9D 8C QS 10H KS 7H")
    harness.play(1, "flip", fresh=True)
    harness.play(0, "flip")
    harness.play(1, "flip")
    actions.tap(harness.device, "flip@0")
    assert harness.asked() == ["0 flip"]
    harness.answer()
    harness.play(1, "flip")
    # Two tricks ahead of the table, the tap is kept until they have been seen.
    actions.tap(harness.device, "flip@0")
    assert harness.asked() == []
    seen = watch(harness, crowned, 1600)
    assert min(seen.count({"KS", "7H"}), seen.count({"QS", "10H"})) >= 6
    assert harness.asked() == ["0 flip"]


def test_each_answer_is_seen_however_many_frames_are_queued(harness):
    harness.deal("pige", 3)
    match = harness.match
    for _ in range(7):
        seat = match.actors[0]
        harness.play(seat, match.legal(seat)[0])
    answers = [event for event in match.events(0) if event["type"] in ("give", "go_fish")]
    seen = watch(harness, lambda: harness.words(".t-news"), 7000)
    assert len(answers) >= 3
    assert sum("donne" in news or "Pige" in news for news in seen) >= 7 * len(answers)


def test_a_prompt_goes_once_it_has_been_answered(harness):
    harness.deal("pige", 2, PIGE)
    for action in ("ask 0 4", "fish"):
        harness.play(1, action, fresh=True)
    assert "demander" in harness.words(".t-prompt")
    harness.play(0, "ask 1 K")
    assert harness.view["awaited"] == [0]
    assert not any(watch(harness, lambda: "demander" in harness.words(".t-prompt"), 2000))
    harness.wait(3000)
    assert "demander" in harness.words(".t-prompt")


def test_a_prompt_names_only_what_the_hand_holds(harness):
    for turned_up, prompt in [
        ("9S", "Pose un pique !"),
        ("QH", "Pose un cœur !"),
        ("5C", "Pose un trèfle ou un 5 !"),
    ]:
        harness.deal("huit", 2, HUIT.removesuffix("9H") + turned_up, seat=1)
        assert harness.words(".t-prompt > .t-words") == prompt
    harness.deal("huit", 2, HUIT.replace("AH", "AD").removesuffix("9H") + "3H", seat=1)
    assert harness.words(".t-prompt > .t-words") == "Pose un 3 !"


def test_a_debt_can_be_paid_as_asked_and_the_new_cards_stay_marked(harness):
    harness.deal("huit", 2, HUIT + " … QD QC")
    harness.play(1, "play AH", fresh=True)
    assert harness.words(".t-prompt > .t-words") == "Pioche 2 cartes !"
    before = set(actions.hand_of(harness.view))
    actions.tap(harness.device, "draw")
    harness.answer()
    drawn = set(actions.hand_of(harness.view)) - before
    harness.wait(1000)
    assert "Tes nouvelles cartes" in harness.words(".t-status")
    pictured = harness.page.locator(".t-prompt .t-corner use").evaluate_all(
        "all => all.map((use) => use.getAttribute('href').split('-')[1])"
    )
    assert {rank + suit for rank, suit in zip(pictured[::2], pictured[1::2], strict=True)} == drawn

    harness.play(1, harness.match.legal(1)[0])
    harness.wait(60_000)
    marked = harness.page.locator(".t-new")
    assert set(marked.evaluate_all("all => all.map((e) => e.dataset.control)")) == drawn
    actions.make(harness.device, harness.match.legal(0)[0], actions.tap, harness.view)
    assert marked.count() == 0


def test_a_stand_ins_move_is_not_told_as_the_players_own(harness):
    harness.deal("bataille", 2)
    harness.page.evaluate("table.shown.absences = [{ seat: 0, since: 0, until: 500 }]")
    harness.match.play(1, "flip")
    harness.match.play(0, "flip")
    harness.show()
    seen = watch(harness, lambda: harness.words(".t-news"), 2000)
    assert any(news.startswith("Ton remplaçant retourne") for news in seen)
    assert not any(news.startswith("Tu ") for news in seen)


def test_five_more_minutes_answers_when_fewer_are_left(device):
    device.start("reussite", minutes=5)
    device.tap("menu", "last-minutes")
    expect(device.page.locator("#notices")).to_contain_text("5 minutes")
