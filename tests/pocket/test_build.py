"""What scripts/site makes, and where it refuses to put it."""

import gzip
import io
import json
import lzma
import subprocess
import sys
from zipfile import ZipFile

import pytest
from PIL import Image

from carnet.booklet import sheet_names
from carnet.pocket.builder import content, site
from carnet.pocket.builder.errors import BuildError
from carnet.pocket.builder.folder import write_folder
from carnet.pocket.builder.python_files import SELF_CHECK, run_with_archives
from tests.pocket.building import RUNTIME, SHEETS

PRINT_RECORDS = """
import carnet
from carnet.games import all_games
for spec in all_games():
    match = carnet.new(spec.id, spec.usual_players, seed=7)
    carnet.play_out(match, ["strong", *["normal"] * (match.players - 1)])
    print(match.dumps())
"""


def write_archives(built, folder, without=""):
    for name in ("stdlib", "packages"):
        data = gzip.decompress(built.python[name])
        whole = ZipFile(io.BytesIO(lzma.decompress(data) if name == "packages" else data))
        with ZipFile(folder / f"{name}.zip", "w") as archive:
            for inside in whole.namelist():
                if inside != without:
                    archive.writestr(inside, whole.read(inside))


def test_bots_play_the_same_records_as_in_cpython_byte_for_byte(built, tmp_path, capsys):
    write_archives(built, tmp_path)
    exec(PRINT_RECORDS)
    here = capsys.readouterr().out
    assert here.count('"moves"') == 8
    assert run_with_archives(RUNTIME, tmp_path, PRINT_RECORDS) == here


def test_a_missing_module_fails_the_build(built, tmp_path):
    write_archives(built, tmp_path, without="tomllib/_parser.pyc")
    with pytest.raises(BuildError, match=r"tomllib\._parser"):
        run_with_archives(RUNTIME, tmp_path, SELF_CHECK)


def test_the_same_sources_give_the_same_version(built):
    again = site.app_files(built.python, *site.client_files(), SHEETS)
    assert again == {name: (built.folder / name).read_bytes() for name in again}


def test_the_site_has_its_icons_and_licences_and_no_file_that_a_host_would_hide(built):
    for icon in json.loads((built.folder / "manifest.json").read_bytes())["icons"]:
        with Image.open(built.folder / icon["src"]) as image:
            assert f"{image.width}x{image.height}" == icon["sizes"]
            assert len(image.convert("RGB").getcolors(1 << 24)) > 100
    licences = (built.folder / "licences.html").read_text("utf-8")
    for words in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "Jim Crist-Harif"):
        assert words in licences
    hidden = [path.name for path in built.folder.rglob("[._]*")]
    assert sorted(hidden) == [".carnet-site", ".nojekyll"]


def test_every_sheet_of_the_booklet_is_offered():
    offered = [key.rpartition(".")[2] for key in content.sheet_keys(sheet_names())]
    assert offered == sheet_names()


def test_a_folder_that_holds_something_else_is_refused_and_left_whole(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    command = [sys.executable, "-m", "carnet.pocket.builder", tmp_path, *RUNTIME]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, f"{tmp_path} is not empty" in done.stderr) == (1, True)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [
        ("index.html", "mine")
    ]
    with pytest.raises(BuildError, match="is a file"):
        write_folder(tmp_path / "index.html", {})


def test_a_new_build_replaces_the_last_and_keeps_what_was_added_to_it(tmp_path):
    write_folder(tmp_path, {"index.html": b"1", "app/1/a.js": b""})
    (tmp_path / "CNAME").write_text("mine")
    write_folder(tmp_path, {"index.html": b"2", "app/2/a.js": b""})
    found = sorted(path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*"))
    assert found == [".carnet-site", "CNAME", "app", "app/2", "app/2/a.js", "index.html"]
    assert (tmp_path / "index.html").read_bytes() == b"2"
