"""What can stop the server, in words for the person who runs it."""

from collections.abc import Callable
from typing import Any

from carnet.engine.errors import CarnetError
from carnet.texts import catalogue


class ServerError(CarnetError):
    """`code` is a key under `server.problems` in the catalogues."""

    def __init__(self, code: str, **details: Any) -> None:
        self.code = code
        self.details = details
        super().__init__(self.explain("en"))

    def explain(self, lang: str) -> str:
        return catalogue(lang).text(f"server.problems.{self.code}", **self.details)


# Tells that person of an error that does not stop the server. Any thread may call it.
Report = Callable[[ServerError], None]
