"""The table in sentences, for the line-by-line mode."""

from collections.abc import Callable

from carnet.terminal.client_state import ClientState
from carnet.terminal.zones import Pile, grid_of, hand_of, mat_of, middle_of


def welcome(state: ClientState) -> list[str]:
    words = state.words
    seats = list(range(len(state.names)))
    lines = [words.texts.text(f"games.{state.spec.id}.name")]
    if len(seats) > 1:
        lines.append(words.say("plain.players", seats=seats, you=None))
    if state.you is not None and len(seats) > 1:
        partners = [seat for seat in words.team(state.you) if seat != state.you]
        lines.append(words.say("plain.you_are", seat=state.you, seats=partners))
    return [*lines, *_how_to_play(state), words.say("plain.ask_for_help")]


def before_move(state: ClientState) -> list[str]:
    """What a player needs before each move."""
    lines = state.words.notes(state.view)
    for pile in middle_of(state):
        if pile.zone.when or (pile.cards and pile.cards[-1]):
            lines.append(_pile(state, pile))
    if state.spec.real_time and state.layout.mats:
        seats = range(len(state.names))
        tops = [p.cards[-1] for seat in seats for p in mat_of(state, seat) if p.cards]
        if any(tops):
            lines.append(
                state.words.say("plain.showing", list=state.words.cards([*filter(None, tops)]))
            )
    return lines + _hand(state)


def question(state: ClientState) -> str:
    seat = state.actor()
    prompt = state.words.prompt(state.views[seat])
    named = state.you is None and seat in state.view["awaited"]
    return state.words.say("to_person", seat=seat, text=prompt) if named else prompt


def choices(state: ClientState, actions: list[str], numbered: bool) -> list[str]:
    listed = [state.words.action(action) for action in actions]
    if numbered:
        listed = [f"{number}. {text}" for number, text in enumerate(listed, 1)]
    return [state.words.say("plain.which", numbered=numbered), *listed]


def _hand(state: ClientState) -> list[str]:
    hand = hand_of(state)
    listed = state.words.cards(hand)
    return [state.words.say("plain.hand", count=len(hand), list=listed)] if hand else []


def _pile(state: ClientState, pile: Pile) -> str:
    shown = [card for card in (pile.cards if pile.zone.fan else pile.cards[-1:]) if card]
    key = "plain.pile" if not shown else "plain.fan" if pile.zone.fan else "plain.stack"
    listed = state.words.cards(shown)
    return state.words.say(key, label=pile.label, count=len(pile.cards), list=listed)


def _table(state: ClientState) -> list[str]:
    view, words = state.view, state.words
    lines = []
    for seat in range(len(state.names)):
        facts = [_pile(state, pile).rstrip(".") for pile in mat_of(state, seat)]
        if f"hand/{seat}" in view["zones"]:
            facts.append(words.say("cards", count=len(view["zones"][f"hand/{seat}"])))
        if state.layout.scores:
            facts.append(words.say("score", count=view["scores"][seat]))
        facts += words.marks(view, seat)
        lines.append(words.say("named", seat=seat, text=", ".join(facts)))
    for row in grid_of(state):
        shown = [card for _, card in row if card]
        suit = row[0][0][-1]
        lines.append(words.say("plain.row", suit=suit, count=len(shown), list=words.cards(shown)))
    lines += [_pile(state, pile) for pile in middle_of(state)]
    return lines + words.notes(view) + _hand(state)


def _rules(state: ClientState) -> list[str]:
    return [line for title, lines in state.words.rules(state.view) for line in [title, *lines]]


def _how_to_play(state: ClientState) -> list[str]:
    words = state.words
    verbs = dict.fromkeys(words.verb(verb.name) for verb in state.spec.verbs.all)
    lines = [words.say("how_to_type") or words.say("plain.verbs", list=", ".join(verbs))]
    return [*lines, words.say("plain.no_hurry")] if state.spec.real_time else lines


COMMANDS: dict[str | None, Callable[[ClientState], list[str]]] = {
    "help": lambda state: [*_how_to_play(state), state.words.say("plain.commands")],
    "rules": _rules,
    "table": _table,
    "hand": lambda state: _hand(state) or _table(state),
    "moves": lambda state: [state.words.action(a) for a in state.legal(state.actor())],
}
