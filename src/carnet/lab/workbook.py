"""A simulation as a workbook for a class. Every cell is written as a number or as a string."""

from collections import Counter
from collections.abc import Mapping, Sequence
from io import BytesIO
from typing import Any, NamedTuple

import xlsxwriter

from carnet.lab import estimates
from carnet.lab.formatter import Formatter
from carnet.lab.measures import (
    Ended,
    Losses,
    Measure,
    Wins,
    bot_name,
    make_measure,
    measure_names,
)
from carnet.lab.plan import Plan, entrant_at
from carnet.lab.setting import command_of, setting_lines, variant_names
from carnet.lab.totals import WHOLE
from carnet.texts import Catalogue

_STYLES: dict[str, dict[str, object]] = {
    "plain": {},
    "title": {"bold": True, "font_size": 14},
    "heading": {"bold": True, "bg_color": "#F4E6CB", "text_wrap": True, "valign": "vcenter"},
    "share": {"num_format": "0.0%"},
    "mean": {"num_format": "0.0"},
    # Otherwise a seed is shown with an exponent.
    "digits": {"num_format": "0"},
}
_LABEL_WIDTH, _COLUMN_WIDTH = 32, 18
# Two lines, in points.
_HEADING_HEIGHT = 32


class _Cell(NamedTuple):
    value: str | float | None
    style: str


class _Sheet:
    """Rows are written in order, so that XlsxWriter need not keep them."""

    def __init__(self, book: Any, name: str, styles: dict[tuple[str, str], Any]) -> None:
        self.sheet = book.add_worksheet(name)
        self.rows = 0
        self._styles = styles
        self.sheet.set_landscape()
        self.sheet.fit_to_pages(1, 0)

    def add(self, *cells: _Cell | str | float | None, style: str = "plain") -> None:
        if style == "heading":
            self.sheet.set_row(self.rows, _HEADING_HEIGHT)
        for column, cell in enumerate(cells):
            value, own = cell if isinstance(cell, _Cell) else (cell, style)
            # A table's figures stand under their headings. A label and its value are no table.
            look = self._styles[own, "center" if column and len(cells) > 2 else "left"]
            if isinstance(value, str):
                self.sheet.write_string(self.rows, column, value, look)
            elif value is not None:
                self.sheet.write_number(self.rows, column, value, look)
        self.rows += 1


