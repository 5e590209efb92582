"""What the people at this keyboard know, as read from the host's frames."""

from dataclasses import dataclass, field

from msgspec.structs import asdict

from carnet.games import find_game
from carnet.room.frames import GameFrame, HintFrame, PlayerInfo, RefusedFrame
from carnet.terminal.layout import layout_of
from carnet.terminal.local_client import LocalClient
from carnet.terminal.wording import Json, Wording
from carnet.texts import Catalogue

Cards = list[str | None]

_SHOUT_MS = 2500
_MOST_CARDS_TOLD = 4


def names_of(players: list[PlayerInfo], texts: Catalogue) -> list[str]:
    return [texts.player_name(asdict(player)) for player in players]


@dataclass
class Update:
    """One `game` frame, or one answer, in words."""

    sentences: list[str] = field(default_factory=list)
    events: set[str] = field(default_factory=set)
    # Cards that have just come to the hand in sight. They are for its holder alone.
    received: list[str] = field(default_factory=list)
    # The open hand has just been hidden, so that everyone may look at a card turned up.
    hid_hand: bool = False
    refusal: str = ""
    hint: str = ""
    hinted: str | None = None


class ClientState:
    def __init__(self, client: LocalClient, texts: Catalogue) -> None:
        self.client = client
        self.spec = find_game(client.match.game)
        self.layout = layout_of(self.spec.id)
        seats = client.match.seats
        self.names = names_of(seats, texts)
        self.people = [seat for seat, player in enumerate(seats) if player.mine]
        self.you = self.people[0] if len(self.people) == 1 else None
        self.words = Wording(texts, self.spec, self.names, self.you)
        # The seat whose hand is on screen. None behind the curtain, or if no hand is secret.
        self.holder = self.you
        self._shown_seat = self.you
        self.views: dict[int | None, Json] = {}
        # Zones as they were just before their cards were taken.
        self.taken: dict[str, Cards] = {}
        # The hand that the last move showed to all, and the cards shown.
        self.revealed: tuple[int, Cards] | None = None
        self._shouts: dict[int, tuple[str, int]] = {}

    @property
    def view(self) -> Json:
        return self.views[self.holder]

    @property
    def hides_hands(self) -> bool:
        return self.you is None and self.spec.secret_hands

    def legal(self, seat: int) -> list[str]:
        legal: list[str] = self.views[seat]["legal"]
        return legal

    def actor(self) -> int:
        """The person whose action a shared key makes."""
        if self.holder is not None:
            return self.holder
        awaited = [seat for seat in self.people if seat in self.view["awaited"]]
        return (awaited or [seat for seat in self.people if self.legal(seat)] or self.people)[0]

    def next_holder(self) -> int | None:
        """The person to whom the keyboard must pass, if it must."""
        return None if self._shown_seat == self.holder else self._shown_seat

    def shout(self, seat: int) -> str:
        text, until = self._shouts.get(seat, ("", 0))
        return text if self.client.clock.now() < until else ""

    def take_updates(self) -> list[Update]:
        frames, self.client.frames = self.client.frames, []
        updates = []
        for frame in frames:
            if isinstance(frame, GameFrame):
                updates.append(self._read_game(frame))
            elif isinstance(frame, HintFrame):
                updates.append(Update(hint=self.words.hint(frame), hinted=frame.action))
            elif isinstance(frame, RefusedFrame):
                updates.append(Update(refusal=self.words.refusal(frame, self.holder)))
        return updates

    def _read_game(self, frame: GameFrame) -> Update:
        self._shown_seat = frame.shown_seat
        sides = {side.seat: side for side in frame.sides}
        events = sides[self.you].events
        if self.views and any(event["type"] == "move" for event in events):
            self.taken = self._taken(events)
        first = not self.views or frame.stamp[0] == 0
        self.views = {seat: side.view for seat, side in sides.items()}
        self.words.follow_options(sides[self.you].view["options"])
        update = Update(events={event["type"] for event in events})
        self.revealed = None
        # In a race a gesture stays on screen. Between turns, an old shout would mislead.
        if not self.spec.real_time:
            for event in events:
                self._shouts.pop(event.get("seat", -1), None)
        for event in events:
            if event["type"] == "reveal" and event["zone"].startswith("hand/"):
                self.revealed = int(event["zone"].removeprefix("hand/")), event["cards"]
            if sentence := self.words.narrate(event):
                update.sentences.append(sentence)
            if "seat" in event and (shout := self.words.shout(event)):
                self._shouts[event["seat"]] = shout, self.client.clock.now() + _SHOUT_MS
        if self.hides_hands and self.holder is not None and "reveal" in update.events:
            self.holder, update.hid_hand = None, True
        if self.holder is not None and self.spec.secret_hands and not first:
            update.received = _received(sides[self.holder].events, f"hand/{self.holder}")
        return update

    def _taken(self, events: list[Json]) -> dict[str, Cards]:
        """Rebuilds the piles just taken, because a frame shows them already gone."""
        zones = self.views[self.you]["zones"]
        prefixes = tuple(self.layout.linger)
        piles = {name: list(cards) for name, cards in zones.items() if name.startswith(prefixes)}
        taken = {}
        for event in events:
            if event["type"] == "move" and event["to"] in piles:
                piles[event["to"]] += event["cards"]
            elif event["type"] == "move" and event["from"] in piles:
                taken[event["from"]] = piles.pop(event["from"])
            elif event["type"] == "reveal" and event["zone"] in piles:
                pile = piles[event["zone"]]
                hidden = [place for place, card in enumerate(pile) if card is None]
                shown = [card for card in event["cards"] if card not in pile]
                for place, card in zip(reversed(hidden), reversed(shown), strict=False):
                    pile[place] = card
        return taken


def _received(events: list[Json], hand: str) -> list[str]:
    moves = [event for event in events if event["type"] == "move" and event["to"] == hand]
    cards = [card for move in moves for card in move["cards"] if card]
    return cards if len(cards) <= _MOST_CARDS_TOLD else []
