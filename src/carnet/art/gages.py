"""A picture for each gage: an animal at the table, doing it."""

from carnet.art import marks as m
from carnet.art import palette as c
from carnet.art import props
from carnet.art.animals import face
from carnet.art.character import CHEERING, CROWN, RESTING, character
from carnet.art.faces import paw
from carnet.art.heads import HEADS
from carnet.art.scene import sign, speech
from carnet.art.svg import Drawing, at, both, box, disc, dotted, flat, limb, line, oval, shape, tube

_WALLS = (c.BUTTER, c.SKY, c.BLUSH, c.MINT, c.LILAC)


def _beside(figure: str, thing: str) -> str:
    """The animal on the left, and on the right what it is pretending to be."""
    bubble = disc(13, -77, 2.5, c.WHITE, 1.5) + disc(24, -78, 4, c.WHITE, 1.5)
    return at(-34, 0, figure) + bubble + disc(57, -48, 35, c.WHITE, 1.5) + at(57, -48, thing)


def _pair(*parts: str) -> str:
    return both(*parts, axis=0)


_TUNE = m.note(-64, -44, -15) + m.note(56, -58, 10, c.CORAL) + m.note(74, -30, 20, c.TEAL)
_PUCKER = oval(0, -11, 8, 7, c.CORAL) + oval(0, -11, 2.5, 3, c.INK)
_TRUNK = (
    tube("M0-22C-2 6-8 22-26 20S-46 4-48-8", c.GREY, 11)
    + line("M-6-4H3M-9 7L-1 11M-21 15V23M-36 9L-41 15", 1.4)
    + disc(-48, -11, 7, HEADS["mouse"].coat)
)
_LONG_EARS = _pair(at(22, -72, oval(0, 0, 8, 19, HEADS["pig"].coat), line("M0-18V2", 1.6), turn=12))
_MOUSTACHE = _pair(shape("M0-20C-12-26-18-10-31-22C-30-4-8-8 0-15z", c.BROWN))
_LENSES = _pair(tube("M15-46A13 13 0 1 1 14.9-46", HEADS["bear"].coat, 5))
_BREATH = line("M-2-18H16C28-18 26-32 17-28M0-10H30M-2-2H12C24-2 22 12 13 8", 2.6, c.NAVY)
_BALLS = (
    dotted("M-52-8C-66-104 66-104 52-8", 2)
    + disc(-48, -52, 9, c.CORAL)
    + disc(0, -78, 9, c.SUN)
    + disc(48, -52, 9, c.TEAL)
)
_COUNTDOWN = (
    sign("rank-3", -84, -66, 20) + sign("rank-2", -88, -42, 20) + line("M-89-22L-84-27V-12", 3)
)

