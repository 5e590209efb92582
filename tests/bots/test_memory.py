"""What bots deduce is true, and the deals that they sample agree with it."""

from statistics import mean

import pytest

from benchmarks.support.duels import new_match
from benchmarks.support.habits.habit import Habit
from benchmarks.support.habits.menteur import MenteurHabit
from carnet.bots.cardset import ALL_CARDS, cards_in, holds, rank_set, set_of, size_of
from carnet.bots.possible_hands import HandSampler, PossibleHands
from carnet.engine.cards import NONE, suit_of
from carnet.engine.journal import events_seen
from carnet.engine.rng import Rng
from carnet.engine.view import View
from carnet.games.huit.memory import Memory as HuitMemory
from carnet.games.menteur.memory import Memory as MenteurMemory
from carnet.games.pige.memory import Memory as PigeMemory
from tests.bots.helpers import deal, seat_bots


def news_after_each_step(raw_match, level="random"):
    bot_match = seat_bots(raw_match, level, raw_match.setup.seed)
    told = 0
    while raw_match.game.outcome is None:
        journal = raw_match.game.table.journal
        yield events_seen(journal, 0, told)
        told = len(journal)
        bot_match.step()


def fits(cards, slots):
    """Whether each card can be given a slot of its own."""
    taken = {}

    def give(card, tried):
        for i, slot in enumerate(slots):
            if holds(slot, card) and i not in tried:
                tried.add(i)
                if i not in taken or give(taken[i], tried):
                    taken[i] = card
                    return True
        return False

    return len(cards) == len(slots) and all(give(card, set()) for card in cards)


@pytest.mark.parametrize("options", [{}, {"eight_is_wild": True, "play_drawn": True}])
@pytest.mark.parametrize("players", [2, 5, 10])
def test_true_and_sampled_hands_fit_what_a_huit_bot_has_seen(players, options):
    for seed in range(4):
        raw_match = deal("huit", players, seed, options)
        game, memory, others = raw_match.game, HuitMemory(), list(range(1, players))
        for news in news_after_each_step(raw_match):
            for event in news:
                memory.note(event, View(game, 0))
            unseen = ALL_CARDS & ~set_of(game.hands[0].cards + game.discard.cards)
            sampled = [0] * players
            stock = HandSampler(memory.hands, others, unseen).deal(Rng(seed), sampled)
            assert sum(sampled) + set_of(stock) == unseen
            for seat in others:
                assert fits(game.hands[seat].cards, memory.hands.slots(seat))
                assert fits(cards_in(sampled[seat]), memory.hands.slots(seat))


@pytest.mark.parametrize("group", [4, 2])
@pytest.mark.parametrize("players", [2, 4, 10])
def test_true_hands_fit_what_a_pige_bot_has_seen(players, group):
    narrowed = 0
    for seed in range(4):
        raw_match = deal("pige", players, seed, {"group": group})
        memory = PigeMemory()
        for news in news_after_each_step(raw_match):
            for event in news:
                memory.note(event)
            for seat, hand in enumerate(raw_match.game.hands):
                assert fits(hand.cards, memory.hands.slots(seat))
                narrowed += any(size_of(slot) <= 4 for slot in memory.hands.slots(seat))
    assert narrowed


@pytest.mark.parametrize("level", ["random", "normal"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_menteur_bot_never_rules_out_the_truth(players, level):
    judged = 0
    for seed in range(2):
        raw_match = deal("menteur", players, seed)
        game, memory = raw_match.game, MenteurMemory(0, players)
        for news in news_after_each_step(raw_match, level):
            for event in news:
                memory.note(event)
            assert memory.sizes == [len(hand.cards) for hand in game.hands]
            own = [suit_of(card) for card in game.hands[0].cards]
            assert memory.suits[0] == [own.count(suit) for suit in range(4)]
            assert memory.suspect == game.suspect
            if game.suspect not in (NONE, 0):
                lied = suit_of(game.pile.top()) != game.suit
                assert memory.claim().lie_odds > 0 if lied else memory.claim().lie_odds < 1
                judged += 1
    assert judged


def memory_of_a_rival(**traits):
    """Seat 0's memory after each step of a duel. It accuses often, and so sees many cards."""
    makers = [MenteurHabit.maker(Habit(each)) for each in [{"accuses": 0.6}, traits]]
    bot_match = new_match("menteur", makers, 1)
    game, memory, told = bot_match.raw_match.game, MenteurMemory(0, 2), 0
    while game.outcome is None:
        for event in events_seen(game.table.journal, 0, told):
            memory.note(event)
        told = len(game.table.journal)
        yield memory
        bot_match.step()


def test_a_menteur_bot_learns_how_often_a_rival_lies():
    def odds(lies):
        memories = memory_of_a_rival(lies=lies)
        return mean(memory.claim().lie_odds for memory in memories if memory.suspect == 1)

    # Even an honest rival lies for want of a true card.
    assert odds(0) < odds(0.5) < odds(1)


def test_a_menteur_bot_learns_how_often_a_rival_accuses():
    def risk(accuses):
        return mean(memory.risk() for memory in memory_of_a_rival(accuses=accuses))

    assert risk(0) < 0.1 < risk(0.3) < 0.5 < risk(1)


def test_a_dealer_goes_back_on_a_card_that_another_slot_needs():
    hands = PossibleHands()
    for seat, cards in enumerate([[0, 1], [0, 2], [1, 2], [2, 3]]):
        hands.move([NONE], NONE, seat, set_of(cards))
    for seed in range(20):
        dealt = [0] * 4
        assert HandSampler(hands, [0, 1, 2, 3], rank_set(0)).deal(Rng(seed), dealt) == []
        assert dealt[3] == set_of([3])
        assert sum(dealt) == rank_set(0)
