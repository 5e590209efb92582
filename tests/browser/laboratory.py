"""A `Device` in the laboratory."""

from tests.lab.sheets import read_sheets


def open_laboratory(device):
    device.go_home()
    device.tap("laboratory")


def set_seed(device, seed):
    device.tap("details")
    field = device.page.get_by_label("Graine")
    field.fill(str(seed))
    field.press("Enter")
    device.tap("details")


def play(device, games):
    device.tap(f"play-{games}")
    device.control("again").wait_for()


def workbook(device):
    with device.page.expect_download() as download:
        device.tap("workbook")
    return read_sheets(download.value.path().read_bytes())
