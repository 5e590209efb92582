"""La Levée in pictures: its emblem, the three steps of its rules, and its page of the album."""

from carnet.art import album, palette, scene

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

# The pictures of the great moment, which layout.js names as `prop-GAME-NAME`.
PROPS = {"cup": scene.sign("icon-trophy", 50, 50, 90, palette.ORANGE)}

STICKERS = {
    "trick": album.sticker(
        "round", palette.WATER, album.head("fox", 0, -26), album.cards("KH 7S", 0, 20)
    ),
    "win": album.sticker("burst", palette.TEAL, album.champion("fox", 0, 10, scale=0.7)),
}

BACK = album.card_back(palette.PINE, "fox", scene.same(0, 0))
