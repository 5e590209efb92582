"""`carnet booklet`."""

import pypdfium2
import pytest

from carnet.booklet import BookletError
from tests.booklet.paper import has_colour, page_texts, squeezed
from tests.cli.run import carnet, mistake, process


def test_every_flag_reaches_the_paper(tmp_path):
    flags = "--paper Letter --lang fr --games 'Snap, go fish' --name 'Zoé 🦊' --ink-saver"
    more = "--option pige.group=2 --sheets scores,carnet"
    result = carnet(f"booklet {flags} {more} -o", tmp_path / "c.pdf")
    assert (result.exit_code, result.stdout) == (0, "")
    assert "Impossible d’imprimer 🦊" in result.stderr
    pdf = (tmp_path / "c.pdf").read_bytes()
    first, second, _steps, scores = page_texts(pdf)
    assert "Zoé1Pigedanslelac" in first
    assert squeezed("Poser le plus de paires") in first
    assert "2Snap" in second
    assert scores.startswith("LespointsduKem’s")
    page = pypdfium2.PdfDocument(pdf)[0]
    assert page.get_size() == (792, 612)
    assert not has_colour(page)


def test_two_sided_says_how_to_turn_the_paper(tmp_path):
    result = carnet("booklet --lang en --sheets pack-1-3 --two-sided", tmp_path / "c.pdf")
    assert "long edge" in result.stderr
    assert len(page_texts((tmp_path / "c.pdf").read_bytes())) == 4


@pytest.mark.parametrize(
    ("flags", "told"),
    [
        ("--paper a3", "a4 or letter"),
        ("--games snap,batail", "bataille"),
        ("--games ,", "games is empty"),
        ("--sheets pak", "“pack”"),
        ("--option skip=J", "GAME.NAME=VALUE"),
        ("--option skip=1.5", "GAME.NAME=VALUE"),
        ("--option huit.skipp=J", "“skip”"),
        ("--option huit.skip=A", "carnet rules huit"),
        ("--option bataille.pack=41", "32, 52, 12, 24 or 40"),
        ("--name " + "x" * 81, "81 characters"),
    ],
)
def test_a_mistake_is_one_line_and_writes_nothing(tmp_path, flags, told):
    assert told in mistake(f"booklet {flags} -o", tmp_path / "c.pdf")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("path", ["missing/c.pdf", "."])
def test_an_unwritable_path_is_named(tmp_path, path):
    assert str(tmp_path / path) in mistake("booklet -o", tmp_path / path)
    assert list(tmp_path.iterdir()) == []


def test_a_failed_build_leaves_the_old_file_as_it_was(tmp_path, monkeypatch):
    def overflow(request):
        raise BookletError("overflow", what="Snap")

    monkeypatch.setattr("carnet.booklet.make_booklet", overflow)
    old = tmp_path / "c.pdf"
    old.write_bytes(b"last year's")
    assert "“Snap” does not fit" in mistake("booklet -o", old)
    assert [(path, path.read_bytes()) for path in tmp_path.iterdir()] == [(old, b"last year's")]


def test_typst_is_not_loaded_until_something_is_printed():
    imports = process("booklet --help", python=["-X", "importtime"]).stderr
    assert b"carnet.cli.booklet" in imports
    assert b"typst" not in imports
