"""The manual agrees with itself and with the product."""

import doctest
import re
from pathlib import Path

import pytest

from carnet.cli import main

ROOT = Path(__file__).parents[2]
README = ROOT / "README.md"
PAGES = [README, *sorted(ROOT.glob("docs/*.md"))]
EVERYWHERE = {"--lang", "--help", "--version"}

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def read(page):
    return page.read_text(encoding="utf-8")


def prose(page):
    return re.sub(r"^```.*?^```", "", read(page), flags=re.DOTALL | re.MULTILINE)


def links(page):
    """The file and the anchor of each link within the project."""
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose(page)):
        path, _, anchor = link.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def flags(command):
    params = main.commands[command].params
    return {flag for param in params for flag in param.opts if flag.startswith("-")}


@each_page
def test_every_link_leads_somewhere(page):
    broken = [
        f"{path.name}#{anchor}"
        for path, anchor in links(page)
        if not path.exists() or (anchor and anchor not in anchors(path))
    ]
    assert broken == []


def test_every_page_can_be_reached_from_the_readme():
    reached = [README]
    for page in reached:
        reached += {path for path, _ in links(page) if path in PAGES and path not in reached}
    assert set(reached) == set(PAGES)


@each_page
def test_a_command_that_is_shown_has_the_flags_shown(page):
    shown = re.findall(r"(?:^|`)carnet (?:([a-z]+)\b|(?=\[?-))([^`#\n]*)", read(page), re.MULTILINE)
    for command, rest in shown:
        used = set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", rest))
        assert used <= flags(command or "serve") | EVERYWHERE, (command, rest)


@pytest.mark.parametrize(
    ("command", "page"),
    [
        *[(command, "command.md") for command in ("games", "rules", "watch", "replay")],
        ("serve", "hosting.md"),
        ("play", "terminal.md"),
        ("booklet", "booklet.md"),
        ("simulate", "laboratory.md"),
    ],
)
def test_every_flag_is_on_its_commands_page(command, page):
    told = set(re.findall(r"--?[a-z][a-z-]*", read(ROOT / "docs" / page)))
    assert flags(command) - {"--output"} <= told


def test_the_example_on_the_page_about_texts_runs():
    failed, tried = doctest.testfile(str(ROOT / "docs" / "texts.md"), False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)
