"""Cards and actions as people type them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from carnet.engine.cards import NAMES, RANKS
from carnet.games import find_game
from carnet.terminal.parse_input import InputParser
from carnet.terminal.wording import Wording
from carnet.texts import catalogue

NAMED = ["Zoé", "Ours", "N'Golo", "Léa 2"]
SIGNS = find_game("kems").verbs.all[0].arguments[0].words
ACTIONS = {
    "menteur": [*(f"play {card}" for card in NAMES), "accuse", "accept"],
    "huit": ["play 8H S", "play 8H H", "play 8S H", "play 7H", "draw", "pass", "carte"],
    "pouilleux": ["pair 9D 9H", "pair 9C 9S", *(f"draw {place}" for place in range(26))],
    "pige": [*(f"ask {seat} {rank}" for seat in (1, 2, 3) for rank in RANKS), "fish"],
    "kems": [
        *("swap 7H KS", "swap 7H 9D", "swap AD KS", "top", "balayette", "kems", "double"),
        *("contre 1", "show 7H AD", *(f"gesture {sign}" for sign in SIGNS)),
    ],
    "snap": ["flip", "snap", "pool"],
    "reussite": ["turn", "place 9H"],
    "bataille": ["flip"],
}


def meant(game, line, lang="fr"):
    parser = InputParser(find_game(game), NAMED, lang)
    parsed = parser.read(line)
    return None if parsed is None else parser.matches(parsed, ACTIONS[game])


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_the_queen_of_hearts_however_it_is_typed(lang):
    for line in [
        *("dame de coeur", "D♥", "QH", "queen of hearts", "qh", "Q ♥️", "dco"),
        *("  La Dame de Cœur ! ", "je pose la reine de cœur", "play QH", "lay the queen of heart"),
    ]:
        assert meant("menteur", line, lang) == ["play QH"], line


@pytest.mark.parametrize(
    ("game", "lang", "line", "actions"),
    [
        ("menteur", "fr", "DC", "play QH, play QD"),
        ("menteur", "fr", "QC", "play QC"),
        ("menteur", "fr", "7c", "play 7H, play 7D"),
        ("menteur", "en", "7c", "play 7C"),
        ("menteur", "fr", "as", "play AS, play AH, play AD, play AC"),
        ("menteur", "en", "AS", "play AS"),
        ("menteur", "en", "as de coeur", "play AH"),
        ("menteur", "fr", "l'as de trèfle", "play AC"),
        ("menteur", "fr", "1♦", "play AD"),
        ("menteur", "en", "A♦", "play AD"),
        ("menteur", "fr", "dix de pique", "play 10S"),
        ("menteur", "fr", "Menteur !", "accuse"),
        ("menteur", "fr", "I believe you", "accept"),
        ("huit", "fr", "8 de coeur", "play 8H S, play 8H H"),
        ("huit", "fr", "8 de coeur, pique", "play 8H S"),
        ("huit", "en", "8H S", "play 8H S"),
        ("huit", "fr", "carte", "carte"),
        ("pouilleux", "fr", "9 de carreau", "pair 9D 9H"),
        ("pouilleux", "fr", "tire la carte 1", "draw 0"),
        ("pouilleux", "en", "draw 12", "draw 11"),
        ("pige", "fr", "Ours, as-tu des dames ?", "ask 1 Q"),
        ("pige", "fr", "je demande les as à n’golo", "ask 2 A"),
        ("pige", "fr", "lea 2 2", "ask 3 2"),
        ("pige", "en", "ask Ours for a king", "ask 1 K"),
        ("kems", "fr", "échange le 7 de cœur contre le roi de pique", "swap 7H KS"),
        ("kems", "en", "KS AD", "swap AD KS"),
        ("kems", "fr", "Contre-Kem's !", "contre 1"),
        ("kems", "fr", "double kems", "double"),
        ("kems", "fr", "clin d'oeil", "gesture wink"),
        ("snap", "fr", "Snap pool !", "pool"),
    ],
)
def test_what_a_line_means(game, lang, line, actions):
    assert meant(game, line, lang) == actions.split(", ")


@pytest.mark.parametrize("line", ["dame de cheval", "11H", "pas la dame", "de", "!", "7 " * 99])
def test_a_line_with_an_unknown_word_plays_nothing(line):
    assert meant("menteur", line) is None


@pytest.mark.parametrize("lang", ["fr", "en"])
@pytest.mark.parametrize("game", ACTIONS)
def test_every_action_can_be_typed_as_it_is_printed(game, lang):
    spec = find_game(game)
    words, parser = Wording(catalogue(lang), spec, NAMED, 0), InputParser(spec, NAMED, lang)
    for action in ACTIONS[game]:
        assert parser.matches(parser.read(words.action(action)), ACTIONS[game]) == [action]


@settings(max_examples=60)
@given(st.lists(st.text(max_size=3) | st.sampled_from(["8", "ours", "nez", "♥", "99", "contre"])))
def test_any_line_is_refused_or_makes_a_readable_action(words):
    spec = find_game("kems")
    parser = InputParser(spec, NAMED, "fr")
    if parsed := parser.read(" ".join(words)):
        attempt = parser.attempt(parsed, parsed.verb or "swap", [])
        assert spec.verbs.of(spec.verbs.parse(attempt)).name == (parsed.verb or "swap")
