"""A row of float32 that compiled code fills byte by byte, without making Python's floats."""

import sys
from array import array
from typing import Any, Final

from mypy_extensions import i64

_HIGH: Final[i64] = 3 if sys.byteorder == "little" else 0
_NEXT: Final[i64] = 2 if sys.byteorder == "little" else 1


class Scale:
    """Brings a number between -1 and 1, with `half` at 0.5. Those below `usual` are kept ready."""

    def __init__(self, half: float, usual: int = 0) -> None:
        self._half = half
        self.ready = array("f", [self.of(float(number)) for number in range(usual)]).tobytes()

    def of(self, number: float) -> float:
        return number / (abs(number) + self._half)


class Floats:
    """All zeros at first. NumPy reads `data` without copying it."""

    def __init__(self, size: int) -> None:
        self.data = bytearray(4 * size)
        self._floats: Any = memoryview(self.data).cast("f")

    def put(self, place: i64, value: float) -> None:
        # A float32 whose high byte is 0 is 0, or too small to occur.
        is_zero = not self.data[4 * place + _HIGH]
        if is_zero and value == 1.0:
            self.flag(place)
        elif not is_zero or value != 0.0:
            self._floats[place] = value

    def flag(self, place: i64) -> None:
        """Turn a 0 into a 1, which is 0x3F800000."""
        self.data[4 * place + _HIGH] = 0x3F
        self.data[4 * place + _NEXT] = 0x80

    def put_scaled(self, place: i64, number: int, scale: Scale) -> None:
        if 0 <= 4 * number < len(scale.ready):
            self.copy(place, scale.ready, number)
        else:
            self.put(place, scale.of(float(number)))

    def copy(self, place: i64, floats: bytes, index: i64) -> None:
        data, target, source = self.data, 4 * place, 4 * index
        data[target] = floats[source]
        data[target + 1] = floats[source + 1]
        data[target + 2] = floats[source + 2]
        data[target + 3] = floats[source + 3]
