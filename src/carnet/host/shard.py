"""Which codes one of several servers owns. A proxy can tell from a code's first letter."""

from typing import NamedTuple

from carnet.host.codes import LETTERS

# With more, a shard's two letters would not spell enough codes for the tables that it can run.
MOST_SHARDS = 8


class Shard(NamedTuple):
    number: int = 0
    total: int = 1

    @classmethod
    def parse(cls, text: str) -> "Shard":
        """From I/N. Raises `ValueError`."""
        number, total = map(int, text.split("/"))
        if not 0 <= number < total <= MOST_SHARDS:
            raise ValueError(text)
        return cls(number, total)

    @property
    def letters(self) -> str:
        """They are dealt in turn, so doubling the shards splits each one in two."""
        return LETTERS[self.number :: self.total]

    def is_foreign(self, code: str) -> bool:
        """Whether another shard owns the code. One that no table can have belongs to none."""
        return code[:1] in LETTERS and code[:1] not in self.letters

    def own(self, codes: set[str]) -> set[str]:
        return {code for code in codes if not self.is_foreign(code)}

    def share_of(self, codes: int) -> int:
        return codes * len(self.letters) // len(LETTERS)


ONLY_SHARD = Shard()
