"""The laboratory, with no server."""

from pathlib import Path

import pytest

from tests.browser.laboratory import open_laboratory, play, set_seed, workbook
from tests.cli.run import output
from tests.lab.sheets import read_sheets

pytestmark = pytest.mark.browser


def test_offline_it_writes_the_commands_workbook(phone, host, tmp_path):
    phone.install()
    host.stop()
    open_laboratory(phone)
    phone.tap("question-reussite-how_often", "skip")
    set_seed(phone, 1)
    play(phone, 10)
    file = Path(tmp_path, "r.xlsx")
    output("simulate reussite --games 10 --seed 1 --jobs 1 --lang fr --xlsx", file)
    assert workbook(phone) == read_sheets(file.read_bytes())
