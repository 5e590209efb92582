"""Makes one sentence out of an entry. web/texts.js does the same in the browser."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any

PLACEHOLDER = re.compile(r"(\b(?:[Dd]e|[Qq]ue) )?\{(\w+)(?::(\w+))?\}")
_SENTENCE_START = re.compile(r"(?:^|[.!?]\s|[«“]\s?)$")
# French drops the e of de and que before a vowel sound: d’Éloi, d’Yves, d’Hugo, but de Yanis.
_VOWEL_SOUND = re.compile(r"[aeiouœæ]|y[^aeiou]|h(?:e|u[bg]|ip|o[nr])")

_PLAYERS = ("seat", "target", "seats", "others")
_CARD_WORDS = ("card", "taken", "cards", "rank", "suit")


def spelled(value: object) -> str:
    """A value as it is written in a key."""
    return str(value).lower() if isinstance(value, bool) else str(value)


class Sentence:
    def __init__(
        self,
        lang: str,
        words: Mapping[str, Any],
        params: Mapping[str, Any],
        names: Sequence[str] = (),
        you: int | None = None,
    ) -> None:
        self.lang = lang
        self.words = words
        self.names = names
        self.you = you
        self.params = dict(params)
        for name in ("seats", "cards"):
            if isinstance(params.get(name), list) and self.params.get("count") is None:
                self.params["count"] = len(params[name])
        if isinstance(params.get("seats"), list) and params.get("others") is None:
            self.params["others"] = [seat for seat in params["seats"] if seat != you]

    def say(self, entry: Any) -> str | None:
        """None if `entry` has no variant for these parameters."""
        while isinstance(entry, dict):
            entry = next((entry[key] for key in self._variants(entry) if key in entry), None)
        return PLACEHOLDER.sub(self._fill, entry) if isinstance(entry, str) else None

    def _variants(self, table: Mapping[str, Any]) -> list[str]:
        """The keys that apply, the most specific first."""
        params = self.params
        true = {f"{name}={word}" for name, value in params.items() for word in _in_keys(value)}
        keys = [key for key in table if key in true]
        if self.you is not None:
            if self.you in ([params["seat"]] if "seat" in params else params.get("seats") or []):
                keys.append("you")
            if self.you == params.get("target"):
                keys.append("to_you")
        if "word" in params:
            keys += _in_keys(params["word"])
        if self._is_singular(params.get("count")):
            keys.append("one")
        return [*keys, "other"]

    def _is_singular(self, count: object) -> bool:
        if isinstance(count, bool) or not isinstance(count, int | float):
            return False
        return abs(count) < 2 if self.lang == "fr" else abs(count) == 1

    def _fill(self, match: re.Match[str]) -> str:
        before, name, form = match[1] or "", match[2], match[3]
        value = self.params.get(name)
        if value is None:
            return match[0]
        values = value if isinstance(value, list) else [value]
        if name in _PLAYERS:
            text = self._join([self._player(seat) for seat in values])
        elif form == "seconds":
            text = self._seconds(max(values))
        elif form or name in _CARD_WORDS:
            text = self._join([self._card_word(item, form) for item in values])
            if not before and _SENTENCE_START.search(match.string[: match.start()]):
                text = text[:1].upper() + text[1:]
            if self.lang == "fr" and before == "de " and text.startswith("le "):
                return "du" + text[2:]
        else:
            return before + self._join([spelled(item) for item in values])
        if before and self.lang == "fr" and _VOWEL_SOUND.match(_without_accents(text)):
            return before[:-2] + "’" + text
        return before + text

    def _player(self, seat: object) -> str:
        if not isinstance(seat, int):
            return str(seat)
        if 0 <= seat < len(self.names):
            return self.names[seat]
        return self._phrase("seat", number=seat + 1)

    def _card_word(self, value: object, form: str | None) -> str:
        """A rank, a suit or a card, told apart by their codes."""
        code = str(value)
        ranks, suits = self.words["ranks"], self.words["suits"]
        if code in ranks and form == "counted":
            return self._counted(ranks[code])
        if code in ranks or code in suits:
            forms = ranks.get(code) or suits[code]
            return str(forms.get(form, forms["name"]))
        forms = self.words["ace_as_one"] if code[:-1] == "1" else ranks.get(code[:-1])
        if forms and code[-1] in suits:
            rank = forms["name" if form == "name" else "the"]
            return self._phrase("card", value=rank, family=suits[code[-1]]["name"])
        return self._phrase("hidden") if value is None else code

    def _counted(self, rank: Mapping[str, str]) -> str:
        """The count is in letters, because nobody can read « 3 7 »."""
        count = self.params.get("count", 1)
        if count == 1:
            return rank["a"]
        return f"{self.words['numbers'].get(str(count), count)} {rank['plural']}"

    def _seconds(self, milliseconds: int) -> str:
        count = milliseconds / 1000
        number = f"{count:g}".replace(".", self.words["decimal_mark"])
        return self._phrase("seconds", count=count, number=number)

    def _join(self, items: list[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        return self._phrase("list", first=", ".join(items[:-1]), last=items[-1])

    def _phrase(self, key: str, **params: object) -> str:
        return Sentence(self.lang, self.words, params).say(self.words[key]) or ""


def _in_keys(value: object) -> list[str]:
    """A list is written with commas, so `judges=` stands for an empty one."""
    if isinstance(value, list):
        return [",".join("" if item is None else _in_keys(item)[0] for item in value)]
    if isinstance(value, float) and value.is_integer():
        return [str(int(value))]
    return ["null", "None"] if value is None else [spelled(value)]


def _without_accents(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text)).lower()
