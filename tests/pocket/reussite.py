"""A Réussite to save and come back to: nothing in it moves but by a tap."""

from tests.browser import actions


def begin(phone):
    phone.start("reussite")
    play(phone, 2)
    return phone.view


def play(phone, moves):
    goal = phone.game["stamp"][0] + moves
    actions.play(phone, lambda: phone.game["stamp"][0] >= goal)


def position(view):
    return view["zones"], view["legal"]
