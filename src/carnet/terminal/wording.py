"""One game's words: prompts, labels and answers, from the catalogue."""

from collections.abc import Iterator, Sequence
from typing import Any

from carnet.engine.actions import Argument
from carnet.engine.spec import GameSpec
from carnet.room.frames import HintFrame, MatchInfo, RefusedFrame
from carnet.terminal.layout import Button, layout_of
from carnet.texts import Catalogue

# A view or an event, as the library gives it.
Json = dict[str, Any]


def arguments_of(spec: GameSpec, verb: str) -> tuple[Argument, ...]:
    """The arguments of the verb's longest form."""
    return max((form.arguments for form in spec.verbs.all if form.name == verb), key=len)


class Wording:
    def __init__(self, texts: Catalogue, spec: GameSpec, names: list[str], you: int | None) -> None:
        self.texts = texts
        self._spec = spec
        self._layout = layout_of(spec.id)
        self._names = names
        self._you = you
        # How the ace is written, where the game says so: it may be the highest card, or a 1.
        self._ace = ""

    def follow_options(self, options: Json) -> None:
        self._ace = self.say("ace", **options)

    def corners(self) -> dict[str, str]:
        corners: dict[str, str] = self.texts.entry("cards.corners")
        return corners | {"A": self._ace} if self._ace else corners

    def say(self, key: str, /, **params: Any) -> str:
        """The game's text under `terminal`, or else the shared one, or else nothing."""
        params = {"names": self._names, "you": self._you} | params
        try:
            return self.texts.game_text(self._spec.id, f"terminal.{key}", **params)
        except KeyError:
            return ""

    def narrate(self, event: Json) -> str | None:
        if "cards" in event:
            event = event | {"cards": [self._called(card) for card in event["cards"]]}
        return self.texts.narrate(self._spec.id, event, self._names, self._you)

    def shout(self, event: Json) -> str:
        """What a player is seen to shout or do."""
        return self.say(f"cries.{event['type']}", **event)

    def refusal(self, frame: RefusedFrame, reader: int | None) -> str:
        return self.texts.refusal(self._spec.id, frame.code, frame.details, self._names, reader)

    def hint(self, frame: HintFrame) -> str:
        key = f"hints.{frame.why}"
        if not self.texts.has(f"games.{self._spec.id}.{key}"):
            key = "hints.try_this" if frame.action else "hints.wait"
        return self.texts.game_text(self._spec.id, key, names=self._names, **frame.details)

    def ending(self, view: Json, match: MatchInfo) -> tuple[str, str]:
        title, why = self.texts.ending(
            self._spec.id,
            view,
            self._names,
            self._you,
            stopped_by=match.stopped_by,
            played=match.played,
            guided=match.guided,
        )
        counts = self.texts.counts(self._spec.id, view) if match.played else []
        told = [self.say("final_count", seat=seat, held=each) for seat, each in enumerate(counts)]
        return title, " ".join([why, *told, *self._praises(view, match)])

    def _praises(self, view: Json, match: MatchInfo) -> Iterator[str]:
        """One true, good thing about the game of each person who did not win."""
        game = self._spec.id
        for seat, done in enumerate(match.praise if match.played else []):
            if done is None or seat in view["outcome"]["winners"]:
                continue
            key = f"endings.praise.{done.deed}"
            if self.texts.has(key) or self.texts.has(f"games.{game}.{key}"):
                who = {"names": self._names, "you": self._you}
                yield self.texts.game_text(game, "endings.well_done", seat=seat, **who)
                yield self.texts.game_text(game, key, **view["options"], count=done.count)

    def gage(self, view: Json, gage: str) -> str:
        text = self.texts.text(f"gages.{gage}")
        return self.say("gage", seats=view["outcome"]["losers"], gage=text)

    def rules(self, view: Json) -> list[tuple[str, list[str]]]:
        rules = self.texts.rules(self._spec.id, view["options"])
        sections = {
            "aim": [rules.aim],
            "play": rules.play,
            "cards": rules.cards,
            "calls": rules.calls,
            "end": rules.end,
            "rulings": rules.rulings,
        }
        return [
            (self.texts.text(f"rules.headings.{name}"), lines)
            for name, lines in sections.items()
            if any(lines)
        ]

    def prompt(self, view: Json) -> str:
        """What the view's seat is to do, or else whose move it is. It never prompts a call."""
        verbs = {action.split()[0] for action in view["legal"]}
        for verb in self._own("prompts"):
            if verb in verbs:
                return self.say(f"prompts.{verb}", **self._placeholders(view))
        if view["seat"] in view["awaited"]:
            return self.say("your_turn")
        return self.say("waiting", seats=view["awaited"], you=None)

    def next_pick(self, view: Json, verb: str) -> str:
        return self.say(f"then.{verb}", **self._placeholders(view)) or self.say("choose")

    def notes(self, view: Json) -> list[str]:
        notes = [
            self.say(f"notes.{name}", **self._placeholders(view)) for name in self._own("notes")
        ]
        # A note about something that is not there yet keeps its placeholder.
        notes = [note for note in notes if note and "{" not in note]
        if "secret" in view["facts"]:
            notes.append(self.say("our_sign", sign=self.sign(view["facts"]["secret"])))
        return notes

    def marks(self, view: Json, seat: int) -> list[str]:
        marks = [self.say(f"marks.{m}") for m in self._layout.marks if seat in view["facts"][m]]
        return [self.say("out")] if seat in view["out"] else marks

    def team(self, seat: int) -> list[int]:
        teams = len(self._names) // self._spec.team_size
        return list(range(seat % teams, len(self._names), teams))

    def verb(self, verb: str) -> str:
        return self.say(f"verbs.{verb}") or verb

    def button(self, button: Button) -> str:
        verb, *words = button.action.split()
        if words and self._layout.number == "seat":
            return self.argument(verb, 0, words[0])
        return self.say(f"buttons.{button.label}") or self.verb(verb)

    def sign(self, word: str) -> str:
        return self.say(f"signs.{word}") or word

    def argument(self, verb: str, place: int, word: str) -> str:
        kind = arguments_of(self._spec, verb)[place].name
        if kind in ("CARD", "RANK", "SUIT"):
            return self.say(f"arguments.{kind.lower()}", value=word)
        if kind != "NUMBER":
            return self.sign(word)
        number = int(word)
        if self._layout.number == "position":
            return str(number + 1)
        if self._layout.number == "number":
            return word
        seats = self.team(number) if self._layout.number == "team" else [number]
        return self.say("arguments.seats", seats=seats)

    def action(self, action: str) -> str:
        """The action, as a person would type it."""
        verb, *words = action.split()
        said = [self.argument(verb, place, word) for place, word in enumerate(words)]
        return " ".join([self.verb(verb), ", ".join(said)]).strip()

    def cards(self, cards: Sequence[str | None]) -> str:
        """The list follows a colon, so it has no capitals."""
        return ", ".join(self.texts.card_name(self._called(card)).lower() for card in cards)

    def _called(self, card: str | None) -> str | None:
        return f"1{card[-1]}" if card and card[0] == "A" and self._ace == "1" else card

    def _own(self, section: str) -> list[str]:
        return list(self.texts.entry(f"games.{self._spec.id}.terminal.{section}") or [])

    def _placeholders(self, view: Json) -> dict[str, Any]:
        state = {**view["options"], **view["facts"], "you": view["seat"]}
        state["target"] = view["facts"].get(self._layout.target)
        top = view["zones"].get(self._layout.top)
        if top and top[-1]:
            state |= {"card": top[-1], "rank": top[-1][:-1]}
        hand = [card for card in view["zones"].get(f"hand/{view['seat']}", []) if card]
        verbs = {action.split()[0] for action in view["legal"]}
        return state | {
            "may_play": "play" in verbs,
            "holds_suit": any(card[-1] == state.get("suit") for card in hand),
            "holds_rank": any(card[:-1] == state.get("rank") for card in hand),
        }
