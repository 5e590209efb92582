"""Faults that other card tables have shipped, tried here over real sockets."""

import asyncio
import json
import random
from dataclasses import replace
from functools import partial
from unittest import mock

import pytest

import carnet
from carnet.engine.cards import NAMES
from carnet.engine.spec import Setup
from carnet.games import all_games
from carnet.host import registry
from carnet.room.room import Room
from tests.server.client import fetch, fetch_json
from tests.server.crashes import survive_kills

SEED = 918273645546372819
FROZEN = 1e-9


def whose_turn(devices):
    return next(
        device for device in devices if device.side["seat"] in device.side["view"]["awaited"]
    )


def is_away(watcher, device):
    return watcher.table["round"]["seats"][device.side["seat"]]["away"]


def two_deals(spec, size):
    """Two packs and some moves, such that seat 0 is never shown where the packs differ."""
    rng = random.Random(1)
    first = [NAMES[card] for card in Setup(spec, size).pack]
    rng.shuffle(first)
    match, moves = carnet.new(spec.id, size, seed=SEED, deck=first), []
    while len(moves) < 6 and match.actors:
        seat = rng.choice(match.actors)
        moves.append((seat, rng.choice(match.legal(seat))))
        match.play(*moves[-1])

    def seen_with(deck):
        match = carnet.new(spec.id, size, seed=SEED, deck=deck)
        try:
            for move in moves:
                match.play(*move)
        except carnet.IllegalAction:
            return None
        return match.events(0), match.view(0).to_dict()

    second, seen = first, seen_with(first)
    for _ in range(40):
        tried, (a, b) = list(second), rng.sample(range(len(first)), 2)
        tried[a], tried[b] = tried[b], tried[a]
        second = tried if seen_with(tried) == seen else second
    assert second != first
    return first, second, moves


@pytest.mark.parametrize("spec", all_games(), ids=lambda spec: spec.id)
def test_secrets_leak_by_no_side_route(serve, new_table, connect, spec):
    server = serve({"ping_ms": 10**9}, seed=SEED, speed=FROZEN)
    *decks, moves = two_deals(spec, spec.usual_players)

    def all_that_is_sent(deck):
        # With no pong there is no lag to allow for, so no action waits on the frozen clock.
        with mock.patch.object(registry, "Room", partial(Room, deck=deck)):
            devices = new_table(server, spec.usual_players, spec.id, pongs=False)
        player, screen = devices[0], connect(server, pongs=False)
        screen.get_in("enter", code=player.code)
        for seat, action in moves:
            devices[seat].do("play", round=1, seat=seat, action=action)
            for asker in (player, screen):
                for about in range(len(devices)):
                    asker.ask("hint", seat=about)
        for leaver, watcher in ((player, screen), (screen, player)):
            before = watcher.table
            leaver.close()
            watcher.until(lambda watcher=watcher, before=before: watcher.table != before)
            leaver.reconnect()
            watcher.ask("hint", seat=0)
        routes = [f"/api/tables/{player.code}/games/1/{name}" for name in ("record", "replay")]
        pages = [fetch(server.port, path).body.decode() for path in routes]
        sent = json.dumps([player.frames, screen.frames, pages])
        for secret in (player.token, screen.token, f'"{player.code}"'):
            sent = sent.replace(secret, "")
        return sent

    first, second = map(all_that_is_sent, decks)
    assert first == second
    assert '"fresh": true' in first
    assert str(SEED) not in first


@pytest.mark.parametrize("silently", [False, True])
def test_a_phone_sleeps_and_wakes_to_the_same_hand(serve, new_table, silently):
    server = serve({"ping_ms": 50, "silence_ms": 1000} if silently else {}, speed=FROZEN)
    devices = new_table(server, 2, "huit")
    awake = whose_turn(devices)
    (sleeper,) = set(devices) - {awake}
    seat = sleeper.side["seat"]
    hand = sleeper.side["view"]["zones"][f"hand/{seat}"]
    if not silently:
        sleeper.close()
    awake.until(lambda: is_away(awake, sleeper))
    awake.play()

    sleeper.reconnect()
    assert (sleeper.side["seat"], sleeper.game["fresh"]) == (seat, True)
    assert sleeper.side["view"]["zones"][f"hand/{seat}"] == hand
    assert sleeper.game["stamp"][0] == 1
    awake.until(lambda: not is_away(awake, sleeper))


def test_a_phone_that_is_back_before_its_old_socket_dies_stays_here(server, new_table):
    host, guest = new_table(server, 2, "huit")
    old_socket = guest.socket
    guest.open_socket()
    guest.get_in("enter", code=guest.code, token=guest.token)
    old_socket.close()
    guest.do("pause")
    host.do("resume")
    assert not is_away(host, guest)


def test_taps_repeated_across_a_reconnect_and_a_restart_count_once(serve, new_table):
    server = serve(speed=FROZEN)
    first, second = new_table(server, 2, "bataille")
    tap = first.move(first.legal[0])
    for _ in range(3):
        first.do("play", **tap)
    first.reconnect()
    first.do("play", **tap)
    second.play()
    server.settings = replace(server.settings, speed=100)
    server.restart()
    first.reconnect()
    first.until(lambda: tap["action"] in first.legal)
    first.do("play", **tap)
    first.do("stop")
    _, record = fetch_json(server.port, f"/api/tables/{first.code}/games/1/record")
    assert [seat for _, seat, _ in record["moves"]] == [0, 1]


def test_a_bot_whose_turn_it_was_at_a_restart_moves_once(serve, new_table):
    server = serve(speed=FROZEN)
    (child,) = new_table(server, 1, "bataille", 2)
    child.play()
    assert child.side["view"]["awaited"] == [1]
    server.settings = replace(server.settings, speed=100)
    for _ in range(2):
        server.restart()
        child.reconnect()
        child.until(lambda: child.game["stamp"][0] > 1)
    child.do("stop")
    _, record = fetch_json(server.port, f"/api/tables/{child.code}/games/1/record")
    assert [seat for _, seat, _ in record["moves"]] == [0, 1]


def test_nothing_acknowledged_is_lost_to_kill_9(tmp_path):
    acknowledged, _ = asyncio.run(survive_kills(tmp_path, rounds=3))
    assert acknowledged > 0
