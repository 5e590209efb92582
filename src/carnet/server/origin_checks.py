"""Where a request comes from: its Host and Origin headers, and the client behind a proxy."""

import re
import socket
from ipaddress import ip_address

from aiohttp import HttpVersion10
from aiohttp.web import Request

from carnet.host.api import ApiError
from carnet.server.settings import Settings

_HOST_AND_PORT = re.compile(r"(\[[0-9a-f:.]+\]|[a-z0-9_.-]+)(:[0-9]{1,5})?")
# A policy cannot name an IPv6 address, nor a host with an underscore.
_UNSPELLABLE_HOST = re.compile(r"(?<=//)(\[.*\]|[^:]*_[^:]*)")
_THIS_COMPUTER = {"localhost", "127.0.0.1", "[::1]"}
# What routers add to a computer's name. Nobody can register a name under one of these.
_HOME_SUFFIXES = ("local", "home", "lan", "home.arpa", "localdomain", "internal")
_PROXY_HEADERS = ("forwarded", "via", "x-forwarded-", "x-real-ip")


class OriginChecks:
    def __init__(self, settings: Settings) -> None:
        self._public = settings.public_url
        full_name = socket.gethostname().lower()
        machine = full_name.partition(".")[0]
        at_home = [f"{machine}.{suffix}" for suffix in _HOME_SUFFIXES]
        self._names = {"localhost", full_name, machine, *at_home, *settings.hosts}
        if self._public:
            self._names.add(self._public.host)

    def check(self, request: Request) -> None:
        host = request.headers.get("Host", "").lower()
        name = _name_in(host)
        # Another site can point its own name at this computer (DNS rebinding), but not an address.
        if name.removesuffix(".") not in self._names and not _is_address(name):
            raise ApiError("wrong_host")
        # A browser always sends Origin with a socket or a POST. Other programs need not.
        origin = request.headers.get("Origin")
        ours = (f"http://{host}", self._public.origin if self._public else "")
        if origin is not None and (not origin or origin.lower() not in ours):
            raise ApiError("wrong_origin")

    def socket_origins(self, request: Request) -> list[str]:
        """Where the page that answers this request will open its socket, as a policy spells it."""
        self.check(request)
        pages = [self._public.origin] if self._public else []
        # A proxy's Host may be an inner address, which is none of the browser's business.
        if not (self._public and _is_proxied(request)):
            pages.append(f"http://{request.headers['Host'].lower()}")
        return [_UNSPELLABLE_HOST.sub("*", page.replace("http", "ws", 1)) for page in pages]

    def client_address(self, request: Request) -> str:
        """The address that limits count against. Only a declared, local proxy may state it."""
        peer = request.remote or ""
        if self._public and _is_loopback(peer):
            forwarded = ",".join(request.headers.getall("X-Forwarded-For", []))
            if _is_address(last := forwarded.rpartition(",")[2].strip()):
                return last
        return peer

    def from_this_computer(self, request: Request) -> bool:
        named_local = _name_in(request.headers.get("Host", "").lower()) in _THIS_COMPUTER
        local = named_local and _is_loopback(request.remote or "")
        return local and not _is_proxied(request) and self._public is None


def _is_proxied(request: Request) -> bool:
    # By default nginx adds no header, but it speaks HTTP/1.0, which no browser does.
    return request.version == HttpVersion10 or any(
        name.lower().startswith(_PROXY_HEADERS) for name in request.headers
    )


def _name_in(host: str) -> str:
    found = _HOST_AND_PORT.fullmatch(host)
    return found[1] if found else ""


def _is_address(name: str) -> bool:
    try:
        ip_address(name.strip("[]"))
    except ValueError:
        return False
    return True


def _is_loopback(peer: str) -> bool:
    return _is_address(peer) and ip_address(peer).is_loopback
