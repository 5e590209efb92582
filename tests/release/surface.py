"""Lists all that docs/library.md promises. Run it to write public.txt anew."""

import inspect
from importlib import import_module
from pathlib import Path
from typing import get_args

import click
import msgspec
import pytest

import carnet
from carnet.cli import main
from carnet.games import all_games, bots_of
from carnet.room.protocol import Enter, Helps, Open, Pong, Request
from carnet.server.app import make_app
from carnet.server.routes import Routes
from carnet.server.settings import Settings

PINNED = Path(__file__).with_name("public.txt")

# What a game of one's own imports, by module of carnet.engine.
GAME_WRITING = {
    "actions": "Argument CARD NUMBER RANK SUIT Verbs action_of either_order",
    "cards": "CARDS NAMES RANKS SUITS is_red pack_of rank_of suit_of",
    "game": "Game not_in_hand refusal",
    "journal": "EVERYONE only",
    "options": "Option Span",
    "outcome": "highest lowest",
    "spec": "GameSpec",
}
# Programs are handed these, and never make one.
HANDED = {"Match", "Outcome", "View"}


def objects():
    """One object of each documented class, with its documented members."""
    match = carnet.new("huit", seed=1)
    match.stop()
    game, played = match._raw_match.game, []
    comparison = carnet.compare("reussite", "strict", [False, True], 2, on_game=played.append)
    results = comparison.results[0]
    env, single, vector = (
        carnet.rl.env("huit"),
        carnet.rl.single("huit"),
        carnet.rl.vector("huit", 1),
    )
    for each in (env, single, vector):
        each.reset(seed=1)
    with pytest.raises(carnet.BotError) as failure:
        carnet.simulate("reussite", 1, bots=carnet.Bot)
    return [
        (match, " ".join(name for name in dir(match) if not name.startswith("_"))),
        (
            match.view(0),
            "awaited dealer facts hand legal now options out outcome players scores seat to_dict "
            "zones",
        ),
        (match.outcome, "counts losers reason scores to_dict winners"),
        (carnet.Bot(carnet.Rng(1)), "act observe rng"),
        (carnet.Move("draw"), "action delay"),
        (carnet.Rng(1), "below between chance choice shuffle"),
        (carnet.IllegalAction("no", "barred", {}), "code details"),
        (results, "counts entrants game games options players reasons seats seed to_dict"),
        (comparison, "differences games option results to_dict values"),
        (comparison.differences[0], "counts entrants reasons seats to_dict"),
        *[
            (each, " ".join(each._fields))
            for each in (played[0], results.seats[0], results.entrants[0], results.counts["placed"])
        ],
        (env, "actions layout match words"),
        (single, "actions layout match words"),
        (vector, "actions layout matches words"),
        (failure.value, "action number record seat seed"),
        (carnet.Interrupted(results), "results"),
        (
            super(type(game), game),
            "apply awaited cancel_timer deal draw_dealer explain facts finish is_out left_of legal "
            "losers not_your_turn on_timer scores spoiled_by_delay standing start_timer",
        ),
        (
            game.table,
            "deal draw exchange hands move move_all move_some pack put_under rng say show shuffle "
            "tell turn_up zone zone_each",
        ),
        (game.table.pack, "cards size top"),
        (game.setup, "options rules_version"),
        (game.setup.spec.verbs, "add"),
    ]


def signature(thing):
    """Names, kinds and defaults: all that a call depends on."""
    if not callable(thing):
        return ""
    if isinstance(thing, type) and issubclass(thing, BaseException):
        bases = [each.__name__ for each in thing.__mro__[1:] if each.__name__ in carnet.__all__]
        return "".join(f" < {base}" for base in bases)
    parameters = [
        each.replace(annotation=each.empty, default=_plain(each.default))
        for each in inspect.signature(thing).parameters.values()
    ]
    return str(inspect.Signature(parameters))


def _plain(default):
    return ... if inspect.isfunction(default) else default


def library():
    modules = {"carnet": carnet.__all__, "carnet.rl": carnet.rl.__all__}
    modules |= {f"carnet.engine.{name}": names.split() for name, names in GAME_WRITING.items()}
    for module, names in modules.items():
        for name in sorted(names):
            thing = getattr(import_module(module), name)
            yield f"{module}.{name}{'' if name in HANDED else signature(thing)}"
    for each, members in objects():
        kind = "Game" if isinstance(each, super) else type(each).__name__
        for name in members.split():
            yield f"{kind}.{name}{signature(getattr(each, name))}"
        if "to_dict" in members:
            yield from (f"{kind}.to_dict()[{key!r}]" for key in each.to_dict())


def games():
    for spec in all_games():
        yield f"game {spec.id}: players {list(spec.players)}, bots {sorted(bots_of(spec.id))}"
        for option in spec.options.values():
            yield f"game {spec.id}: {option.name}={option.default!r}, {option.accepts()}"
        for verb in spec.verbs.all:
            yield f"game {spec.id}: action {verb.usage()}"


def flags():
    for name, command in main.commands.items():
        yield f"carnet {name}"
        for param in command.params:
            takes = "" if isinstance(param, click.Argument) or param.is_flag else " VALUE"
            marks = " ..." * param.multiple + " (required)" * param.required
            yield f"carnet {name} {' '.join(param.opts)}{takes}{marks}"


def routes():
    for route in make_app(Routes(Settings(Path()), None, None, None, None)).router.routes():
        path = route.resource.canonical.replace("static/{name}", "static/{name:path}")
        if route.method != "HEAD" and (path == "/" or not path.endswith("/")):
            yield f"{route.method} {path}"


def messages():
    for kind in [Open, Enter, Pong, *get_args(Request), Helps]:
        fields = [
            each.encode_name + "?" * (not each.required) for each in msgspec.structs.fields(kind)
        ]
        name = kind.__struct_config__.tag or "helps.helps"
        yield f"message {name}({', '.join(fields)})"


def surface():
    return [*library(), *games(), *flags(), *routes(), *messages()]


if __name__ == "__main__":
    PINNED.write_text("\n".join(surface()) + "\n", encoding="utf-8", newline="\n")
