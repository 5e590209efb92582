"""Plays any game at random, but often enough well enough to reach its rarer rules."""

from collections import Counter

from carnet.games import find_game

WAIT = "wait"


def next_step(match, rng):
    """(seat, action), or (WAIT, time)."""
    actors = match.actors
    if match.deadline is not None and (not actors or rng.random() < 0.4):
        return WAIT, rng.choice([match.deadline] * 3 + [(match.now + match.deadline) // 2])
    seat = rng.choice(actors)
    awaited = [other for other in match.view(None).awaited if other in actors]
    if awaited and rng.random() < 0.85:
        seat = rng.choice(awaited)
    legal = match.legal(seat)
    verbs = sorted({action.split()[0] for action in legal})
    if "swap" in verbs and rng.random() < 0.85:
        return seat, _collect(match.view(seat), rng)
    if "flip" in verbs and rng.random() < 0.9:
        return seat, "flip"
    if verbs[-1] == "snap" and match.deadline is not None and rng.random() < 0.85:
        return WAIT, match.deadline
    verb = rng.choice(verbs)
    return seat, rng.choice([action for action in legal if action.split()[0] == verb])


def _collect(view, rng):
    held = Counter(card[:-1] for card in view.hand)
    wanted = held.most_common(1)[0][0]
    swaps = [action for action in view.legal if action.startswith("swap")]
    spare = [swap for swap in swaps if swap.split()[1][:-1] != wanted]
    good = [swap for swap in spare if swap.split()[2][:-1] == wanted]
    if not good and "balayette" in view.legal and rng.random() < 0.8:
        return "balayette"
    return rng.choice(good or spare or swaps) if good or rng.random() < 0.1 else "gesture wink"


def take(match, step):
    if step[0] == WAIT:
        match.advance(to=step[1])
    else:
        match.play(*step)


def play_randomly(match, rng, steps):
    for _ in range(steps):
        if match.outcome:
            break
        take(match, next_step(match, rng))
    return match


def any_action(game, rng):
    """An action that can be read, legal or not."""
    verb = rng.choice(find_game(game).verbs.all)
    words = [rng.choice(a.words[:12] if a.name == "NUMBER" else a.words) for a in verb.arguments]
    return " ".join([verb.name, *(sorted(words) if verb.unordered else words)])
