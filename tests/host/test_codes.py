import itertools
from unittest import mock

import pytest

from carnet.host import codes


def test_codes_have_no_vowel_and_no_look_alike():
    assert not set(codes.LETTERS) & set("AEIOUY" + "GLQV")


@pytest.mark.parametrize("rude", ["FCKR", "BFDP", "NTMR", "MRDX", "PTNS", "SHTT", "WTFF", "KKKB"])
def test_a_rude_or_taken_code_is_drawn_again(rude):
    with mock.patch("secrets.choice", side_effect=rude + "BCDF" + "KBRT"):
        assert codes.new_code({"BCDF"}) == "KBRT"


def test_most_codes_are_left_when_the_server_is_full(monkeypatch):
    letters = itertools.chain(*itertools.product(codes.LETTERS, repeat=4))
    drawn = 0
    monkeypatch.setattr("secrets.choice", lambda _: next(letters, "B"))
    while codes.new_code(()) != "BBBB" or drawn == 0:
        drawn += 1
    assert drawn > 2 * 20_000
