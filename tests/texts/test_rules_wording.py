"""The rules are written for one child to read, under any house rule."""

import re

import pytest

from carnet.games import all_games
from carnet.texts import LANGUAGES, catalogue

each_game = pytest.mark.parametrize("game", [spec.id for spec in all_games()])
VOUS = re.compile(r"\b(?:vous|v[oô]tres?|vos|faites|dites|(?!(?:assez|chez|nez)\b)\w+ez)\b", re.I)


def variants(entry):
    if isinstance(entry, str):
        return [entry]
    parts = entry.values() if isinstance(entry, dict) else entry or []
    return [text for part in parts for text in variants(part)]


@each_game
def test_the_french_rules_say_tu_and_never_vous(game):
    keys = [f"games.{game}.rules", f"games.{game}.sheets", "rules"]
    said = variants([catalogue("fr").entry(key) for key in keys])
    assert len(said) > 20
    assert [text for text in said if VOUS.search(text)] == []


@each_game
@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_numbered_step_starts_with_a_card_or_holds_numbers_in_brackets(lang, game):
    texts = catalogue(lang)
    ranks = "|".join(rank["the"] for rank in texts.entry("cards.ranks").values())
    confusing = re.compile(rf"^(?:{ranks}|\d|\{{\w+:the)|\([^)]*\d", re.I)
    steps = variants(texts.entry(f"games.{game}.rules.play"))
    assert steps
    assert [step for step in steps if confusing.search(step)] == []
