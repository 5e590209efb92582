"""A prompt asks only for what the hand allows."""

import pytest

import carnet
from carnet.games import find_game
from carnet.terminal.wording import Wording
from carnet.texts import catalogue


@pytest.mark.parametrize(
    ("game", "hand", "legal", "facts", "prompt"),
    [
        ("huit", ["5S"], ["draw"], {"owed": 2}, "Draw 2 cards!"),
        ("huit", ["AS"], ["play AS", "draw"], {"owed": 2}, "Lay an ace, or draw 2 cards!"),
        ("huit", ["5S"], ["pass"], {}, "The card you drew doesn’t fit: keep it!"),
        ("huit", ["8S"], ["play 8S H"], {}, "Your turn: lay your 8!"),
        ("huit", ["5H"], ["play 5H"], {}, "Your turn: lay a heart!"),
        ("huit", ["AS"], ["play AS"], {}, "Your turn: lay an ace!"),
        ("huit", ["5H", "AS"], ["play 5H", "play AS"], {}, "Your turn: lay a heart or an ace!"),
        ("menteur", ["5S"], ["play 5S"], {}, "No hearts: lay another card, shh!"),
    ],
)
def test_a_prompt_can_be_obeyed(game, hand, legal, facts, prompt):
    view = carnet.new(game, players=2, seed=1).view(0).to_dict()
    view["zones"] |= {"hand/0": hand, "discard": ["AH"]}
    view["facts"] |= {"suit": "H", **facts}
    wording = Wording(catalogue("en"), find_game(game), ["Zoé", "Tom"], 0)
    assert wording.prompt(view | {"legal": legal}) == prompt
