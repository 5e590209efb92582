"""Who won and why, as Zoé reads it."""

import pytest

import carnet
from carnet.games import all_games
from carnet.texts import LANGUAGES, catalogue
from tests.texts.source import first_words
from tests.texts.test_consistency import rules_files

NAMES = ["Zoé", "Éloi", "Léa", "Max", "Lou", "Tom"]


def view_of(game, players, reason, winners, losers=(), score=0, out=(), options=None, **facts):
    view = carnet.new(game, players, seed=0, options=options).view(0).to_dict()
    outcome = {"winners": winners, "losers": list(losers), "scores": [score], "reason": reason}
    return view | {"outcome": outcome, "out": list(out), "facts": view["facts"] | facts}


@pytest.mark.parametrize(
    ("view", "title", "why"),
    [
        (
            view_of("bataille", 2, "finished", [0]),
            "Tu as gagné !",
            "Tu as ramassé toutes les cartes.",
        ),
        (
            view_of("bataille", 2, "finished", [1], to_hide=1),
            "Éloi a gagné !",
            "L’autre paquet est trop petit pour finir la bataille.",
        ),
        (
            view_of("bataille", 2, "stopped", [0, 1]),
            "Égalité !",
            "La partie s’arrête avant la fin. Il y a autant de cartes partout.",
        ),
        (
            view_of("pouilleux", 3, "finished", [1, 2], [0]),
            "Éloi et Léa ont gagné !",
            "Toutes les paires sont posées. "
            "C’est toi qui as le pouilleux. Ça arrive à tout le monde !",
        ),
        (
            view_of("menteur", 4, "limit", [1], [2, 3], out=[1]),
            "Éloi a gagné !",
            "Après 300 cartes, la partie s’arrête. Éloi a posé toutes ses cartes avant les autres. "
            "C’est à Léa et Max qu’il reste le plus de cartes.",
        ),
        (
            view_of("kems", 4, "finished", [0, 2], score=4),
            "Tu as gagné, avec Léa !",
            "Plus personne n’a de cartes. Ton équipe a le plus de points : 4.",
        ),
        (
            view_of("kems", 6, "finished", [1, 2, 4, 5], score=5),
            "Éloi, Léa, Lou et Tom ont gagné !",
            "Plus personne n’a de cartes. Les équipes gagnantes ont autant de points : 5.",
        ),
        (
            view_of("pige", 3, "finished", [2], score=3, options={"group": 2}),
            "Léa a gagné !",
            "Une main est vide : on compte. C’est Léa qui a le plus de paires : 3.",
        ),
        (
            view_of("snap", 3, "stalemate", [0], options={"ending": "first_empty"}),
            "Tu as gagné !",
            "Plus aucun snap n’est possible. C’est toi qui as le moins de cartes.",
        ),
        (
            view_of("reussite", 1, "finished", [], [0], to_place=1),
            "Dommage !",
            "Les quatre as sont sortis trop tôt. Il ne restait qu’une carte à ranger !",
        ),
    ],
)
def test_ending(view, title, why):
    ending = catalogue("fr").ending(view["game"], view, NAMES, you=0)
    assert [text.replace("\u00a0", " ") for text in ending] == [title, why]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("spec", all_games(), ids=lambda spec: spec.id)
def test_every_reason_is_explained_whoever_wins(lang, spec):
    players = spec.usual_players
    for reason in {"finished", "stopped", *dict(first_words(rules_files(spec), "finish"))}:
        for count in range(1, players + 1):
            view = view_of(spec.id, players, reason, list(range(count)), score=2)
            for you in [None, *range(players)]:
                title, why = catalogue(lang).ending(spec.id, view, NAMES, you)
                assert title
                assert why
                assert "{" not in title + why


def stopped(game):
    match = carnet.new(game, seed=1)
    match.stop()
    return match.view(0).to_dict()


@pytest.mark.parametrize(
    ("match", "title", "why"),
    [
        ({"stopped_by": "timer"}, "Égalité !", "Le temps est écoulé. Il y a autant"),
        ({"stopped_by": "host"}, "Égalité !", "On a arrêté la partie avant la fin. Il y a autant"),
        (
            {"stopped_by": "timer", "played": False},
            "Partie arrêtée",
            "Le temps est écoulé. Elle n’a pas été jouée : personne ne gagne.",
        ),
        (
            {"stopped_by": "host", "played": False, "guided": True},
            "Partie arrêtée",
            "On a arrêté la partie avant la fin. Tu pourras apprendre une autre fois.",
        ),
    ],
)
def test_a_stopped_match_gives_its_true_reason(match, title, why):
    ending = catalogue("fr").ending("bataille", stopped("bataille"), NAMES, 0, **match)
    assert ending.title.replace("\u00a0", " ") == title
    assert ending.why.replace("\u00a0", " ").startswith(why)


@pytest.mark.parametrize(
    ("game", "counts"),
    [
        ("bataille", {"16 cartes"}),
        ("huit", {"8 cartes"}),
        ("kems", {"0 point"}),
        ("pige", {"0 groupe"}),
        ("pouilleux", set()),
    ],
)
def test_the_counts_are_those_that_decide_the_game(game, counts):
    assert set(catalogue("fr").counts(game, stopped(game))) == counts
