"""One suite for every game, at every table size and with every option."""

import json
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import carnet
from carnet.engine.cards import NONE
from carnet.engine.journal import SPECTATOR, events_seen
from carnet.engine.options import Span
from carnet.games import all_games, find_game
from tests.engine.random_play import WAIT, any_action, next_step, take
from tests.engine.visibility_rules import disclosed, glimpsed, rightful_view
from tests.rules.helpers import PACK_52, cards_in, truth


def values_of(option):
    if isinstance(option, Span):
        return list(dict.fromkeys([option.default, option.low, option.high, *option.values]))
    # Where an option is a choice of rank, one other rank stands for them all.
    return option.values if len(option.values) < 6 else [option.default, "J", "none"]


def tables():
    for spec in all_games():
        for players in spec.players:
            yield pytest.param(spec.id, players, {}, id=f"{spec.id}-{players}")
        for name, option in spec.options.items():
            for value in values_of(option)[1:]:
                yield pytest.param(spec.id, None, {name: value}, id=f"{spec.id}-{name}={value}")


@pytest.fixture
def for_any_deal(game, players, fixed, thorough):
    """Runs a check on matches that Hypothesis sets up, around what this case fixes."""
    spec = find_game(game)
    free = {
        name: st.sampled_from(values_of(option))
        for name, option in spec.options.items()
        if len(option.values) < 6
    }

    def run(check):
        @settings(max_examples=3 * thorough, phases=[Phase.generate])
        @given(
            size=st.sampled_from([players] if players else spec.players),
            options=st.fixed_dictionaries({}, optional=free),
            seed=st.integers(0, 2**53),
        )
        def on_each(size, options, seed):
            size = min(size, spec.sizes_for(options | fixed)[-1]) if players is None else size
            options = options if size in spec.sizes_for(options | fixed) else {}
            setup = {"game": game, "players": size, "seed": seed, "options": options | fixed}
            check(setup, Random(f"{setup}"))

        on_each()

    return run


every_table = pytest.mark.parametrize(("game", "players", "fixed"), list(tables()))


class Viewer:
    """Follows a match from one seat, and checks each view and event against the rule book."""

    def __init__(self, match, viewer):
        self.match = match
        self.viewer = viewer
        self.placed = set()
        self.events = match.events(viewer)
        self.zones = truth(match)
        self.visible = self._check_view()
        self.ever_seen = set(self.visible)
        assert cards_in(e for e in self.events if e["type"] != "cut") <= self.visible
        self.told = len(match._raw_match.game.table.journal)

    def _check_view(self):
        rightful = rightful_view(self.match, self.zones, self.viewer, self.placed)
        view = self.match.view(self.viewer).to_dict()
        assert view.pop("zones") == rightful
        visible = {card for cards in rightful.values() for card in cards if card}
        assert set(json.dumps(view).replace('"', " ").split()) & set(PACK_52) <= visible
        return visible

    def follow(self, step):
        before, allowed = self.zones, self.visible
        self.zones = truth(self.match)
        if step[0] != WAIT:
            allowed |= glimpsed(self.match, before, self.zones, self.viewer, *step)
            self.placed |= {step[1].removeprefix("place ")}
        self.visible = self._check_view()
        allowed |= self.visible
        self.ever_seen |= allowed
        # As the room reads them: only what is new.
        journal = self.match._raw_match.game.table.journal
        news = events_seen(journal, SPECTATOR if self.viewer is None else self.viewer, self.told)
        self.told = len(journal)
        self.events += news
        assert cards_in(news) <= allowed


def snapshot(match, viewer):
    return match.view(viewer).to_dict(), match.deadline, match.actors


def refusal_of(match, seat, action, at=None):
    with pytest.raises(carnet.IllegalAction) as caught:
        match.play(seat, action, at=at)
    return str(caught.value), caught.value.code, caught.value.details


def check_a_refusal(match, rng):
    """An action outside `legal` changes nothing, even when dated after a timer."""
    seat, action = rng.randrange(match.players), any_action(match.game, rng)
    later, at = match, None
    if match.deadline is not None and rng.random() < 0.2:
        later, at = carnet.loads(match.dumps()), match.deadline
        later.advance()
    if action not in later.legal(seat):
        before = snapshot(match, seat), truth(match)
        refusal_of(match, seat, action, at)
        assert (snapshot(match, seat), truth(match)) == before


