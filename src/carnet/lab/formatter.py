"""Numbers and labels as a French or an English reader expects them."""

from typing import Any

from carnet.engine.spec import GameSpec
from carnet.lab.estimates import Estimate
from carnet.texts import Catalogue

# Past this many games, a rate deserves its second decimal.
_MANY_GAMES = 100_000


class Formatter:
    def __init__(self, texts: Catalogue, spec: GameSpec, games: int) -> None:
        self.texts = texts
        self._spec = spec
        self._decimals = 2 if games >= _MANY_GAMES else 1

    def say(self, key: str, /, **params: Any) -> str:
        return self.texts.text(f"lab.{key}", **params)

    def number(self, value: float, decimals: int = 0, signed: bool = False) -> str:
        shown = round(value, decimals) + 0.0
        digits = f"{shown:{'+' if signed and shown else ''},.{decimals}f}"
        marks = {",": self.say("thousands_mark"), ".": self.texts.text("cards.decimal_mark")}
        return "".join(marks.get(character, character) for character in digits)

    def points(self, share: float, signed: bool = False) -> str:
        return self.number(100 * share, self._decimals, signed)

    def percent(self, share: float) -> str:
        """What happened at all is never shown as 0 %, nor what failed once as 100 %."""
        step = 0.1**self._decimals / 100
        sign = "<" if 0 < share < step / 2 else ">" if 1 - step / 2 < share < 1 else ""
        shown = min(max(share, step), 1 - step) if sign else share
        return sign + self.say("percent", number=self.points(shown))

    def rate_range(self, rate: Estimate) -> str:
        low, high = rate.interval or (0, 1)
        return self.say("between", low=self.points(low), high=self.percent(high))

    def rate_gap(self, gap: Estimate) -> str:
        size = self.say("points", number=self.points(gap.value, True), count=100 * gap.value)
        return self._gap(size, gap, [self.points(end, True) for end in gap.interval or ()])

    def length_gap(self, gap: Estimate) -> str:
        ends = [self.number(end, 1, True) for end in gap.interval or ()]
        return self._gap(self.length(gap.value, 1, True), gap, ends)

    def _gap(self, size: str, gap: Estimate, ends: list[str]) -> str:
        if not ends:
            return self.say("gap.unknown", size=size)
        verdict = "real" if gap.excludes_zero() else "chance"
        between = self.say("between", low=ends[0], high=ends[1])
        return self.say(f"gap.{verdict}", size=size, between=between)

    def length(self, value: float, decimals: int = 0, signed: bool = False) -> str:
        """« 126,1 plis »."""
        return f"{self.number(value, decimals, signed)}\u00a0{self.unit(value)}"

    def unit(self, count: float = 2) -> str:
        return self._own("unit", self._spec.counts, count=count)

    def place(self, place: int) -> str:
        """« Joueur 1 (donneur) », or a team."""
        word = "team" if self._spec.team_size > 1 else "seat"
        return self.say(f"{word}.{'other' if place else 'dealer'}", number=place + 1)

    def reason(self, reason: str) -> str:
        shared = f"lab.reasons.{reason}"
        return self._own(
            f"reasons.{reason}", self.texts.text(shared) if self.texts.has(shared) else reason
        )

    def _own(self, key: str, fallback: str, **params: Any) -> str:
        """An added game need not have texts for the laboratory."""
        own = f"games.{self._spec.id}.lab.{key}"
        return self.texts.text(own, **params) if self.texts.has(own) else fallback
