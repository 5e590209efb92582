"""The local network is played by 127.0.0.2, and its adapters are made up."""

import errno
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


def addresses(*adapters, default=None):
    with (
        mock.patch("ifaddr.get_adapters", return_value=adapters),
        mock.patch.object(network, "default_route_address", return_value=default),
    ):
        return network.lan_addresses()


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
    assert addresses(*VIRTUAL, home) == [home.ips[1].ip]


def test_a_vpn_with_a_name_of_its_own_comes_after_a_real_adapter():
    adapters = [adapter("work", "192.168.7.2"), adapter("eth0", "10.1.1.1")]
    assert addresses(*adapters) == ["10.1.1.1", "192.168.7.2"]


def test_with_no_real_network_there_is_no_address():
    assert addresses(*VIRTUAL) == []


def test_the_default_route_comes_first_then_the_others_and_a_hotspot_last():
    adapters = [
        adapter("Local Area Connection* 2", "192.168.137.1", 24, "Microsoft Wi-Fi Direct Adapter"),
        adapter("Ethernet", "192.168.0.12", 24, "Realtek PCIe GbE Family Controller"),
        adapter("Wi-Fi", "10.0.0.8", 24, "Intel(R) Wi-Fi 6 AX201"),
    ]
    assert addresses(*adapters, default="10.0.0.8") == ["10.0.0.8", "192.168.0.12", "192.168.137.1"]


def test_a_hyper_v_switch_counts_if_it_has_the_default_route():
    switch = adapter("vEthernet (Maison)", "192.168.1.30", 24, "Hyper-V Virtual Ethernet Adapter")
    assert addresses(*VIRTUAL, switch, default="192.168.1.30") == ["192.168.1.30"]


@pytest.mark.parametrize("default", ["10.8.0.2", "192.168.0.5", "192.168.0.7", "198.51.100.7"])
def test_a_default_route_into_a_vpn_or_the_internet_is_not_the_house(default):
    adapters = [*VIRTUAL, adapter("eno1", "198.51.100.7"), adapter("wlan0", "192.168.1.23")]
    assert addresses(*adapters, default=default) == ["192.168.1.23"]


def test_finding_the_default_route_sends_nothing():
    with mock.patch("socket.socket") as made:
        unused = made.return_value.__enter__.return_value
        unused.getsockname.return_value = ("192.168.1.23", 50000)
        assert network.default_route_address() == "192.168.1.23"
        made.assert_called_once_with(socket.AF_INET, socket.SOCK_DGRAM)
        assert [name for name, *_ in unused.method_calls] == ["connect", "getsockname"]
        unused.connect.side_effect = OSError(errno.ENETUNREACH, "Network is unreachable")
        assert network.default_route_address() is None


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
    network.lan_addresses.return_value = []
    assert fetch_json(server.port, "/api/invite")[1]["open"] is False
    status, body = fetch_json(server.port, "/api/invite", "POST")
    assert (status, body["code"]) == (503, "no_network")
    network.lan_addresses.return_value = ["127.0.0.3"]
    assert fetch_json(server.port, "/api/invite")[1]["url"] == f"http://127.0.0.3:{server.port}/"
    assert fetch(server.port, "/health", address="127.0.0.3").status == 200


def test_every_address_that_works_is_offered_and_an_unplugged_one_is_not(server):
    def bind(address, create=socket.create_server, **options):
        if address[0] == "127.0.0.9":
            raise OSError(10049, "The requested address is not valid in its context")
        return create(address, **options)

    network.lan_addresses.return_value = ["127.0.0.9", LAN, "127.0.0.3"]
    with mock.patch("socket.create_server", bind):
        _, invitation = fetch_json(server.port, "/api/invite?table=BCDF", "POST")
    (other,) = invitation["others"]
    assert invitation["url"] == f"http://{LAN}:{server.port}/t/BCDF"
    assert other["url"] == f"http://127.0.0.3:{server.port}/t/BCDF"
    assert other["qr"] == segno.make_qr(other["url"]).svg_data_uri(light="#fff", omitsize=True)
    assert fetch(server.port, "/health", address="127.0.0.3").status == 200


@pytest.mark.parametrize("own_name", ["PC", "pc.local", "pc.home"])
def test_the_computers_name_works_under_a_routers_suffix_and_no_other(serve, own_name):
    with mock.patch("socket.gethostname", return_value=own_name):
        server = serve()

    def status(name):
        return fetch(server.port, "/health", headers={"Host": f"{name}:{server.port}"}).status

    at_home = "pc pc.home PC.lan pc.lan. pc.local pc.home.arpa pc.localdomain pc.internal"
    assert {status(name) for name in at_home.split()} == {200}
    foreign = "tv.home pc.example pc.home.example pc.box www.pc.lan xpc.lan lan pc.lan.."
    assert {status(name) for name in foreign.split()} == {403}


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
