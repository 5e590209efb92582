"""What a child can achieve in a game, from `[album]` in its game.toml."""

from functools import cache

from msgspec import Struct

from carnet.games.settings import read_section


class Deed(Struct, forbid_unknown_fields=True):
    """Something that a player does in sight of all, recognised by a public event."""

    event: str
    # The event's field that names the player.
    who: str = "seat"
    # Or else, the player is the one named by the last event of this type.
    by: str = ""
    # Values that the event's fields must have.
    where: dict[str, str] = {}
    # Only the first such event of a match counts.
    first: bool = False
    # The event must follow `after_times` events of the type `after`, with none of `since` between.
    after: str = ""
    after_times: int = 1
    since: list[str] = []


class Sticker(Struct, forbid_unknown_fields=True):
    """It is earned by doing a `deed` so many `times` in one match; with no deed, by finishing."""

    deed: str = ""
    times: int = 1
    won: bool = False
    # A bot of this level must be among those who did not win.
    against: str = ""


class Album(Struct, forbid_unknown_fields=True):
    deeds: dict[str, Deed] = {}
    stickers: dict[str, Sticker] = {}
    # Deeds, the finest first. An ending tells each player of the first that they did.
    praise: list[str] = []

    def __post_init__(self) -> None:
        named = {*self.praise, *[sticker.deed for sticker in self.stickers.values()]}
        if unknown := sorted(named - {"", *self.deeds}):
            raise ValueError(f"there is no deed {unknown[0]!r}")


class _Panel(Struct):
    colour: str = "sky"


@cache
def page_colour(game: str) -> str:
    """A page of the album has the colour of the game's panel on paper."""
    return (read_section(game, "booklet", _Panel) or _Panel()).colour


@cache
def album_of(game: str) -> Album:
    return read_section(game, "album", Album) or Album()
