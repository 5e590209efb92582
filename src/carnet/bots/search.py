"""Choosing by playouts: sample the hidden cards, try each choice, and keep the best."""

from typing import Final

from mypy_extensions import mypyc_attr

from carnet.bots.bot import Move
from carnet.engine.rng import Rng

# Between two slices, in a simulation. A room goes on as soon as its host has time.
_PAUSE_MS: Final = 4
_SLICES: Final = 24
_SLICES_PER_CULL: Final = 6


class FastRng:
    """Random numbers for playouts: poorer than `Rng`, but much cheaper to seed and to draw."""

    def __init__(self, seed: int) -> None:
        self._state = seed

    def below(self, bound: int) -> int:
        self._state = (self._state * 1664525 + 1013904223) & 0xFFFFFFFF
        return self._state * bound >> 32


@mypyc_attr(allow_interpreted_subclasses=True)
class Search:
    """Write `sample_deal` and `play_out`. All choices get the same deals and random numbers.

    The first choice is the favourite: another must beat it by `margin` a playout.
    """

    def __init__(self, choices: list[int], playouts: int, margin: float) -> None:
        self._totals = dict.fromkeys(choices, 0.0)
        self._favourite = choices[0]
        self._margin = margin
        self._playouts = playouts
        self._calls = 0
        self._slices = 0
        self._last_slice = _SLICES

    def sample_deal(self, rng: Rng) -> None:
        """Deal the hidden cards in a way that agrees with all that the seat has seen."""
        raise NotImplementedError

    def play_out(self, choice: int, fast_rng: FastRng) -> float:
        """How well the choice turns out on that deal, from 0 to 1."""
        raise NotImplementedError

    def think(self, rng: Rng) -> Move | None:
        """Do one slice of the work. Returns the wait before the next, or None when done."""
        if len(self._totals) == 1 or self._slices == self._last_slice:
            return None
        self._calls += 1
        # The first call may be made while a person waits to see their own move.
        if self._calls > 1:
            self._do_slice(rng)
        return None if self._slices == self._last_slice else Move(None, _PAUSE_MS)

    def is_under_way(self) -> bool:
        return len(self._totals) > 1 and self._slices < self._last_slice

    def cut_short(self) -> None:
        """The next slice is the last."""
        self._last_slice = min(self._last_slice, self._slices + 1)

    def _do_slice(self, rng: Rng) -> None:
        for _ in range(max(self._playouts // _SLICES // len(self._totals), 1)):
            self.sample_deal(rng)
            seed = rng.next32()
            for choice in self._totals:
                self._totals[choice] += self.play_out(choice, FastRng(seed))
            if self._favourite in self._totals:
                self._totals[self._favourite] += self._margin
        self._slices += 1
        if self._slices % _SLICES_PER_CULL == 0:
            kept = self._ranking()[: max((len(self._totals) + 1) // 2, 2)]
            self._totals = {choice: self._totals[choice] for choice in kept}

    def best(self) -> int:
        return self._ranking()[0]

    def _ranking(self) -> list[int]:
        return sorted(self._totals, key=lambda choice: -self._totals[choice])
