"""What a class counts in each game: one category, so that the counts add up, or else its length."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta, Struct

from carnet.bots.bot import Bot
from carnet.bots.bot_match import BotMatch
from carnet.engine.raw_match import RawMatch
from carnet.engine.spec import Setup
from carnet.games import make_bot
from carnet.lab.chunk import MOST_STEPS, Played
from carnet.lab.formatter import Formatter
from carnet.lab.plan import Plan, entrant_at
from carnet.lab.questions import CardMeasure, lab_of
from carnet.texts import Catalogue

_Whole = Annotated[int, Meta(ge=0, le=10**9)]
_Word = Annotated[str, Meta(max_length=40)]


class Ended(Struct, array_like=True):
    """One game, small enough for a page to send thousands back.

    `winners` and `losers` have a bit for each place. Places are seats, or teams, from the dealer's.
    """

    winners: _Whole
    losers: _Whole
    reason: _Word
    length: _Whole
    # Only when a card is what is counted.
    rank: _Word = ""


class Category(Struct):
    label: str
    picture: str = ""
    # One that is `likely` is listed before it has come up, and a `possible` one can be typed in.
    odds: Literal["likely", "possible", "rare"] = "likely"


def places_of(plan: Plan, seats: Iterable[int], dealer: int = 0) -> int:
    return sum({1 << (seat - dealer) % len(plan.entrants) for seat in seats})


def ended(plan: Plan, game: Played) -> Ended:
    outcome = game.outcome
    winners, losers = places_of(plan, outcome.winners), places_of(plan, outcome.losers)
    return Ended(winners, losers, outcome.reason, outcome.counts[plan.spec.counts])


class Measure:
    """Its `value` for a game is an index in `categories`; with none, it is the game's length."""

    # Whether a class's own table says enough to be counted.
    counts_tables = True

    def __init__(self, name: str, title: str, categories: list[Category]) -> None:
        self.name = name
        self.title = title
        self.categories = categories

    def value(self, number: int, game: Ended) -> int:
        return game.length

    def observe(self, game: Played) -> str:
        """The `rank` of `Ended`."""
        return ""


class _Alone(Measure):
    def value(self, number: int, game: Ended) -> int:
        return 0 if game.winners else 1


class Wins(Measure):
    """A category for each place, and a last one for a win that is shared."""

    def winners(self, number: int, game: Ended) -> list[int]:
        return [place for place in range(len(self.categories) - 1) if game.winners >> place & 1]

    def value(self, number: int, game: Ended) -> int:
        winners = self.winners(number, game)
        return winners[0] if len(winners) == 1 else len(self.categories) - 1


class _BotWins(Wins):
    counts_tables = False

    def winners(self, number: int, game: Ended) -> list[int]:
        entrants = len(self.categories) - 1
        return [entrant_at(place, number, entrants) for place in super().winners(number, game)]


class Losses(Measure):
    def value(self, number: int, game: Ended) -> int:
        places = len(self.categories) - 1
        return next((place for place in range(places) if game.losers == 1 << place), places)


class _Endings(Measure):
    def __init__(self, title: str, words: Formatter, own: Iterable[str]) -> None:
        self._reasons = [*own, "finished"]
        named = [Category(words.reason(reason)) for reason in self._reasons]
        other = Category(words.reason("stopped"), odds="rare")
        super().__init__("endings", title, [*named, other])

    def value(self, number: int, game: Ended) -> int:
        return [*self._reasons, game.reason].index(game.reason)


class _FirstCard(Measure):
    counts_tables = False

    def __init__(self, name: str, plan: Plan, declared: CardMeasure, texts: Catalogue) -> None:
        self._plan = plan
        self._declared = declared
        key = f"games.{plan.game}.lab.cards.{name}"
        groups = [
            Category(texts.text(f"{key}.groups.{group}"), declared.groups[group].picture)
            for group in declared.groups
        ]
        other = Category(texts.text("laboratory.categories.other_card"), odds="rare")
        super().__init__(name, texts.text(f"{key}.title"), [*groups, other])

    def value(self, number: int, game: Ended) -> int:
        groups = list(self._declared.groups.values())
        return next((i for i, group in enumerate(groups) if game.rank in group.ranks), len(groups))

    def observe(self, game: Played) -> str:
        """Nobody listened to the game's events, so its first moves are played again."""
        plan = self._plan
        raw_match = RawMatch(Setup(plan.spec, plan.players, game.seed, game.options, 0), True)
        bots: list[Bot] = [
            make_bot(plan.game, level, game.seed, seat) for seat, level in enumerate(game.bots)
        ]
        match, journal, read = BotMatch(raw_match, bots), raw_match.game.table.journal, 0
        for _ in range(MOST_STEPS):
            for entry in journal[read:]:
                if entry.fields["type"] == self._declared.event:
                    return str(entry.fields["card"])[:-1]
            if raw_match.game.outcome is not None:
                break
            read = len(journal)
            match.step()
        return ""


def measure_names(plan: Plan) -> list[str]:
    """Those that make sense for any house rules."""
    names: list[str] = [*lab_of(plan.game).measures]
    return ["bots", *names] if len(set(plan.names)) > 1 and "wins" in names else names


def make_measure(name: str, plan: Plan, texts: Catalogue) -> Measure:
    """`name` is among `measure_names`, or the game's measures of cards."""
    if declared := lab_of(plan.game).cards.get(name):
        return _FirstCard(name, plan, declared, texts)

    def category(key: str) -> str:
        return texts.text(f"laboratory.categories.{key}")

    words = Formatter(texts, plan.spec, 0)
    title = words.say(f"questions.{name}")
    places = [Category(words.place(place)) for place in range(len(plan.entrants))]
    tie = Category(category("tie"), odds="possible")
    match name:
        case "wins" if plan.players == 1:
            both = [Category(category("won")), Category(category("lost"))]
            return _Alone(name, words.say("questions.alone"), both)
        case "wins":
            return Wins(name, title, [*places, tie])
        case "bots":
            return _BotWins(name, title, [*map(Category, bot_labels(plan, texts)), tie])
        case "losses":
            return Losses(name, title, [*places, Category(category("no_loser"), odds="rare")])
        case "endings":
            return _Endings(title, words, texts.entry(f"games.{plan.game}.lab.reasons") or ())
    return Measure(name, title, [])


def bot_name(name: str, texts: Catalogue) -> str:
    """A level in words. A user's bot keeps its name."""
    return str(texts.entry("laboratory.bots").get(name, name))


def bot_labels(plan: Plan, texts: Catalogue) -> list[str]:
    """By entrant. Equal bots are numbered."""
    names, seen = plan.names, Counter[str]()
    labels = []
    for name in names:
        seen[name] += 1
        labels.append(bot_name(name, texts) + f" {seen[name]}" * (names.count(name) > 1))
    return labels
