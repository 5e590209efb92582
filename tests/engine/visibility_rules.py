"""Who may see which card, written from the rule book and not from the table's own masks.

Each function takes the true zones, as `truth` gives them.
"""

FACE_UP = {"pairs", "table", "made", "books", "discard", "pool", "aces"}


def rightful_view(match, zones, viewer, placed):
    """The zones as `viewer` should see them. `placed` are the cards of past `place` actions."""
    stride = match.view(None).options["face_down"] + 1 if match.game == "bataille" else None
    all_shown = match.outcome and match.outcome.reason == "finished"

    def sees(name, position, card):
        kind, _, owner = name.partition("/")
        if kind == "hand":
            return owner == str(viewer)
        if kind == "pile":
            return match.game == "snap" or position == 0
        if kind == "laid":
            return position % stride == 0
        if kind == "cell":
            return card in placed or all_shown
        return kind in FACE_UP

    return {
        name: [card if sees(name, position, card) else None for position, card in enumerate(cards)]
        for name, cards in zones.items()
    }


def glimpsed(match, before, after, viewer, seat, action):
    """The cards that an action shows to `viewer` in passing, and that then are hidden again."""
    verb, *words = action.split()
    pot = [name for name in after if name.startswith("laid/")]
    if match.game == "bataille" and not any(after[name] for name in pot):
        # A player who goes out in a bataille leaves their packet in the pot.
        lost = [name for name in after if name.startswith("packet/") and not after[name]]
        lost = [] if "stock" in after else lost
        laid = before[f"packet/{seat}"][-1:] if verb == "flip" else []
        return {*laid, *[card for name in pot + lost for card in before[name]]}
    if match.game == "pouilleux" and match.outcome:
        return {"JS"}
    if verb == "accuse":
        return {before["pile"][-1]}
    if verb == "ask":
        return {card for card in before[f"hand/{words[0]}"] if card[:-1] == words[1]}
    if verb == "show" and viewer is not None and (viewer - seat) % (match.players // 2):
        return set(words)
    return set()


def disclosed(match, zones):
    """What the rules make public about hidden cards. Twin deals part company when it differs."""
    hands = [cards for name, cards in zones.items() if name.startswith("hand/")]
    if match.game == "pouilleux":
        return [len({(c[:-1], c[-1] in "HD") for c in cards}) < len(cards) for cards in hands]
    if match.game == "pige":
        groups = [cards for name, cards in zones.items() if name.startswith("books/")]
        return [len(cards) for cards in hands], groups
    if match.game == "kems":
        return zones["made"]
    if match.game == "reussite":
        return zones["aces"]
    if match.game == "snap":
        return match.outcome and match.outcome.reason == "stalemate"
    return None
