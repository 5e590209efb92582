"""Whether the user reads French or English.

scripts/play runs this file before anything is installed, on any Python from 3.6.
"""

import locale
import os
import subprocess
import sys
from functools import lru_cache

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def locale_language() -> str:
    setting = next(filter(None, map(os.environ.get, _VARIABLES)), None) or _desktop_language()
    return "fr" if setting.lower().startswith("fr") else "en"


def _desktop_language() -> str:
    """Windows sets none of the variables, and macOS only does for some regions."""
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if sys.platform == "darwin":
        return _mac_languages().lstrip('(\n "')
    return locale.setlocale(locale.LC_CTYPE)


@lru_cache(maxsize=1)
def _mac_languages() -> str:
    """Such as ("fr-BE", en), on several lines."""
    command = ["/usr/bin/defaults", "read", "-g", "AppleLanguages"]
    try:
        return subprocess.check_output(command, stderr=subprocess.DEVNULL, encoding="utf-8")
    except (OSError, subprocess.CalledProcessError):
        return ""
