"""Why a booklet cannot be made."""

from typing import Any

from carnet.engine.errors import CarnetError
from carnet.texts import catalogue


class BookletError(CarnetError):
    """`key` is the catalogue's text for the cause, and `details` fill it in."""

    def __init__(self, code: str, **details: Any) -> None:
        self.code = code
        self.key = f"booklet.errors.{code}"
        self.details = details
        super().__init__(catalogue("en").text(self.key, **details))
