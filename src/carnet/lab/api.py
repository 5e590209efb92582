"""The answers to the api/lab routes. Nothing is kept between two. See docs/protocol.md."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from typing import Annotated, Any, NamedTuple, TypeVar

import msgspec
from msgspec import Meta, Struct

from carnet.engine.errors import CarnetError, InvalidSetup, quoted
from carnet.engine.options import Judges, Options, Span
from carnet.engine.spec import GameSpec, Setup
from carnet.games import add_game, all_games, bots_of, find_game
from carnet.host.class_protocol import Result
from carnet.lab.chunk import play_games
from carnet.lab.formatter import Formatter
from carnet.lab.measures import Ended, Measure, ended, make_measure, measure_names, places_of
from carnet.lab.plan import Plan, make_plan
from carnet.lab.questions import Experiment, lab_of
from carnet.lab.setting import command_of, rules_lines, setting_lines, variant_names
from carnet.texts import Catalogue, catalogue

MOST_GAMES = 10_000
# The page ends a run after this long.
RUN_MINUTES = 5
# A batch ends with the game that passes this time. Where it ends changes no game.
_BATCH_SECONDS = 0.15
_JSON = "application/json"
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_STATUSES = {"unknown": 404, "too_big": 413, "busy": 429, "too_slow": 503, "no_worker": 503}


class Answer(NamedTuple):
    status: int
    content_type: str
    body: bytes


class Refusal(CarnetError):
    """`code` is a key under `laboratory.refusals`."""

    def __init__(self, code: str, cause: str = "") -> None:
        super().__init__(code)
        self.code = code
        self.cause = cause

    def answer(self, lang: str) -> Answer:
        message = catalogue(lang).text(f"laboratory.refusals.{self.code}", cause=self.cause)
        return _json(
            {"code": f"lab_{self.code}", "message": message}, _STATUSES.get(self.code, 400)
        )


class _Request(Struct, forbid_unknown_fields=True):
    game: str
    experiment: Experiment
    seed: Annotated[int, Meta(ge=0, lt=10**15)]


class _Play(_Request):
    start: Annotated[int, Meta(ge=0, lt=MOST_GAMES)]
    stop: Annotated[int, Meta(ge=1, le=MOST_GAMES)]


class _Count(_Request):
    results: list[Result]


class _Download(_Request):
    games: Annotated[list[list[Ended]], Meta(min_length=1, max_length=MOST_GAMES)]
    # By variant, the class's own games as pairs of a value and a number of games.
    own: list[list[tuple[Annotated[int, Meta(ge=0, le=10**9)], Annotated[int, Meta(ge=1)]]]] = []


_R = TypeVar("_R", bound=_Request)


@cache
def menu() -> bytes:
    """The limits, the questions for the youngest first, and what each game offers."""
    games = {spec.id: lab_of(spec.id) for spec in all_games()}
    questions = [
        {"game": game, "name": name, "pictures": lab.pictures(question.experiment.measure)}
        | msgspec.structs.asdict(question)
        for game, lab in games.items()
        for name, question in lab.questions.items()
    ]
    return msgspec.json.encode(
        {
            "most_games": MOST_GAMES,
            "run_minutes": RUN_MINUTES,
            "questions": sorted(questions, key=lambda question: question["ages"]),
            "games": {
                game: {"measures": lab.measures, "levels": list(bots_of(game))}
                for game, lab in games.items()
            },
        }
    )


def answer(action: str, body: bytes, lang: str, packages: Sequence[str] = ()) -> Answer:
    """To POST api/lab/ACTION. It takes time, so it must not run where the tables do.

    A new process knows only the package's own games, until it is given the others' `packages`.
    """
    for package in packages:
        add_game(package)
    try:
        if action not in _ACTIONS:
            raise Refusal("unknown")
        return _ACTIONS[action](body, catalogue(lang))
    except Refusal as refusal:
        return refusal.answer(lang)


def _describe(body: bytes, texts: Catalogue) -> Answer:
    _, plan, measure = _read(body, _Request, texts)
    words = Formatter(texts, plan.spec, 0)
    return _json(
        {
            "title": measure.title,
            "categories": measure.categories,
            "counts_tables": measure.counts_tables,
            "variants": variant_names(plan, texts),
            "unit": {"one": words.unit(1), "other": words.unit()},
            "setting": setting_lines(plan, texts),
            "rules": rules_lines(plan, texts),
            "command": command_of(plan),
        }
    )


def _play(body: bytes, texts: Catalogue) -> Answer:
    asked, plan, measure = _read(body, _Play, texts)
    if asked.start >= asked.stop:
        raise Refusal("request", "start must be less than stop")
    deadline = time.monotonic() + _BATCH_SECONDS
    games, values = [], []
    for variants in play_games(plan, range(asked.start, asked.stop)):
        rows = [
            msgspec.structs.replace(ended(plan, game), rank=measure.observe(game))
            for game in variants
        ]
        games.append(rows)
        values.append([measure.value(variants[0].number, row) for row in rows])
        if time.monotonic() > deadline:
            break
    return _json({"games": games, "values": values})


def _count(body: bytes, texts: Catalogue) -> Answer:
    """A class's matches, by variant, where they were played as the experiment is."""
    asked, plan, measure = _read(body, _Count, texts)
    values: list[list[int]] = [[] for _ in plan.variants]
    of_game = [result for result in asked.results if result.game == plan.game]
    for result in of_game if measure.counts_tables else []:
        for counted, options in zip(values, plan.variants, strict=True):
            if result.players == plan.players and _same_rules(plan, result.options, options):
                winners = places_of(plan, result.winners, result.dealer)
                losers = places_of(plan, result.losers, result.dealer)
                counted.append(
                    measure.value(0, Ended(winners, losers, result.reason, result.count))
                )
    return _json({"values": values, "left_out": len(of_game) - sum(map(len, values))})


