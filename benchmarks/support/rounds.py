"""Two sides measured in turn, so that changes in the machine's load affect both alike."""

import os
import platform
import statistics
import subprocess
import time
from collections.abc import Callable, Sequence

Pairs = list[tuple[float, float]]


def alternate(one: Callable[[], float], other: Callable[[], float], rounds: int) -> Pairs:
    """A figure from each side for each round. They take turns at going first."""
    pairs = []
    for number in range(rounds):
        if number % 2:
            second = other()
            pairs.append((one(), second))
        else:
            pairs.append((one(), other()))
    return pairs


def medians(pairs: Pairs) -> tuple[float, float]:
    ones, others = zip(*pairs, strict=True)
    return statistics.median(ones), statistics.median(others)


def spread(values: Sequence[float], unit: str) -> str:
    return f"{statistics.median(values):.2f}{unit} ({min(values):.2f} to {max(values):.2f})"


def ratio(pairs: Pairs, target: float | None) -> str:
    """The median of the rounds' ratios, their range, and whether that reaches `target`."""
    ratios = [one / other for one, other in pairs]
    text = spread(ratios, "×")
    if target is None:
        return text
    return f"{text}, target {target}×: {verdict(statistics.median(ratios) >= target)}"


def wall_seconds(commands: list[list], variables: dict[str, str] | None = None) -> float:
    """How long some commands take, started together."""
    # An installer writes bytecode, so an installed command never starts without it.
    variables = {**(variables or os.environ), "PYTHONDONTWRITEBYTECODE": ""}
    began = time.perf_counter()
    running = [
        subprocess.Popen(each, env=variables, stdout=subprocess.DEVNULL) for each in commands
    ]
    statuses = [process.wait() for process in running]
    if any(statuses):
        raise SystemExit(f"This failed: {' '.join(map(str, commands[0]))}")
    return time.perf_counter() - began


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"


def machine() -> str:
    return (
        f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, "
        f"{os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f}"
    )
