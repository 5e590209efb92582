"""Says how to install an optional part. The package is on no index, so its source is named."""

import json
import sys
from contextlib import suppress
from importlib import metadata
from importlib.util import find_spec

from carnet.lab.errors import MissingExtra

_DISTRIBUTION = "carnet-de-cartes"


def require(module: str, extra: str) -> None:
    if find_spec(module) is None:
        raise MissingExtra("extra", {"module": module, "command": _install_command(extra)})


def _install_command(extra: str) -> str:
    from urllib.parse import quote, urlsplit
    from urllib.request import url2pathname

    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    install = f"{python} -m pip install"
    if _metadata("INSTALLER").strip() == "uv":
        install = f"uv pip install --python {python}"
    source = json.loads(_metadata("direct_url.json") or "{}")
    url = source.get("url", "")
    if vcs := source.get("vcs_info"):
        # pip notes a local address with its spaces, which it cannot then read.
        place = "@".join(filter(None, [quote(url, safe="%/:@[]"), vcs.get("requested_revision")]))
        return f'{install} "{_DISTRIBUTION}[{extra}] @ {vcs["vcs"]}+{place}"'
    if not url.startswith("file:"):
        return f'{install} "path/to/{_DISTRIBUTION}[{extra}]"'
    editable = "-e " if source.get("dir_info", {}).get("editable") else ""
    return f'{install} {editable}"{url2pathname(urlsplit(url).path)}[{extra}]"'


def _metadata(name: str) -> str:
    # A source tree's own egg-info may come first, and says nothing of how it was installed.
    for distribution in metadata.distributions(name=_DISTRIBUTION):
        with suppress(OSError):
            if text := distribution.read_text(name):
                return text
    return ""
