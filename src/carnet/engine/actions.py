"""Actions are small ints inside, `verb | first | second << 6`, and text at the edges."""

from typing import Final

from mypy_extensions import i64

from carnet.engine.cards import NAMES, RANKS, SUITS
from carnet.engine.errors import IllegalAction, quoted, suggestion

_VERB_SHIFT: Final = 12
_NEVER: Final = 1 << 29


def action_of(verb: i64, first: i64, second: i64 = 0) -> int:
    return verb | first | second << 6


def either_order(verb: int, one: int, other: int) -> int:
    return action_of(verb, min(one, other), max(one, other))


def verb_of(action: int) -> int:
    return action >> _VERB_SHIFT << _VERB_SHIFT


def parts_of(action: i64) -> tuple[int, int, int]:
    """The verb and both arguments, in one call."""
    return action >> _VERB_SHIFT << _VERB_SHIFT, action & 63, action >> 6 & 63


def first_of(action: int) -> int:
    return action & 63


def second_of(action: int) -> int:
    return action >> 6 & 63


class Argument:
    """One word of an action, out of at most 64."""

    def __init__(self, name: str, words: tuple[str, ...]) -> None:
        self.name = name
        self.words = words
        self.values = {word: value for value, word in enumerate(words)}


CARD: Final = Argument("CARD", NAMES)
RANK: Final = Argument("RANK", RANKS)
SUIT: Final = Argument("SUIT", SUITS)
NUMBER: Final = Argument("NUMBER", tuple(str(number) for number in range(64)))


class Verb:
    """One form of action. See `Verbs.add`."""

    def __init__(
        self,
        code: int,
        name: str,
        arguments: tuple[Argument, ...],
        unordered: bool,
        chore: bool,
        race: bool,
        halts: bool,
        aside: bool,
        option: str,
    ) -> None:
        self.code = code
        self.name = name
        self.arguments = arguments
        self.unordered = unordered
        self.chore = chore
        self.race = race
        self.halts = halts
        self.aside = aside
        self.option = option

    def usage(self) -> str:
        return " ".join([self.name] + [argument.name for argument in self.arguments])


class Verbs:
    """The actions of one game, and their translation from and to text."""

    def __init__(self) -> None:
        self.all: list[Verb] = []
        # No action below this is a chore.
        self._first_chore: i64 = _NEVER
        # These caches keep only the spelling that `text` gives, so their size is bounded.
        self._texts: dict[int, str] = {}
        self._actions: dict[str, int] = {}

    def add(
        self,
        name: str,
        *arguments: Argument,
        unordered: bool = False,
        chore: bool = False,
        race: bool = False,
        halts: bool = False,
        aside: bool = False,
        option: str = "",
    ) -> int:
        """Declare a verb of up to two arguments, and return its code.

        An `unordered` verb takes its two arguments in either order. A `chore` holds no decision,
        so a help may do it for a child. A `race` is ordered by reaction time, not by arrival;
        one that `halts` play keeps other moves waiting while it is on its way. An `aside` changes
        nothing that a race depends on, so it need not wait for any. A verb with an `option` is
        used only where that house rule is set.
        """
        code = len(self.all) << _VERB_SHIFT
        self.all.append(Verb(code, name, arguments, unordered, chore, race, halts, aside, option))
        if chore and code < self._first_chore:
            self._first_chore = code
        return code

    def of(self, action: int) -> Verb:
        return self.all[action >> _VERB_SHIFT]

    def is_chore(self, action: i64) -> bool:
        return action >= self._first_chore and self.of(action).chore

    def has_chore_up_to(self, action: i64) -> bool:
        """Whether any verb up to this action's is a chore."""
        return action >= self._first_chore

    def has_chore(self, actions: list[int]) -> bool:
        action: i64
        for action in actions:  # noqa: SIM110 (uncompiled, any() is slower)
            if action >= self._first_chore and self.is_chore(action):
                return True
        return False

    def text(self, action: int) -> str:
        text = self._texts.get(action)
        if text is None:
            text = self._texts[action] = self._write(action)
        return text

    def _write(self, action: int) -> str:
        verb = self.of(action)
        values = [first_of(action), second_of(action)]
        words = [argument.words[values[i]] for i, argument in enumerate(verb.arguments)]
        return " ".join([verb.name] + (sorted(words) if verb.unordered else words))

    def parse(self, text: object) -> int:
        """Read an action. That it can be read does not make it legal."""
        if isinstance(text, str) and text in self._actions:
            return self._actions[text]
        action = self._read(text)
        self._actions[self.text(action)] = action
        return action

    def _read(self, text: object) -> int:
        words = text.split(None, 3) if isinstance(text, str) else []
        if not words:
            raise _unreadable(text, f"an action is text such as {self.all[0].usage()!r}")
        forms = [verb for verb in self.all if verb.name == words[0]]
        if not forms:
            names = dict.fromkeys([verb.name for verb in self.all])
            raise _unreadable(text, "no such action, " + suggestion(words[0], names))
        for verb in forms:
            if len(verb.arguments) == len(words) - 1:
                return _read_arguments(text, verb, words[1:])
        raise _unreadable(text, "write " + " or ".join([repr(verb.usage()) for verb in forms]))


def _read_arguments(text: object, verb: Verb, words: list[str]) -> int:
    values = [0, 0]
    for i, argument in enumerate(verb.arguments):
        if words[i] not in argument.values:
            raise _unreadable(text, f"{quoted(words[i])} is not a {argument.name.lower()}")
        values[i] = argument.values[words[i]]
    if verb.unordered:
        return either_order(verb.code, values[0], values[1])
    return action_of(verb.code, values[0], values[1])


def _unreadable(text: object, why: str) -> IllegalAction:
    return IllegalAction(f"cannot read {quoted(text)}: {why}", "unreadable")
