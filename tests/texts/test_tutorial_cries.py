"""A tutorial or a hint that says what to shout uses the very words on the button."""

import re

import pytest

from carnet.games import all_games
from carnet.texts import LANGUAGES, catalogue

CRY = re.compile(r"[“«]\s*([^”»]*!)\s*[”»]")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_quoted_cry_is_written_on_the_table(lang):
    quoted, written = set(), set()
    for spec in all_games():
        texts = catalogue(lang).data["games"][spec.id]
        written |= {(spec.id, words) for words in texts["table"].values() if isinstance(words, str)}
        for sentence in [*texts["guide"].values(), *texts["hints"].values()]:
            if isinstance(sentence, str):
                quoted |= {(spec.id, cry) for cry in CRY.findall(sentence)}
    assert quoted
    assert quoted <= written
