"""A study's findings as questions and answers, for the terminal and the plot alike."""

from collections import Counter
from itertools import count
from typing import NamedTuple

from carnet.lab import estimates
from carnet.lab.estimates import Estimate
from carnet.lab.study import Study
from carnet.lab.tally import WHOLE, Measure, Tally
from carnet.lab.wording import Wording
from carnet.texts import Catalogue

_MOST_BINS = 15
# So few lengths are shown one by one.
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
    def __init__(self, study: Study, tallies: list[Tally], texts: Catalogue) -> None:
        self._study = study
        self._tallies = tallies[: len(study.variants)]
        self._differences = tallies[len(study.variants) :]
        self.games = tallies[0].games
        self.words = Wording(texts, study.spec, self.games)
        self.title = texts.text(f"games.{study.game}.name")
        self.lengths = [tally.lengths for tally in self._tallies]
        self.length_gaps = [estimates.mean(tally.lengths) for tally in self._differences]
        compared = study.compared
        # Empty unless an option is being compared.
        self.variants = [
            texts.option_value(study.game, compared, options[compared])
            for options in study.variants
            if compared is not None
        ]

    def setting(self) -> list[str]:
        """What was played, a line at a time."""
        study, words = self._study, self.words
        names = study.names if len(set(study.names)) > 1 else study.names[:1]
        games = "games_each" if self.variants else "games"
        facts = [
            words.say(games, number=words.number(self.games), count=self.games),
            words.say("players", count=study.players),
            words.say("bots", count=len(study.names), list=", ".join(names)),
            words.say("seed", seed=study.seed),
        ]
        lines = [" · ".join(facts)]
        for name, value in study.variants[0].items():
            label = words.texts.option_name(study.game, name)
            if name == study.compared:
                lines.append(words.say("compared", name=label))
            elif value != study.spec.options[name].default:
                meaning = words.texts.option_value(study.game, name, value)
                lines.append(words.say("house_rule", name=label, meaning=meaning))
        if self.games < len(study.numbers):
            lines.append(words.say("interrupted", asked=words.number(len(study.numbers))))
        return lines

    def questions(self) -> list[Question]:
        study, say = self._study, self.words.say
        asked: dict[str, list[tuple[str, Measure]]] = {}
        if len(set(study.names)) > 1:
            asked["bots"] = [(name, ("entrant", i)) for i, name in enumerate(self._bot_labels())]
        if study.players == 1:
            asked["alone"] = [(say("won"), ("win", 0))]
        else:
            seats = list(enumerate(self._seat_labels()))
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
            tally.squares[measure] != WHOLE * total
            for tally in self._tallies
            for measure, total in tally.sums.items()
        ):
            notes.append(say("notes.shared"))
        if len(set(self._study.names)) > 1:
            notes.append(say("notes.rotation"))
        return notes

    def all_finished(self) -> bool:
        return self._seen("reason") == {"finished"}

    def bins(self, most: int = _MOST_BINS) -> list[Bin]:
        """Of a round width, and the same for every variant."""
        shortest = min(min(lengths) for lengths in self.lengths)
        body = max(estimates.nth(lengths, int(self.games * _BODY)) for lengths in self.lengths)
        widths = (step * 10**power for power in count() for step in (1, 2, 5))
        width = next(w for w in widths if body // w - shortest // w < most)
        if body - shortest < _MOST_SINGLE:
            width = 1
        first, last = shortest // width, body // width
        tallied: list[Counter[int]] = [Counter() for _ in self.lengths]
        for games, lengths in zip(tallied, self.lengths, strict=True):
            for length, times in lengths.items():
                games[min(length // width, last + 1)] += times
        return [
            Bin(
                i * width,
                (i + 1) * width - 1 if i <= last else None,
                [games[i] / self.games for games in tallied],
            )
            for i in range(first, max(max(games) for games in tallied) + 1)
        ]

    def _row(self, label: str, measure: Measure) -> Row:
        return Row(
            label,
            [estimates.rate(tally, measure) for tally in self._tallies],
            [estimates.rate_difference(tally, measure) for tally in self._differences],
        )

    def _seen(self, kind: str) -> set[int | str]:
        return {which for tally in self._tallies for each, which in tally.sums if each == kind}

    def _bot_labels(self) -> list[str]:
        """Twins are numbered: with other neighbours, they may fare differently."""
        names = self._study.names
        return [
            f"{name} ({names[: i + 1].count(name)})" if names.count(name) > 1 else name
            for i, name in enumerate(names)
        ]

    def _seat_labels(self) -> list[str]:
        word = "team" if self._study.spec.team_size > 1 else "seat"
        return [
            self.words.say(f"{word}.{'other' if place else 'dealer'}", number=place + 1)
            for place in range(len(self._study.entrants))
        ]
