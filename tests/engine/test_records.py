"""Records survive editors, and every later version of the rules."""

import hashlib
import json
from pathlib import Path
from random import Random

import pytest

import carnet
from carnet.games import all_games
from tests.engine.random_play import play_randomly
from tests.rules.helpers import truth

RECORDS = Path(__file__).parent / "records"
VERSIONS = [f"{spec.id}-{n}" for spec in all_games() for n in range(1, spec.version + 1)]


def summary(match):
    """The outcome, and a digest of where each card ended."""
    zones = json.dumps(truth(match), sort_keys=True).encode()
    return match.outcome.to_dict() | {"zones": hashlib.sha256(zones).hexdigest()[:16]}


@pytest.mark.parametrize("name", VERSIONS)
def test_the_stored_record_of_each_game_and_rules_version_ends_as_it_did(name):
    record = (RECORDS / f"{name}.json").read_text()
    match = carnet.loads(record)
    assert summary(match) == json.loads((RECORDS / "endings.json").read_text())[name]
    assert json.loads(match.dumps()) == json.loads(record)
    assert name == "{game}-{rules}".format(**json.loads(record))


@pytest.mark.parametrize(
    "saved_again",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: json.dumps(json.loads(text), indent=4).replace("\n", "\r\n") + "\r\n",
        lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True),
    ],
    ids=["BOM", "BOM in bytes", "UTF-16", "CRLF", "tabs and sorted keys"],
)
def test_a_record_saved_again_by_an_editor_loads(saved_again):
    record = play_randomly(carnet.new("snap", seed=3), Random(3), 40).dumps()
    assert carnet.loads(saved_again(record)).dumps() == record


@pytest.mark.parametrize("game", [spec.id for spec in all_games()])
def test_a_loaded_match_goes_on_as_the_first_would_have(game):
    match = play_randomly(carnet.new(game, seed=1), Random(1), 7)
    again = carnet.loads(match.dumps())
    assert truth(play_randomly(again, Random(2), 80)) == truth(play_randomly(match, Random(2), 80))
    assert again.dumps() == match.dumps()


@pytest.mark.parametrize("digits", [15, 17])
@pytest.mark.parametrize("seed", [2**53 + 1, 1_798_517_123_456_789_123, -(2**200) - 1])
def test_a_large_seed_survives_a_json_tool_that_uses_doubles(seed, digits):
    record = play_randomly(carnet.new("huit", seed=seed), Random(1), 20).dumps()
    fields = json.loads(record)
    rounded = float(f"{seed:.{digits}g}")
    assert fields["seed"] == seed
    for number in (rounded, int(rounded)):
        assert carnet.loads(json.dumps(fields | {"seed": number})).dumps() == record
    with pytest.raises(carnet.InvalidRecord, match="is not its seed"):
        carnet.loads(json.dumps(fields | {"seed": 5}))
    del fields["seed_text"]  # As release 0.1.0 wrote it.
    assert carnet.loads(json.dumps(fields)).dumps() == record


@pytest.mark.parametrize("seed", [0, -1, 2**64, 2**256 - 1])
def test_any_seed_survives_a_record(seed):
    match = carnet.new("huit", seed=seed)
    assert truth(carnet.loads(match.dumps())) == truth(match) != truth(carnet.new("huit", seed=1))
