"""Says how to install an optional part."""

import sys
from importlib import metadata
from importlib.util import find_spec

from carnet.lab.errors import MissingExtra

_DISTRIBUTION = "carnet-de-cartes"


def require(module: str, extra: str) -> None:
    if find_spec(module) is None:
        raise MissingExtra("extra", {"module": module, "command": _install_command(module, extra)})


def _install_command(module: str, extra: str) -> str:
    """It names the libraries themselves: the package is on no index, and its source may be gone."""
    # A source tree's own egg-info may be among these, and says nothing of how it was installed.
    found = list(metadata.distributions(name=_DISTRIBUTION))
    lines = [line.partition(";") for each in found[:1] for line in each.requires or []]
    needs = [f'"{need.strip()}"' for need, _, marker in lines if f'extra == "{extra}"' in marker]
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    install = f"{python} -m pip install"
    if any((each.read_text("INSTALLER") or "").strip() == "uv" for each in found):
        install = f"uv pip install --python {python}"
    return " ".join([install, *(needs or [module])])
