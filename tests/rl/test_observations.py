"""Observations written from the table are those made from views, and so hold no secret."""

from random import Random

import numpy as np
import pytest

import carnet
from carnet.engine.game import Game
from carnet.engine.raw_match import RawMatch
from carnet.engine.spec import GameSpec, Setup
from carnet.games import all_games, find_game
from carnet.games.snap.rules import VERBS
from carnet.rl.core.floats import Floats
from carnet.rl.core.observations import Encoder
from tests.added_games import OLD_LAYOUT_GAME
from tests.engine.random_play import next_step, take
from tests.rl.from_views import ViewEncoder


def compare_along_a_game(spec, players, options, seed, most_steps=300, every=12):
    """The twin is played alike, and is read only through its views and events."""
    setup = Setup(spec, players, seed, options)
    setup.keeps_last_said = True
    raw_match = RawMatch(setup)
    match, twin = (
        carnet.Match(raw_match),
        carnet.Match(RawMatch(Setup(spec, players, seed, options))),
    )
    encoder, slow = Encoder(raw_match.game), ViewEncoder(twin.view(0), setup.verbs_in_use())
    assert (encoder.layout, encoder.words) == (slow.layout, slow.words)
    rng, events = Random(seed), [[] for _ in range(players)]
    for number in range(most_steps):
        over = twin.outcome is not None
        for seat in range(players):
            if over or rng.randrange(every) == 0:
                events[seat] += twin.events(seat, since=len(events[seat]))
                row = Floats(encoder.size)
                encoder.write(raw_match.game, seat, row)
                written = np.frombuffer(row.data, np.float32)
                expected = slow.encode(twin.view(seat), events[seat])
                assert np.array_equal(written, expected), (options, seed, number, seat)
        if over:
            return
        step = next_step(twin, rng)
        take(match, step)
        take(twin, step)


@pytest.mark.parametrize("spec", all_games(), ids=lambda spec: spec.id)
def test_every_seat_gets_what_its_view_and_events_give(spec, thorough):
    variants = [{}] + [{name: option.values[-1]} for name, option in spec.options.items()]
    for seed, options in enumerate(variants * thorough):
        sizes = spec.sizes_for(options)
        compare_along_a_game(spec, sizes[-seed % len(sizes)], options, seed, 150)


def test_so_does_a_seat_in_an_added_game(shout):
    carnet.add_game("examples.levee")
    carnet.add_game(OLD_LAYOUT_GAME)
    for spec in map(find_game, [shout, "levee", "toc"]):
        compare_along_a_game(spec, spec.players[-1], {}, 1, every=1)


class Odd(Game):
    """Facts of every kind, some of which share their places, and a card face up in a stock."""

    def __init__(self, setup, listening):
        super().__init__(setup, listening)
        self.stock = self.table.zone("stock")
        self.table.draw(self.table.pack, self.stock, face_up=True)

    def legal(self, seat):
        return [0]

    def apply(self, seat, verb, first, second):
        self.count += 1
        self.table.draw(self.table.pack, self.stock, face_up=self.count % 2 == 0)
        self.table.say("odd", seat, target=7, card=3, taken=50, rank=12, suit=0, word="odder")
        self.table.tell("mood", [seat], "secretive")

    def facts(self):
        facts = {"mood": "calm", "ratio": -2.5, "mixed": [0.5, True, 1, "7H", None, False]}
        late = {"a_until": [9, 77], "b": [0, 1], "c": [False], "d": 10**30, "e": (1,)}
        return facts | (late if self.count else {})


def test_so_does_a_seat_whatever_the_facts():
    spec = GameSpec("odd", Odd, verbs=VERBS, players=[2], counts="moves")
    compare_along_a_game(spec, 2, {}, 1, most_steps=8, every=1)
