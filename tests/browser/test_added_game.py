"""A copy of the template, and a game in the layout of release 0.1.0, are played in the browser."""

import pytest

from tests.added_games import OLD_LAYOUT_GAME, copy_template, serve_with

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("games")
    copy_template(folder, "plis")
    yield from serve_with(folder, "plis", OLD_LAYOUT_GAME)


def test_a_copy_of_the_template_is_listed_and_played_to_its_end(new_device):
    device = new_device(host="127.0.0.1")
    device.start("plis", size=2)
    for left in (3, 2, 1):
        device.until(lambda left=left: len(device.view["legal"]) == left)
        card = device.view["legal"][0].removeprefix("play ")
        device.page.locator(f'.t-table [data-control$="{card}"]').click()
    device.wait_for_end()
    assert sum(device.view["outcome"]["scores"]) == 3


def test_the_tutorial_of_a_game_in_the_old_layout_is_played_to_its_end(new_device):
    device = new_device(host="127.0.0.1")
    device.start("toc", guided=True)
    device.page.get_by_text("Frappe ici.").first.wait_for()
    device.page.locator("[data-pointed]").click(force=True)
    device.wait_for_end()
    assert device.view["outcome"]["winners"] == [0]
