"""Draws a report on one page, fit for a projector or a printer."""

from io import BytesIO
from math import ceil
from textwrap import fill
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure, SubFigure
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.patches import Patch
from matplotlib.ticker import MaxNLocator

from carnet.art import palette
from carnet.lab import estimates
from carnet.lab.report import Question, Report

# Light and dark alternate, so that neighbours still differ in grey.
_COLOURS = (palette.BLUE, palette.ORANGE, palette.TEAL, palette.PINK, palette.PLUM, palette.WATER)
_MOST_BINS = 40
_WIDTH_INCHES = 11
_STYLE: dict[Any, Any] = {
    "font.size": 12,
    # A bot's name may hold a dollar sign.
    "text.parse_math": False,
    "svg.fonttype": "none",
    **dict.fromkeys(["text.color", "axes.labelcolor", "xtick.color", "ytick.color"], palette.INK),
    **dict.fromkeys(["axes.spines.top", "axes.spines.right", "ytick.left"], False),
    "axes.edgecolor": palette.GREY,
    "axes.axisbelow": True,
    "axes.titleweight": "bold",
    "axes.titlelocation": "left",
    "axes.titlepad": 10,
    "axes.titlesize": 13,
    "grid.color": "#e8e5e6",
}


def picture(report: Report, kind: str) -> bytes:
    """`kind` is png, svg or pdf."""
    questions = report.questions()
    series = len(report.lengths)
    pairs = [questions[i : i + 2] for i in range(0, len(questions), 2)]
    rows = [1.2 + 0.3 * (series + 0.5) * max(len(q.rows) for q in pair) for pair in pairs]
    heading = 0.75 + 0.25 * len(report.setting()) + 0.35 * ceil(len(report.variants) / 3)
    notes = fill(" ".join(report.notes()), 135)
    heights = [heading, *rows, 4.0, 0.25 + 0.17 * len(notes.splitlines())]
    with matplotlib.rc_context(_STYLE):
        layout = ConstrainedLayoutEngine(w_pad=0.22, h_pad=0.12, hspace=0)
        figure = Figure((_WIDTH_INCHES, sum(heights)), layout=layout)
        grid = figure.add_gridspec(len(heights), height_ratios=heights)
        top, *middle, bottom, foot = [figure.add_subfigure(grid[i]) for i in range(len(heights))]
        _heading(top, report, heading)
        for part, pair in zip(middle, pairs, strict=True):
            for i, question in enumerate(pair):
                _question(part.add_subplot(1, len(pair), i + 1), report, question)
        _histogram(bottom.subplots(), report)
        foot.text(0.02, 0.5, notes, va="center", size=10, color=palette.SLATE)
        file = BytesIO()
        figure.savefig(file, format=kind, dpi=130)
    return file.getvalue()


def _colour(variant: int) -> str:
    return _COLOURS[variant % len(_COLOURS)]


def _heading(part: SubFigure, report: Report, inches: float) -> None:
    part.text(0.02, 1 - 0.2 / inches, report.title, va="top", size=22, weight="bold")
    setting = "\n".join(report.setting())
    part.text(0.02, 1 - 0.64 / inches, setting, va="top", color=palette.SLATE, linespacing=1.4)
    if report.variants:
        keys = [Patch(color=_colour(i), label=name) for i, name in enumerate(report.variants)]
        part.legend(handles=keys, loc=(0.015, 0), ncols=3, frameon=False)


def _question(axes: Axes, report: Report, question: Question) -> None:
    series = len(report.lengths)
    thickness = 0.76 / series
    furthest = 0.01
    for place, row in enumerate(question.rows):
        for variant, rate in enumerate(row.rates):
            low, high = rate.interval or (0, 1)
            furthest = max(furthest, high)
            y = place + (variant - (series - 1) / 2) * thickness
            axes.barh(y, rate.value, thickness * 0.9, color=_colour(variant))
            axes.plot([low, high], [y, y], "|-", color=palette.INK, linewidth=1.3, markersize=8)
            label = report.words.percent(rate.value)
            axes.annotate(label, (high, y), (6, 0), textcoords="offset points", va="center")
    axes.set_title(question.title)
    axes.set_yticks(range(len(question.rows)), [fill(row.label, 16) for row in question.rows])
    axes.set_ylim(len(question.rows) - 0.45, -0.55)
    end = 1 if len(question.rows) == 1 else furthest
    axes.set_xticks(_round_ticks(end))
    axes.set_xlim(0, max(end, furthest * 1.3))
    axes.xaxis.set_major_formatter(lambda share, _: _whole_percent(report, share))
    axes.grid(axis="x")


def _round_ticks(end: float) -> list[float]:
    step = next(percent for percent in (1, 2, 5, 10, 25) if 100 * end / percent <= 6.5)
    return [percent / 100 for percent in range(0, min(int(115 * end), 100) + 1, step)]


def _whole_percent(report: Report, share: float) -> str:
    return report.words.say("percent", number=report.words.number(100 * share))


def _histogram(axes: Axes, report: Report) -> None:
    words, bins = report.words, report.bins(_MOST_BINS)
    width = (bins[0].high or bins[0].low) - bins[0].low + 1
    series = len(report.lengths)
    thickness = 0.9 * width / series
    for variant, lengths in enumerate(report.lengths):
        offset = (width - 1) / 2 + (variant - (series - 1) / 2) * thickness
        shares = [each.shares[variant] for each in bins]
        axes.bar([each.low + offset for each in bins], shares, thickness, color=_colour(variant))
        mean = estimates.mean(lengths).value
        label = words.say("plot.mean", length=words.length(mean, 1))
        colour = _colour(variant) if report.variants else palette.RED
        axes.axvline(mean, color=colour, linestyle="--", linewidth=2, label=label)
    if bins[-1].high is None:
        rest = words.say("lengths.and_more", low=words.number(bins[-1].low))
        spot = (bins[-1].low + (width - 1) / 2, max(bins[-1].shares))
        axes.annotate(rest, spot, (0, 5), textcoords="offset points", ha="center", rotation=90)
    axes.set_title(words.say("questions.lengths"))
    axes.set_xlabel(words.unit().capitalize())
    axes.set_ylabel(words.say("plot.share"))
    axes.xaxis.set_major_locator(MaxNLocator(steps=[1, 2, 5, 10], integer=True, min_n_ticks=1))
    axes.xaxis.set_major_formatter(lambda length, _: words.number(length))
    tallest = max(max(each.shares) for each in bins)
    axes.set_yticks(_round_ticks(tallest))
    axes.set_ylim(0, tallest * 1.15)
    axes.yaxis.set_major_formatter(lambda share, _: _whole_percent(report, share))
    axes.grid(axis="y")
    axes.legend(loc="best", edgecolor="none")
