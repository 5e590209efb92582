"""The home page's way to the paper carnet."""

import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.booklet.paper import has_colour, page_texts, squeezed
from tests.browser.audit import faults

pytestmark = pytest.mark.browser


def test_a_family_downloads_its_own_carnet(new_device):
    device = new_device(viewport={"width": 320, "height": 568})
    device.go_home()
    device.remember("setup.pige", {"options": {"group": 2}})
    device.tap("booklet")
    device.control("name").fill("Zoé 🦊")
    device.page.reload()
    device.tap("booklet")
    expect(device.control("name")).to_have_value("Zoé 🦊")
    device.tap("paper-letter", "ink-saver", "sheet-carnet", "make")
    expect(device.control("news")).to_contain_text("Choisis au moins un jeu")
    device.tap("sheet-carnet", "sheet-scores", "game-bataille", "game-pouilleux", "game-menteur")
    device.tap("game-kems")
    expect(device.control("house-rules")).to_contain_text("Pige dans le lac")
    assert faults(device.page) == []
    with device.page.expect_download() as download:
        device.control("name").press("Enter")
    expect(device.control("news")).to_contain_text("Impossible d’imprimer 🦊")
    assert download.value.suggested_filename == "carnet.pdf"
    pdf = download.value.path().read_bytes()
    pages = page_texts(pdf)
    assert "Zoé1Pigedanslelac" in pages[0]
    assert squeezed("Poser le plus de paires") in pages[0]
    assert pages[-1].startswith("LespointsduKem’s")
    first = pypdfium2.PdfDocument(pdf)[0]
    assert first.get_size() == (792, 612)
    assert not has_colour(first)
    device.tap("sheet-carnet", "sheet-scores", "sheet-pack-1-3", "two-sided")
    with device.page.expect_download() as download:
        device.tap("make")
    expect(device.control("news")).to_contain_text("recto verso")
    assert page_texts(download.value.path().read_bytes())[1].startswith("Ledosdescartes")
