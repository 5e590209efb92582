"""Reads a workbook back, with each cell's own type."""

import io
import re
from xml.etree import ElementTree
from zipfile import ZipFile


def read_sheets(workbook):
    """The rows of each sheet, by its name. A formula is an error."""
    archive = ZipFile(io.BytesIO(workbook))

    def found(name, tag):
        path = f"xl/{name}.xml"
        if path not in archive.namelist():
            return []
        return ElementTree.fromstring(archive.read(path)).findall(f".//{{*}}{tag}")

    shared = ["".join(each.itertext()) for each in found("sharedStrings", "si")]

    def value(cell):
        assert cell.find("{*}f") is None
        text = "".join(cell.itertext())
        if cell.get("t") is None:
            return float(text)
        return re.sub("[\u00a0\u202f]", " ", shared[int(text)] if cell.get("t") == "s" else text)

    return {
        sheet.get("name"): [[*map(value, row)] for row in found(f"worksheets/sheet{n}", "row")]
        for n, sheet in enumerate(found("workbook", "sheet"), 1)
    }


def row_of(rows, label):
    return next(row[1:] for row in rows if row[0] == label)
