"""Objects and creatures for the gages, each centred on the origin."""

from carnet.art import marks
from carnet.art import palette as c
from carnet.art.svg import at, both, box, disc, dot, dotted, flat, line, oval, shape, spot, tube

BIRD = (
    line("M-2 7V13M3 7V13", 1.6)
    + shape("M-8-1L-17-7L-14 4z", c.BLUE)
    + shape("M7-5L15-2L8 1z", c.ORANGE, 1.5)
    + disc(0, -1, 9, c.WATER)
    + dot(4, -4, 1.5)
    + line("M-5-1Q-2 5 2 1", 1.5)
)

ELEPHANT = (
    both(oval(-17, -3, 11, 15, c.GREY), spot(-19, -3, 5, 9, c.PINK), axis=0)
    + disc(0, -3, 15, c.GREY)
    + tube("M0 4C-1 26 20 26 19 14", c.GREY, 7)
    + dot(0, 1, 6.5, c.GREY)
    + both(dot(-7, -6, 2), axis=0)
)

FISH = (
    shape("M12 0L27-12Q23 0 27 12z", c.CORAL)
    + shape("M-6-11Q4-22 10-7z", c.CORAL)
    + oval(-2, 0, 18, 13, c.ORANGE)
    + dot(-11, -3, 2.2)
    + line("M-2-6Q2 0-2 6M6-5Q9 0 6 5M-19 4Q-16 6-13 4", 1.5)
)

HEN = (
    line("M-3 16V24H-8M5 16V24H0")
    + shape("M-17-17Q-21-28-13-25Q-10-32-6-24Q1-26-4-16z", c.RED)
    + shape("M-18-14L-27-10L-18-6z", c.SUN)
    + shape("M-19-10C-20-23-1-24-1-8Q10 0 22-14C30 24-22 28-19-10z", c.WHITE)
    + dot(-12, -12, 1.8)
    + line("M-5 3Q4 14 12 3")
)

SNAIL = (
    line("M-19-6L-24-17M-16-6L-13-17", 1.6)
    + dot(-24, -18, 2.2)
    + dot(-13, -18, 2.2)
    + shape("M-23-2C-23-11-11-11-11-1V6H18L26 14H-14Q-23 13-23-2z", c.BUTTER)
    + disc(5, -4, 15, c.CORAL)
    + line("M5-4Q9-4 9 0C6 7-4 3-3-5S13-15 15-3M-21 1Q-18 4-15 1", 1.6)
)

BEE = (
    at(-2, -13, oval(0, 0, 5, 9, c.SKY), turn=-20)
    + at(7, -12, oval(0, 0, 5, 9, c.SKY), turn=25)
    + line("M14 0H20")
    + oval(0, 0, 15, 11, c.SUN)
    + flat("M-3-11H2V11H-3zM7-10L11-7V7L7 10z")
    + dot(-9, -3, 1.8)
    + line("M-13 3Q-10 6-7 3", 1.2)
)

BUTTERFLY = both(
    shape("M0 0C-6-26-32-24-24-6Q-20 2 0 0z", c.PLUM),
    shape("M0 0C-26-2-24 22-12 19Q-3 16 0 0z", c.PINK),
    dot(-16, -10, 3.5, c.SUN),
    line("M0-10Q-2-19-6-21", 1.5),
    axis=0,
) + line("M0-10V12", 4.5)

LEMON = (
    shape("M-20-6H20A20 20 0 0 1-20-6z", c.SUN)
    + shape("M-15-6H15A15 15 0 0 1-15-6z", c.BUTTER, 1.2)
    + line("M0-6V9M0-6L-10 5M0-6L10 5", 1.2)
)

CAKE = (
    "".join(
        tube(f"M{x}-12V-24", c.WATER, 3, 1.4)
        + at(x + 3, -32, shape("M0-7C8 4-8 8 0-7z", c.SUN, 1.3), turn=40)
        for x in (-14, 0, 14)
    )
    + box(-26, -12, 52, 28, 5, c.WOOD)
    + shape(
        "M-26 0V-7Q-26-12-21-12H21Q26-12 26-7V0Q19 9 13 0Q6 9 0 0Q-6 9-13 0Q-19 9-26 0z", c.PINK
    )
    + tube("M-30 17H30", c.WHITE, 2.5, 1.6)
)

