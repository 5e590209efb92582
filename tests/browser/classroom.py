"""A teacher and pupils, driven as they would be."""

LAPTOP = {"width": 1366, "height": 768}
TABLET = {"width": 1024, "height": 768}
# Invented.
CLASS_OF_28 = [
    "ANDRÉ Léa", "BARBIER Adam", "BEN SAÏD Inès", "BLANC Gabriel", "CARON Jade", "COLIN Maël",
    "DA COSTA Rose", "DIALLO Aminata", "DUPONT Zoé", "FABRE Noé", "GARNIER Lou", "GUÉRIN Sacha",
    "HUBERT Éloi", "JOLY Mila", "KOWALSKI Hugo", "LAMBERT Ambre", "LE GALL Malo", "MARTIN Léa",
    "MEYER Jules", "N'DIAYE Issa", "NGUYEN Lina", "OLIVIER Paul", "PERRIN Anna", "RENAUD Tom",
    "ROUSSEL Jean-Baptiste", "SIMON Alice", "VIDAL Nino", "YILMAZ Elif",
]  # fmt: skip


def paste_list(teacher, text):
    teacher.go_home()
    teacher.tap("for-class", "new-class")
    teacher.control("list").fill(text)


def open_class(teacher, text, *game_keys, per_device=1):
    """From the home page to the QR code, with the tables drawn at random."""
    paste_list(teacher, text)
    teacher.tap("save-list", *game_keys, "choose", f"per-device-{per_device}", "random")


def invitation(teacher):
    """The class's code, and the secret of the pupils' link."""
    typed = teacher.control("typed-code").inner_text().replace(" ", "")
    return typed[:4], typed[4:]


def scan(tablet, code, secret):
    tablet.page.goto(f"{tablet.url}c/{code}#{secret}")


def touch_name(tablet, name, animal):
    tablet.page.get_by_role("button", name=name, exact=True).click()
    tablet.tap(f"animal-{animal}")


def row_of(teacher, name):
    return teacher.page.locator(".seat-row", has=teacher.page.get_by_text(name, exact=True))
