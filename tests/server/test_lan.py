"""The local network is played by 127.0.0.2, and its adapters are made up."""

import socket
from unittest import mock

import ifaddr
import pytest
import segno

from carnet.server import network
from carnet.server.errors import ServerError
from tests.server.client import Device, fetch, fetch_json
from tests.server.live import LAN


def adapter(name, address, prefix=24, description=None):
    ips = [ifaddr.IP(("fe80::1", 0, 1), 64, name), ifaddr.IP(address, prefix, name)]
    return ifaddr.Adapter(name, description or name, ips)


VIRTUAL = [
    adapter("lo", "127.0.0.1", 8),
    adapter("docker0", "172.17.0.1", 16),
    adapter("br-5f1c2a", "192.168.0.1", 20),
    adapter("virbr0", "192.168.122.1"),
    adapter("vboxnet0", "192.168.56.1"),
    adapter("bridge100", "192.168.64.1"),
    adapter("tun0", "10.8.0.2"),
    adapter("utun3", "192.168.0.9"),
    adapter("wg0", "10.0.0.2"),
    adapter("office", "192.168.0.7", 32),
    adapter("tailscale0", "100.101.1.2", 32),
    adapter("eth1", "169.254.3.4", 16),
    adapter("vEthernet (WSL)", "192.168.1.1", 20, "Hyper-V Virtual Ethernet Adapter"),
    adapter("Ethernet 2", "192.168.0.5", 24, "TAP-Windows Adapter V9"),
    adapter("Ethernet 3", "192.168.0.6", 24, "VirtualBox Host-Only Ethernet Adapter"),
]


@pytest.mark.parametrize(
    "home",
    [
        adapter("wlp3s0", "192.168.1.23"),
        adapter("en0", "10.1.2.3", 16),
        adapter("eth0", "172.20.10.2", 28),
        adapter("br0", "192.168.1.4"),
        adapter("Wi-Fi", "192.168.1.50", 24, "Intel(R) Wi-Fi 6 AX201 160MHz"),
        adapter("Connexion au réseau local", "10.0.0.8", 24, "Realtek PCIe GbE Family Controller"),
        adapter("eno1", "198.51.100.7"),
    ],
    ids=lambda home: home.name,
)
def test_the_address_is_the_homes_not_a_vpns_or_a_containers(home):
    with mock.patch("ifaddr.get_adapters", return_value=[*VIRTUAL, home]):
        assert network.lan_address() == home.ips[1].ip


def test_a_vpn_with_a_name_of_its_own_comes_after_a_real_adapter():
    adapters = [adapter("work", "192.168.7.2"), adapter("eth0", "10.1.1.1")]
    with mock.patch("ifaddr.get_adapters", return_value=adapters):
        assert network.lan_address() == "10.1.1.1"


def test_with_no_real_network_there_is_no_address():
    with mock.patch("ifaddr.get_adapters", return_value=VIRTUAL):
        assert network.lan_address() is None


def assert_not_listening(server):
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((LAN, server.port), 5)


def test_inviting_opens_the_table_with_no_restart(server, new_table):
    (host,) = new_table(server)
    route = f"/api/invite?table={host.code.lower()}"
    closed = {"open": False, "may_open": True, "url": None, "qr": None}
    assert fetch_json(server.port, route) == (200, closed)
    assert_not_listening(server)

    for _ in range(2):
        _, invitation = fetch_json(server.port, route, "POST", {"Origin": server.url.rstrip("/")})
    url = f"http://{LAN}:{server.port}/t/{host.code}"
    qr = segno.make_qr(url).svg_data_uri(light="#fff", omitsize=True)
    assert invitation == {"open": True, "may_open": True, "url": url, "qr": qr}
    phone = Device(f"http://{LAN}:{server.port}/", origin=f"http://{LAN}:{server.port}")
    assert phone.get_in("enter", code=host.code) is None
    host.until(lambda: host.table["screens"] == 1)
    phone.close()
    assert fetch_json(server.port, route, address=LAN) == (200, invitation | {"may_open": False})
    assert fetch(server.port, route, "POST", address=LAN).status == 403


@pytest.mark.parametrize(
    "headers",
    [
        {"X-Forwarded-For": "127.0.0.1"},
        {"X-Forwarded-Proto": "https"},
        {"Forwarded": "for=127.0.0.1"},
        {"X-Real-IP": "127.0.0.1"},
        {"Via": "1.1 proxy"},
        {"Host": "table.test"},
    ],
    ids=lambda headers: next(iter(headers)),
)
def test_nobody_invites_through_a_proxy(server, headers):
    assert fetch_json(server.port, "/api/invite", headers=headers)[1]["may_open"] is False
    status, body = fetch_json(server.port, "/api/invite", "POST", headers)
    assert (status, body["code"]) == (403, "not_this_computer")
    assert_not_listening(server)


def test_the_invitation_follows_the_network(serve):
    server = serve(lan=True)
    assert fetch(server.port, "/health", address=LAN).status == 200
    network.lan_address.return_value = None
    assert fetch_json(server.port, "/api/invite")[1]["open"] is False
    status, body = fetch_json(server.port, "/api/invite", "POST")
    assert (status, body["code"]) == (503, "no_network")
    network.lan_address.return_value = "127.0.0.3"
    assert fetch_json(server.port, "/api/invite")[1]["url"] == f"http://127.0.0.3:{server.port}/"
    assert fetch(server.port, "/health", address="127.0.0.3").status == 200


def test_a_busy_default_port_gives_way_to_the_next_and_a_chosen_one_is_refused():
    with network.listen(network.LOOPBACK, 0) as busy:
        port = busy.getsockname()[1]
        with (
            mock.patch.object(network, "DEFAULT_PORT", port),
            network.listen("127.0.0.1", None) as s,
        ):
            assert port < s.getsockname()[1] < port + 50
        with pytest.raises(ServerError, match=f"Port {port} is already in use"):
            network.listen(network.LOOPBACK, port)
