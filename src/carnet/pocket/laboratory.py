"""The laboratory as worker/laboratory.js sees it."""

from carnet.lab import api


def answer(action: str, body: str, lang: str) -> list[int | str | bytes]:
    """To api/lab/ACTION: a status, a content type and a body."""
    return [*api.answer(action, body.encode(), lang)]
