"""What the source can produce, read from its syntax."""

import ast
from pathlib import Path

import carnet

PACKAGE = Path(carnet.__file__).parent


def calls(paths, name):
    """Each call to a function or method called `name`."""
    for path in paths:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            called = getattr(node, "func", None)
            if name in (getattr(called, "id", None), getattr(called, "attr", None)):
                yield node


def words(node):
    """The strings that a literal, or a choice between literals, can be."""
    if isinstance(node, ast.IfExp):
        return words(node.body) + words(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def first_words(paths, name):
    """Each literal first argument of `name`, with the keywords that go with it."""
    return [
        (word, {keyword.arg for keyword in call.keywords})
        for call in calls(paths, name)
        if call.args
        for word in words(call.args[0])
    ]
