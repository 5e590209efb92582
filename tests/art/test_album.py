"""Each declared sticker has its picture and its words, and nothing else has."""

import pytest

import carnet
from carnet.games import all_games, module_of, pictures
from carnet.games.album import album_of
from carnet.room.game_list import describe_games
from carnet.texts import LANGUAGES, catalogue
from tests.added_games import copy_template


def assert_complete(game):
    declared = list(album_of(game).stickers)
    own = module_of(game, "picture")
    assert list(own.STICKERS) == declared
    assert own.BACK in pictures.picture(f"card-back-{game}")
    for lang in LANGUAGES:
        words = catalogue(lang).entry(f"games.{game}.stickers")
        assert list(words) == declared
        assert all(each.keys() == {"name", "how"} for each in words.values())
    return declared


@pytest.mark.parametrize("game", [spec.id for spec in all_games()])
def test_a_game_has_five_stickers_and_a_card_back(game):
    assert len(assert_complete(game)) == 5


def test_the_sprite_holds_the_backs_and_no_sticker():
    sprite = pictures.sprite("fr", False)
    assert all(f'id="card-back-{spec.id}"' in sprite for spec in all_games())
    assert "sticker-" not in sprite


def test_an_added_game_has_a_page_only_if_it_declares_one(tmp_path, monkeypatch, own_games):
    copy_template(tmp_path, "drawn")
    copy_template(tmp_path, "undrawn", without=["picture.py"])
    copy_template(tmp_path, "undeclared", without=["game.toml"])
    monkeypatch.syspath_prepend(tmp_path)
    for game in ("drawn", "undrawn", "undeclared"):
        carnet.add_game(game)
    assert assert_complete("drawn") == ["trick", "win"]
    assert "#game-undrawn" in pictures.picture("sticker-undrawn-win")
    assert "card-back-undrawn" in pictures.names()
    assert [
        name
        for name in pictures.names()
        if "undeclared" in name and not name.startswith(("rules", "prop"))
    ] == ["game-undeclared"]
    assert {game["id"]: game["stickers"] for game in describe_games()}["undeclared"] == []
