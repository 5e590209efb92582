"""How one server is set up."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from carnet.host import Limits
from carnet.host.shard import ONLY_SHARD, Shard
from carnet.server.errors import ServerError

DEFAULT_PORT = 8052

_DEFAULT_PORTS = {"http": 80, "https": 443}
_PATH = re.compile(r"(/[\w~-][\w.~-]*)*/?", re.ASCII)
_HOST = re.compile(r"[a-z0-9_.-]+|\[[0-9a-f:.]+\]")
# With a route's name as the sub-path, we could not tell whether the proxy has stripped it.
_ROUTE_NAMES = {"api", "art", "health", "static", "t", "ws"}


class PublicUrl(NamedTuple):
    """Where a reverse proxy shows the server. `path` starts and ends with a slash."""

    origin: str
    host: str
    path: str

    @classmethod
    def parse(cls, text: str) -> "PublicUrl":
        try:
            url = urlsplit(text)
            host = (url.hostname or "").encode("idna").decode()
            port = "" if url.port in (_DEFAULT_PORTS[url.scheme], None) else f":{url.port}"
        except (KeyError, ValueError):
            raise ServerError("public_url", url=text) from None
        host = f"[{host}]" if ":" in host else host
        extras = url.query or url.fragment or url.username
        if extras or not (_HOST.fullmatch(host) and _PATH.fullmatch(url.path)):
            raise ServerError("public_url", url=text)
        path = url.path.rstrip("/") + "/"
        if path.split("/")[1] in _ROUTE_NAMES:
            raise ServerError("public_path", path=path)
        return cls(f"{url.scheme}://{host}{port}", host, path)


@dataclass(frozen=True)
class Settings:
    data: Path
    port: int | None = None
    """None takes the first free port from `DEFAULT_PORT`, and 0 lets the system pick."""
    lan: bool = False
    public_url: PublicUrl | None = None
    lang: str = "fr"
    address: str | None = None
    """The only address to open on the local network. None finds them."""
    shard: Shard = ONLY_SHARD
    limits: Limits = field(default_factory=Limits)
    # The rest is for tests.
    hosts: tuple[str, ...] = ()
    seed: int | None = None
    speed: float = 1.0

    @property
    def base_path(self) -> str:
        return self.public_url.path if self.public_url else "/"