_SCENES = {
    "roar": character("lion", "tight", "yawn", (54, -4), (54, -4))
    + _pair(m.waves(60, -44, -15))
    + _pair(m.waves(74, -48, -15)),
    "meow": character("cat", "shut", "oh", (4, 18), (52, 0), tilt=-8) + _TUNE,
    "robot": character("rabbit", "wide", "teeth", None, None, worn=props.ROBOT_HELMET)
    + tube("M22 16H66V-8", c.GREY, 9)
    + tube("M-22 16H-58V30", c.GREY, 9)
    + line("M58-24V-14H74V-24M-66 44V36H-50V44", 4),
    "statue": character("koala", "shut", "flat", (26, 28), (14, 2))
    + at(0, -70, props.BIRD)
    + box(-40, 34, 80, 16, 3, c.GREY)
    + sign("icon-hourglass", -70, -14, 38)
    + sign("rank-10", 70, -14, 34),
    "funny-face": character("pig", "crossed", "tongue", (46, -36), (46, -36), tilt=6)
    + _pair(m.waves(63, -48, -30)),
    "balance": character("frog", "up", "wobble", (62, -2), (62, 8))
    + at(0, -67, shape("M-30 4L-16-8H32L20 4z", c.CARD), m.heart(1, -2, 0.4), turn=-5)
    + _pair(m.waves(40, -70)),
    "elephant": _beside(
        character("mouse", "happy", "smile", None, RESTING, held=_TRUNK), props.ELEPHANT
    ),
    "fish": _beside(character("cat", "wide", "oh", (42, -14), (42, -14), worn=_PUCKER), props.FISH)
    + disc(-80, -56, 5, c.SKY, 1.5)
    + disc(-87, -72, 3.5, c.SKY, 1.5),
    "hen": _beside(
        character("fox", "happy", "oh", None, None)
        + _pair(tube("M20 9L48 12L20 26", c.TEAL, 9), disc(18, 26, 6.5, HEADS["fox"].coat))
        + _pair(line("M50-2Q58 2 58 8M56 22Q55 28 48 30", 1.8)),
        at(0, 2, props.HEN),
    ),
    "compliment": at(-52, 4, character("bear", "open", "grin", right=(46, 14)), scale=0.9)
    + at(54, 4, character("rabbit", "happy", "smile", (16, 4), (16, 4), tilt=8), scale=0.9)
    + speech(4, -66, m.heart(0, 1, 1), width=40),
    "drum": _beside(
        character("dog", "happy", "grin", (32, 38), (48, 8))
        + m.rays(-44, 36, -45)
        + m.arrow(50, 22, 50, 33),
        at(0, 3, props.DRUM),
    ),
    "conductor": character(
        "owl", "shut", "smile", (54, -6), (52, -20), tilt=-7, held=tube("M52-20L70-58", c.WHITE, 2)
    )
    + _pair(shape("M0 10L12 4V17z", c.INK))
    + dotted("M60-68Q78-78 86-52", 2)
    + m.note(-80, -26, -15)
    + m.note(-66, -58, 0, c.CORAL),
    "opera": character("pig", "shut", "yawn", (2, 24), (60, -12), tilt=-8) + _TUNE,
    "snore": at(
        8,
        -16,
        shape("M-46-30Q0-22 46-30Q39 0 46 30Q0 22-46 30Q-39 0-46-30z", c.WHITE),
        turn=18,
        scale=1.15,
    )
    + at(-14, 0, character("koala", "shut", "oh", (8, 30), (8, 24), tilt=18))
    + m.snore(62, -62, 0.9)
    + m.snore(82, -74, 1.3),
    "slow-motion": _beside(
        character("panda", "shut", "smile", (48, -22)) + dotted("M-58-34Q-54-50-44-54", 2.2),
        at(0, 2, props.SNAIL),
    ),
    "lemon": character(
        "fox", "tight", "wobble", right=(52, 4), tilt=-8, held=at(56, -16, props.LEMON, turn=-30)
    )
    + m.drop(62, -46, 0.7)
    + m.waves(-54, -30, 180),
    "candles": at(-46, 0, character("bear", "shut", "oh", tilt=6))
    + _BREATH
    + at(58, 22, props.CAKE, scale=1.1),
    "bunny": _beside(
        character("pig", "happy", "smile", (20, -56), (20, -56), held=_LONG_EARS),
        at(-30, -30, face("rabbit", "open", "smile"), scale=0.6),
    ),
    "moustache": character("rabbit", "brows", "flat", (26, 28), (38, -16), worn=_MOUSTACHE)
    + speech(70, -56, dotted("M-9 0H10", 4.5)),
    "binoculars": character("bear", "wide", "oh", (32, -30), (32, -30), held=_LENSES)
    + dotted("M46-44L60-54", 2)
    + at(76, -62, props.BIRD, flip=True),
    "guitar": character(
        "fox", "tight", "grin", (14, 24), (46, 6), held=at(0, 22, props.GUITAR, turn=-18), tilt=-8
    )
    + _TUNE,
    "plane": at(-8, 0, character("panda", "happy", "oh", (72, 26), (72, 10), tilt=-12))
    + at(62, -64, props.PLANE, turn=-14)
    + m.puff(-80, -36, 13),
    "royal": character("frog", "shut", "smile", (26, 28), (54, -20), worn=at(0, -3, CROWN))
    + m.waves(70, -30, -15)
    + m.sparkle(-60, -52, 10)
    + m.sparkle(-74, -26),
    "rocket": at(-24, 0, character("mouse", "up", "grin", right=(46, 4)))
    + at(62, -34, props.ROCKET, turn=12)
    + m.puff(46, 26, 12)
    + m.puff(68, 28, 10)
    + _COUNTDOWN,
    "howl": at(-24, 0, character("fox", "shut", "oh", (14, 30), (14, 30), tilt=-20))
    + at(62, -58, props.MOON)
    + m.waves(18, -26, -25)
    + m.waves(31, -32, -25)
    + m.sparkle(84, -20)
    + m.sparkle(24, -74, 6),
    "magic": at(
        -16,
        0,
        character(
            "cat",
            "wink",
            "grin",
            right=(50, -6),
            worn=props.WIZARD_HAT,
            held=line("M50-6L72-42", 4),
        ),
    )
    + m.star(59, -48, 13)
    + m.sparkle(82, -66, 7, c.PINK)
    + m.sparkle(82, -26, 8, c.WATER),
    "pat-and-rub": character("dog", "up", "wobble", None, (2, 24))
    + limb("M-19 11C-74 4-66-66-10-65", HEADS["dog"].shirt, 9)
    + paw(-6, -64, 100, HEADS["dog"].coat)
    + m.arrow(18, -85, 18, -72)
    + m.rays(-6, -76)
    + sign("icon-arrow-clockwise", 2, 24, 38, c.CHALK),
    "ice-cream": at(
        -16,
        0,
        character(
            "pig",
            "happy",
            "tongue",
            right=(56, 20),
            tilt=-14,
            held=at(56, -8, props.ICE_CREAM),
        ),
    ),
    "applause": at(-24, 0, character("mouse", "happy", "grin", None, None))
    + limb("M-43 13Q0 44 30 8", c.CHERRY, 9)
    + at(32, 0, paw(0, 0, 10, HEADS["mouse"].coat), scale=1.4)
    + limb("M-2 16Q44 44 52 8", c.CHERRY, 9)
    + at(51, 0, paw(0, 0, -20, HEADS["mouse"].coat), scale=1.4)
    + at(42, -18, m.rays(0, 0), scale=1.6)
    + m.star(76, -44, 11)
    + m.sparkle(44, -64, 8, c.PINK),
    "weightlifter": character(
        "rabbit", "tight", "teeth", (48, -62), (48, -62), held=at(0, -64, props.BARBELL)
    )
    + m.drop(-72, -20),
    "heart": character("koala", "happy", "smile", (17, 24), (17, 24), held=m.heart(0, 22, 1.7))
    + m.heart(-68, -30, 1, -15)
    + m.heart(64, -58, 1.1, 15)
    + m.heart(76, -22, 0.7, 20),
    "bee": at(-30, 0, character("bear", "happy", "beam", (46, 4), (46, 4)))
    + m.waves(32, 0)
    + dotted("M52 26C96 20 70-26 60-8S96-20 82-48", 2)
    + at(58, -58, props.BEE, scale=1.3),
    "drive": _beside(
        character("lion", "open", "oh", (22, 16), (22, 26), held=at(0, 24, props.WHEEL)),
        at(0, 3, props.CAR),
    ),
    "juggle": _BALLS + character("cat", "up", "grin", (52, 8), (52, -2)),
    "butterfly": _beside(
        character("rabbit", "happy", "smile", None, None)
        + _pair(
            limb("M19 11Q48 44 6 32", HEADS["rabbit"].shirt, 9),
            at(11, 22, paw(0, 0, 50, HEADS["rabbit"].coat), scale=1.4),
            m.waves(38, 6, -25),
        ),
        props.BUTTERFLY,
    ),
    "banana": at(
        -14, 0, character("owl", "aside", "grin", right=(50, -18), held=at(38, -24, props.BANANA))
    )
    + speech(68, -62, m.query(0, 1, 0.9)),
    "shiver": character("fox", "tight", "teeth", (-16, 16), (-16, 26))
    + _pair(line("M44 0L49 6L44 12L49 18L44 24M54 4L58 9L54 14L58 19", 1.8))
    + at(-66, -54, props.SNOWFLAKE, scale=1.3)
    + at(66, -62, props.SNOWFLAKE)
    + at(78, -24, props.SNOWFLAKE, scale=0.8),
    "dance": character("lion", "happy", "grin", (58, 8), CHEERING, tilt=-12)
    + m.waves(72, -24, -20)
    + m.waves(-74, 6, 180)
    + m.note(-70, -34, -15)
    + m.note(60, -60, 10, c.CORAL),
}


def drawings() -> dict[str, Drawing]:
    table = flat("M1 105H159V107Q159 119 147 119H13Q1 119 1 107z", c.WOOD)
    return {
        f"gage-{name}": Drawing(
            160,
            120,
            box(1, 1, 158, 118, 12, _WALLS[i % len(_WALLS)], "none")
            + table
            + at(80, 74, scene, scale=0.78),
        )
        for i, (name, scene) in enumerate(_SCENES.items())
    }
