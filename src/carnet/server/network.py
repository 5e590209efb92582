"""This computer's addresses on the local network, and sockets to listen on."""

import errno
import re
import socket
from ipaddress import IPv4Address, IPv4Network

import ifaddr

from carnet.server.errors import ServerError
from carnet.server.settings import DEFAULT_PORT

LOOPBACK = "127.0.0.1"
BACKLOG = 2048
_PORTS_TRIED = 50

# Linux and macOS name an interface by its kind; Windows describes its driver.
_VPN = re.compile(
    r"^(tun|tap|utun|ppp|wg|ipsec|gpd|cscotun|zt|ham|nordlynx|proton)"
    r"|vpn|tunnel|wireguard|wintun|tailscale|zerotier|hamachi|anyconnect|pangp|fortinet|warp",
    re.IGNORECASE,
)
# Such an adapter leads to the house only if it has the default route, as a Hyper-V switch may.
_VIRTUAL = re.compile(
    r"^(lo\d*$|br-|bridge|veth|virbr|vmnet|vmenet|vnic|vbox|lxc|lxd|incus|cni|flannel|cali|awdl|llw)"
    r"|docker|podman|hyper-v|wsl|virtualbox|vmware|parallels|bluetooth|loopback",
    re.IGNORECASE,
)
_HOTSPOT = re.compile(r"wi-fi direct|hosted network", re.IGNORECASE)
_PHYSICAL = re.compile(r"^(en|eth|wl)|wi-?fi|wireless|ethernet|802\.11", re.IGNORECASE)
_HOME_RANGES = [IPv4Network(text) for text in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_OVERLAY_RANGE = IPv4Network("100.64.0.0/10")
# An address kept for documentation, which no network has a route of its own for.
_FAR_AWAY = ("192.0.2.1", 9)


def lan_addresses() -> list[str]:
    """Those that a phone in the house may reach, the likeliest first."""
    try:
        adapters = ifaddr.get_adapters()
    except OSError:
        return []
    default = default_route_address()
    ranks = {}
    for adapter in adapters:
        for ip in adapter.ips:
            if isinstance(ip.ip, str):
                names, is_default = (adapter.nice_name, ip.nice_name), ip.ip == default
                if rank := _rank(IPv4Address(ip.ip), ip.network_prefix, names, is_default):
                    ranks[ip.ip] = rank
    found = sorted(ranks, key=ranks.__getitem__)
    # An address outside the private ranges may face the internet, so it is a last resort.
    private = [each for each in found if any(IPv4Address(each) in home for home in _HOME_RANGES)]
    return private or found[:1]


def _rank(address: IPv4Address, prefix: int, names: tuple[str, str], default: bool) -> list[bool]:
    """The lowest is the best. It is empty for an address that is not on a local network."""
    vpn, virtual, hotspot, physical = (
        any(map(kind.search, names)) for kind in (_VPN, _VIRTUAL, _HOTSPOT, _PHYSICAL)
    )
    unusable = address.is_loopback or address.is_link_local or address.is_unspecified
    tunnel = not physical and (prefix >= 31 or address in _OVERLAY_RANGE)
    if unusable or vpn or tunnel or (virtual and not default):
        return []
    return [not default, hotspot, not physical, *(address not in home for home in _HOME_RANGES)]


def default_route_address() -> str | None:
    """Connecting a UDP socket only looks up the route: no packet is sent."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as unused:
            unused.connect(_FAR_AWAY)
            return str(unused.getsockname()[0])
    except OSError:
        return None


def own_address(typed: str) -> str:
    """Checks what `--address` was given, or raises `ServerError`."""
    if not _is_for_inviting(typed):
        raise ServerError("address", typed=typed)
    if not is_own(typed):
        own = lan_addresses()
        code = "foreign_address" if own else "foreign_address_offline"
        raise ServerError(code, typed=typed, own=", ".join(own))
    return typed


def is_own(text: str) -> bool:
    """Whether other devices could be invited to this address of the computer."""
    if not _is_for_inviting(text):
        return False
    try:
        listen(text, 0).close()
    except ServerError:
        return False
    return True


def _is_for_inviting(text: str) -> bool:
    try:
        address = IPv4Address(text)
    except ValueError:
        return False
    special = address.is_unspecified or address.is_multicast or address.is_reserved
    return not special and text != LOOPBACK


def listen(address: str, port: int | None) -> socket.socket:
    """Listen on `port`, or with None on the first free port from the default."""
    ports = range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TRIED) if port is None else [port]
    for tried in ports:
        try:
            return socket.create_server((address, tried), backlog=BACKLOG)
        except OSError as error:
            # Windows answers EACCES for a port that another program has reserved.
            reserved = port is None and error.errno == errno.EACCES
            if error.errno != errno.EADDRINUSE and not reserved:
                # os.strerror does not know the numbers of Windows' sockets.
                cause = (error.strerror or str(error)).partition(" (while")[0]
                raise ServerError(
                    "cannot_listen", address=f"{address}:{tried}", cause=cause
                ) from None
    raise ServerError("port_busy", port=ports[0])
