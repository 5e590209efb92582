"""A mistake exits 2 with one line and a suggestion, and harms nothing."""

import errno
import os

import pytest

import carnet as library
from carnet.engine.record import MAX_BYTES
from tests.cli.run import carnet, mistake, output, process

RECORD = library.new("reussite", seed=1).dumps()


@pytest.mark.parametrize(
    ("line", "english", "french"),
    [
        ("wach snap", "Did you mean “watch”?", "Essaie « watch »."),
        ("menteur", "“carnet rules menteur”", "« carnet rules menteur »"),
        ("rules", "missing. Choose bataille, pouilleux,", "nom du jeu. Choisis bataille,"),
        ("rules batalle", "Did you mean “bataille”?", "Essaie « bataille »."),
        ("rules go fsh", "Did you mean “pige”?", "Essaie « pige »."),
        ("rules tarot", "snap or reussite.", "snap ou reussite."),
        ("rules ''", "no game is called “”", "aucun jeu ne s’appelle"),
        ("games snap", "“snap” was not expected", "« snap » est en trop"),
        ("--port 8000 games", "“games” was not expected", "« games » est en trop"),
        ("games --json=1", "--json takes no value", "--json s’écrit sans valeur"),
        ("--lann", "Did you mean “--lan”?", "Essaie « --lan »."),
        ("--port 99999", "from 0 to 65535", "de 0 à 65535"),
        ("watch snap --sed 1", "Did you mean “--seed”?", "Essaie « --seed »."),
        ("watch snap --seed", "--seed needs a value", "une valeur après --seed"),
        ("watch snap --seed x", "write a whole number", "écris un nombre entier"),
        ("watch snap --seed " + "9" * 99, "at most 256 bits", "256 bits au plus"),
        ("watch kems --players 5", "4, 6 or 8 players, not 5", "4, 6 ou 8 joueurs, pas 5"),
        ("watch reussite --players 0", "1 player, not 0", "1 joueur, pas 0"),
        ("watch huit --option wild=1", "Choose eight_is_wild,", "Choisis eight_is_wild,"),
        ("watch pige --option grup=2", "Did you mean “group”?", "Essaie « group »."),
        ("watch pige --option group=3", "Choose 4 or 2.", "Choisis 4 ou 2."),
        ("watch pige --option group", "group=VALUE", "group=VALEUR"),
        ("watch snap --option tie_ms=-1", "from 0 to 300", "de 0 à 300"),
        ("watch huit --option carte_ms=900,900", "one for each seat", "un par place"),
        ("watch huit --option skip=A", "two powers", "deux pouvoirs"),
        ("watch snap --bots norml", "Did you mean “normal”?", "Essaie « normal »."),
        ("watch kems --bots random,random,random", "there are teams", "d’équipes"),
        ("simulate snap --parties 100", "Did you mean “--games”?", "Essaie « --games »."),
        ("watch snap --joueurs 3", "Did you mean “--players”?", "Essaie « --players »."),
        ("play --prénom Zoé", "Did you mean “--name”?", "Essaie « --name »."),
        ("watch snap --parties 3", "`carnet watch --help`", "`carnet watch --help`"),
        ("simulate reussite 100", "“--games 100”", "« --games 100 »"),
        ("watch 8 americain 3", "“--players 3”", "« --players 3 »"),
        ("play huit fort", "“--bots fort”", "« --bots fort »"),
        ("rules pige group=2", "“--option group=2”", "« --option group=2 »"),
        ("jouer", "Did you mean “play”?", "Essaie « play »."),
        ("Règles snap", "Did you mean “rules”?", "Essaie « rules »."),
        ("booklet", "`carnet booklet carnet.pdf`", "`carnet booklet carnet.pdf`"),
        ("booklet snap", "carnet.pdf --games snap”", "carnet.pdf --games snap »"),
        ("booklet Zoé", "ends in .pdf", "finit par .pdf"),
        ("booklet a.pdf -o b.pdf", "“a.pdf” was not expected", "« a.pdf » est en trop"),
        ("replay", "FILE is missing", "il manque FICHIER"),
    ],
)
def test_mistake(line, english, french):
    assert english in mistake(line)
    assert french in mistake(f"--lang fr {line}")
    assert line.endswith("--seed") or french in mistake(f"{line} --lang fr")


