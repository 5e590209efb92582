"""The step that only a parent can take."""

WORDS = ["deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf"]
DIGITS = dict(zip(WORDS, "23456789", strict=True))


def open_parents(device):
    device.tap("parents")
    answer_the_gate(device)


def answer_the_gate(device):
    thousands, _, hundreds, _, units = device.page.locator(".gate-number").inner_text().split()
    device.control("answer").fill(f"{DIGITS[thousands]} {DIGITS[hundreds]}0{DIGITS[units]}")
    device.tap("enter")
