"""Who is knocking: the checks on Host and Origin, and what a reverse proxy changes."""

import re
import socket
from ipaddress import ip_address

from starlette.datastructures import Headers

from carnet.server.settings import Settings

_HOST_AND_PORT = re.compile(r"(\[[0-9a-f:.]+\]|[a-z0-9_.-]+)(:\d{1,5})?")
_THIS_COMPUTER = {"localhost", "127.0.0.1", "[::1]"}
_PROXY_HEADERS = ("forwarded", "via", "x-forwarded-", "x-real-ip")


class Door:
    def __init__(self, settings: Settings) -> None:
        self._public = settings.public_url
        self.base = self._public.path if self._public else "/"
        machine = socket.gethostname().lower().removesuffix(".local")
        self._names = {"localhost", machine, f"{machine}.local", *settings.hosts}
        if self._public:
            self._names.add(self._public.host)

    def refusal(self, headers: Headers) -> str | None:
        """Why a request is turned away, as a key under `server.http`."""
        host = headers.get("host", "").lower()
        name = _name_in(host)
        # A stranger can point a name of theirs at this computer, but not a bare address.
        if name not in self._names and not _is_address(name):
            return "wrong_host"
        # Browsers always say where a socket or a POST comes from; other programs need not.
        origin = headers.get("origin")
        ours = (f"http://{host}", self._public.origin if self._public else "")
        if origin is not None and (not origin or origin.lower() not in ours):
            return "wrong_origin"
        return None

    def route(self, path: str) -> str:
        """A path without the public prefix, whether or not the proxy has removed it."""
        if (path + "/").startswith(self.base):
            return "/" + path[len(self.base) :]
        return path

    def client(self, peer: str, headers: Headers) -> str:
        """The address that limits count against. Only our own proxy's word is taken for it."""
        if self._public and _is_loopback(peer):
            forwarded = ",".join(headers.getlist("x-forwarded-for")).rpartition(",")[2].strip()
            if _is_address(forwarded):
                return forwarded
        return peer

    def from_this_computer(self, peer: str, headers: Headers, http_version: str) -> bool:
        # A proxy that adds no header still gives itself away if it speaks HTTP/1.0, as nginx does.
        proxied = http_version == "1.0" or any(name.startswith(_PROXY_HEADERS) for name in headers)
        local = _is_loopback(peer) and _name_in(headers.get("host", "").lower()) in _THIS_COMPUTER
        return local and not proxied and self._public is None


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
