"""Installs what the checks and the builds need besides Python packages."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import sysconfig
from ctypes.util import find_library
from pathlib import Path

from environment import BIN, ROOT, VENV, Stamp, run

_LINUX_ONLY = {"chromium-headless-shell", "webkit2gtk-driver", "xvfb", "xauth"}


def install_system_packages() -> None:
    _install(_missing_packages())


def install_node() -> None:
    programs = {"nodejs": "node", "npm": "npm"}
    _install([package for package, program in programs.items() if not shutil.which(program)])


def _install(missing: list[str]) -> None:
    if not missing:
        return
    advice = f"This needs {', '.join(missing)} (Debian's names). Install them, and try again."
    if not shutil.which("apt-get"):
        sys.exit(advice)
    as_root = ["sudo"] if sys.platform != "win32" and os.geteuid() != 0 else []
    if as_root and not shutil.which("sudo"):
        sys.exit(advice)
    print(f"Installing {', '.join(missing)} with apt-get.", file=sys.stderr)
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    run([*apt, "update"], advice)
    run([*apt, "install", "--yes", "--no-install-recommends", *missing], advice)


def install_javascript_tools() -> None:
    stamp = Stamp(ROOT / "node_modules" / ".stamp", ["package.json", "package-lock.json"])
    if not stamp.is_current():
        npm = shutil.which("npm") or "npm"
        run([npm, "ci", "--no-audit", "--no-fund"], "npm could not install the JavaScript tools.")
        stamp.save()


def install_freezing_tools() -> None:
    """PyInstaller needs objdump, and the shared library that Debian's Python leaves out."""
    if sys.platform == "linux":
        library = f"python{sysconfig.get_python_version()}"
        has_library = sys.base_prefix != "/usr" or find_library(library)
        present = {"binutils": shutil.which("objdump"), f"lib{library}": has_library}
        _install([package for package, found in present.items() if not found])


def install_from_conda_forge(program: str, without_it: str) -> bool:
    """For what Debian lacks. Without a conda, says what cannot be done, and gives False."""
    link, prefix = BIN / program, VENV / program
    if link.exists() or shutil.which(program):
        return True
    conda = shutil.which("micromamba") or shutil.which("mamba") or shutil.which("conda")
    if conda is None:
        print(f"{without_it}: put {program} on your PATH.", file=sys.stderr)
        return False
    run(
        [conda, "create", "--quiet", "--yes", "-p", prefix, "-c", "conda-forge", program],
        f"{program} could not be installed from conda-forge. Put it on your PATH, and try again.",
    )
    link.unlink(missing_ok=True)
    link.symlink_to(os.path.relpath(prefix / "bin" / program, BIN))
    return True


def _missing_packages() -> list[str]:
    present = {
        "chromium": shutil.which("chromium"),
        "chromium-headless-shell": shutil.which("chromium-headless-shell"),
        "firefox-esr": shutil.which("firefox-esr") or shutil.which("firefox"),
        "webkit2gtk-driver": shutil.which("WebKitWebDriver"),
        "xvfb": shutil.which("Xvfb"),
        "xauth": shutil.which("xauth"),
        "zsh": shutil.which("zsh"),
        "fish": shutil.which("fish"),
        "git": shutil.which("git"),
        "fonts-noto-color-emoji": _has_emoji_font(),
        "nginx-light": shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin"),
        "nodejs": shutil.which("node"),
        "npm": shutil.which("npm"),
        "build-essential": shutil.which("cc"),
        "python3-dev": Path(sysconfig.get_path("include"), "Python.h").is_file(),
    }
    missing = [package for package, found in present.items() if not found]
    return missing if sys.platform == "linux" else [p for p in missing if p not in _LINUX_ONLY]


def _has_emoji_font() -> bool:
    if sys.platform != "linux":
        return True
    return bool(
        shutil.which("fc-list") and subprocess.check_output(["fc-list", "Noto Color Emoji"])
    )