def _same_rules(plan: Plan, played: Options, wanted: Options) -> bool:
    """A judge, or more time, is a pupil's help, and no other rule."""
    return all(
        played.get(name, option.default) == wanted[name]
        for name, option in plan.spec.options.items()
        if name == plan.compared
        or not (isinstance(option, Judges) or (isinstance(option, Span) and option.patient))
    )


def _workbook(body: bytes, texts: Catalogue) -> Answer:
    """The page sends back the games that it was given, as playing them again could take minutes."""
    # XlsxWriter is slow to import, and the server's own process never needs it.
    from carnet.lab.workbook import Workbook

    asked, plan, measure = _read(body, _Download, texts)
    if any(len(each) != len(plan.variants) for each in [*asked.games, asked.own or plan.variants]):
        raise Refusal("request", "each game, and own, must have an entry for each variant")
    highest = len(measure.categories) - 1 if measure.categories else 10**9
    if any(value > highest or games > MOST_GAMES for each in asked.own for value, games in each):
        raise Refusal("request", "own has a value or a number of games that is too high")
    workbook = Workbook(replace(plan, numbers=range(len(asked.games))), texts, measure.name)
    for variants in asked.games:
        for game in variants:
            workbook.add(game)
    if any(asked.own):
        workbook.add_class([dict(each) for each in asked.own])
    return Answer(200, _XLSX, workbook.close())


_ACTIONS: dict[str, Callable[[bytes, Catalogue], Answer]] = {
    "describe": _describe,
    "play": _play,
    "count": _count,
    "workbook": _workbook,
}


def _read(body: bytes, kind: type[_R], texts: Catalogue) -> tuple[_R, Plan, Measure]:
    try:
        asked = msgspec.json.decode(body, type=kind)
        plan = _plan_of(asked, texts)
    except (msgspec.DecodeError, UnicodeError, InvalidSetup) as error:
        raise Refusal("request", str(error)) from None
    name, known = asked.experiment.measure, [*measure_names(plan), *lab_of(plan.game).cards]
    if name not in known:
        raise Refusal("request", f"measure must be one of {', '.join(known)}, not {quoted(name)}")
    return asked, plan, make_measure(name, plan, texts)


def _plan_of(asked: _Request, texts: Catalogue) -> Plan:
    spec, wanted = find_game(asked.game), asked.experiment
    # Any other name would be a module to import.
    if unknown := [bot for bot in wanted.bots if bot not in bots_of(spec.id)]:
        raise InvalidSetup(f"{spec.id} has no level {quoted(unknown[0])}")
    name, values = wanted.compare or ("", ())
    for options in [wanted.options | {name: value} for value in values] or [wanted.options]:
        _refuse_a_clash(spec, wanted.players, options, texts)
    settings = wanted.players, wanted.bots, wanted.options, asked.seed
    return make_plan(spec.id, MOST_GAMES, *settings, 0, wanted.compare)


def _refuse_a_clash(spec: GameSpec, players: int, options: Options, texts: Catalogue) -> None:
    """The page offers house rules that do not go together, so the game says why in plain words."""
    Setup(spec, players, 0)
    for name, value in options.items():
        spec.option(name).check(value, players)
    try:
        Setup(spec, players, 0, options)
    except InvalidSetup:
        raise Refusal("rules", texts.refusal(spec.id, "bad_options", {})) from None


def _json(value: Any, status: int = 200) -> Answer:
    return Answer(status, _JSON, msgspec.json.encode(value))
