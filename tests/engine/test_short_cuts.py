"""Each short cut taken for speed gives what the long way gives."""

from collections import deque
from random import Random

import pytest

import carnet
from carnet.bots.bot_match import BotMatch, play_out
from carnet.engine import record
from carnet.engine.choices import ActionBuffer, Every, is_among, is_empty, listed
from carnet.engine.game import Game
from carnet.engine.journal import SPECTATOR, events_seen, sees, told_apart
from carnet.engine.raw_match import RawMatch
from carnet.engine.rng import Rng
from carnet.engine.spec import GameSpec, Setup
from carnet.engine.table import Table
from carnet.engine.view import SharedViews, View
from carnet.games import all_games, find_game, make_bot
from carnet.games.snap.rules import FLIP, VERBS
from tests.engine.random_play import any_action, next_step, take

IN_TURN = [spec for spec in all_games() if not spec.real_time]


class ThroughViews(carnet.Bot):
    """`random`, but not known as such: it gets a `SeatedBot` and views, and answers in text."""

    def __init__(self, bot):
        super().__init__(bot.rng)
        self.bot = bot

    def act(self, view):
        return self.bot.act(view)


def random_bots(setup):
    return [make_bot(setup.spec.id, "random", setup.seed, seat) for seat in range(setup.players)]


def the_long_way(setup, most_steps):
    raw_match = RawMatch(setup)
    BotMatch(raw_match, [ThroughViews(bot) for bot in random_bots(setup)]).play_out(most_steps)
    return raw_match


@pytest.mark.parametrize("spec", all_games(), ids=lambda spec: spec.id)
def test_random_bots_played_directly_leave_the_very_same_record(spec):
    variants = [{}] + [{name: option.values[-1]} for name, option in spec.options.items()]
    for seed, options in enumerate(variants):
        setup = Setup(spec, spec.players[-seed % len(spec.players)], seed, options)
        for most_steps in (0, 7, 60 if spec.real_time else 400):
            raw_match = RawMatch(setup)
            play_out(raw_match, random_bots(setup), most_steps)
            assert record.write(raw_match) == record.write(the_long_way(setup, most_steps))


@pytest.mark.parametrize("spec", IN_TURN, ids=lambda spec: spec.id)
def test_a_simulation_plays_the_games_that_the_long_way_plays(spec):
    games = []
    carnet.simulate(spec.id, 3, players=spec.players[-1], seed=1, on_game=games.append)
    setups = [Setup(spec, spec.players[-1], game.seed, None, 0) for game in games]
    expected = [the_long_way(setup, 10**6).game.outcome for setup in setups]
    assert [game.outcome for game in games] == expected


def test_random_bots_take_over_a_game_while_its_timer_runs():
    def waiting_for_carte():
        match = carnet.new("huit", seed=4)
        while match.deadline is None:
            match.play(match.actors[0], match.legal(match.actors[0])[0])
        match.advance(to=match.deadline - 1)
        return match._raw_match

    quick, slow = waiting_for_carte(), waiting_for_carte()
    play_out(quick, random_bots(quick.setup))
    BotMatch(slow, random_bots(slow.setup)).play_out()
    assert record.write(quick) == record.write(slow)


def test_a_choice_among_every_pair_is_the_choice_in_their_list():
    sets = Random(1)
    for seed in range(200):
        every = Every(4096, sets.getrandbits(10) or 1, sets.getrandbits(63) or 1)
        assert every.choice(Rng(seed)) == Rng(seed).choice(every.listed())
    assert Every(0, 0b101, 0b110).listed() == [64, 128, 66, 130]


def buffer_of(actions):
    buffer = ActionBuffer()
    for earlier in range(5):
        buffer.add(earlier)
    buffer.clear()
    for action in actions:
        buffer.add(action)
    return buffer


@pytest.mark.parametrize(
    ("choices", "actions"),
    [
        (Every(4096, 1 << 62, 0b11), [4096 + 62, 4096 + 62 + 64]),
        (Every(0, 0b1, 0), []),
        (buffer_of([]), []),
        (buffer_of([8192, 3]), [8192, 3]),
        (buffer_of(range(30, 0, -1)), list(range(30, 0, -1))),
    ],
)
def test_choices_in_any_form_are_their_list(choices, actions):
    assert (listed(choices), is_empty(choices)) == (actions, not actions)
    assert [action for action in range(8200) if is_among(action, choices)] == sorted(actions)
    for seed in range(20 * bool(actions)):
        assert choices.choice(Rng(seed)) == Rng(seed).choice(actions)


@pytest.mark.parametrize("cards", [[], [7], [4, 0, 9, 2]])
def test_a_moved_card_leaves_the_others_in_order_and_an_absent_one_moves_nothing(cards):
    table = Table(1, Rng(1), False)
    source, target = table.zone("source"), table.zone("target")
    for card in cards:
        source.cards = cards.copy()
        table.move(card, source, target)
        assert source.cards == [other for other in cards if other != card]
    source.cards = cards.copy()
    with pytest.raises(ValueError, match="card 5 is not in the zone"):
        table.move(5, source, target)
    assert (source.cards, target.cards) == (cards, cards)


