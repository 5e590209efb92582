"""Whole games between people, one browser context each, through a reload and a restart."""

import pytest
from playwright.sync_api import expect

from tests.browser import actions
from tests.browser.devices import DESKTOP

pytestmark = pytest.mark.browser

ANIMALS = ["fox", "owl", "pig", "dog"]
MOST_MOVES = 400


def wait_for_all(devices, moves):
    """Until every screen has a frame with `moves` made, and nobody is waited for."""
    for device in devices:
        device.until(
            lambda device=device: (
                device.game is not None
                and device.game["stamp"][0] >= moves
                and not device.table["round"]["paused"]
            )
        )


def play_through_accidents(devices, server, next_move):
    """`next_move()` gives a device and its action, or None while the table is waiting."""
    first = devices[0]
    accidents = {6: (devices[1].page.reload, devices[1:2]), 14: (server.restart, devices)}
    for moves in range(MOST_MOVES):
        wait_for_all(devices, moves)
        first.until(lambda: first.view["outcome"] or next_move())
        if first.view["outcome"]:
            break
        if moves in accidents:
            accident, victims = accidents.pop(moves)
            before = [device.view["zones"] for device in victims]
            for device in victims:
                device.game = None
            accident()
            wait_for_all(devices, moves)
            assert [device.view["zones"] for device in victims] == before
        device, action = next_move()
        expect(device.page.locator(".veil")).to_have_count(0)
        actions.make(device, action)
    assert not accidents
    for device in devices:
        device.wait_for_end()
        assert device.view["outcome"] == first.view["outcome"]
    return first.view["outcome"]


def holds_carre(device):
    hand = actions.hand_of(device.view)
    return len(hand) == 4 and len({card[:-1] for card in hand}) == 1


def test_four_people_play_a_whole_kems(new_device, server):
    phones = [new_device() for _ in ANIMALS]
    code = phones[0].host("kems", ANIMALS[0])
    for phone, animal in zip(phones[1:], ANIMALS[1:], strict=True):
        phone.join(code, animal)
    phones[0].tap("start")

    def next_move():
        for seat, phone in enumerate(phones):
            if holds_carre(phone):
                return phones[(seat + 2) % 4], "kems"
        moves = [(phone, actions.plain_move(phone.view)) for phone in phones]
        return next((move for move in moves if move[1]), None)

    outcome = play_through_accidents(phones, server, next_move)
    assert outcome["reason"] in ("finished", "stalemate")
    assert sum(outcome["scores"][:2]) == len(phones[0].view["zones"]["made"]) / 4 > 0


@pytest.mark.parametrize("server_settings", [{"seed": 1, "speed": 10}])
def test_three_people_play_a_whole_snap_around_a_shared_screen(new_device, server):
    screen, phones = new_device(viewport=DESKTOP), [new_device() for _ in range(3)]
    code = screen.host("snap")
    for phone, animal in zip(phones, ANIMALS, strict=False):
        phone.join(code, animal)
    screen.tap("start")

    def next_move():
        """The first seat is sharp. The others throw their piles away once their packets are out."""
        view = screen.view
        if view["facts"]["calling"] or view["facts"]["look_until"]:
            return None
        piles = [view["zones"][f"pile/{seat}"] for seat in range(3)]
        tops = [pile[-1][:-1] for pile in piles if pile]
        if len(set(tops)) < len(tops):
            return phones[0], "snap"
        for seat in (1, 2):
            if piles[seat] and not view["zones"][f"packet/{seat}"]:
                return phones[seat], "snap"
        return next(((phone, "flip") for phone in phones if "flip" in phone.view["legal"]), None)

    outcome = play_through_accidents([screen, *phones], server, next_move)
    assert outcome["winners"] == [0]
    assert [side["seat"] for side in screen.game["sides"]] == [None]
    expect(screen.page.locator(".t-table button")).to_have_count(0)
