from carnet.art import palette, scene

EMBLEM = scene.fan("7H 8H 9H", 50, 50, scale=0.46)
AIM = scene.wish_for_all(palette.SKY, "fox")
PLAY = scene.stage(palette.SKY, scene.player(60, "owl"))
END = scene.stage(palette.SKY, scene.winner(60, "fox"), scene.packet(60, 120))
