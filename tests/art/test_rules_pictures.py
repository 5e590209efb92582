"""The rules' pictures follow the house rules, and a picture means one thing."""

import pytest

import carnet
from carnet.booklet.chapters import chapter
from carnet.games import all_games, pictures
from carnet.texts import catalogue


def in_force(game, options):
    return carnet.new(game, options=options).view(0).to_dict()["options"]


@pytest.mark.parametrize(
    ("game", "options", "step", "suffix"),
    [
        ("snap", {}, "aim", ""),
        ("snap", {"ending": "first_empty"}, "aim", "-ending-first_empty"),
        ("snap", {"ending": "first_empty"}, "play", ""),
        ("snap", {"ending": "first_empty"}, "end", "-ending-first_empty"),
        ("pige", {"group": 2}, "aim", "-group-2"),
        ("pige", {"group": 2}, "end", "-group-2"),
        ("bataille", {"face_down": 0}, "play", "-face_down-0"),
        ("bataille", {"face_down": 3}, "play", "-face_down-3"),
        ("bataille", {"pack": 24}, "play", "-pack-24-face_down-1"),
        ("bataille", {"pack": 12}, "aim", "-pack-12"),
        ("bataille", {"ending": "one_pass"}, "end", "-ending-one_pass"),
        ("huit", {"eight_is_wild": True}, "play", "-eight_is_wild-true"),
        (
            "huit",
            {"eight_is_wild": True, "draw_two": "5"},
            "play",
            "-eight_is_wild-true-draw_two-5",
        ),
        ("huit", {"draw_two": "9"}, "end", "-draw_two-9"),
    ],
)
def test_a_house_rule_picks_its_picture_on_screen_and_on_paper(game, options, step, suffix):
    name = f"rules-{game}-{step}{suffix}"
    assert pictures.rules_picture(game, step, in_force(game, options)).name == name
    if step != "aim":
        assert chapter(catalogue("fr"), game, in_force(game, options))["pictures"][step] == name


@pytest.mark.parametrize("spec", all_games(), ids=lambda spec: spec.id)
def test_every_variant_is_listed_and_can_be_reached(spec):
    for each in pictures.rules_pictures(spec.id):
        assert each.name in pictures.names()
        assert pictures.rules_picture(spec.id, each.step, in_force(spec.id, each.options)) == each


def test_only_pouilleux_shows_the_pouilleux():
    showing = {name for name in pictures.names() if "#card-pouilleux" in pictures.picture(name)}
    assert showing == {
        "game-pouilleux",
        "rules-pouilleux-aim",
        "rules-pouilleux-end",
        "sticker-pouilleux-win",
    }
    louse = pictures.marks.louse(17, 123, 0.75, 15)
    assert louse in pictures.picture("card-pouilleux")
    assert louse not in pictures.picture("card-JS")
