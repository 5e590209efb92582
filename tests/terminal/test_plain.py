"""Line by line."""

import pytest

from carnet.games import all_games, find_game
from carnet.terminal.plain import REACTION_MS, Console, run_plain
from tests.cli.run import carnet, output
from tests.terminal.keyboard import launcher_in
from tests.terminal.short_games import SHORT


def play_plain(launcher, game, answer):
    """`answer` gets the lines written since the last question, and ends the input with None."""
    said, heard = [], 0

    def read():
        nonlocal heard
        fresh, heard = said[heard:], len(said)
        assert len(said) < 20_000
        return answer(fresh)

    def wipe():
        said.append("(wiped)")
        return True

    run_plain(
        launcher, find_game(game), Console(read, said.append, wipe), find_game, scripted=False
    )
    return said


def obey_hints(fresh):
    last = fresh[-1]
    if last.startswith("Type: "):
        return last.removeprefix("Type: ")
    if last.startswith("3. "):
        return "1"
    return "" if len(fresh) == 1 and last.endswith(".") else "hint"


@pytest.mark.parametrize("game", [spec.id for spec in all_games()])
def test_each_game_is_played_to_its_end(game, tmp_path):
    def lose_snap(fresh):
        return (
            "snap"
            if any(line.startswith("You flip") for line in fresh)
            else "flip" * ("next" in fresh[-1])
        )

    launcher = launcher_in(tmp_path, **SHORT[game])
    said = play_plain(launcher, game, lose_snap if game == "snap" else obey_hints)
    assert launcher.client.over
    assert not list(tmp_path.iterdir())
    assert not [line for line in said if "{" in line or "did not understand" in line]


@pytest.mark.parametrize("game", ["snap", "kems"])
def test_a_real_time_game_in_a_pipe_is_the_same_every_time(game, tmp_path):
    typed = "nose\n" + "\n" * 10 + "snap\nkems\ntable\n" + "\n" * 5
    first, second = (output(f"play {game} --seed 4 --data", tmp_path, input=typed) for _ in "12")
    offer = "A game is waiting"
    assert (offer in first, offer in second) == (False, True)
    assert second.endswith(first)
    assert "Snap!" in first or "Kem’s!" in first


def test_a_call_counts_as_made_a_fixed_time_after_the_card(tmp_path):
    def call_on_a_match(fresh):
        showing = [line for line in fresh if line.startswith("Showing: ")]
        ranks = [card.split()[0] for line in showing for card in line[9:].split(", ")]
        if len(set(ranks)) < len(ranks):
            calls.append(fresh)
            return "snap"
        return None if calls else ""

    calls = []
    launcher = launcher_in(tmp_path, seed=1, level="easy")
    play_plain(launcher, "snap", call_on_a_match)
    moves = launcher_in(tmp_path).file_of(find_game("snap")).saved[1]
    call = next(move for move in moves if move[3:] == (0, "snap"))
    assert moves[call[1] - 1][4] == "flip"
    assert call[2] - moves[call[1] - 1][2] == REACTION_MS


def test_an_ambiguous_card_is_asked_again_and_nonsense_costs_nothing(tmp_path):
    start = "play menteur --players 2 --seed 3 --lang fr --data"
    hand = output(start, tmp_path / "look", input="").split("cartes : ")[-1].split(".")[0]
    cards = [card.split(" de ") for card in hand.split(", ")]
    rank = next(rank for rank, _ in cards if [r for r, _ in cards].count(rank) > 1)
    suit = [suit for r, suit in cards if r == rank][-1]
    typed = f"{rank}\n".encode() + b"\xff\xfe\n" + b"x" * 5000 + f"\n{suit}\n".encode()
    said = output(start, tmp_path / "play", input=typed)
    assert said.count("Il y a plusieurs choix") == 1
    assert said.count("Je n’ai pas compris") == 2
    assert said.count("Tu poses") == 1


def test_a_number_picks_from_a_list_unless_it_could_be_a_rank(tmp_path):
    start = "play pige --seed 3 --data"
    by_rank = output(start, tmp_path / "b", input="Bear\n3\n")
    assert ("1. Ask" in by_rank, "3s?" in by_rank) == (False, True)
    by_number = output(start, tmp_path / "c", input="king\n2\n")
    assert ("2. Ask Rabbit" in by_number, "You ask Rabbit" in by_number) == (True, True)


def test_a_card_that_is_not_held_is_refused_by_name(tmp_path):
    said = output("play huit --seed 3 --lang fr --data", tmp_path, input="D♥\ntable\nrègles\n")
    assert "Tu n’as pas la dame de cœur dans ta main." in said
    assert "Ours : 8 cartes" in said
    assert "Le but du jeu" in said


def test_a_hand_is_wiped_before_the_keyboard_is_passed(tmp_path):
    def obey(fresh):
        return fresh[-1].removeprefix("Type: ") if fresh[-1].startswith("Type: ") else ""

    typed = iter(["", "hint", "", ""])
    launcher = launcher_in(tmp_path, seed=1, players=2, people=2)
    said = play_plain(launcher, "menteur", lambda fresh: next(typed, "quit") or obey(fresh))
    marks = [line.split()[0] for line in said if line.startswith(("Pass", "Your 2", "(wiped)"))]
    assert marks == ["Pass", "Your", "(wiped)", "Pass", "Your"]


def test_the_accusers_hand_is_wiped_before_the_verdict(tmp_path):
    typed = iter(["", "hint", "obey", "", "hint", "obey", "", "liar"])

    def answer(fresh):
        line = next(typed, "quit")
        return fresh[-1].removeprefix("Type: ") if line == "obey" else line

    said = play_plain(launcher_in(tmp_path, seed=1, players=2, people=2), "menteur", answer)
    accusation = next(index for index, line in enumerate(said) if "accuses" in line)
    marks = [line.split()[0] for line in said[:accusation] if line.startswith(("Your 2", "(wip"))]
    assert marks[-2:] == ["Your", "(wiped)"]
    assert said[-1].startswith("Pass")


def test_at_a_shared_keyboard_a_call_needs_a_name(tmp_path):
    line = "play snap --seed 1 --name Zoé --name [red]x --data"
    said = output(line, tmp_path, input="\nsnap\n[red]x snap\n")
    assert "Who is calling?" in said
    assert "[red]x shouts" in said


def test_with_no_game_it_lists_them_and_takes_a_number_or_a_name(tmp_path):
    assert "Where does" in output("play --seed 2 --data", tmp_path, input="chess\n8\n\n")
    said = output("play --data", tmp_path, input="réussite\nyes\n")
    assert "(saved game)" in said
    assert "Where does" in said


def test_the_end_of_input_at_the_menu_is_no_error(tmp_path):
    assert carnet("play --data", tmp_path, input="").exit_code == 0
    assert not list(tmp_path.iterdir())
