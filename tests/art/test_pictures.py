"""The sprite and the standalone pictures are complete, and any renderer can draw them."""

import gzip
import io
import re
from pathlib import Path
from typing import get_args
from xml.etree import ElementTree

import pytest
import typst
from PIL import Image

import carnet
from carnet.games import all_games, pictures
from carnet.room.gages import GAGES
from carnet.room.players import ANIMALS
from carnet.room.protocol import Face
from carnet.texts import catalogue
from tests.added_games import copy_template

PACKAGE = Path(carnet.__file__).parent
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
PORTABLE_TAGS = {"svg", "defs", "symbol", "use", "g", "path", "circle", "ellipse", "rect"}


def assert_self_contained(svg):
    elements = list(ElementTree.fromstring(svg).iter())
    ids = [element.get("id") for element in elements if element.get("id")]
    assert len(ids) == len(set(ids))
    assert {element.get("href")[1:] for element in elements if element.get("href")} <= set(ids)
    assert {element.tag.split("}")[1] for element in elements} <= PORTABLE_TAGS
    assert not re.search(r"style|var\(|url\(", svg)
    return set(ids)


@pytest.mark.parametrize("lang", ["fr", "en"])
@pytest.mark.parametrize("four_colour", [False, True])
def test_the_sprite_is_small_and_holds_all_that_a_page_shows(lang, four_colour):
    sprite = pictures.sprite(lang, four_colour)
    ids = assert_self_contained(sprite)
    assert len(gzip.compress(sprite.encode())) < 45_000
    assert ids >= {f"card-{rank}{suit}" for rank in RANKS for suit in "SHDC"} | {"card-back"}
    assert ids >= {f"rank-{rank}" for rank in RANKS} | {f"suit-{suit}" for suit in "SHDC"}
    assert ids >= {f"game-{game.id}" for game in all_games()}


def test_every_animal_is_drawn_in_every_mood_and_gesture():
    moods = ["calm", "win", "lose", "caught", *catalogue("en").entry("games.kems.signs")]
    moods += get_args(Face)
    animals = {f"animal-{animal}-{mood}" for animal in ANIMALS for mood in moods}
    assert len(animals) == 12 * 17
    assert {name for name in pictures.names() if name.startswith("animal-")} == animals


def test_every_icon_that_a_script_or_a_sheet_names_is_drawn():
    naming = re.compile(r'(?:\bicon(?:\(|: )"|"icon-)([a-z-]+)"')
    sources = [path for path in PACKAGE.rglob("*") if path.suffix in (".js", ".typ")]
    used = {f"icon-{name}" for path in sources for name in naming.findall(path.read_text("utf-8"))}
    assert len(used) > 30
    assert used <= set(pictures.names())


def test_every_picture_stands_alone_and_differs_from_the_others():
    drawn = [pictures.picture(name) for name in pictures.names()]
    for svg in drawn:
        assert_self_contained(svg)
    assert len(set(drawn)) == len(drawn)


def test_an_outline_is_black_and_white_with_no_limb_blacked_in():
    black_over_line = re.compile(r'<path (d="[^"]+")[^>]*/><path \1 stroke="#000000"')
    for name in pictures.names():
        svg = pictures.picture(name, outline=True)
        assert set(re.findall('"(#[0-9a-f]{6})"', svg)) <= {"#000000", "#ffffff"}, name
        assert not black_over_line.search(svg), name


@pytest.mark.parametrize("rank", RANKS[:9])
def test_a_pip_card_has_its_pips_and_one_in_each_corner(rank):
    assert pictures.picture(f"card-{rank}H").count('href="#art-pip-H"') == int(rank) + 2


@pytest.mark.parametrize("number", range(1, 11))
def test_a_card_of_a_number_pack_has_one_numeral_and_only_the_pips_to_count(number):
    svg = pictures.picture(f"card-number-{number}H")
    assert svg.count('href="#art-pip-H"') == number
    assert re.findall('href="#art-index-([^"]+)"', svg) == [str(number)]
    assert svg == pictures.picture(f"card-number-{number}H", lang="en")


def test_the_strong_ace_never_reads_as_a_1_and_only_bataille_shows_it():
    assert pictures.picture("card-strong-AS") == pictures.picture("card-strong-AS", lang="en")
    showing = [name for name in pictures.names() if "#card-strong-" in pictures.picture(name)]
    assert showing
    assert all(name.startswith("rules-bataille-") and "pack" not in name for name in showing)


def test_only_courts_and_aces_change_with_the_language():
    changed = [
        r
        for r in RANKS
        if pictures.picture(f"card-{r}S") != pictures.picture(f"card-{r}S", lang="en")
    ]
    assert changed == ["J", "Q", "K", "A"]


def test_four_colours_differ_and_only_the_red_family_is_beaded():
    signs = [pictures.picture(f"suit-{suit}", four_colour=True) for suit in "SHDC"]
    assert len({re.search('fill="(#[0-9a-f]{6})"', sign)[1] for sign in signs}) == 4
    beaded = [s for s in "SHDC" if "dasharray" in pictures.picture(f"card-7{s}", four_colour=True)]
    assert beaded == ["H", "D"]


@pytest.mark.parametrize("name", ["", "card-1H", "art-blank", "../card-7H", "game-chess"])
def test_an_unknown_name_is_a_key_error(name):
    with pytest.raises(KeyError):
        pictures.picture(name)


def test_an_unknown_language_is_named():
    with pytest.raises(ValueError, match="'de': choose from fr, en"):
        pictures.sprite("de", False)


def test_a_game_has_three_rules_pictures_or_the_default_emblem(tmp_path, monkeypatch, own_games):
    steps = {f"rules-{game.id}-{step}" for game in all_games() for step in ("aim", "play", "end")}
    assert steps <= set(pictures.names())
    copy_template(tmp_path, "plain", without=["picture.py"])
    monkeypatch.syspath_prepend(tmp_path)
    carnet.add_game("plain")
    assert pictures.picture("game-plain") == pictures.picture("game-default")
    assert "rules-plain-aim" not in pictures.names()


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_every_gage_has_a_text_and_a_picture(lang):
    assert tuple(catalogue(lang).entry("gages")) == GAGES
    assert [name for name in pictures.names() if name.startswith("gage-")] == [
        f"gage-{g}" for g in GAGES
    ]
    assert len(GAGES) >= 32


def test_on_paper_a_corner_is_drawn_in_its_colour_within_the_strip_of_a_fan(tmp_path):
    (tmp_path / "card.svg").write_text(pictures.picture("card-10H"), encoding="utf-8")
    source = tmp_path / "page.typ"
    source.write_text('#page(width: 100pt, margin: 0pt, image("card.svg", width: 100%))')
    png = typst.compile(source, format="png", ppi=72, ignore_system_fonts=True)
    page = Image.open(io.BytesIO(png)).convert("RGB")
    red = [(x, y) for x in range(31) for y in range(60) if page.getpixel((x, y)) == (207, 42, 54)]
    assert len(red) > 300
    assert max(x for x, _ in red) < 30
