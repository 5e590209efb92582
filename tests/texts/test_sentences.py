"""Grammar, case by case, in Python and in JavaScript."""

import pytest

from carnet.texts import LANGUAGES, catalogue
from carnet.texts.sentence import Sentence
from carnet.texts.typography import typeset
from tests.texts.browser_texts import in_javascript

NAMES = ["Zoé", "Éloi", "Léa"]
COUNTED = {"one": "{count} carte", "other": "{count} cartes"}
WHO = {"you": "you", "to_you": "to you", "wink": "word", "count=7": "seven", "other": "other"}
DECOMPOSED = "E\u0301mile"

# (entry, parameters, sentence), read by seat 2
CASES = {
    "fr": [
        (COUNTED, {"count": 0}, "0 carte"),
        (COUNTED, {"count": 1}, "1 carte"),
        (COUNTED, {"count": 2}, "2 cartes"),
        ("le tour de {seat}", {"seat": 0}, "le tour de Zoé"),
        ("le tour de {seat}", {"seat": 1}, "le tour d’Éloi"),
        ("Que {target} joue", {"target": 1}, "Qu’Éloi joue"),
        ("demande {seat}", {"seat": 1}, "demande Éloi"),
        ("de {seat}", {"seat": DECOMPOSED}, f"d’{DECOMPOSED}"),
        *[("de {seat}", {"seat": name}, f"d’{name}") for name in ["Yves", "Hugo", "Hélène"]],
        *[("de {seat}", {"seat": name}, f"de {name}") for name in ["Yanis", "Hamza", "le Chat"]],
        ("{seats}", {"seats": [0, 1, 2]}, "Zoé, Éloi et Léa"),
        ("avec {others}", {"seats": [0, 2]}, "avec Zoé"),
        ("{seat}", {"seat": 5}, "Joueur 6"),
        ("pose {card}", {"card": "QH"}, "pose la dame de cœur"),
        ("{card} ! {taken}", {"card": "AS", "taken": "10C"}, "L’as de pique ! Le 10 de trèfle"),
        ("près de {card}", {"card": "7D"}, "près du 7 de carreau"),
        ("vu {cards}", {"cards": ["KS", None]}, "vu le roi de pique et une carte cachée"),
        ("paire de {rank:plural}", {"rank": "A"}, "paire d’as"),
        ("paire de {rank:plural}", {"rank": "8"}, "paire de 8"),
        ("donne {rank:counted}", {"rank": "Q", "count": 1}, "donne une dame"),
        ("donne {rank:counted}", {"rank": "7", "count": 3}, "donne trois 7"),
        ("des {suit:plural}", {"suit": "D"}, "des carreaux"),
        ("{wait:seconds}", {"wait": 1500}, "1,5 seconde"),
        ("{wait:seconds}", {"wait": [500, 2000]}, "2 secondes"),
        ("pas de {count}", {"count": "as"}, "pas de as"),
    ],
    "en": [
        (COUNTED, {"count": 0}, "0 cartes"),
        (COUNTED, {"count": 1}, "1 carte"),
        ("de {seat}", {"seat": 1}, "de Éloi"),
        ("lay {rank:a}", {"rank": "8"}, "lay an 8"),
        ("lay {card}", {"card": "JC"}, "lay the jack of clubs"),
        ("{wait:seconds}", {"wait": 1500}, "1.5 seconds"),
        (WHO, {"seat": 2, "target": 0}, "you"),
        (WHO, {"seat": 0, "target": 2}, "to you"),
        (WHO, {"seats": [0, 2]}, "you"),
        (WHO, {"seat": 0, "seats": [0, 2]}, "other"),
        (WHO, {"seat": 0, "word": "wink"}, "word"),
        (WHO, {"seat": 0, "word": "constructor"}, "other"),
        (WHO, {"seat": 2, "count": 7}, "seven"),
        *[
            ({key: "chosen", "other": "other"}, params, "chosen")
            for key, params in [
                ("suit=null", {"suit": None}),
                ("suit=None", {"suit": None}),
                ("null", {"word": None}),
                ("on=true", {"on": True}),
                ("speed=2", {"speed": 2.0}),
                ("speed=0.5", {"speed": 0.5}),
                ("judges=", {"judges": []}),
                ("cards=7H,", {"cards": ["7H", None]}),
                ("count=2", {"cards": ["7H", "8H"], "count": None}),
            ]
        ],
        ({"suit=null": "chosen", "other": "other"}, {}, "other"),
        (WHO, {"seats": None, "target": None}, "other"),
        (COUNTED, {"count": True}, "true cartes"),
        ("{given} {absent}", {"given": True}, "true {absent}"),
        *[
            ("{seat} has {card}", {"seat": name, "card": "2S"}, f"{name} has the 2 of spades")
            for name in ["{card}", "$& $1", r"\1 \g<0>", "N'Golo", "<b>x", "léa !", "🦊"]
        ],
        ("{seats}", {"seats": ["{last}", "{first}"]}, "{last} and {first}"),
    ],
}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_python(lang):
    words = catalogue(lang).entry("cards")
    said = [Sentence(lang, words, params, NAMES, 2).say(entry) for entry, params, _ in CASES[lang]]
    assert said == [sentence for *_, sentence in CASES[lang]]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_javascript(lang):
    cases = dict(enumerate(CASES[lang]))
    data = {"cards": catalogue(lang).entry("cards"), **{n: case[0] for n, case in cases.items()}}
    calls = [["t", str(n), case[1], {"names": NAMES, "you": 2}] for n, case in cases.items()]
    assert in_javascript(lang, data, calls) == [sentence for *_, sentence in CASES[lang]]


@pytest.mark.parametrize(
    ("lang", "typed", "printed"),
    [
        ("fr", "C'est à toi!", "C’est à toi~!"),
        ("fr", "Quoi ?! Dis : « Top ! » ; vite...", "Quoi~?! Dis~: «~Top~!~»~; vite…"),
        ("fr", 'Dis "Carte!" à {seat}: {rank:a}?', "Dis «~Carte~!~» à {seat}~: {rank:a}~?"),
        ("fr", "À 12:30, sur http://table", "À 12:30, sur http://table"),
        ("fr", 'Tape `carnet rules "kem\'s"` !', 'Tape `carnet rules "kem\'s"`~!'),
        ("en", 'It\'s "Snap!": wait...', "It’s “Snap!”: wait…"),
    ],
)
def test_typography_is_applied_once(lang, typed, printed):
    printed = printed.replace("~", "\u00a0")
    assert typeset(typed, lang) == printed
    assert typeset(printed, lang) == printed


def test_a_missing_text_or_language_is_named():
    with pytest.raises(KeyError, match=r"cards\.joker"):
        catalogue("fr").text("cards.joker")
    with pytest.raises(ValueError, match="'de': choose from fr, en"):
        catalogue("de")
    assert not catalogue("fr").has("games.tarot.name")


def test_an_unknown_refusal_still_gets_a_sentence():
    assert catalogue("en").refusal("huit", "novel", {}) == "You can’t do that just now."


def test_labels():
    french = catalogue("fr")
    assert french.card_name("AH") == "As de cœur"
    assert french.card_name(None) == "Carte face cachée"
    assert french.player_name({"name": "", "animal": "owl", "twin": 0}) == "Chouette"
    assert french.player_name({"name": "Léa", "animal": "owl", "twin": 2}) == "Léa 2"
    assert french.option_value("menteur", "limit", 42) == "42 cartes posées"
