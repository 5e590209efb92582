"""A person or a bot at the table."""

from msgspec import Struct

from carnet.room.protocol import Helps

ANIMALS = (
    *("fox", "bear", "rabbit", "cat", "owl", "frog"),
    *("panda", "pig", "lion", "mouse", "koala", "dog"),
)
USUAL_LEVEL = "normal"


class Player(Struct, eq=False):
    id: int
    animal: str
    name: str = ""
    # The key of a person's device; None for a bot.
    device: str | None = None
    level: str = USUAL_LEVEL
    helps: Helps = Helps()
    wins: int = 0
    stand_in: bool = False
    # A person who has left the table, and is still listed in the seats of a match.
    left: bool = False
    # The devices that this player had before the host gave them to another, oldest first.
    earlier_devices: list[str] = []
    # Matches played since the player last watched one.
    matches_in_a_row: int = 0
    # At a table of a class, the id of the pupil.
    pupil: int | None = None

    @property
    def is_person(self) -> bool:
        return self.device is not None

    @property
    def plays_in_person(self) -> bool:
        return self.is_person and not self.stand_in and not self.left

    def come_back(self, key: str) -> None:
        """Follow the device `key`, which has just connected, if it is or was this player's."""
        if key in self.earlier_devices:
            self.device = key
            del self.earlier_devices[self.earlier_devices.index(key) :]
        if self.device == key:
            self.stand_in = False
