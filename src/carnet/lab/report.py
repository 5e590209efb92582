"""A simulation's results as questions and answers, for the terminal and the plot alike."""

from collections import Counter
from itertools import count
from typing import NamedTuple

from carnet.lab import estimates
from carnet.lab.estimates import Estimate
from carnet.lab.formatter import Formatter
from carnet.lab.plan import Plan
from carnet.lab.totals import WHOLE, Measure, Totals
from carnet.texts import Catalogue

_MOST_BINS = 15
# Up to this many lengths are shown one by one.
_MOST_SINGLE = 30
# The longest games share the last bin, or their thin tail would squash all the rest.
_BODY = 0.99


class Row(NamedTuple):
    label: str
    # By variant; and for each but the first, its difference from the first.
    rates: list[Estimate]
    gaps: list[Estimate]


class Question(NamedTuple):
    title: str
    rows: list[Row]


class Bin(NamedTuple):
    low: int
    # None in a last bin that takes all the rest.
    high: int | None
    # By variant.
    shares: list[float]


class Report:
    def __init__(self, plan: Plan, totals: list[Totals], texts: Catalogue) -> None:
        self._plan = plan
        self._totals = totals[: len(plan.variants)]
        self._differences = totals[len(plan.variants) :]
        self.games = totals[0].games
        self.words = Formatter(texts, plan.spec, self.games)
        self.title = texts.text(f"games.{plan.game}.name")
        self.lengths = [each.lengths for each in self._totals]
        self.length_gaps = [estimates.mean(each.lengths) for each in self._differences]
        compared = plan.compared
        # Empty unless an option is being compared.
        self.variants = [
            texts.option_value(plan.game, compared, options[compared])
            for options in plan.variants
            if compared is not None
        ]

    def setting(self) -> list[str]:
        """What was played, a line at a time."""
        plan, words = self._plan, self.words
        names = plan.names if len(set(plan.names)) > 1 else plan.names[:1]
        games = "games_each" if self.variants else "games"
        facts = [
            words.say(games, number=words.number(self.games), count=self.games),
            words.say("players", count=plan.players),
            words.say("bots", count=len(plan.names), list=", ".join(names)),
            words.say("seed", seed=plan.seed),
        ]
        lines = [" · ".join(facts)]
        for name, value in plan.variants[0].items():
            label = words.texts.option_name(plan.game, name)
            if name == plan.compared:
                lines.append(words.say("compared", name=label))
            elif value != plan.spec.options[name].default:
                meaning = words.texts.option_value(plan.game, name, value)
                lines.append(words.say("house_rule", name=label, meaning=meaning))
        if self.games < len(plan.numbers):
            lines.append(words.say("interrupted", asked=words.number(len(plan.numbers))))
        return lines

    def questions(self) -> list[Question]:
        plan, say = self._plan, self.words.say
        asked: dict[str, list[tuple[str, Measure]]] = {}
        if len(set(plan.names)) > 1:
            asked["bots"] = [(name, ("entrant", i)) for i, name in enumerate(self._bot_labels())]
        if plan.players == 1:
            asked["alone"] = [(say("won"), ("win", 0))]
        else:
            seats = [(seat, self.words.place(seat)) for seat in range(len(plan.entrants))]
            if self._seen("loss"):
                asked["losses"] = [(label, ("loss", seat)) for seat, label in seats]
            asked["wins"] = [(label, ("win", seat)) for seat, label in seats]
        reasons = sorted(map(str, self._seen("reason")), key=lambda r: (r != "finished", r))
        if reasons != ["finished"]:
            asked["endings"] = [(self.words.reason(r), ("reason", r)) for r in reasons]
        return [
            Question(say(f"questions.{key}"), [self._row(*each) for each in rows])
            for key, rows in asked.items()
        ]

    def notes(self) -> list[str]:
        say = self.words.say
        notes = [say("notes.interval")]
        if any(
            totals.squares[measure] != WHOLE * total
            for totals in self._totals
            for measure, total in totals.sums.items()
        ):
            notes.append(say("notes.shared"))
        if len(set(self._plan.names)) > 1:
            notes.append(say("notes.rotation"))
        return notes

    def all_finished(self) -> bool:
        return self._seen("reason") == {"finished"}

    def bins(self, most: int = _MOST_BINS) -> list[Bin]:
        """The histogram's bins: a round width, the same for every variant."""
        shortest = min(min(lengths) for lengths in self.lengths)
        body = max(estimates.nth(lengths, int(self.games * _BODY)) for lengths in self.lengths)
        widths = (step * 10**power for power in count() for step in (1, 2, 5))
        width = next(w for w in widths if body // w - shortest // w < most)
        if body - shortest < _MOST_SINGLE:
            width = 1
        first, last = shortest // width, body // width
        counted: list[Counter[int]] = [Counter() for _ in self.lengths]
        for games, lengths in zip(counted, self.lengths, strict=True):
            for length, times in lengths.items():
                games[min(length // width, last + 1)] += times
        return [
            Bin(
                i * width,
                (i + 1) * width - 1 if i <= last else None,
                [games[i] / self.games for games in counted],
            )
            for i in range(first, max(max(games) for games in counted) + 1)
        ]

    def _row(self, label: str, measure: Measure) -> Row:
        return Row(
            label,
            [estimates.rate(totals, measure) for totals in self._totals],
            [estimates.rate_difference(totals, measure) for totals in self._differences],
        )

    def _seen(self, kind: str) -> set[int | str]:
        return {which for totals in self._totals for each, which in totals.sums if each == kind}

    def _bot_labels(self) -> list[str]:
        """Equal bots are numbered: with other neighbours, they may fare differently."""
        names = self._plan.names
        return [
            f"{name} ({names[: i + 1].count(name)})" if names.count(name) > 1 else name
            for i, name in enumerate(names)
        ]
