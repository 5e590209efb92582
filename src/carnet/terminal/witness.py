"""What the people at this keyboard know, from the room's frames: views, story and answers."""

from dataclasses import dataclass, field
from typing import Any

from carnet.games import find_game
from carnet.terminal.layout import layout_of
from carnet.terminal.session import Frame, Session
from carnet.terminal.wording import Wording
from carnet.texts import Catalogue

Cards = list[str | None]

_CRY_MS = 2500
_MOST_CARDS_TOLD = 4


@dataclass
class News:
    """One `game` frame, or one answer, in words."""

    sentences: list[str] = field(default_factory=list)
    events: set[str] = field(default_factory=set)
    # Cards that have just come to the hand in sight. They are for its holder alone.
    received: list[str] = field(default_factory=list)
    refusal: str = ""
    hint: str = ""
    hinted: str | None = None


class Witness:
    def __init__(self, session: Session, texts: Catalogue) -> None:
        self.session = session
        self.spec = find_game(session.round["game"])
        self.layout = layout_of(self.spec.id)
        seats = session.round["seats"]
        self.names = [texts.player_name(player) for player in seats]
        self.people = [seat for seat, player in enumerate(seats) if player["mine"]]
        self.you = self.people[0] if len(self.people) == 1 else None
        self.words = Wording(texts, self.spec, self.names, self.you)
        # Whose cards are in sight. None between two people's turns, or with no secrets to keep.
        self.holder = self.you
        self.views: dict[int | None, Frame] = {}
        # Zones as they were just before their cards were taken.
        self.taken: dict[str, Cards] = {}
        # The hand that the last move showed to all, and the cards shown.
        self.shown: tuple[int, Cards] | None = None
        self._cries: dict[int, tuple[str, int]] = {}

    @property
    def view(self) -> Frame:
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
        if not self.hides_hands or (self.holder is not None and self.legal(self.holder)):
            return None
        return next((seat for seat in self.people if self.legal(seat)), None)

    def cry(self, seat: int) -> str:
        text, until = self._cries.get(seat, ("", 0))
        return text if self.session.now < until else ""

    def catch_up(self) -> list[News]:
        frames = self.session.take_frames()
        return [self._read(frame) for frame in frames if frame["type"] != "ack"]

    def _read(self, frame: Frame) -> News:
        if frame["type"] == "game":
            return self._read_game(frame)
        if frame["type"] == "hint":
            return News(hint=self.words.hint(frame), hinted=frame["action"])
        return News(refusal=self.words.refusal(frame, self.holder))

    def _read_game(self, frame: Frame) -> News:
        sides = {side["seat"]: side for side in frame["sides"]}
        events = sides[self.you]["events"]
        if self.views and any(event["type"] == "move" for event in events):
            self.taken = self._taken(events)
        first = not self.views or frame["stamp"][0] == 0
        self.views = {seat: side["view"] for seat, side in sides.items()}
        news = News(events={event["type"] for event in events})
        self.shown = None
        # A gesture in a race must stay in sight, but between turns an old cry would mislead.
        if not self.spec.real_time:
            for event in events:
                self._cries.pop(event.get("seat"), None)
        for event in events:
            if event["type"] == "reveal" and event["zone"].startswith("hand/"):
                self.shown = int(event["zone"].removeprefix("hand/")), event["cards"]
            if sentence := self.words.narrate(event):
                news.sentences.append(sentence)
            if "seat" in event and (cry := self.words.cry(event)):
                self._cries[event["seat"]] = cry, self.session.now + _CRY_MS
        if self.holder is not None and self.spec.secret_hands and not first:
            news.received = _received(sides[self.holder]["events"], f"hand/{self.holder}")
        return news

    def _taken(self, events: list[dict[str, Any]]) -> dict[str, Cards]:
        """A frame shows the table after a trick is taken, so its last card would never be seen."""
        zones = self.views[self.you]["zones"]
        prefixes = tuple(self.layout.linger)
        shadows = {name: list(cards) for name, cards in zones.items() if name.startswith(prefixes)}
        taken = {}
        for event in events:
            if event["type"] == "move" and event["to"] in shadows:
                shadows[event["to"]] += event["cards"]
            elif event["type"] == "move" and event["from"] in shadows:
                taken[event["from"]] = shadows.pop(event["from"])
            elif event["type"] == "reveal" and event["zone"] in shadows:
                shadow = shadows[event["zone"]]
                hidden = [place for place, card in enumerate(shadow) if card is None]
                shown = [card for card in event["cards"] if card not in shadow]
                for place, card in zip(reversed(hidden), reversed(shown), strict=False):
                    shadow[place] = card
        return taken


def _received(events: list[dict[str, Any]], hand: str) -> list[str]:
    moves = [event for event in events if event["type"] == "move" and event["to"] == hand]
    cards = [card for move in moves for card in move["cards"] if card]
    return cards if len(cards) <= _MOST_CARDS_TOLD else []
