"""A mistake raises the documented error, which names the cause, and changes nothing."""

import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

import carnet
from tests.engine.bad_inputs import BOTS, CALLS, GOOD, RECORDS, SETUPS, a_match, edited


def cases(rows):
    return [pytest.param(*row, id=ascii(row[-1])) for row in rows]


def error_of(kind, words, function, *arguments, **keywords):
    with pytest.raises(kind) as caught:
        function(*arguments, **keywords)
    message = str(caught.value)
    assert words in message
    assert message.isprintable()
    assert len(message) < 250
    return caught.value


@pytest.mark.parametrize(("setup", "words"), cases(SETUPS))
def test_a_wrong_setup(setup, words):
    error_of(carnet.InvalidSetup, words, carnet.new, **{"game": "huit"} | setup)


@pytest.mark.parametrize(("method", "arguments", "code", "words"), cases(CALLS))
def test_a_wrong_seat_action_or_time(method, arguments, code, words):
    match = a_match()
    assert error_of(carnet.IllegalAction, words, getattr(match, method), *arguments).code == code
    assert (match.dumps(), match.events(1)) == (a_match().dumps(), a_match().events(1))


@pytest.mark.parametrize(("record", "words"), cases(RECORDS))
def test_a_wrong_record(record, words):
    error_of(carnet.InvalidRecord, words, carnet.loads, record)


@pytest.mark.parametrize(("bots", "words"), cases(BOTS))
def test_a_wrong_list_of_bots(bots, words):
    error_of(carnet.InvalidSetup, words, carnet.play_out, a_match(), bots)


def test_a_record_cut_anywhere_is_refused():
    record = edited()
    assert carnet.loads(record).view(None).count == 2
    for length in range(len(record)):
        with pytest.raises(carnet.InvalidRecord):
            carnet.loads(record[:length])


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text('ab 7H\\"[', max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("carte_ms"), inner),
    max_leaves=6,
)


@given(st.sampled_from(sorted(GOOD)), anything)
def test_a_record_with_any_value_in_any_field_is_refused_or_saved_again(field, value):
    with suppress(carnet.InvalidRecord):
        saved = carnet.loads(edited(**{field: value})).dumps()
        assert json.loads(saved)["game"] == "huit"


def test_no_deadline_leads_to_a_time_that_a_record_cannot_hold():
    match = carnet.new("snap", dealer=0)
    match.play(1, "flip", at=2**53)
    error_of(carnet.IllegalAction, "up to 2**53", match.advance)
    assert carnet.loads(match.dumps()).now == 2**53
