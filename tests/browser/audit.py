"""What is wrong with the screen on show, for axe, for a small finger and for a narrow phone."""

from functools import cache
from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

_VIOLATIONS = """async (rules) => {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  // The hidden sprite is most of the page, and axe would walk it all.
  const sprite = document.querySelector("#sprite > svg");
  sprite.remove();
  const { violations } = await axe.run({ runOnly: rules ?? tags, resultTypes: ["violations"] });
  document.getElementById("sprite").append(sprite);
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""

_HARD_TO_TAP = """() => {
  const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const found = [];
  for (const control of top.querySelectorAll("button, a, input")) {
    const { width, height, left, right } = control.getBoundingClientRect();
    if (!width || control.closest(".table-box")) continue;
    if (Math.min(width, height) < 43.5) found.push(`under 44 px: ${control.outerHTML}`);
    if (left < 0 || right > innerWidth) found.push(`off screen: ${control.outerHTML}`);
    if (control.scrollWidth > control.clientWidth + 1) found.push(`spills: ${control.outerHTML}`);
  }
  if (document.documentElement.scrollWidth > innerWidth) found.push("the page scrolls sideways");
  return found;
}"""


@cache
def _axe_source():
    return AXE.read_text(encoding="utf-8")


def faults(page):
    """In light and in dark, which differ only by their colours."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe_source())
    found = page.evaluate(_HARD_TO_TAP) + page.evaluate(_VIOLATIONS, None)
    page.emulate_media(color_scheme="dark")
    found += [f"dark {each}" for each in page.evaluate(_VIOLATIONS, ["color-contrast"])]
    page.emulate_media(color_scheme="light")
    return found
