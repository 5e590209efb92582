"""A family's house rules change what is printed, and it still fits."""

import itertools

import pypdfium2
import pytest

import carnet
from carnet.booklet import BookletError, BookletRequest, make_booklet_in_worker, sheet_names
from carnet.booklet.chapters import chapter
from carnet.engine.options import Span
from carnet.games import all_games
from carnet.texts import LANGUAGES, catalogue
from tests.booklet.paper import font_sizes, glued, page_texts, printed, squeezed

each_language = pytest.mark.parametrize("lang", LANGUAGES)
PARTS = ("material", "aim", "play", "cards", "calls", "end", "notes")


def lines(lang, spec, options):
    in_force = {name: option.default for name, option in spec.options.items()} | options
    told = chapter(catalogue(lang), spec.id, in_force)
    return [line for part in PARTS for line in told[part]]


def values_of(option):
    ends = [option.low, option.high - 1] if isinstance(option, Span) else []
    return [value for value in [*option.values, *ends] if value != option.default]


@each_language
@pytest.mark.parametrize("spec", all_games(), ids=lambda spec: spec.id)
def test_every_house_rule_adds_a_marked_sentence(lang, spec):
    assert not any(line["house"] for line in lines(lang, spec, {}))
    for option in spec.options.values():
        for value in values_of(option):
            assert any(line["house"] for line in lines(lang, spec, {option.name: value}))


def wordiest(lang, spec):
    """Changes one house rule at a time, twice over, for as long as that lengthens the panel."""
    chosen = {}

    def length(options):
        try:
            carnet.new(spec.id, options=options)
        except carnet.InvalidSetup:
            return 0
        return sum(len(line["text"]) + 30 for line in lines(lang, spec, options))

    for option in itertools.chain(*[spec.options.values()] * 2):
        chosen = max([chosen, *(chosen | {option.name: v} for v in values_of(option))], key=length)
    return chosen


@each_language
def test_the_wordiest_house_rules_are_printed_whole_within_their_panels(lang):
    options = {spec.id: wordiest(lang, spec) for spec in all_games()}
    pdf = printed(lang=lang, options=options)
    for spec, panel in zip(all_games(), glued(pdf, lang)[1:], strict=False):
        told = lines(lang, spec, options[spec.id])
        assert [line for line in told if squeezed(line["text"]) not in panel.text] == []
        key = squeezed(catalogue(lang).text("booklet.house_key"))
        assert (key in panel.text) == bool(options[spec.id])
    assert min(min(font_sizes(page)) for page in pypdfium2.PdfDocument(pdf)) >= 9


def test_the_usual_sentence_gives_way_to_the_familys():
    options = {"huit": {"skip": "J", "reverse": "none", "eight_is_wild": True}}
    panel = page_texts(printed(games=["huit"], options=options))[0]
    assert squeezed("Le valet : le suivant passe son tour.") in panel
    assert squeezed("La carte qui change le sens : aucune.") in panel
    assert [old for old in ("Le7:", "Le10:", "pasunjoker") if old in panel] == []


def test_the_special_cards_that_are_drawn_follow_the_house_rules():
    def drawn(house_rules):
        options = BookletRequest(options={"huit": house_rules}).options["huit"]
        told = chapter(catalogue("en"), "huit", options)["cards"]
        return {line["text"].partition(":")[0]: line["picture"] for line in told}

    kept = {"The 8": "card-8H", "The ace": "card-AS", "The 2": "card-2D"}
    assert drawn({}) == kept | {"The 7": "card-7C", "The 10": "card-10H"}
    assert drawn({"skip": "none", "reverse": "Q"}) == kept | {"The queen": "card-QH"}


NINTH_GAME = """
from carnet.engine.actions import Verbs
from carnet.engine.game import Game
from carnet.engine.spec import GameSpec

GAME = GameSpec(__package__, Game, verbs=Verbs(), players=[2], counts="turns")
"""


@pytest.fixture
def add_game(tmp_path, monkeypatch, own_games):
    monkeypatch.syspath_prepend(tmp_path)

    def add(name, texts):
        (tmp_path / name).mkdir()
        for file, text in {"__init__.py": "", "rules.py": NINTH_GAME, "en.toml": texts}.items():
            (tmp_path / name / file).write_text(text, encoding="utf-8")
        carnet.add_game(name)

    return add


def test_a_ninth_game_gets_a_panel_with_no_picture_or_layout_of_its_own(add_game):
    add_game("paper_knock", 'name = "Knock"\nrules.play = ["Knock on the table."]')
    pages = page_texts(printed(lang="en", sheets=["carnet", "large-print"]))
    assert "9Knock2players" in pages[4]
    assert sum("Knockonthetable." in page for page in pages) == 2


@pytest.mark.parametrize(
    ("name", "step", "message"),
    [
        ("paper_long", "Knock again. " * 400, "“Knock” does not fit"),
        ("paper_tofu", "Knock on the 🚪.", "🚪.* could not be displayed"),
    ],
    ids=["too long", "missing glyph"],
)
def test_rules_that_cannot_be_printed_whole_are_refused(add_game, name, step, message):
    add_game(name, f'name = "Knock"\nrules.play = ["{step}"]')
    with pytest.raises(BookletError, match=message):
        make_booklet_in_worker(BookletRequest(lang="en", games=[name]))


@each_language
def test_every_sheet_has_a_name_for_the_dialog(lang):
    sections = ["booklet.sheets", *(f"games.{spec.id}.sheets" for spec in all_games())]
    named = [sheet for section in sections for sheet in catalogue(lang).entry(section) or {}]
    assert named == sheet_names()
