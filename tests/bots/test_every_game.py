"""What holds for the bots of every game."""

from itertools import cycle

import pytest

from carnet import Bot, Move
from carnet.bots.bot_match import BotMatch
from carnet.bots.seated_bot import SeatedBot
from carnet.engine.cards import NAMES
from carnet.engine.errors import InvalidSetup
from carnet.engine.journal import events_seen
from carnet.engine.rng import Rng
from carnet.engine.view import View
from carnet.games import find_game, make_bot
from carnet.texts import catalogue
from tests.bots.helpers import GAMES, LEVELS, MOST_STEPS, deal, seat_bots

SKILL_GAMES = [game for game in GAMES if find_game(game).skill]


def tables_of(game):
    """Each table size, then each listed value of each option."""
    spec = find_game(game)
    yield from [(players, {}) for players in spec.players]
    sizes = cycle(spec.players)
    for option in spec.options.values():
        for options in [{option.name: value} for value in option.values[1:]]:
            yield min(next(sizes), spec.sizes_for(options)[-1]), options
    yield spec.usual_players, spec.small_children


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", GAMES)
def test_every_game_between_bots_ends(game, level):
    for seed, (players, options) in enumerate(tables_of(game)):
        try:
            raw_match = deal(game, players, seed, options)
        except InvalidSetup:
            # Two effects on one rank.
            assert game == "huit"
            continue
        outcome = seat_bots(raw_match, level, seed).play_out(MOST_STEPS)
        assert outcome.reason != "stopped", (players, options)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", GAMES)
def test_bots_take_over_a_game_that_others_began(game, level):
    for seed, steps in enumerate([7, 60]):
        raw_match = deal(game, seed=seed)
        others = seat_bots(raw_match, "random", seed)
        for _ in range(steps):
            if raw_match.game.outcome is None:
                others.step()
        assert seat_bots(raw_match, level).play_out(MOST_STEPS).reason != "stopped"


@pytest.mark.parametrize("game", GAMES)
def test_hints_are_legal_worded_and_change_nothing(game):
    plain = deal(game, seed=3)
    seat_bots(plain, "normal").play_out(400)
    raw_match = deal(game, seed=3)
    bot_match = seat_bots(raw_match, "normal")
    names = list("ABCD")
    for _ in range(400):
        if raw_match.game.outcome is not None:
            break
        for seated_bot in bot_match.seated_bots[:2]:
            seated_bot.catch_up()
            view = View(raw_match.game, seated_bot.seat)
            advice = seated_bot.bot.advise(view)
            assert vars(advice) == vars(seated_bot.bot.advise(view))
            assert advice.action in view.legal or (
                advice.action is None and (view.spec.real_time or not view.legal)
            )
            for lang in ["fr", "en"]:
                key = f"hints.{advice.why}"
                text = catalogue(lang).game_text(game, key, names=names, **advice.details)
                assert text
                assert "{" not in text
        bot_match.step()
    assert raw_match.moves == plain.moves


class Logged(Bot):
    """Keeps each answer of a bot, with how many events it had seen by then."""

    def __init__(self, bot):
        super().__init__(bot.rng)
        self.bot = bot
        self.events = 0
        self.answers = []

    def observe(self, event):
        self.events += 1
        return self.bot.observe(event)

    def act(self, view):
        move = self.bot.act(view)
        self.answers.append((self.events, vars(move) if isinstance(move, Move) else move))
        return move


class Peeking(Bot):
    def __init__(self, raw_match):
        super().__init__(Rng(0))
        self.raw_match = raw_match

    def act(self, view):
        cards = [card for zone in self.raw_match.game.table.zones for card in zone.cards]
        return Move(view.legal[0], 1000 + hash(tuple(cards)) % 1000)


def twin_answers(game, seed, make):
    """Seat 0's answers on two deals, for as long as it has seen the same things in both."""

    def play(deck):
        raw_match = deal(game, seed=seed, deck=deck)
        others = [
            make_bot(game, "normal", seed, seat) for seat in range(1, raw_match.setup.players)
        ]
        hero = Logged(make(raw_match))
        BotMatch(raw_match, [hero, *others]).play_out(40 if game == "kems" else 24)
        return events_seen(raw_match.game.table.journal, 0)[:-1], hero.answers

    deck = [NAMES[card] for card in deal(game).setup.pack]
    Rng(seed).shuffle(deck)
    events, answers = play(deck)
    seen = {card for event in events for card in event.get("cards", [])}
    unseen = [position for position, card in enumerate(deck) if card not in seen]
    one, other = unseen[seed * len(unseen) // 14], unseen[-1]
    deck[one], deck[other] = deck[other], deck[one]
    twin_events, twin = play(deck)
    alike = [a == b for a, b in zip(events, twin_events, strict=False)]
    same = [*alike, False].index(False)
    return [[answer for answer in log if answer[0] <= same] for log in [answers, twin]]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", SKILL_GAMES)
def test_a_bot_plays_alike_on_deals_that_differ_only_in_cards_it_has_not_seen(game, level):
    compared = 0
    for seed in range(12):
        answers, twin = twin_answers(game, seed, lambda _: make_bot(game, level, 5, 0))
        common = min(len(answers), len(twin))
        assert answers[:common] == twin[:common]
        compared += common
    assert compared >= 12


def test_twin_deals_catch_a_bot_that_peeks():
    answers, twin = twin_answers("huit", 0, Peeking)
    assert answers[0] != twin[0]


@pytest.mark.parametrize("game", [game for game in GAMES if game not in SKILL_GAMES])
def test_in_a_game_of_chance_levels_change_only_the_pace(game):
    raw_matches = [deal(game, players=find_game(game).players[0]) for _ in LEVELS]
    for raw_match, level in zip(raw_matches, LEVELS, strict=True):
        seat_bots(raw_match, level).play_out()
    easy, normal, strong = raw_matches
    assert easy.game.outcome == normal.game.outcome == strong.game.outcome
    assert easy.game.table.now > normal.game.table.now > strong.game.table.now


@pytest.mark.parametrize("game", ["huit", "snap"])
def test_random_plays_alike_with_a_view_or_without(game):
    direct, through_views = deal(game), deal(game)
    seat_bots(direct, "random").play_out(200)
    bots = [make_bot(game, "random", 0, seat) for seat in range(direct.setup.players)]
    BotMatch(through_views, [Logged(bot) for bot in bots]).play_out(200)
    assert direct.moves == through_views.moves


def test_a_game_that_dawdles_is_stopped_after_the_given_steps():
    class Dawdler(Bot):
        def act(self, view):
            return Move(None)

    raw_match = deal("reussite")
    assert BotMatch(raw_match, [Dawdler(Rng(0))]).play_out(10).reason == "stopped"
    assert raw_match.game.table.now == 12_000


def test_a_bot_leaves_time_to_look_at_the_deal():
    seated_bot = SeatedBot(deal("menteur"), 0, make_bot("menteur", "normal", 0, 0))
    seated_bot.think()
    assert seated_bot.due > 2000
