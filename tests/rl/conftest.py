from tests.lab.conftest import folder, shout

__all__ = ["folder", "shout"]
