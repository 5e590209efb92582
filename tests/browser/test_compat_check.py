"""scripts/compat/check.js finds what the oldest supported browsers lack, and nothing else."""

import subprocess
from pathlib import Path

import pytest

CHECK = Path(__file__).parents[2] / "scripts/compat/check.js"

# For each file, its source and the name that the check must give.
TOO_NEW = {
    "static_block.js": ("class A { static {} }", "static"),
    "lookbehind.js": ("/(?<=a)b/.test('');", "lookbehind"),
    "newer_edition.js": ("/[a]/v.test('');", "syntax"),
    "top_level_await.js": ("await 1;", "await"),
    "global.js": ("structuredClone({});", "structuredClone"),
    "static_method.js": ("Object.groupBy([], String);", "groupBy"),
    "namespace.js": ("new Intl.Segmenter();", "Segmenter"),
    "array_method.js": ("[1].findLast(Boolean);", "findLast"),
    "iterator_method.js": ("new Map().values().map(String);", "map"),
    "untyped_method.js": ("(frame) => frame.seats.toSorted();", "toSorted"),
    "dom_static.js": ("AbortSignal.timeout(1);", "timeout"),
    "dom_method.js": ("document.querySelector('form')?.requestSubmit();", "requestSubmit"),
    "inherited_method.js": ("document.createElement('p').checkVisibility();", "checkVisibility"),
    "destructured.js": ("const { userActivation } = navigator;", "userActivation"),
    "window_member.js": ("window.requestIdleCallback(() => {});", "requestIdleCallback"),
    "option.js": ("document.body.focus({ focusVisible: true });", "focusVisible"),
    "event.js": ("addEventListener('scrollend', () => {});", "scrollend"),
    "attribute.js": ("el('div', { popover: true });", "popover"),
    "query.js": ("document.querySelector('p:has(b)');", "has"),
    "other_declared.js": ("// compat at: guarded.\n[1].findLast(Boolean);", "findLast"),
    "declared_far.js": ("// compat findLast: guarded.\n\n[1].findLast(Boolean);", "findLast"),
    "needless.js": ("// compat at: guarded.\n[1].at(0);", "at"),
    "arrow/check_browser.js": ("var f = () => 1;", "syntax"),
    "api/check_browser.js": ("'a'.includes('a');", "includes"),
    "carnet/pocket/own_floor.js": ("Object.groupBy([], String);", "groupBy"),
    "property.css": ("p { translate: 1px }", "translate"),
    "value.css": ("p { overflow: clip }", "clip"),
    "function.css": ("p { color: color-mix(in srgb, red, blue) }", "color-mix"),
    "unit.css": ("p { height: 100dvh }", "dvh"),
    "false_fallback.css": ("p { height: 100vh; height: calc(100dvh - var(--a)) }", "dvh"),
    "unprefixed.css": ("p { user-select: none }", "user-select"),
    "selector.css": ("p:has(b) { top: 0 }", "has"),
    "at_rule.css": ("@container (min-width: 1px) { p { top: 0 } }", "@container"),
    "range.css": ("@media (width < 1px) { p { top: 0 } }", "range"),
    "nesting.css": ("p { & b { top: 0 } }", "nesting"),
    "bare_nesting.css": ("p { top: 0; b { top: 0 } }", "nesting"),
}
OLD_ENOUGH = {
    "floor.js": "class A { #a() {} }\nObject.hasOwn([1].at(0), 'a');",
    "own_names.js": "const structuredClone = { findLast() {} };\nstructuredClone.findLast();",
    "declared.js": "// compat findLast: guarded.\n[1].findLast?.(Boolean);",
    "carnet/pocket/higher_floor.js": "AbortSignal.timeout(1);",
    "fallback.css": "p { height: 100vh; height: 100dvh }",
    "prefixed.css": "p { -webkit-user-select: none; user-select: none }",
    "supports.css": "@supports (height: 1dvh) { p { height: 100dvh } }",
}


@pytest.fixture(scope="module")
def verdict(tmp_path_factory):
    folder = tmp_path_factory.mktemp("compat")
    for name, source in ({name: case[0] for name, case in TOO_NEW.items()} | OLD_ENOUGH).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        # An export keeps one module's names from the others.
        is_module = name.endswith(".js") and "check_browser" not in name
        (folder / name).write_text(source + "\nexport {};" * is_module)
    done = subprocess.run(["node", CHECK, "."], cwd=folder, capture_output=True, text=True)
    found = {}
    for line in done.stdout.splitlines():
        place, name, _ = line.split(" ", 2)
        found.setdefault(Path(place.split(":")[0]).as_posix(), set()).add(name)
    return done.returncode, found


def test_each_kind_of_newer_feature_fails_the_check(verdict):
    status, found = verdict
    assert status == 1
    assert [file for file, (_, name) in TOO_NEW.items() if name not in found.get(file, ())] == []


def test_what_is_old_enough_or_guarded_passes(verdict):
    _, found = verdict
    assert {file: found[file] for file in OLD_ENOUGH if file in found} == {}
