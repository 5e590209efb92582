"""Real games, told to every seat, the same in Python and in JavaScript."""

import json
import random
from functools import cache

import pytest

import carnet
from carnet.games import all_games
from carnet.texts import LANGUAGES, catalogue
from tests.texts.browser_texts import in_javascript

NAMES = ["Zoé", "Éloi", "Hugo", "Yanis", "Anaïs", "N'Golo", "Léa 1", "Léa 2", "🦊", "$&"]
MATCHES = [
    {},
    {"stopped_by": "timer"},
    {"stopped_by": "host", "played": False},
    {"stopped_by": "host", "played": False, "guided": True},
]
SILENT = {"move", "shuffle", "reveal", "secret", "end"}
MOST_MOVES = 150


def play(spec, players, options, seed):
    """A match played at random and stopped if it drags, and the refusals met on the way."""
    chance = random.Random(seed)
    match = carnet.new(spec.id, players, seed=seed, options=options)
    tried, refusals = [], []
    for _ in range(MOST_MOVES):
        if match.deadline is not None and (not match.actors or chance.random() < 0.5):
            match.advance()
        if match.actors:
            seat = chance.choice(match.actors)
            tried.append(chance.choice(match.legal(seat)))
            match.play(seat, tried[-1])
            seat, action = chance.randrange(players), chance.choice(tried)
            if action not in match.legal(seat):
                with pytest.raises(carnet.IllegalAction) as refused:
                    match.play(seat, action)
                refusals.append((refused.value.code, refused.value.details, seat))
    match.stop()
    return match, refusals


@cache
def questions():
    """Each as the name of a function of texts.js, and its arguments."""
    asked = []
    for spec in all_games():
        variants = [{name: option.values[-1]} for name, option in spec.options.items()]
        for seed, options in enumerate([{}, spec.small_children, *variants]):
            sizes = spec.sizes_for(options)
            players = sizes[seed % len(sizes)]
            match, refusals = play(spec, players, options, seed)
            for seat in [None, 0, players - 1]:
                who = {"names": NAMES, "you": seat}
                asked += [("narrate", spec.id, {**e, "at": 0}, who) for e in match.events(seat)]
                view = match.view(seat).to_dict()
                asked += [("ending", spec.id, view, who, each) for each in MATCHES]
                asked.append(("endingCounts", spec.id, view))
            for code, details, seat in refusals:
                asked.append(("refusal", spec.id, code, details, {"names": NAMES, "you": seat}))
        for name, option in spec.options.items():
            asked.append(("optionName", spec.id, name))
            for value in option.values:
                asked += [
                    ("rulesOf", spec.id, {name: value}),
                    ("optionValue", spec.id, name, value),
                ]
    asked += [("cardName", card) for card in ["AS", "10H", "QD", None]]
    asked += [("playerName", {"name": name, "animal": "owl", "twin": 1}) for name in ["", "Zoé"]]
    return list({json.dumps(question): question for question in asked}.values())


@cache
def answers(lang):
    texts = catalogue(lang)
    python = {
        "narrate": lambda game, event, who: texts.narrate(game, event, **who),
        "ending": lambda game, view, who, match: texts.ending(game, view, **who, **match)._asdict(),
        "endingCounts": texts.counts,
        "refusal": lambda game, code, details, who: texts.refusal(game, code, details, **who),
        "rulesOf": lambda game, options: texts.rules(game, options)._asdict(),
        "optionName": texts.option_name,
        "optionValue": texts.option_value,
        "cardName": texts.card_name,
        "playerName": texts.player_name,
    }
    return [python[name](*arguments) for name, *arguments in questions()]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_javascript_says_what_python_says(lang):
    in_browser = in_javascript(lang, catalogue(lang).data, questions())
    assert [(a, b) for a, b in zip(answers(lang), in_browser, strict=True) if a != b] == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_everything_is_told_in_whole_sentences(lang):
    for (name, _, *arguments), answer in zip(questions(), answers(lang), strict=True):
        if name == "narrate" and answer is None:
            assert arguments[0]["type"] in SILENT
        elif name in ("narrate", "refusal", "ending"):
            sentence = answer["why"] if name == "ending" else answer
            assert sentence[-1] in ".!?»”"
            assert not sentence[0].islower()
            assert "{" not in sentence


def test_a_player_is_never_told_their_secret_sign_aloud():
    event = {"type": "secret", "seats": [0, 2], "word": "wink"}
    assert catalogue("en").narrate("kems", event, NAMES, you=2) is None
    assert catalogue("en").narrate("kems", event, NAMES) == "Their sign: a wink."


def test_cards_that_a_reader_did_not_see_are_not_mentioned():
    event = {"type": "reveal", "zone": "hand/0", "cards": [None, None]}
    assert catalogue("fr").narrate("kems", event, NAMES, you=2) is None


def test_the_rules_follow_the_house_rules():
    cards = catalogue("en").rules("huit", {"skip": "J", "reverse": "none"}).cards
    assert "The jack: the next player misses a turn." in cards
    assert not any("direction" in line for line in cards)
