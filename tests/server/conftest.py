from contextlib import ExitStack

import pytest

from carnet.host.limits import Limits
from tests.server.client import Device
from tests.server.live import live_server
from tests.server.nginx import nginx, port

__all__ = ["nginx", "port"]


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def serve(tmp_path, stack):
    """Starts the server, with some `limits` changed."""

    def serve(limits=None, **settings):
        settings = {"seed": 1, "limits": Limits(**limits or {})} | settings
        return stack.enter_context(live_server(tmp_path, **settings))

    return serve


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def connect(stack):
    """A new socket, on which nothing has been said."""

    def connect(server, **settings):
        device = Device(server.url, **settings)
        stack.callback(device.close)
        return device

    return connect


@pytest.fixture
def new_table(connect):
    """People at a new table, each on a device. With `game`, the cards are dealt."""

    def new_table(server, people=1, game=None, size=None, options=None, **settings):
        host = connect(server, **settings)
        assert host.get_in("open") is None
        host.do("sit")
        guests = [connect(server, code=host.code, **settings) for _ in range(people - 1)]
        for guest in guests:
            assert guest.get_in("enter", code=host.code) is None
            guest.do("sit")
        if game is not None:
            host.do("choose", game=game, size=size or people, options=options or {})
            host.do("start")
            for guest in guests:
                guest.expect("game")
        return [host, *guests]

    return new_table
