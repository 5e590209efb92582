"""Looks up the texts of one language."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from carnet.engine.errors import InvalidSetup
from carnet.games import all_games, find_game
from carnet.texts.files import Section, area_texts, areas, game_texts
from carnet.texts.sentence import Sentence, spelled


class Ending(NamedTuple):
    title: str
    why: str


class Rules(NamedTuple):
    material: str
    aim: str
    play: list[str]
    cards: list[str]
    calls: list[str]
    end: list[str]
    rulings: list[str]


class Catalogue:
    """In every method, `names` are the players' by seat, and `you` is the reader's seat."""

    def __init__(self, lang: str) -> None:
        self.lang = lang

    @property
    def data(self) -> Section:
        """Everything, ready for JSON."""
        shared = {area: area_texts(area, self.lang) for area in areas(self.lang)}
        games = {spec.id: game_texts(spec.id, self.lang) for spec in all_games()}
        return {**shared, "games": games}

    def entry(self, key: str) -> Any:
        """The string, list or table under a dotted key, or None."""
        area, *path = key.split(".")
        found: Any = None
        if area == "games" and path:
            try:
                found = game_texts(path.pop(0), self.lang)
            except InvalidSetup:
                return None
        elif area in areas(self.lang):
            found = area_texts(area, self.lang)
        for step in path:
            found = found.get(step) if isinstance(found, dict) else None
        return found

    def has(self, key: str) -> bool:
        return self.entry(key) is not None

    def text(
        self, key: str, /, *, names: Sequence[str] = (), you: int | None = None, **params: Any
    ) -> str:
        """Raises `KeyError` if there is no such text."""
        said = self._say(self.entry(key), params, names, you)
        if said is None:
            raise KeyError(f"the {self.lang} catalogue has no text {key!r} for {params}")
        return said

    def game_text(self, game: str, key: str, /, **params: Any) -> str:
        """A game's own text, or else the shared one."""
        return self.text(self._game_key(game, key), **params)

    def narrate(
        self, game: str, event: Mapping[str, Any], names: Sequence[str], you: int | None = None
    ) -> str | None:
        """None for an event with no sentence, or about cards that the reader did not see."""
        if None in event.get("cards", []):
            return None
        entry = self.entry(self._game_key(game, f"events.{event['type']}"))
        return self._say(entry, event, names, you) or None

    def refusal(
        self,
        game: str,
        code: str,
        details: Mapping[str, Any],
        names: Sequence[str] = (),
        you: int | None = None,
    ) -> str:
        entry = self.entry(self._game_key(game, f"refusals.{code}"))
        return self._say(entry, details, names, you) or self.text("refusals.illegal")

    def ending(
        self,
        game: str,
        view: Mapping[str, Any],
        names: Sequence[str],
        you: int | None = None,
        *,
        stopped_by: str | None = None,
        played: bool = True,
        guided: bool = False,
    ) -> Ending:
        """Who won and why, from a finished view's `to_dict()` and what its room says of it."""
        outcome = view["outcome"]
        winners, losers = outcome["winners"], outcome["losers"]
        state = {
            **view["options"],
            **view["facts"],
            "reason": outcome["reason"],
            "everyone": len(winners) == view["players"] > 1,
            "out": len(view["out"]),
            "score": max(outcome["scores"]),
        }

        def about(key: str, seats: list[int]) -> str:
            entry = self.entry(self._game_key(game, f"endings.{key}"))
            return self._say(entry, {**state, "seats": seats}, names, you) or ""

        cause = about(f"stopped_by.{stopped_by}" if stopped_by else outcome["reason"], winners)
        if not played:
            unplayed = about("abandoned" if guided else "unplayed", [])
            return Ending(self.text("endings.no_result"), f"{cause} {unplayed}")
        why = [cause, about("standing", winners)]
        if losers:
            why.append(about("losers", losers))
        return Ending(about("title", winners), " ".join(filter(None, why)))

    def counts(self, game: str, view: Mapping[str, Any]) -> list[str]:
        """By seat, the cards held or the points that decided a finished game; or else nothing."""
        scores = view["outcome"]["scores"]
        if self.has(f"games.{game}.endings.held"):
            zones = view["zones"].items()
            held = [
                sum(len(cards) for zone, cards in zones if zone.endswith(f"/{seat}"))
                for seat in range(view["players"])
            ]
            return [self.text(f"games.{game}.endings.held", count=count) for count in held]
        if any(scores) or self.has(f"games.{game}.endings.points"):
            entry = self.entry(self._game_key(game, "endings.points"))
            return [self._say(entry, {**view["options"], "count": n}) or "" for n in scores]
        return []

    def rules(self, game: str, options: Mapping[str, Any] | None = None) -> Rules:
        """The rules as they stand under these house rules."""
        own = game_texts(game, self.lang)
        in_force = {**own["defaults"], **(options or {})}
        page = own.get("rules", {})

        def said(entries: list[Any]) -> list[str]:
            return [text for entry in entries if (text := self._say(entry, in_force))]

        return Rules(
            self._say(page.get("material"), in_force) or "",
            self._say(page.get("aim"), in_force) or "",
            said(page.get("play", [])),
            said(page.get("cards", [])),
            said(page.get("calls", [])),
            said(page.get("end", [])),
            said(page.get("rulings", [])),
        )

    def either(self, choices: Iterable[object]) -> str:
        """« 4, 6 ou 8 »."""
        *first, last = [str(choice) for choice in choices]
        return self.text("cli.either", first=", ".join(first), last=last) if first else last

    def table_sizes(self, game: str) -> str:
        """« 2 à 6 joueurs », « 4, 6 ou 8 joueurs »."""
        sizes = find_game(game).players
        low, high = sizes[0], sizes[-1]
        if 1 < len(sizes) == high - low + 1:
            return self.text("rules.players_between", low=low, high=high)
        return self.text("rules.players", sizes=self.either(sizes), count=high)

    def option_name(self, game: str, option: str) -> str:
        return self._say(self.entry(f"games.{game}.options.{option}.name"), {}) or option

    def option_value(self, game: str, option: str, value: object) -> str:
        """Any value that an option accepts, in plain words."""
        values = self.entry(f"games.{game}.options.{option}.values")
        params = {"word": value, "value": value, "count": value}
        return self._say(values, params) or spelled(value)

    def card_name(self, card: str | None) -> str:
        """With no article, for a label: « Dame de cœur »."""
        if card is None:
            return self.text("cards.face_down")
        return self._say("{card:name}", {"card": card}) or card

    def player_name(self, player: Mapping[str, Any]) -> str:
        """A player of the protocol's `table` frame: their name or animal, and twins' number."""
        name: str = player.get("name") or self.text(f"cards.animals.{player['animal']}")
        return f"{name} {player['twin']}" if player.get("twin") else name

    def _game_key(self, game: str, key: str) -> str:
        own = f"games.{game}.{key}"
        return own if self.has(own) else key

    def _say(
        self,
        entry: Any,
        params: Mapping[str, Any],
        names: Sequence[str] = (),
        you: int | None = None,
    ) -> str | None:
        return Sentence(self.lang, area_texts("cards", self.lang), params, names, you).say(entry)
