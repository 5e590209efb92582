"""House rules: what each option of a game accepts."""

from typing import Any

from carnet.engine.errors import InvalidSetup, quoted

# A bool, an int, a str, or a list of ints by seat.
Value = Any
Options = dict[str, Value]


class Option:
    """An option with a few `values`, the first being the default.

    One that is `added` to a released game is left out of records while it has its default.
    """

    def __init__(self, name: str, values: list[Value], *, added: bool = False) -> None:
        self.added = added
        self.name = name
        self.values = values
        self.default: Value = values[0]

    def check(self, value: object, players: int) -> Value:
        for known in self.values:
            # A rank such as "7" may be given as a number; True may not stand for 1.
            if type(value) is type(known) and value == known:
                return known
            if type(value) is int and 0 <= value <= 10 and str(value) == known:
                return known
        raise self.wrong(value)

    def parse(self, text: str) -> Value:
        """Read a value as it is typed on a command line. `check` then validates it."""
        for known in self.values:
            if str(known).lower() == text.strip().lower():
                return known
        return text

    def with_more_time(self, value: Value, slow_seats: list[bool]) -> Value:
        """The value for a table where some seats were given more time."""
        return value

    def accepts(self) -> str:
        return "one of " + ", ".join([_spelled(value) for value in self.values])

    def wrong(self, value: object) -> InvalidSetup:
        return InvalidSetup(f"option {self.name} must be {self.accepts()}, not {quoted(value)}")


class Span(Option):
    """A whole number from `low` to `high`. Its `values` are only those that menus offer."""

    def __init__(
        self,
        name: str,
        values: list[Value],
        low: int,
        high: int,
        *,
        by_seat: bool = False,
        patient: int = 0,
    ) -> None:
        super().__init__(name, values)
        self.low = low
        self.high = high
        self.by_seat = by_seat
        self.patient = patient

    def check(self, value: object, players: int) -> Value:
        if self.by_seat and isinstance(value, list | tuple):
            if len(value) != players:
                raise InvalidSetup(
                    f"option {self.name} needs one value for each of the {players} seats, "
                    f"not {len(value)}"
                )
            return [self._check_one(item) for item in value]
        return self._check_one(value)

    def _check_one(self, value: object) -> int:
        if type(value) is int and self.low <= value <= self.high:
            return value
        raise self.wrong(value)

    def parse(self, text: str) -> Value:
        try:
            numbers = [int(part) for part in text.strip("[] ").split(",")]
        except ValueError:
            return text
        return numbers[0] if len(numbers) == 1 else numbers

    def with_more_time(self, value: Value, slow_seats: list[bool]) -> Value:
        if not self.patient or not any(slow_seats):
            return value
        if not self.by_seat:
            return max(value, self.patient)
        each = value if isinstance(value, list) else [value] * len(slow_seats)
        return [
            max(each[s], self.patient) if slow else each[s] for s, slow in enumerate(slow_seats)
        ]

    def accepts(self) -> str:
        by_seat = ", or a list of these by seat" if self.by_seat else ""
        return f"a whole number from {self.low} to {self.high}{by_seat}"


class Judges(Option):
    """A list of the seats that judge. At a table, they are the players with the help `judge`."""

    def __init__(self, name: str) -> None:
        super().__init__(name, [[], [0]], added=True)

    def check(self, value: object, players: int) -> Value:
        if not isinstance(value, list | tuple):
            raise self.wrong(value)
        for seat in value:
            if type(seat) is not int or not 0 <= seat < players:
                raise InvalidSetup(
                    f"option {self.name} lists seats from 0 to {players - 1}, not {quoted(seat)}"
                )
        return sorted(set(value))

    def parse(self, text: str) -> Value:
        seats = text.strip("[] ")
        try:
            return [int(seat) for seat in seats.split(",")] if seats else []
        except ValueError:
            return text

    def accepts(self) -> str:
        return "a list of seats"


def _spelled(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)
