"""Le 8 américain: stay in your long suit, chain your extra turns, and slow down the leader."""

from typing import Final

from carnet.bots.bot import Advice, Move
from carnet.bots.cardset import rank_set, set_of, size_of, suit_set
from carnet.bots.levelled_bot import EASY, STRONG, LevelledBot, hand_of, hand_sizes, levels, seat_of
from carnet.bots.search import Search
from carnet.engine.actions import first_of, verb_of
from carnet.engine.cards import EIGHT, NAMES, SUITS, rank_of
from carnet.engine.journal import Event
from carnet.engine.rng import Rng
from carnet.engine.view import View
from carnet.games.huit.memory import Memory
from carnet.games.huit.playout import HuitSearch, suit_after
from carnet.games.huit.rules import CARTE, DRAW, PLAY, PLAY_EIGHT, VERBS, effect_rank

_PAUSES_MS: Final = {
    "suit": 900,
    "owes": 700,
    "skipped": 800,
    "reverse": 700,
    "carte": 500,
    "forgot": 1300,
    "refill": 900,
}
_EASY_FORGETS_CARTE: Final = 0.3
_EASY_THINKS: Final = 0.2
_FEW_CARDS: Final = 2


class HuitBot(LevelledBot):
    def __init__(self, rng: Rng, level: int) -> None:
        super().__init__(rng, level)
        self.memory = Memory()

    def remember(self, event: Event, view: View) -> None:
        if self.level == STRONG:
            self.memory.note(event, view)

    def search(self, view: View) -> Search | None:
        plays = _plays(view)
        if len(plays) < 2 or len(hand_of(view)) == 1:
            return None
        ranked = sorted([(_judge(view, play)[0], play) for play in plays], reverse=True)
        return HuitSearch(view, self.memory.hands, [play for _, play in ranked])

    def pause_after(self, kind: str) -> int:
        return _PAUSES_MS.get(kind, 0)

    def suggest(self, view: View) -> Advice:
        plays = _plays(view)
        if CARTE in view.actions and (plays or len(view.actions) == 1):
            return Advice("carte", "carte")
        if plays:
            return _best_play(view, plays)
        if DRAW not in view.actions:
            return Advice("pass", "pass")
        owed: int = view.facts["owed"]
        return Advice("draw", "pay", count=owed) if owed else Advice("draw", "draw")

    def choose(self, view: View) -> Move | None:
        if view.actions == [CARTE]:
            if self.level == EASY and self.rng.chance(_EASY_FORGETS_CARTE):
                return None
            return Move("carte", min(600, (view.facts["carte_until"] - view.now) // 2))
        plays = _plays(view)
        if not plays:
            return self.after(view, 1000, self.suggest(view).action)
        if self.level == EASY and not self.rng.chance(_EASY_THINKS):
            return self.after(view, 1200, VERBS.text(self.rng.choice(plays)))
        return self.after(view, 1200, _best_play(view, plays).action)


def _plays(view: View) -> list[int]:
    return [action for action in view.actions if verb_of(action) in (PLAY, PLAY_EIGHT)]


def _best_play(view: View, plays: list[int]) -> Advice:
    _, why, play = max([(*_judge(view, play), play) for play in plays])
    card = first_of(play)
    if why == "long_suit" and len(plays) == 1:
        why = "only_card"
    return Advice(VERBS.text(play), why, card=NAMES[card], suit=SUITS[suit_after(play)])


def _judge(view: View, play: int) -> tuple[int, str]:
    """What a play is worth, and why."""
    rank = rank_of(first_of(play))
    rest = set_of(hand_of(view)) & ~(1 << first_of(play))
    in_suit = size_of(rest & suit_set(suit_after(play)))
    skips = rank == effect_rank(view.options, "skip")
    attacks = rank == effect_rank(view.options, "draw_two")
    if not rest:
        return 100, "last_card"
    if view.facts["owed"]:
        return in_suit, "answer"
    if rank == effect_rank(view.options, "play_again") or (skips and view.players == 2):
        return (20 + in_suit, "again") if in_suit or rest & rank_set(rank) else (-10, "fits")
    following = (seat_of(view) + view.facts["direction"]) % view.players
    if (skips or attacks) and hand_sizes(view)[following] <= _FEW_CARDS:
        return 10 + in_suit, "block"
    if rank == EIGHT:
        return in_suit - (9 if view.options["eight_is_wild"] else 2), "eight"
    return in_suit, "long_suit" if in_suit else "fits"


BOTS: Final = levels(HuitBot)