ICE_CREAM = (
    shape("M-14 0H14L0 38z", c.WOOD)
    + line("M-9 6L5 20M0 3L9 12M9 6L-5 20M0 3L-9 12", 1.1)
    + disc(0, -8, 16, c.PINK)
    + disc(0, -29, 14, c.MINT)
    + disc(0, -47, 12, c.BROWN)
    + disc(2, -62, 4.5, c.RED)
)

GUITAR = (
    box(8, -4, 52, 8, 2, c.BROWN)
    + box(56, -6, 13, 12, 3, c.WOOD)
    + shape("M-4-12C-34-30-44 30-12 18Q-7 15-4 13C22 24 22-24-4-12z", c.ORANGE)
    + dot(1, 0, 6)
    + line("M-20-6V6M-20-2H58M-20 2H58", 1)
)

PLANE = (
    shape("M-20-2L-27-16H-19L-9-4zM-2-3L-8-19H-1L11-3z", c.CORAL)
    + shape("M-24-4H14C30-4 30 8 14 8H-10Q-20 6-24-4z", c.WHITE)
    + shape("M-2 4L-10 20H-2L11 4z", c.CORAL)
    + dot(17, 0, 2, c.BLUE)
)

ROCKET = (
    shape("M-7 20Q-9 34 0 46Q9 34 7 20z", c.SUN)
    + both(shape("M-11 2Q-24 12-21 28L-8 19z", c.CORAL), axis=0)
    + shape("M0-38C16-22 15 4 9 21H-9C-15 4-16-22 0-38z", c.WHITE)
    + shape("M0-38Q7-31 10-21H-10Q-7-31 0-38z", c.CORAL)
    + disc(0, -6, 6, c.WATER)
)

MOON = shape("M4-20A20 20 0 1 0 19 8A17 17 0 0 1 4-20z", c.SUN)

BANANA = shape("M-6-30L1-31L2-25C22-12 20 18-8 28L-11 23C4 12 6-8-5-24z", c.SUN) + line(
    "M0-22C13-8 11 13-7 24", 1.2
)

WHEEL = (
    disc(0, 0, 22, "none", 9)
    + line("M0-22A22 22 0 0 1 0 22A22 22 0 0 1 0-22", 5, c.CORAL)
    + line("M-19 0H19M0 0V19", 4)
    + disc(0, 0, 7, c.SUN)
)

CAR = (
    shape("M-26 8V-2Q-26-6-18-7L-11-19H9L17-7Q27-6 27 0V8z", c.CORAL)
    + shape("M-12-7L-8-15H7L11-7z", c.SKY, 1.5)
    + both(disc(-14, 9, 6, c.SLATE), axis=0)
)

DRUM = (
    shape("M-20-6V12Q0 22 20 12V-6z", c.CORAL)
    + line("M-20 12L-10 0L0 17L10 0L20 12", 1.5)
    + oval(0, -6, 20, 7, c.CARD)
    + both(line("M-20-24L-5-9", 2.5), axis=0)
)

BARBELL = tube("M-74 0H74", c.GREY, 4) + both(
    box(-70, -17, 11, 34, 4, c.SLATE), box(-78, -11, 8, 22, 3, c.SLATE), axis=0
)

WIZARD_HAT = (
    shape("M-22-56Q-10-70-4-88L22-84L12-78Q14-66 22-56z", c.BLUE)
    + oval(0, -55, 32, 6, c.BLUE)
    + marks.star(2, -70, 6)
)

ROBOT_HELMET = (
    line("M0-64V-78", 2.5)
    + disc(0, -81, 5, c.CORAL)
    + both(box(-49, -40, 10, 22, 3, c.SUN), axis=0)
    + shape(
        "M-33-66H33Q41-66 41-58V-2Q41 6 33 6H-33Q-41 6-41-2V-58Q-41-66-33-66z"
        "M-24-50Q-32-50-32-42V-11Q-32-3-24-3H24Q32-3 32-11V-42Q32-50 24-50z",
        c.GREY,
    )
    + dotted("M-12-58H13", 4, c.RED)
)

SNOWFLAKE = "".join(
    at(0, 0, line("M0-11V11M-3-9L0-6L3-9M-3 9L0 6L3 9", 1.8, c.NAVY), turn=turn)
    for turn in (0, 60, 120)
)
