"""What bots deduce is true, and the deals that they sample agree with it."""

import pytest

from carnet.bots.cardset import ALL_CARDS, cards_in, holds, rank_set, set_of, size_of
from carnet.bots.possible_hands import HandSampler, PossibleHands
from carnet.engine.cards import NONE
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
    for seed in range(2):
        raw_match = deal("menteur", players, seed)
        game, memory = raw_match.game, MenteurMemory(0, players, 1.0)
        for news in news_after_each_step(raw_match, level):
            for event in news:
                memory.note(event)
            places = [list(zone.cards) for zone in [*game.hands, game.pile]]
            if memory.suspect != NONE:
                places[memory.suspect].append(places[-1].pop())
            assert memory.sizes == [len(cards) for cards in places]
            assert all(memory.odds[i][card] > 0 for i, cards in enumerate(places) for card in cards)


def test_a_dealer_goes_back_on_a_card_that_another_slot_needs():
    hands = PossibleHands()
    for seat, cards in enumerate([[0, 1], [0, 2], [1, 2], [2, 3]]):
        hands.move([NONE], NONE, seat, set_of(cards))
    for seed in range(20):
        dealt = [0] * 4
        assert HandSampler(hands, [0, 1, 2, 3], rank_set(0)).deal(Rng(seed), dealt) == []
        assert dealt[3] == set_of([3])
        assert sum(dealt) == rank_set(0)