@pytest.mark.parametrize("bound", [0, 1, 52, 2**31 - 1, 2**31, 2**32, 10**30])
def test_a_draw_is_scaled_exactly_whatever_its_bound(bound):
    rng, twin = Rng(3), Rng(3)
    assert [rng.below(bound) for _ in range(20)] == [twin.next32() * bound >> 32 for _ in range(20)]


def test_the_log_keeps_the_latest_time_that_a_match_allows():
    match = carnet.new("snap", seed=1, dealer=0)
    match.play(1, "flip", at=2**53)
    assert match._raw_match.moves == [(2**53, 1, FLIP)]


def test_events_read_as_the_game_goes_are_all_its_events():
    match, rng = carnet.new("kems", seed=1), Random(1)
    read = {viewer: [] for viewer in (0, 1, None)}
    for _ in range(60):
        take(match, next_step(match, rng))
        for viewer, events in read.items():
            events += match.events(viewer, since=len(events))
    again = carnet.loads(match.dumps())
    assert read == {viewer: again.events(viewer) for viewer in read}
    assert match.events(0, since=5) == read[0][5:]
    assert match.events(0, since=10**30) == []


@pytest.mark.parametrize("spec", all_games(), ids=lambda spec: spec.id)
def test_what_a_tables_viewers_share_is_what_each_would_see_alone(spec):
    match, rng, told = carnet.new(spec.id, seed=3), Random(3), 0
    match.events(0)
    for _ in range(150):
        game = match._raw_match.game
        views, news = SharedViews(game), game.table.journal[told:]
        for viewer in [*range(game.players), SPECTATOR]:
            assert views.of(viewer) == View(game, viewer).to_dict()
            alike = events_seen(news, viewer) == events_seen(news, SPECTATOR)
            assert alike != sees(viewer, told_apart(news))
        if match.outcome:
            break
        told += len(news)
        take(match, next_step(match, rng))


@pytest.mark.parametrize("since", [-1, 1.0, "3", None, True])
def test_since_must_be_a_count(since):
    with pytest.raises(carnet.IllegalAction, match="since is the number of events already read"):
        carnet.new("huit").events(0, since=since)


def everything(match):
    return match.dumps(), match.deadline, match.view(0).to_dict(), match.events(1)


@pytest.mark.parametrize("game", ["snap", "kems"])
def test_refusals_past_timers_leave_no_trace(game):
    refused, twin, rng = carnet.new(game, seed=2), carnet.new(game, seed=2), Random(2)
    refused.events(0)
    refusals = 0
    while refusals < 25 and twin.outcome is None:
        later = carnet.loads(twin.dumps())
        later.advance(to=twin.now + 20_000)
        action = any_action(game, rng)
        if twin.deadline is not None and action not in later.legal(0):
            with pytest.raises(carnet.IllegalAction):
                refused.play(0, action, at=twin.now + 20_000)
            refusals += 1
        step = next_step(twin, rng)
        take(refused, step)
        take(twin, step)
        assert everything(refused) == everything(twin)
    assert refusals > 10


@pytest.mark.parametrize("container", [list, deque])
def test_a_users_game_is_unchanged_by_a_refusal_whatever_it_keeps_its_state_in(container):
    class Ticking(Game):
        def __init__(self, setup, listening):
            super().__init__(setup, listening)
            self.ticks = container()
            self.start_timer(0, 10)

        def legal(self, seat):
            return []

        def on_timer(self, timer, seat):
            self.ticks.append(self.table.rng.below(1000))
            self.has_ticked = True

        def facts(self):
            return {"ticks": list(self.ticks), "has_ticked": hasattr(self, "has_ticked")}

    setup = Setup(GameSpec("ticking", Ticking, verbs=VERBS, players=[2], counts="ticks"), seed=1)
    refused, twin = carnet.Match(RawMatch(setup)), carnet.Match(RawMatch(setup))
    for _ in range(3):
        with pytest.raises(carnet.IllegalAction):
            refused.play(0, "flip", at=50)
        assert everything(refused) == everything(twin)
    refused.advance()
    twin.advance()
    assert everything(refused) == everything(twin)


def test_a_refusal_at_a_later_time_does_not_decide_an_earlier_move():
    class Window(Game):
        """A flip is legal from 10 ms to 20 ms."""

        def __init__(self, setup, listening):
            super().__init__(setup, listening)
            self.start_timer(0, 10)
            self.start_timer(1, 20)

        def legal(self, seat):
            return [FLIP] if len(self.timers) == 1 else []

        def apply(self, seat, verb, first, second):
            self.count += 1

    spec = GameSpec("window", Window, verbs=VERBS, players=[2], counts="flips")
    match = carnet.Match(RawMatch(Setup(spec, seed=1)))
    with pytest.raises(carnet.IllegalAction):
        match.play(0, "flip", at=25)
    match.play(0, "flip", at=15)
    assert (match.now, match.deadline, match.view(0).count) == (15, 20, 1)


def test_every_spelling_of_an_action_is_the_same_action():
    verbs = find_game("pouilleux").verbs
    spellings = ["pair AH AD", "pair AD AH", "pair   AD AH"]
    assert {verbs.text(verbs.parse(text)) for text in spellings * 2} == {"pair AD AH"}
