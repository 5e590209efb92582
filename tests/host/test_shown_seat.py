"""Which seat a device shows. The page and the terminal both follow `shown_seat`."""

import pytest

from tests.host.fakes import FrontEnd


def test_a_device_with_one_seat_shows_it_and_one_with_none_shows_none():
    front = FrontEnd()
    player = front.start("huit", size=2)
    screen = front.client().send("enter", code=player.last("welcome")["code"])
    game = player.last("game")
    assert game["shown_seat"] == game["sides"][0]["seat"] is not None
    assert screen.last("game")["shown_seat"] is None


def test_a_shared_device_shows_no_seat_where_no_hand_is_secret():
    assert FrontEnd().start("bataille", people=2).last("game")["shown_seat"] is None


@pytest.mark.parametrize("game", ["pouilleux", "menteur", "pige", "huit"])
def test_a_shared_device_stays_with_a_player_while_they_are_awaited(game):
    front = FrontEnd()
    client = front.start(game, people=2, size=3)
    shown, seen = None, set()
    for _ in range(100):
        frame = client.last("game")
        if frame["shown_seat"] is not None:
            view = next(s["view"] for s in frame["sides"] if s["seat"] == frame["shown_seat"])
            client.send("play", round=1, seat=view["seat"], action=view["legal"][0])
        else:
            front.clock.advance(1000)
    for frame in client.all("game"):
        public, *own = frame["sides"]
        awaited = [side["seat"] for side in own if side["seat"] in public["view"]["awaited"]]
        assert frame["shown_seat"] == (shown if shown in awaited else [*awaited, None][0])
        shown = frame["shown_seat"]
        seen.add(shown)
    assert seen == {None, *[side["seat"] for side in own]}
