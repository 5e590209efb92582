"""Setuptools, plus the compiler's requirements when CARNET_COMPILE=1 asks for it."""

import os

from setuptools.build_meta import *  # noqa: F403


def get_requires_for_build_wheel(config_settings: object = None) -> list[str]:
    # mypyc checks types as it compiles, so it needs what the engine imports.
    return ["mypy>=2.5,<3", "msgspec>=0.19"] if os.environ.get("CARNET_COMPILE") == "1" else []


get_requires_for_build_editable = get_requires_for_build_wheel
get_requires_for_build_sdist = get_requires_for_build_wheel
