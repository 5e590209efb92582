"""A bot for La Levée."""

from carnet import Bot
from carnet.engine.cards import CARDS


class HighestFirst(Bot):
    def act(self, view):
        return "play " + max(view.hand, key=CARDS.get)


BOTS = {"normal": HighestFirst}
