"""This computer's address on the local network, and sockets to listen on."""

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
_VIRTUAL_ADAPTER = re.compile(
    r"^(lo\d*$|tun|tap|utun|ppp|wg|ipsec|gpd|cscotun|zt|ham|nordlynx|proton"
    r"|br-|bridge|veth|virbr|vmnet|vmenet|vnic|vbox|lxc|lxd|incus|cni|flannel|cali|awdl|llw)"
    r"|vpn|tunnel|wireguard|wintun|tailscale|zerotier|hamachi|anyconnect|pangp|fortinet|warp"
    r"|docker|podman|hyper-v|wsl|virtualbox|vmware|parallels|bluetooth|loopback",
    re.IGNORECASE,
)
_PHYSICAL_ADAPTER = re.compile(r"^(en|eth|wl)|wi-?fi|wireless|ethernet|802\.11", re.IGNORECASE)
_HOME_RANGES = [IPv4Network(text) for text in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_OVERLAY_RANGE = IPv4Network("100.64.0.0/10")


def lan_address() -> str | None:
    """The address that a phone in the house is most likely to reach. No packet is sent."""
    try:
        adapters = ifaddr.get_adapters()
    except OSError:
        return None
    found = []
    for adapter in adapters:
        for ip in adapter.ips:
            names = (adapter.nice_name, ip.nice_name)
            if not isinstance(ip.ip, str) or any(map(_VIRTUAL_ADAPTER.search, names)):
                continue
            address = IPv4Address(ip.ip)
            if address.is_loopback or address.is_link_local or address.is_unspecified:
                continue
            physical = any(map(_PHYSICAL_ADAPTER.search, names))
            if physical or (ip.network_prefix < 31 and address not in _OVERLAY_RANGE):
                rank = [address not in home for home in _HOME_RANGES]
                found.append((not physical, rank, ip.ip))
    return min(found)[-1] if found else None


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
