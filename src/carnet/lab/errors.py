"""What can go wrong in the laboratory, told in either language."""

from typing import TYPE_CHECKING, Any

from carnet.engine.errors import CarnetError, InvalidSetup
from carnet.texts import Catalogue, catalogue

if TYPE_CHECKING:
    from carnet.lab.results import Comparison, Results


class LabError(CarnetError):
    """`code` is a key under `lab.errors`. Both arguments survive the trip from a worker."""

    def __init__(self, code: str, details: dict[str, Any]) -> None:
        super().__init__(code, details)
        self.code = code
        self.details = details

    def explain(self, texts: Catalogue) -> str:
        return texts.text(f"lab.errors.{self.code}", **self.details)

    def __str__(self) -> str:
        return self.explain(catalogue("en"))


class BotNotFound(LabError, InvalidSetup):
    """`module:Class` does not lead to a bot."""


class MissingExtra(LabError, ImportError):
    """An optional part of the package is not installed."""


class BotError(LabError):
    """A user's bot raised, or answered with something that it may not play.

    `seed` is that of the game, and `carnet.loads(record)` is the match as the bot left it.
    `action` is the bot's last answer, or None if it gave none.
    """

    def __init__(self, code: str, details: dict[str, Any]) -> None:
        super().__init__(code, details)
        self.number: int = details["number"]
        self.seed: int = details["seed"]
        self.seat: int = details["place"]
        self.action: str | None = details["action"]
        self.record: str = details["record"]

    def explain(self, texts: Catalogue) -> str:
        return texts.text("lab.errors.bot", what=super().explain(texts), **self.details)

    def __str__(self) -> str:
        if "plan_seed" not in self.details:
            return super().__str__()
        again = f"seed={self.details['plan_seed']}, start={self.number}, games=1"
        return f"{super().__str__()} To play that game alone, simulate with {again}."


class Interrupted(KeyboardInterrupt):
    """Ctrl-C. `results` covers the games played by then, and is None if there were none."""

    def __init__(self, results: "Results | Comparison | None") -> None:
        super().__init__()
        self.results = results
