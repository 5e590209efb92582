"""Every animal in every mood."""

from carnet.art import marks
from carnet.art import palette as c
from carnet.art.faces import EYES, MOUTHS, finger, paw, sleeve
from carnet.art.heads import HEADS
from carnet.art.svg import Drawing, at, both, disc, line, part, shape, spot, star_path, tube

# Eyes, mouth and the tilt of the head.
_MOODS = {
    "calm": ("open", "smile", 0),
    "win": ("happy", "grin", 0),
    "lose": ("sad", "pout", -7),
    "caught": ("aside", "teeth", 0),
    "wink": ("wink", "smirk", -8),
    "squint": ("crossed", "wobble", 0),
    "nose": ("open", "flat", 0),
    "ear": ("up", "smile", 0),
    "tongue": ("tight", "tongue", 0),
    "yawn": ("shut", "yawn", 0),
    "brows": ("brows", "flat", 0),
    "cough": ("tight", "oh", -8),
    # The faces that a player can send.
    "happy": ("open", "grin", 0),
    "laughing": ("tight", "grin", 9),
    "love": ("hearts", "beam", 0),
    "surprised": ("wide", "oh", 0),
    "sad": ("sad", "wobble", 0),
}

_UP = shape("M9 3L17 13H12.5V23H5.5V13H1z", c.SUN, 1.6)

# What a mood adds over the face. No two gestures share a sign or its place.
_EXTRAS = {
    "win": both(paw(13, 82, -25), marks.sparkle(9, 10, 8)) + marks.star(50, 11, 9),
    "caught": both(spot(24, 68, 9, 6.5, c.CORAL), line("M19 70L21 66M24 70L26 66M29 70L31 66", 1))
    + marks.drop(85, 40, 1.4),
    "wink": marks.sparkle(14, 37, 13),
    "squint": tube("M32 15C46 21 62 9 52 5S40 19 68 15", c.LILAC, 3, 1.3),
    "nose": disc(50, 61, 8, c.RED)
    + spot(47, 58, 2.2, 1.6, c.WHITE)
    + sleeve("M27 84L17 91", c.SUN)
    + at(46, 65, finger(0, 0), scale=1.25, turn=55),
    "yawn": marks.snore(87, 14, 1.35) + marks.snore(70, 24, 0.85),
    "cough": sleeve("M40 84L27 91", c.WATER)
    + disc(46, 78, 10, "currentColor")
    + line("M50 73H55M51 78H56M50 83H54", 1.5)
    + marks.puff(68, 79, 5)
    + marks.puff(85, 66, 10)
    + marks.puff(85, 89, 7),
    "brows": both(_UP),
    "laughing": both(at(12, 58, marks.drop(0, 0, 1.2), turn=65)) + marks.rays(50, 12),
    "love": marks.heart(11, 14, 0.8, -15) + marks.heart(89, 80, 0.7, 15),
    "surprised": both(paw(17, 76, 15)) + tube("M90 5V19", c.SUN, 4) + disc(90, 29, 3.2, c.SUN),
    "sad": marks.drop(29, 68, 1.4),
}


def parts() -> dict[str, str]:
    return (
        {f"skull-{name}": head.skull for name, head in HEADS.items()}
        | {f"nose-{name}": head.nose for name, head in HEADS.items()}
        | {f"eyes-{name}": eyes for name, eyes in EYES.items()}
        | {f"mouth-{name}": mouth for name, mouth in MOUTHS.items()}
        | {f"extra-{name}": extra for name, extra in _EXTRAS.items()}
    )


def drawings() -> dict[str, Drawing]:
    return {
        f"animal-{animal}-{mood}": Drawing(100, 100, _portrait(animal, mood))
        for animal in HEADS
        for mood in _MOODS
    }


def face(animal: str, eyes: str, mouth: str) -> str:
    """A head with an expression, in a box of 100 by 100."""
    head = HEADS[animal]
    return (
        part(f"skull-{animal}")
        + part(f"mouth-{head.smile if mouth == 'smile' else mouth}")
        + at(0, head.eye_level, part(f"eyes-{eyes}", head.eye_colour))
        + part(f"nose-{animal}")
    )


def _portrait(animal: str, mood: str) -> str:
    eyes, mouth, tilt = _MOODS[mood]
    drawn = face(animal, eyes, mouth)
    if tilt:
        drawn = at(50, 55, at(-50, -55, drawn), turn=tilt, scale=0.94)
    if mood == "ear":
        return _pulling_ear(animal, drawn)
    return drawn + (part(f"extra-{mood}", HEADS[animal].coat) if mood in _EXTRAS else "")


def _pulling_ear(animal: str, drawn: str) -> str:
    """The head makes room for the arm, and a burst shows what the paw is tugging."""
    head = HEADS[animal]
    x, y = head.ear
    burst = shape(star_path(x + 2, y - 3, 26, 11, 0.76), c.SUN, 1.5)
    arm = sleeve(f"M88 86Q104 68 {x + 16} {y + 26}", c.CORAL)
    grip = at(x + 12, y + 14, paw(0, 0, -40, head.coat), scale=1.2)
    return at(-1.5, 15.5, burst, head.spare_ear, drawn, arm, grip, scale=0.84, turn=-3)
