"""Writes a report for a terminal, with bars made of characters."""

import textwrap
import unicodedata

import click

from carnet.lab import estimates
from carnet.lab.report import Bin, Question, Report

EIGHTHS = "▏▎▍▌▋▊▉█"
_COLOURS = ("blue", "yellow", "green", "magenta", "cyan", "red")
_LONGEST_LABEL = 36
_SHORTEST_BAR = 6


class Chart:
    """`lines` are styled by click, which drops the styles when the output is not a terminal."""

    def __init__(self, report: Report, width: int, blocks: bool) -> None:
        self._report = report
        self._words = report.words
        self._width = width
        self._blocks = blocks
        self.lines: list[str] = []
        self._write(report.title, bold=True)
        for line in report.setting():
            self._write(line)
        questions = report.questions()
        labels = report.variants or [row.label for each in questions for row in each.rows]
        self._label_width = min(max(map(len, labels)), _LONGEST_LABEL)
        for question in questions:
            self._question(question)
        self._lengths()
        self._histogram()
        self.lines.append("")
        if report.variants:
            self._write(self._words.say("notes.gap", first=report.variants[0]), dim=True)
        for note in report.notes():
            self._write(note, dim=True)

    def _write(self, text: str, indent: int = 0, bold: bool = False, dim: bool = False) -> None:
        margin = " " * indent
        for line in textwrap.wrap(_printable(text), self._width - indent, break_on_hyphens=False):
            self.lines.append(margin + click.style(line, bold=bold or None, dim=dim or None))

    def _title(self, title: str) -> None:
        self.lines.append("")
        self._write(title, bold=True)

    def _question(self, question: Question) -> None:
        self._title(question.title)
        variants = self._report.variants
        for row in question.rows:
            if not variants:
                self._rate(row.label, row.rates[0], 0, indent=2)
                continue
            self._write(row.label, 2)
            for i, variant in enumerate(variants):
                self._rate(variant, row.rates[i], i, indent=4)
                if i:
                    gap = row.gaps[i - 1]
                    self._write(self._words.rate_gap(gap), 6, dim=not gap.excludes_zero())

    def _rate(self, label: str, rate: estimates.Estimate, variant: int, indent: int) -> None:
        words = self._words
        figure = words.percent(rate.value).rjust(len(words.percent(1)))
        widest = len(words.rate_range(estimates.Estimate(1, (0.5, 1))))
        room = self._width - indent - self._label_width - len(figure) - widest - 5
        label = _printable(label)
        label_width = self._label_width
        if room < _SHORTEST_BAR:
            room, label_width = max(room + label_width, 0), 0
        if len(label) > label_width:
            self._write(label, indent)
            label = ""
        self.lines.append(
            f"{' ' * indent}{label.ljust(label_width)}  {self._bar(rate.value, room, variant)} "
            f"{click.style(figure, bold=True)}  {click.style(words.rate_range(rate), dim=True)}"
        )

    def _lengths(self) -> None:
        report, words = self._report, self._words
        self._title(words.say("questions.lengths"))
        indent = 4 if report.variants else 2
        for i, lengths in enumerate(report.lengths):
            if report.variants:
                self._write(report.variants[i], 2)
            mean, median = estimates.mean(lengths), estimates.median(lengths)
            ends = [words.number(end, 1) for end in mean.interval or ()]
            between = words.say("between", low=ends[0], high=ends[1]) if ends else ""
            key = "lengths.mean_between" if ends else "lengths.mean"
            self._write(words.say(key, length=words.length(mean.value, 1), between=between), indent)
            spread = {
                "median": words.length(median, 0 if median.is_integer() else 1),
                "shortest": words.number(min(lengths)),
                "longest": words.number(max(lengths)),
            }
            self._write(words.say("lengths.spread", **spread), indent)
            if i:
                gap = report.length_gaps[i - 1]
                self._write(words.length_gap(gap), 6, dim=not gap.excludes_zero())
        if report.all_finished():
            self._write(words.say("lengths.all_finished"), 2)

    def _histogram(self) -> None:
        """Variants stand side by side, two at a time, all on one scale."""
        report, words = self._report, self._words
        bins = report.bins()
        labels = [self._bin_label(each) for each in bins]
        margin = max(map(len, [*labels, words.unit()])) + 2
        tallest = max(max(each.shares) for each in bins)
        figure_width = len(words.percent(1))
        series = len(report.lengths)
        column = (self._width - margin) // min(series, 2) - 2
        room = max(column - figure_width - 1, 0)
        for first in range(0, series, 2):
            shown = range(first, min(first + 2, series))
            names = [report.variants[i] for i in shown] if report.variants else []
            heads = [_fitted(name, column) for name in names or [words.say("plot.share")]]
            heading = "  ".join([words.unit().capitalize().rjust(margin), *heads]).rstrip()
            self.lines += ["", click.style(heading, dim=True)]
            for label, each in zip(labels, bins, strict=True):
                cells = [
                    words.percent(each.shares[i]).rjust(figure_width)
                    + f" {self._bar(each.shares[i] / tallest, room, i)}"
                    for i in shown
                ]
                self.lines.append("  ".join([label.rjust(margin), *cells]).rstrip())

    def _bin_label(self, each: Bin) -> str:
        words = self._words
        low = words.number(each.low)
        if each.high is None:
            return words.say("lengths.and_more", low=low)
        if each.high == each.low:
            return low
        return words.say("lengths.bin", low=low, high=words.number(each.high))

    def _bar(self, share: float, room: int, variant: int) -> str:
        if self._blocks:
            whole, part = divmod(max(round(share * room * 8), share > 0 and room > 0), 8)
            bar = EIGHTHS[-1] * whole + (EIGHTHS[part - 1] if part else "")
        else:
            bar = "#" * round(share * room)
        return click.style(bar, fg=_COLOURS[variant % len(_COLOURS)]) + " " * (room - len(bar))


def _fitted(text: str, width: int) -> str:
    return text.ljust(width) if len(text) <= width else text[: width - 1] + "…"


def _printable(text: str) -> str:
    return "".join("?" if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
