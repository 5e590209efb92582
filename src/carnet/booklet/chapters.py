"""One game's rules as paper tells them, from the catalogue that the screen reads."""

from typing import Any, Literal

from msgspec import Struct

from carnet.engine.options import Options
from carnet.engine.spec import GameSpec
from carnet.games import find_game, pictures
from carnet.games.settings import read_section
from carnet.texts import Catalogue
from carnet.texts.sentence import Sentence

# A sentence, and whether a house rule made it what it is.
Line = dict[str, str | bool]


class Panel(Struct):
    """The `[booklet]` section of a game.toml. Numbers are places in `rules.rulings`, from 1."""

    colour: Literal["rose", "butter", "lilac", "mint", "sky", "cream"] = "sky"
    notes: list[int] = []
    screen_only: list[int] = []


def chapter(texts: Catalogue, game: str, options: Options) -> dict[str, Any]:
    """`notes` are the few rulings that a panel has room for; `rulings` all that suit paper."""
    spec, panel = find_game(game), read_section(game, "booklet", Panel) or Panel()
    rules, usual = texts.rules(game, options), _sentences(texts, game, {})

    def lines(sentences: list[str]) -> list[Line]:
        return [{"text": each, "house": each not in usual} for each in sentences if each]

    writer = Sentence(texts.lang, texts.entry("cards"), options, (), None)
    entries = texts.entry(f"games.{game}.rules.rulings") or []
    rulings = [
        (number, line)
        for number, entry in enumerate(entries, 1)
        for line in lines([writer.say(entry) or ""])
        if line["house"] or number not in panel.screen_only
    ]
    notes = [line for number, line in rulings if line["house"] or number in panel.notes]
    unsaid = lines(_unsaid_house_rules(texts, spec, options))
    end = lines(rules.end)
    # The end is drawn for the usual rules, so a house rule may belie it.
    belied = any(line["house"] for line in end)
    return {
        "id": game,
        "name": texts.text(f"games.{game}.name"),
        "colour": panel.colour,
        "players": texts.table_sizes(game),
        "minutes": texts.text("booklet.minutes", count=spec.minutes),
        "material": lines([rules.material]),
        "aim": lines([rules.aim]),
        "play": lines(rules.play),
        "end": end,
        "notes": notes + unsaid,
        "rulings": [line for _, line in rulings] + unsaid,
        "pictures": {
            "play": _picture(game, "play"),
            "end": None if belied else _picture(game, "end"),
        },
    }


def _sentences(texts: Catalogue, game: str, options: Options) -> set[str]:
    rules = texts.rules(game, options)
    return {rules.material, rules.aim, *rules.play, *rules.end, *rules.rulings}


def _unsaid_house_rules(texts: Catalogue, spec: GameSpec, options: Options) -> list[str]:
    """Those that add no sentence, such as one that takes a card's power away, said outright."""
    said = _sentences(texts, spec.id, options)
    unsaid = []
    for name, option in spec.options.items():
        without = _sentences(texts, spec.id, options | {name: option.default})
        if options[name] != option.default and said <= without:
            value = texts.option_value(spec.id, name, options[name])
            unsaid.append(
                texts.text(
                    "booklet.house_rule",
                    name=texts.option_name(spec.id, name),
                    value=value[:1].lower() + value[1:],
                )
            )
    return unsaid


def _picture(game: str, step: str) -> str | None:
    name = f"rules-{game}-{step}"
    return name if name in pictures.names() else None
