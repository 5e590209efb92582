"""The catalogues agree with each other, and with the source."""

import re

import pytest

from carnet.games import all_games, folder_of
from carnet.games.album import album_of
from carnet.room.players import ANIMALS
from carnet.texts import LANGUAGES, catalogue
from carnet.texts.sentence import PLACEHOLDER, spelled
from tests.texts.source import PACKAGE, calls, first_words, words

each_language = pytest.mark.parametrize("lang", LANGUAGES)
each_game = pytest.mark.parametrize("spec", all_games(), ids=lambda spec: spec.id)

# Grammar decides where these variants are needed, so the languages may differ in them.
GRAMMAR = {"you", "to_you", "one", "other"}


def strings(entry, path=()):
    if isinstance(entry, str):
        yield path, entry
    elif isinstance(entry, dict | list):
        for key, value in entry.items() if isinstance(entry, dict) else enumerate(entry):
            yield from strings(value, (*path, str(key)))


def placeholders(entry):
    return {match[2] for _, text in strings(entry) for match in PLACEHOLDER.finditer(text)}


def shape(lang):
    found = {}
    for path, text in strings(catalogue(lang).data):
        if "aliases" not in path:
            key = ".".join(step for step in path if step not in GRAMMAR)
            found.setdefault(key, set()).update(placeholders(text))
    return found


def rules_files(spec):
    return sorted(folder_of(spec.id).glob("rules*.py"))


def test_both_languages_have_the_same_keys():
    assert sorted(shape("fr").keys() ^ shape("en").keys()) == []


def test_both_languages_have_the_same_placeholders():
    french, english = shape("fr"), shape("en")
    assert [key for key in french if english.get(key, french[key]) != french[key]] == []


@pytest.mark.parametrize(
    ("lang", "fault"),
    [
        *[(lang, r"""['"]|\.\.\.|  |[ \u00a0][.,](?!\w)|[{}]""") for lang in LANGUAGES],
        ("fr", r"[^\u00a0!?(][!?;:](\s|$)|[^\u00a0]»|«[^\u00a0]|[“”]"),
        ("fr", r"(?i)(?<![\w-])(de|le|la|je|ne|que|te|se) [aeiouéèê](?!nze|ui)|oeu|\(e\)"),
        ("en", r"\s[!?;:](\s|$)|[«»]"),
    ],
)
def test_typography(lang, fault):
    faulty = [
        (".".join(path), text)
        for path, text in strings(catalogue(lang).data)
        if re.search(fault, re.sub(r"`[^`]*`|\{\w+(:\w+)?\}", "X", text))
    ]
    assert faulty == []


@each_language
def test_every_form_exists(lang):
    known = {None, "name", "a", "the", "plural", "counted", "seconds"}
    texts = [text for _, text in strings(catalogue(lang).data)]
    assert {match[3] for text in texts for match in PLACEHOLDER.finditer(text)} <= known


@each_language
@each_game
def test_every_event_has_a_sentence(lang, spec):
    events = catalogue(lang).entry(f"games.{spec.id}.events")
    said = first_words(rules_files(spec), "say") + first_words(rules_files(spec), "tell")
    assert said
    for kind, keywords in said:
        assert placeholders(events[kind]) <= {"seat", "others", *keywords}, kind


@each_language
@each_game
def test_an_event_that_names_a_seat_speaks_to_that_player(lang, spec):
    for path, text in strings(catalogue(lang).entry(f"games.{spec.id}.events")):
        if "{seat}" in text:
            assert path[-1] in GRAMMAR, path


@each_language
@each_game
def test_every_refusal_of_a_game_has_a_sentence(lang, spec):
    texts = catalogue(lang)
    for code, details in first_words(rules_files(spec), "refusal"):
        entry = texts.entry(f"games.{spec.id}.refusals.{code}") or texts.entry(f"refusals.{code}")
        assert entry, code
        assert placeholders(entry) <= details, code
    assert texts.has(f"games.{spec.id}.refusals.bad_options") == bool(
        spec.check_options or spec.check_table
    )


@each_language
def test_every_refusal_of_the_engine_and_the_room_has_a_sentence(lang):
    paths = [path for part in ("engine", "room", "server") for path in PACKAGE.glob(f"{part}/*.py")]
    codes = first_words(paths, "refusal") + first_words(paths, "Refused")
    for call in calls(paths, "IllegalAction"):
        codes += [(code, set()) for argument in call.args[1:2] for code in words(argument)]
    assert {"not_your_turn", "game_over", "unreadable", "host_only"} <= dict(codes).keys()
    for code, details in [*codes, ("illegal", set()), ("bad_message", set())]:
        entry = catalogue(lang).entry(f"refusals.{code}")
        assert entry, code
        assert placeholders(entry) <= details, code


@each_language
@each_game
def test_every_reason_has_an_ending(lang, spec):
    reasons = {"finished", *dict(first_words(rules_files(spec), "finish"))}
    assert reasons <= catalogue(lang).entry(f"games.{spec.id}.endings").keys()


@each_language
@each_game
def test_every_option_and_value_is_in_plain_words(lang, spec):
    texts = catalogue(lang)
    assert texts.entry(f"games.{spec.id}.options").keys() == spec.options.keys()
    for name, option in spec.options.items():
        assert texts.text(f"games.{spec.id}.options.{name}.help")
        assert texts.option_name(spec.id, name) != name
        labels = [texts.option_value(spec.id, name, value) for value in option.values]
        assert len(set(labels)) == len(labels)
        assert not set(labels) & {spelled(value) for value in option.values}


@each_language
@each_game
def test_every_house_rule_changes_the_rules_page(lang, spec):
    texts = catalogue(lang)
    for name, option in spec.options.items():
        pages = [texts.rules(spec.id, {name: value}) for value in option.values]
        assert all(all((p.material, p.aim, p.play, p.end, p.rulings)) for p in pages)
        assert len({repr(page) for page in pages}) == len(pages), name
        assert "{" not in repr(pages)


@each_game
def test_a_condition_in_the_rules_names_a_value_that_its_option_accepts(spec):
    for path, _ in strings(catalogue("fr").entry(f"games.{spec.id}.rules")):
        for name, _, value in (step.partition("=") for step in path if "=" in step):
            option = spec.options[name]
            accepted = option.check(option.parse(value), spec.usual_players)
            assert ("" if accepted == [] else spelled(accepted)) == value


@each_language
def test_every_animal_has_a_name(lang):
    assert list(catalogue(lang).entry("cards.animals")) == list(ANIMALS)


@each_language
@each_game
def test_every_deed_that_an_ending_may_praise_has_its_sentence(lang, spec):
    praise = album_of(spec.id).praise
    assert praise
    assert list(catalogue(lang).entry(f"games.{spec.id}.endings.praise")) == praise
