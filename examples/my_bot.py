"""From this folder: carnet simulate huit --bots my_bot:MyBot,random"""

import carnet


class MyBot(carnet.Bot):
    def act(self, view):
        if "carte" in view.legal:
            return "carte"
        # Keep the 8s for later, and lay a card of the suit that we hold most of.
        plain = [a for a in view.legal if a.startswith("play") and not a.startswith("play 8")]
        suits = [card[-1] for card in view.hand]
        return max(plain or view.legal, key=lambda action: suits.count(action[-1]))
