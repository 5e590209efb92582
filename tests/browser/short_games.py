"""For each game, a deal that a plain player brings to its own end in few moves."""

from dataclasses import dataclass, field

from tests.browser.actions import plain_move


@dataclass(frozen=True)
class ShortGame:
    seed: int
    size: int
    speed: float = 20
    options: dict = field(default_factory=dict)


SHORT_GAMES = {
    "bataille": ShortGame(436, 2, options={"face_down": 3}),
    "pouilleux": ShortGame(37, 4, options={"pack": 35}),
    "menteur": ShortGame(37, 4, options={"ending": "first_out"}),
    "kems": ShortGame(1, 4, speed=12),
    "pige": ShortGame(37, 3, options={"group": 2}),
    "huit": ShortGame(37, 3),
    "snap": ShortGame(37, 5, options={"look_ms": 300, "ending": "first_empty"}),
    "reussite": ShortGame(50, 1),
}


def hasty_move(view):
    """A plain move, but for shouting at each card laid in Snap, which soon puts a player out."""
    if view["game"] == "snap" and view["zones"][f"pile/{view['seat']}"] and "snap" in view["legal"]:
        return "snap"
    return plain_move(view)
