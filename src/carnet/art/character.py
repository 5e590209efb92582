"""An animal from the waist up, posed by where its paws go.

The origin is under the chin: the eyes are at (±14, -33), the mouth at (0, -12), the top of the
head at y = -59 and the table at y = 40.
"""

from carnet.art import palette as c
from carnet.art.animals import face
from carnet.art.faces import paw
from carnet.art.heads import HEADS
from carnet.art.svg import at, both, disc, limb, shape

Point = tuple[float, float]

RESTING = (22, 37)
CHEERING = (54, -20)
CROWN = shape("M-15-56L-19-79L-8-69L0-84L8-69L19-79L15-56Q0-60-15-56z", c.SUN) + both(
    disc(-19, -80, 2.6, c.CORAL, 1.5), axis=0
)


def character(
    animal: str,
    eyes: str = "open",
    mouth: str = "smile",
    left: Point | None = RESTING,
    right: Point | None = RESTING,
    *,
    tilt: float = 0,
    worn: str = "",
    held: str = "",
) -> str:
    """Each paw is (distance outwards, height), or None to draw that arm yourself.

    What is `worn` tilts with the head; what is `held` goes under the paws.
    """
    coat, shirt = HEADS[animal].coat, HEADS[animal].shirt
    body = shape("M-16-4Q-27 8-26 40H26Q27 8 16-4z", shirt)
    head = at(0, 0, at(-50, -84, face(animal, eyes, mouth)), worn, turn=tilt)
    arms = paws = ""
    for end, flip in ((left, True), (right, False)):
        if end:
            x, y = end
            is_waving = x > 40 and y < 10 and not held
            hand = (
                at(x, y - 2, paw(0, 0, 20, coat), scale=1.1) if is_waving else disc(x, y, 7, coat)
            )
            arms += at(0, 0, limb(_reach(end), shirt, 9), flip=flip)
            paws += at(0, 0, hand, flip=flip)
    return body + head + arms + held + paws


def _reach(end: Point) -> str:
    """From the shoulder, by an elbow that swings out and stays low."""
    x, y = end
    elbow_x = max(38, x * 0.9) + max(0, -y - 25) * 0.9
    elbow_y = 20 if y > -25 else -5
    return f"M19 11Q{elbow_x:.0f} {elbow_y} {x} {y}"