@every_table
def test_cards_are_conserved_secrets_are_kept_and_the_record_replays(for_any_deal):
    def check(setup, rng):
        match = carnet.new(**setup)
        spec = find_game(match.game)
        pack = sorted(PACK_52[card] for card in spec.pack(match.players, match.view(None).options))
        viewer = rng.choice([None, *range(match.players), *range(match.players)])
        watcher = Viewer(match, viewer)
        for _ in range(rng.choice([20, 100, 300])):
            if match.outcome:
                break
            assert match.actors or match.deadline is not None, "the game is stuck"
            sole_actor = match._raw_match.game.sole_actor()
            assert sole_actor == NONE or match.actors == [sole_actor]
            if rng.random() < 0.3:
                check_a_refusal(match, rng)
            step = next_step(match, rng)
            take(match, step)
            watcher.follow(step)
            assert sorted(card for cards in watcher.zones.values() for card in cards) == pack
        assert match.events(viewer) == watcher.events
        check_the_record(match, viewer)
        match.stop()
        check_the_record(match, viewer)
        check_the_end(match, rng)

    for_any_deal(check)


def check_the_record(match, viewer):
    again = carnet.loads(match.dumps())
    assert (again.dumps(), truth(again)) == (match.dumps(), truth(match))
    assert snapshot(again, viewer) == snapshot(match, viewer)
    assert again.events(viewer) == json.loads(json.dumps(match.events(viewer)))


def check_the_end(match, rng):
    outcome = match.outcome
    assert (match.actors, match.deadline, len(outcome.scores)) == ([], None, match.players)
    assert outcome.winners == sorted(set(outcome.winners) - set(outcome.losers))
    assert [event["type"] for event in match.events(None)].count("end") == 1
    assert refusal_of(match, 0, any_action(match.game, rng))[1] == "game_over"


@every_table
def test_every_legal_action_works(for_any_deal):
    def check(setup, rng):
        match = carnet.new(**setup)
        for _ in range(rng.randrange(40)):
            if not match.outcome:
                take(match, next_step(match, rng))
        record = match.dumps()
        assert match.actors == [seat for seat in range(match.players) if match.legal(seat)]
        for seat in match.actors[:2]:
            legal = match.legal(seat)
            assert len(set(legal)) == len(legal)
            for action in legal:
                branch = carnet.loads(record)
                branch.play(seat, action)
                assert json.loads(branch.dumps())["moves"][-1] == [match.now, seat, action]

    for_any_deal(check)


@every_table
def test_nothing_a_viewer_gets_depends_on_a_card_they_never_see(for_any_deal):
    def check(setup, rng):
        spec = find_game(setup["game"])
        options = carnet.new(**setup).view(None).options
        deck = [PACK_52[card] for card in spec.pack(setup["players"], options)]
        rng.shuffle(deck)
        match = carnet.new(**setup, deck=deck)
        viewer = rng.choice([None, *range(match.players), *range(match.players)])
        watcher = Viewer(match, viewer)
        steps = []
        while len(steps) < 30 and not match.outcome:
            steps.append(next_step(match, rng))
            take(match, steps[-1])
            watcher.follow(steps[-1])
        unseen = [card for card in deck if card not in watcher.ever_seen]
        # Mixing them all changes more; exchanging two keeps the twins together for longer.
        for changed in (unseen, rng.sample(unseen, min(2, len(unseen)))):
            twin_of = dict(zip(changed, changed[1:] + changed[:1], strict=True))
            compare_twins(setup, deck, twin_of, steps, viewer, rng)

    for_any_deal(check)


def compare_twins(setup, deck, twin_of, steps, viewer, rng):
    one = carnet.new(**setup, deck=deck)
    other = carnet.new(**setup, deck=[twin_of.get(card, card) for card in deck])
    for seat, action in [(WAIT, 0), *steps]:
        if seat == WAIT:
            take(other, (seat, action))
        else:
            try:
                other.play(seat, " ".join(twin_of.get(word, word) for word in action.split()))
            except carnet.IllegalAction:
                # Another player's choices do depend on their own hand.
                assert seat != viewer
                return
        take(one, (seat, action))
        if disclosed(one, truth(one)) != disclosed(other, truth(other)):
            return
        assert snapshot(one, viewer) == snapshot(other, viewer)
        assert one.events(viewer) == other.events(viewer)
        attempt = any_action(one.game, rng)
        if viewer is not None and attempt not in one.legal(viewer):
            assert refusal_of(one, viewer, attempt) == refusal_of(other, viewer, attempt)


@pytest.mark.parametrize("spec", all_games(), ids=lambda spec: spec.id)
def test_the_seed_is_in_no_view_or_event(spec):
    match = carnet.new(spec.id, seed=987654321)
    match.stop()
    for viewer in [None, *range(match.players)]:
        assert "987654321" not in json.dumps([match.view(viewer).to_dict(), match.events(viewer)])
