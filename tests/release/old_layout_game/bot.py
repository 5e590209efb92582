from carnet import Bot


class Knocker(Bot):
    def act(self, view):
        return "knock"


BOTS = {"normal": Knocker}
