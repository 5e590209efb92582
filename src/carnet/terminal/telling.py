"""The table in sentences, for the line-by-line mode."""

from collections.abc import Callable

from carnet.terminal.witness import Witness
from carnet.terminal.zones import Pile, grid_of, hand_of, mat_of, middle_of


def welcome(witness: Witness) -> list[str]:
    words = witness.words
    seats = list(range(len(witness.names)))
    lines = [words.texts.text(f"games.{witness.spec.id}.name")]
    if len(seats) > 1:
        lines.append(words.say("plain.players", seats=seats, you=None))
    if witness.you is not None and len(seats) > 1:
        partners = [seat for seat in words.team(witness.you) if seat != witness.you]
        lines.append(words.say("plain.you_are", seat=witness.you, seats=partners))
    return [*lines, *_how_to_play(witness), words.say("plain.ask_for_help")]


def essentials(witness: Witness) -> list[str]:
    """What a player needs before each move."""
    lines = witness.words.notes(witness.view)
    for pile in middle_of(witness, {}):
        if pile.zone.when or (pile.cards and pile.cards[-1]):
            lines.append(_pile(witness, pile))
    if witness.spec.real_time and witness.layout.mats:
        seats = range(len(witness.names))
        tops = [p.cards[-1] for seat in seats for p in mat_of(witness, seat, {}) if p.cards]
        if any(tops):
            lines.append(
                witness.words.say("plain.showing", list=witness.words.cards([*filter(None, tops)]))
            )
    return lines + _hand(witness)


def question(witness: Witness) -> str:
    seat = witness.actor()
    prompt = witness.words.prompt(witness.views[seat])
    named = witness.you is None and seat in witness.view["awaited"]
    return witness.words.say("to_person", seat=seat, text=prompt) if named else prompt


def choices(witness: Witness, actions: list[str], numbered: bool) -> list[str]:
    listed = [witness.words.action(action) for action in actions]
    if numbered:
        listed = [f"{number}. {text}" for number, text in enumerate(listed, 1)]
    return [witness.words.say("plain.which", numbered=numbered), *listed]


def _hand(witness: Witness) -> list[str]:
    hand = hand_of(witness)
    listed = witness.words.cards(hand)
    return [witness.words.say("plain.hand", count=len(hand), list=listed)] if hand else []


def _pile(witness: Witness, pile: Pile) -> str:
    shown = [card for card in (pile.cards if pile.zone.fan else pile.cards[-1:]) if card]
    key = "plain.pile" if not shown else "plain.fan" if pile.zone.fan else "plain.stack"
    listed = witness.words.cards(shown)
    return witness.words.say(key, label=pile.label, count=len(pile.cards), list=listed)


def _table(witness: Witness) -> list[str]:
    view, words = witness.view, witness.words
    lines = []
    for seat in range(len(witness.names)):
        facts = [_pile(witness, pile).rstrip(".") for pile in mat_of(witness, seat, {})]
        if f"hand/{seat}" in view["zones"]:
            facts.append(words.say("cards", count=len(view["zones"][f"hand/{seat}"])))
        if witness.layout.scores:
            facts.append(words.say("score", count=view["scores"][seat]))
        facts += words.marks(view, seat)
        lines.append(words.say("named", seat=seat, text=", ".join(facts)))
    for row in grid_of(witness):
        shown = [card for _, card in row if card]
        suit = row[0][0][-1]
        lines.append(words.say("plain.row", suit=suit, count=len(shown), list=words.cards(shown)))
    lines += [_pile(witness, pile) for pile in middle_of(witness, {})]
    return lines + words.notes(view) + _hand(witness)


def _rules(witness: Witness) -> list[str]:
    return [line for title, lines in witness.words.rules(witness.view) for line in [title, *lines]]


def _how_to_play(witness: Witness) -> list[str]:
    words = witness.words
    verbs = dict.fromkeys(words.verb(verb.name) for verb in witness.spec.verbs.all)
    lines = [words.say("how_to_type") or words.say("plain.verbs", list=", ".join(verbs))]
    return [*lines, words.say("plain.no_hurry")] if witness.spec.real_time else lines


COMMANDS: dict[str | None, Callable[[Witness], list[str]]] = {
    "help": lambda witness: [*_how_to_play(witness), witness.words.say("plain.commands")],
    "rules": _rules,
    "table": _table,
    "hand": lambda witness: _hand(witness) or _table(witness),
    "moves": lambda witness: [witness.words.action(a) for a in witness.legal(witness.actor())],
}
