"""La Levée in pictures: its emblem, and the three steps of its rules."""

from carnet.art import palette, scene

EMBLEM = scene.fan("4C 9D AS", 50, 50, scale=0.46)

AIM = scene.wish(palette.SKY, "fox", scene.packet(-28, 6), scene.packet(28, 6))

PLAY = scene.stage(
    palette.SKY,
    scene.player(60, "fox") + scene.card("KH", 96, 110) + scene.yes(60, 110),
    scene.player(180, "frog") + scene.card("7S", 144, 110),
)

END = scene.stage(
    palette.SKY,
    scene.winner(60, "fox") + scene.packet(40, 116) + scene.packet(80, 116),
    scene.player(180, "frog") + scene.packet(180, 116),
)
