"""A booklet for each pupil of a class, in one PDF.

Only the first sheet bears a name. The others are laid out and stored once, and shown many times.
"""

import json
from collections.abc import Callable, Sequence

from carnet.booklet.render import Booklet, compile_pdf, render
from carnet.booklet.request import TEMPLATES
from carnet.booklet.template_data import TemplateData


def render_for_class(
    data: TemplateData, names: Sequence[str], on_progress: Callable[[int], None]
) -> Booklet:
    """`on_progress` is told how many pupils are done."""

    def with_content(**changes: object) -> Booklet:
        return render(TemplateData(data.content | changes, data.files))

    files = {"whole.json": _as_text(with_content().pdf)}
    warnings = []
    for done, name in enumerate(names):
        on_progress(done)
        first_sheet = with_content(name=name, first_sheet_only=True)
        files[f"first-{done}.json"] = _as_text(first_sheet.pdf)
        if first_sheet.warning:
            warnings.append(f"{name} – {first_sheet.warning}")
    on_progress(len(names))
    binding = {
        "title": data.content["texts"]["shell"]["title"],
        "pupils": len(names),
        # Two panels to a sheet: the games, and the two covers.
        "sheets": (len(data.content["games"]) + 3) // 2,
    }
    files["binding.json"] = json.dumps(binding).encode()
    files["main.typ"] = (TEMPLATES / "class-binding.typ").read_bytes()
    # PDF/A allows no page of another PDF.
    return Booklet(compile_pdf(files, standard="1.7"), " ".join(warnings) or None)


def _as_text(pdf: bytes) -> bytes:
    """Typst takes only text from memory, and a file on disk could leave a pupil's name behind."""
    return json.dumps(list(pdf), separators=(",", ":")).encode()
