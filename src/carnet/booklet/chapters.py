"""A chapter is one game's printed rules, made from the catalogue that the screen reads."""

from typing import Any, Literal

from msgspec import Struct

from carnet.engine.options import Options
from carnet.engine.spec import GameSpec
from carnet.games import find_game, pictures
from carnet.games.settings import read_section
from carnet.texts import Catalogue
from carnet.texts.sentence import Sentence


class Panel(Struct):
    """The `[booklet]` section of a game.toml. Numbers are places in `rules.rulings`, from 1.

    `cards` and `calls` name a picture for each line of `rules.cards` and `rules.calls`.
    """

    colour: Literal["rose", "butter", "lilac", "mint", "sky", "cream"] = "sky"
    notes: list[int] = []
    screen_only: list[int] = []
    cards: list[str] = []
    calls: list[str] = []


def chapter(texts: Catalogue, game: str, options: Options) -> dict[str, Any]:
    """`notes` are the few rulings that a panel has room for; `rulings` all that suit paper."""
    spec, panel = find_game(game), read_section(game, "booklet", Panel) or Panel()
    rules, usual = texts.rules(game, options), _sentences(texts, game, {})

    def lines(sentences: list[str]) -> list[dict[str, Any]]:
        return [{"text": each, "house": each not in usual} for each in sentences if each]

    writer = Sentence(texts.lang, texts.entry("cards"), options)

    def numbered(part: str) -> list[tuple[int, dict[str, Any]]]:
        entries = enumerate(texts.entry(f"games.{game}.rules.{part}") or [], 1)
        return [(n, line) for n, entry in entries for line in lines([writer.say(entry) or ""])]

    def pictured(part: str, names: list[str]) -> list[dict[str, Any]]:
        by_number = dict(enumerate(map(writer.say, names), 1))
        return [line | {"picture": by_number.get(number)} for number, line in numbered(part)]

    rulings = [
        (number, line)
        for number, line in numbered("rulings")
        if line["house"] or number not in panel.screen_only
    ]
    notes = [line for number, line in rulings if line["house"] or number in panel.notes]
    unsaid = lines(_unsaid_house_rules(texts, spec, options))
    end = lines(rules.end)
    drawn = {step: pictures.rules_picture(game, step, options) for step in ("play", "end")}
    # The usual end's picture is left out when a house rule changes the end.
    if drawn["end"] and not drawn["end"].options and any(line["house"] for line in end):
        drawn["end"] = None
    return {
        "id": game,
        "name": texts.text(f"games.{game}.name"),
        "colour": panel.colour,
        "players": texts.table_sizes(game),
        "minutes": texts.text("booklet.minutes", count=spec.minutes),
        "material": lines([rules.material]),
        "aim": lines([rules.aim]),
        "play": lines(rules.play),
        "cards": pictured("cards", panel.cards),
        "calls": pictured("calls", panel.calls),
        "end": end,
        "notes": notes + unsaid,
        "rulings": [line for _, line in rulings] + unsaid,
        "pictures": {step: each.name if each else None for step, each in drawn.items()},
    }


def _sentences(texts: Catalogue, game: str, options: Options) -> set[str]:
    rules = texts.rules(game, options)
    lists = rules.play + rules.cards + rules.calls + rules.end + rules.rulings
    return {rules.material, rules.aim, *lists}


def _unsaid_house_rules(texts: Catalogue, spec: GameSpec, options: Options) -> list[str]:
    """States each house rule that adds no sentence, such as one that removes a card's power."""
    said = _sentences(texts, spec.id, options)
    unsaid = []
    for name, option in spec.options.items():
        without = _sentences(texts, spec.id, options | {name: option.default})
        if options[name] != option.default and said <= without:
            value = texts.option_value(spec.id, name, options[name])
            label, value = texts.option_name(spec.id, name), value[:1].lower() + value[1:]
            unsaid.append(texts.text("booklet.house_rule", name=label, value=value))
    return unsaid