def test_an_unknown_language():
    assert mistake("games --lang de") == "carnet: after --lang, write fr or en."
    assert "--lang needs a value" in mistake("games --lang")


def test_what_was_typed_is_shown_short_and_harmless():
    message = mistake("rules", "\x1b[2J\n{advice}" + "x" * 5000)
    assert r"\x1b[2J\n{advice}" in message
    assert len(message) < 200


@pytest.mark.parametrize(
    ("content", "english", "french"),
    [
        (" \n", "is empty", "est vide"),
        (RECORD[:40], "cut short", "est coupé"),
        ('{"name": "Zoé"}', "not a game record", "n’est pas une partie"),
        (RECORD.replace("[]", '[[0,0,"place 7H"]]'), "move 1", "un coup interdit"),
        (RECORD.replace("reussite", "tarot"), "no game 'tarot'", "un jeu ou des réglages"),
        (RECORD.replace('"format":1', '"format":99'), "newer version", "mets le Carnet à jour"),
    ],
)
def test_a_bad_record(tmp_path, content, english, french):
    file = tmp_path / "game.json"
    file.write_text(content, "utf-8")
    assert english in mistake("replay", file)
    assert french in mistake("replay --lang fr", file)


def test_a_file_that_cannot_be_read(tmp_path):
    assert "no such file" in mistake("replay", tmp_path / "gone.json")
    assert "c’est un dossier" in mistake("replay --lang fr", tmp_path)
    with (tmp_path / "film.mp4").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    assert "the limit is 16 MiB" in mistake("replay", tmp_path / "film.mp4")


def test_an_unwritable_save_is_refused_before_playing(tmp_path, monkeypatch):
    monkeypatch.setattr("carnet.cli.watch._play", lambda *_: pytest.fail("it played"))
    assert "no such file or folder" in mistake("watch snap --save", tmp_path / "gone" / "x.json")
    assert "it is a folder" in mistake("watch snap --save", tmp_path)
    assert "it is a folder" in mistake("watch snap --save", f"{tmp_path}/new/")
    assert "too long" in mistake("watch snap --save", tmp_path / ("x" * 300))
    assert list(tmp_path.iterdir()) == []


def test_a_save_that_fails_half_way_leaves_the_old_file(tmp_path, monkeypatch):
    def fill_the_disk(descriptor):
        raise OSError(errno.ENOSPC, "")

    file = tmp_path / "game.json"
    file.write_text("precious")
    monkeypatch.setattr(os, "fsync", fill_the_disk)
    assert "the disk is full" in mistake("watch reussite --save", file)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["precious"]


def test_saving_through_a_link_keeps_the_link_and_the_mode(tmp_path):
    file, link = tmp_path / "game.json", tmp_path / "link.json"
    file.touch(0o600)
    link.symlink_to(file)
    output("watch reussite --save", link)
    assert link.is_symlink()
    assert file.stat().st_mode & 0o777 == 0o600
    assert library.loads(file.read_bytes()).game == "reussite"


@pytest.mark.parametrize(("during", "kept"), [("_play", []), ("narrate", ["game.json"])])
def test_ctrl_c_leaves_a_whole_file_or_none(tmp_path, monkeypatch, during, kept):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(f"carnet.cli.watch.{during}", interrupt)
    result = carnet("watch reussite --save", tmp_path / "game.json")
    assert (result.exit_code, result.stderr) == (130, "\n")
    assert [file.name for file in tmp_path.iterdir()] == kept


def test_a_closed_pipe_ends_it_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    done = process("watch reussite", stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.parametrize(
    ("encoding", "name"), [("ascii", "Le 8 americain"), ("cp850", "Le 8 américain")]
)
def test_a_console_that_lacks_some_characters(encoding, name):
    done = process("watch huit --seed 3 --lang fr", PYTHONIOENCODING=encoding)
    told = done.stdout.decode(encoding)
    assert (done.returncode, done.stderr) == (0, b"")
    assert told.startswith(name)
    assert "Main d'Ours" in told
    assert "de coeur" in told
    assert "?" not in told
