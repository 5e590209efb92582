"""`Views` is a shortcut, so it must give exactly what the plain projection gives."""

from random import Random

import pytest

import carnet
from carnet.engine.journal import ALL_SEEING, SPECTATOR, events_seen
from carnet.engine.view import View, Views
from carnet.games import all_games
from tests.engine.random_play import next_step, take


@pytest.mark.parametrize("spec", all_games(), ids=lambda spec: spec.id)
def test_views_made_together_are_those_made_one_by_one(spec):
    rng = Random(spec.id)
    match = carnet.new(spec.id, players=spec.usual_players, seed=3)
    match.events(0)
    viewers, start = [*range(spec.usual_players), SPECTATOR, ALL_SEEING], 0
    for step in range(120):
        game = match._raw_match.game
        views = Views(game)
        rng.shuffle(viewers)
        together = [(views.view(viewer), views.events(viewer, start)) for viewer in viewers]
        assert together == [
            (View(game, viewer).to_dict(), events_seen(game.table.journal, viewer, start))
            for viewer in viewers
        ]
        start = len(game.table.journal)
        if match.outcome:
            break
        if step == 118:
            match.stop()
        else:
            take(match, next_step(match, rng))
    assert start > 0


def test_a_view_as_a_dict_shares_nothing_with_the_view_or_the_match():
    match = carnet.new("huit", players=2, options={"carte_ms": [1000, 5000]})
    view = match.view(0)
    view.facts["nested"] = {"seats": [0]}
    copy = view.to_dict()
    copy["options"]["carte_ms"].clear()
    copy["facts"]["nested"]["seats"].clear()
    assert view.facts["nested"] == {"seats": [0]}
    view.options["carte_ms"].pop()
    assert view.options["carte_ms"] == [1000]
    assert match.view(0).options["carte_ms"] == [1000, 5000]