class Workbook:
    """Takes the games in order, each under every variant in turn."""

    def __init__(
        self, plan: Plan, texts: Catalogue, first: str | None = None, scratch: str | None = None
    ) -> None:
        """`first` names a measure to put first. Rows wait in the folder `scratch`, or in memory."""
        self._plan = plan
        self._texts = texts
        self._words = Formatter(texts, plan.spec, 0)
        self._variants = variant_names(plan, texts)
        names = dict.fromkeys([*filter(None, [first]), *measure_names(plan)])
        self._measures = [make_measure(name, plan, texts) for name in names]
        # By measure and variant: games by value, and the wins with their ties split.
        self._counts = {m: [Counter[int]() for _ in plan.variants] for m in self._measures}
        self._split = {m: [Counter[int]() for _ in plan.variants] for m in self._measures}
        self._added = 0
        self._first_seed = plan.first_seed()
        self._bots = [bot_name(name, texts) for name in plan.names]
        self._file = BytesIO()
        where = {"constant_memory": True, "tmpdir": scratch} if scratch else {"in_memory": True}
        self._book = xlsxwriter.Workbook(self._file, where)
        self._styles = {
            (name, align): self._book.add_format(style | {"align": align})
            for name, style in _STYLES.items()
            for align in ("left", "center")
        }
        self._results = self._sheet("results", _LABEL_WIDTH)
        self._games = self._sheet("games", _COLUMN_WIDTH // 2)
        self._games.sheet.freeze_panes(1, 1)
        self._games.add(*self._headings(), style="heading")

    def add(self, game: Ended) -> None:
        index, variant = divmod(self._added, len(self._variants))
        number = self._plan.numbers[index]
        self._added += 1
        cells: list[str | int] = []
        for measure in self._measures:
            value = measure.value(number, game)
            self._counts[measure][variant][value] += 1
            cells.append(measure.categories[value].label if measure.categories else value)
            if isinstance(measure, Wins):
                winners = measure.winners(number, game)
                self._split[measure][variant].update({w: WHOLE // len(winners) for w in winners})
        places = range(len(self._bots))
        side = game.losers if self._counts_losers() else game.winners
        cells += [side >> place & 1 for place in places]
        if len(set(self._bots)) > 1:
            cells += [self._bots[entrant_at(place, number, len(places))] for place in places]
        seed = _Cell(self._first_seed + number, "digits")
        self._games.add(number + 1, *self._rule(variant), *cells, seed)

    def add_class(self, values: Sequence[Mapping[int, int]]) -> None:
        """A class's own games, by variant and then by their value in the first measure."""
        sheet, measure = self._sheet("class", _LABEL_WIDTH), self._measures[0]
        sheet.add(self._say("class_title"), style="title")
        self._add_table(sheet, measure, [Counter(each) for each in values])
        sheet.add()
        sheet.add(self._say("bots_title"), style="title")
        self._add_table(sheet, measure, self._counts[measure])

    def close(self) -> bytes:
        plan, sheet = self._plan, self._results
        games = self._added // len(self._variants)
        title, *lines = setting_lines(plan, self._texts)
        sheet.add(title, style="title")
        for line in lines:
            sheet.add(line)
        sheet.add(self._say("played"), games)
        sheet.add(self._say("seed"), str(plan.seed))
        start = f" --start {plan.numbers.start}" * bool(plan.numbers.start)
        sheet.add(
            self._say("command"), f"{command_of(plan)} --seed {plan.seed}{start} --games {games}"
        )
        for measure in self._measures:
            sheet.add()
            self._add_table(sheet, measure, self._counts[measure], self._split[measure])
        sheet.add()
        sheet.add(self._words.say("notes.interval"))
        self._games.sheet.autofilter(0, 0, self._added, len(self._headings()) - 1)
        self._book.close()
        return self._file.getvalue()

    def _add_table(
        self,
        sheet: _Sheet,
        measure: Measure,
        counts: list[Counter[int]],
        split: Sequence[Counter[int]] = (),
    ) -> None:
        columns = ["games", "out_of", "share", "low", "high"]
        if not measure.categories:
            columns = ["games", "mean", "low", "high", "median", "shortest", "longest"]
        elif isinstance(measure, Losses):
            columns = ["loses", "out_of", "share", "low", "high", "safe", "safe_share"]
        elif isinstance(measure, Wins) and any(each[len(self._bots)] for each in counts) and split:
            columns.append("split_share")
        headings = [self._say(f"columns.{column}") for column in columns]
        sheet.add(measure.title, *self._rule_heading(), *headings, style="heading")
        for variant, counted in enumerate(counts):
            if not (games := counted.total()):
                continue
            if not measure.categories:
                sheet.add(self._length_heading(), *self._rule(variant), *_length_cells(counted))
            for index, category in enumerate(measure.categories):
                if category.odds != "likely" and not any(each[index] for each in counts):
                    continue
                count = counted[index]
                shares = [count / games, *estimates.wilson(count / games, games)]
                cells: list[_Cell | int] = [
                    count,
                    games,
                    *[_Cell(share, "share") for share in shares],
                ]
                if "safe" in columns:
                    cells += [games - count, _Cell((games - count) / games, "share")]
                if "split_share" in columns and index < len(self._bots):
                    cells.append(_Cell(split[variant][index] / (games * WHOLE), "share"))
                sheet.add(category.label, *self._rule(variant), *cells)

    def _headings(self) -> list[str]:
        places = [self._words.place(place) for place in range(len(self._bots))]
        side = "place_loses" if self._counts_losers() else "place_wins"
        keys = [side, "place_bot"] if len(set(self._bots)) > 1 else [side]
        return [
            self._say("number"),
            *self._rule_heading(),
            *[m.title if m.categories else self._length_heading() for m in self._measures],
            *[self._say(key, place=place) for key in keys for place in places],
            self._say("deal_seed"),
        ]

    def _counts_losers(self) -> bool:
        return any(isinstance(measure, Losses) for measure in self._measures)

    def _length_heading(self) -> str:
        return self._say("length", unit=self._words.unit())

    def _rule_heading(self) -> list[str]:
        compared = self._plan.compared
        return [self._texts.option_name(self._plan.game, compared)] if compared else []

    def _rule(self, variant: int) -> list[str]:
        return [self._variants[variant]] if self._plan.compared else []

    def _sheet(self, name: str, first_width: int) -> _Sheet:
        sheet = _Sheet(self._book, self._say(f"sheets.{name}"), self._styles)
        sheet.sheet.set_column(0, 0, first_width)
        sheet.sheet.set_column(1, 1, _LABEL_WIDTH if self._plan.compared else _COLUMN_WIDTH + 4)
        sheet.sheet.set_column(2, 40, _COLUMN_WIDTH + 2)
        return sheet

    def _say(self, key: str, **params: Any) -> str:
        return self._texts.text(f"lab.workbook.{key}", **params)


def _length_cells(lengths: Counter[int]) -> list[_Cell | float]:
    mean, interval = estimates.mean(lengths)
    means = [_Cell(each, "mean") for each in (mean, *(interval or (None, None)))]
    return [lengths.total(), *means, estimates.median(lengths), min(lengths), max(lengths)]
