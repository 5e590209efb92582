"""Reads what a person types, in French or English, as the actions that it could mean."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import TypeVar

from carnet.engine.cards import RANKS, SUITS
from carnet.engine.errors import IllegalAction
from carnet.engine.spec import GameSpec
from carnet.terminal.layout import layout_of
from carnet.terminal.wording import arguments_of
from carnet.texts import LANGUAGES, catalogue

# What some words may stand for: pairs of an argument's kind and its value.
Term = frozenset[tuple[str, str]]
T = TypeVar("T")

_SYMBOLS = {"♠♤": "spades", "♥♡❤": "hearts", "♦♢": "diamonds", "♣♧": "clubs"}
_SPELLED = {ord(mark): f" {suit} " for marks, suit in _SYMBOLS.items() for mark in marks}
_SHORT_CARD = re.compile(r"(10|[1-9jqkavdr])([shdcpt]|co|ca)")
_SHORT_SUITS = {"s": "S", "h": "H", "d": "D", "p": "S", "t": "C", "co": "H", "ca": "D"}
_MOST_WORDS = 24


def folded(text: str) -> tuple[str, ...]:
    """The words of a text, without case, accents or punctuation."""
    plain = unicodedata.normalize("NFKD", text.translate(_SPELLED).casefold().replace("œ", "oe"))
    plain = "".join(c for c in plain if not unicodedata.combining(c))
    return tuple(re.findall(r"[^\W_]+", re.sub(r"['’]s\b", "s", plain)))


def phrases(key: str) -> dict[tuple[str, ...], str]:
    """What each phrase means, from a catalogue table of phrases or of lists, in every language."""
    found: dict[tuple[str, ...], str] = {}
    for lang in LANGUAGES:
        for meaning, entry in (catalogue(lang).entry(key) or {}).items():
            forms = entry.values() if isinstance(entry, dict) else entry
            found |= {
                folded(form): meaning for form in ([entry] if isinstance(entry, str) else forms)
            }
    return found


@dataclass
class ParsedLine:
    verb: str | None
    terms: list[Term]
    # The players who were named.
    seats: list[int]


class InputParser:
    def __init__(self, spec: GameSpec, names: list[str], lang: str, you: int | None = None) -> None:
        self._spec = spec
        self._layout = layout_of(spec.id)
        self._lang = lang
        own = f"games.{spec.id}.terminal"
        self._verbs = {folded(verb.name): verb.name for verb in spec.verbs.all}
        self._verbs |= phrases(f"{own}.verbs") | phrases(f"{own}.typed")
        self._names = {folded(name): seat for seat, name in enumerate(names) if folded(name)}
        if you is not None:
            self._names = dict.fromkeys(phrases("terminal.typed.players"), you) | self._names
        self._teams = len(names) // spec.team_size
        self._ranks = phrases("cards.ranks") | phrases("terminal.typed.ranks")
        self._suits = phrases("cards.suits") | phrases("terminal.typed.suits")
        kinds = [kind for verb in spec.verbs.all for kind in verb.arguments]
        self._signs = {
            folded(word): word
            for kind in kinds
            if kind.name not in ("CARD", "RANK", "SUIT", "NUMBER")
            for word in kind.words
        } | phrases(f"{own}.signs")
        self._fillers = {word for words in phrases("terminal.typed.skipped") for word in words}

    def read(self, line: str) -> ParsedLine | None:
        """Returns None if a word is not understood."""
        try:
            verb, *exact = self._spec.verbs.text(self._spec.verbs.parse(line)).split()
        except IllegalAction:
            pass
        else:
            kinds = [kind.name for kind in arguments_of(self._spec, verb)]
            # People count from 1, and name players, where the library counts from 0.
            if "NUMBER" not in kinds:
                terms = [frozenset([pair]) for pair in zip(kinds, exact, strict=False)]
                return ParsedLine(verb, terms, [])
        words = folded(line)
        parsed = ParsedLine(None, [], [])
        if not words or len(words) > _MOST_WORDS:
            return None
        while words:
            rest = self._take(words, parsed)
            if rest is None:
                return None
            words = rest
        return parsed if parsed.verb or parsed.terms else None

    def matches(self, parsed: ParsedLine, actions: list[str]) -> list[str]:
        return [action for action in actions if self._fits(parsed, action)]

    def attempt(self, parsed: ParsedLine, verb: str, hand: list[str]) -> str:
        """An action that matches no legal one, for the room to say what is wrong with it."""
        forms = [form.arguments for form in self._spec.verbs.all if form.name == verb]
        kinds = min(forms, key=lambda kinds: abs(len(kinds) - len(parsed.terms)))
        terms, words = list(parsed.terms), [verb]
        for kind in kinds:
            term = next((term for term in terms if any(k == kind.name for k, _ in term)), None)
            values = list(kind.words)
            if term is not None:
                terms.remove(term)
                values = [word for word in values if (kind.name, word) in term] or values
            words.append(next((word for word in values if word in hand), values[0]))
        return " ".join(words)

    def _fits(self, parsed: ParsedLine, action: str) -> bool:
        verb, *words = action.split()
        if parsed.verb not in (None, verb):
            return False
        kinds = [kind.name for kind in arguments_of(self._spec, verb)]
        pairs = list(zip(kinds, words, strict=False))
        return any(
            all(pair in term for pair, term in zip(order, parsed.terms, strict=True))
            for order in permutations(pairs, len(parsed.terms))
        )

    def _take(self, words: tuple[str, ...], parsed: ParsedLine) -> tuple[str, ...] | None:
        """Read the first phrase into `reading`, and return the words that are left."""
        if parsed.verb is None:
            for verb, rest in _starts(words, self._verbs):
                parsed.verb = verb
                return rest
        for seat, rest in _starts(words, self._names):
            parsed.seats.append(seat)
            if self._layout.number in ("seat", "team"):
                number = seat % self._teams if self._layout.number == "team" else seat
                if (term := frozenset([("NUMBER", str(number))])) not in parsed.terms:
                    parsed.terms.append(term)
            return rest
        found = self._term(words)
        if found is not None:
            parsed.terms.append(found[0])
            return found[1]
        return words[1:] if words[0] in self._fillers else None

    def _term(self, words: tuple[str, ...]) -> tuple[Term, tuple[str, ...]] | None:
        for sign, rest in _starts(words, self._signs):
            kinds = {kind.name for verb in self._spec.verbs.all for kind in verb.arguments}
            return frozenset((kind, sign) for kind in kinds), rest
        for rank, rest in _starts(words, self._ranks):
            after = rest[1:] if rest[:1] in (("de",), ("of",)) else rest
            for suit, last in _starts(after, self._suits):
                return _cards([rank], suit), last
            # « à Ours », « a Bear » and « d’abord » begin with no rank.
            if words[0] in self._fillers and len(words) - len(rest) == 1 and rest:
                break
            # In English, AS is the ace of spades.
            if words[0] == "as" and self._lang != "fr":
                return _cards([rank], "S") | {("RANK", rank)}, rest
            return _cards([rank], SUITS) | self._number(words[0]), rest
        for suit, rest in _starts(words, self._suits):
            return _cards(RANKS, suit, ranked=False) | {("SUIT", suit)}, rest
        if words[0] in _SHORT_SUITS and words[0] not in self._fillers:
            return frozenset([("SUIT", _SHORT_SUITS[words[0]])]), words[1:]
        if short := _SHORT_CARD.fullmatch(words[0]):
            letter, initial = short.groups()
            french = letter in "vdr" or (self._lang == "fr" and letter not in "jqka")
            suits = _SHORT_SUITS.get(initial, "HD" if french else "C")
            return _cards([self._ranks[letter,]], suits), words[1:]
        number = self._number(words[0])
        return (number, words[1:]) if number else None

    def _number(self, word: str) -> Term:
        counted = self._layout.number in ("position", "number")
        if not (counted and word.isascii() and word.isdigit() and len(word) < 4):
            return frozenset()
        return frozenset([("NUMBER", str(int(word) - (self._layout.number == "position")))])


def _cards(ranks: Sequence[str], suits: Sequence[str], ranked: bool = True) -> Term:
    cards = {("CARD", rank + suit) for rank in ranks for suit in suits}
    return frozenset(cards | {("RANK", rank) for rank in ranks if ranked})


def _starts(
    words: tuple[str, ...], known: dict[tuple[str, ...], T]
) -> Iterator[tuple[T, tuple[str, ...]]]:
    """The known phrases that `words` begins with, longest first, each with what follows it."""
    for length in range(len(words), 0, -1):
        if words[:length] in known:
            yield known[words[:length]], words[length:]
