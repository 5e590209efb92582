"""The Réussite holds no decision, so the levels differ only in pace."""

from typing import Final

from carnet.bots.bot import Advice
from carnet.bots.levelled_bot import LevelledBot, hand_of, levels
from carnet.engine.cards import NAMES, RANKS, SUITS, rank_of, suit_of
from carnet.engine.view import View


class ReussiteBot(LevelledBot):
    def suggest(self, view: View) -> Advice:
        if not hand_of(view):
            return Advice("turn", "turn")
        card = hand_of(view)[0]
        rank = RANKS[rank_of(card)]
        return Advice(f"place {NAMES[card]}", "place", suit=SUITS[suit_of(card)], rank=rank)

    def pause_after(self, kind: str) -> int:
        return 900 if kind == "ace" else 0


BOTS: Final = levels(ReussiteBot)
