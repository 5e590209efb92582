"""Uses an installed package as a family would. Its own Python runs this, in an empty folder.

Arguments: the command, the source that it was built from, and uv if an extra is to be added.
"""

import asyncio
import json
import os
import re
import shlex
import subprocess
import sys
from importlib import metadata
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, build_opener

import aiohttp

import carnet

COMMAND, SOURCE, *UV = sys.argv[1:]
PACKAGE = Path(carnet.__file__).parent
PATIENCE_S = 120
# With an empty PATH there is no Node, no compiler and no other Python to lean on.
BARE = {**os.environ, "PATH": "", "LANGUAGE": "en", "PYTHONIOENCODING": "utf-8"}


def expect(holds: object, otherwise: object) -> None:
    if not holds:
        sys.exit(f"  FAILED: {otherwise}")


def run(line: str, typed: str = "", status: int = 0) -> str:
    done = subprocess.run(
        [COMMAND, *line.split()],
        input=typed,
        env=BARE,
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE_S,
        check=False,
    )
    expect(done.returncode == status, f"carnet {line}: {done.returncode}\n{done.stderr}")
    return done.stderr if status else done.stdout


def files_in(folder: Path) -> list[str]:
    return [path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()]


def is_whole() -> str:
    expect(PACKAGE.is_relative_to(sys.prefix), f"carnet comes from {PACKAGE}")
    wanted = {"py.typed", *files_in(Path(SOURCE, "src", "carnet"))}
    missing = wanted.difference(files_in(PACKAGE))
    expect(not missing, f"the package lacks {sorted(missing)}")
    version = run("--version").strip()
    expect(metadata.version("carnet-de-cartes") in version, version)
    return f"{version}, {len(wanted)} files, Python {sys.version.split()[0]}"


def serves() -> str:
    command = [COMMAND, "--no-browser", "--port", "0", "--data", "data"]
    with subprocess.Popen(command, env=BARE, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            assert server.stdout is not None
            first_line = server.stdout.readline()
            found = re.findall(r"http://127\.0\.0\.1:\d+/", first_line)
            expect(found, f"the server said {first_line!r}")
            files = _fetch_everything(found[0])
            action = asyncio.run(_make_a_move(f"{found[0]}ws"))
        finally:
            server.terminate()
    return f"serves {files} files and a booklet, and takes the move {action!r}"


def _fetch_everything(url: str) -> int:
    def fetch(path: str, body: bytes | None = None) -> bytes:
        with build_opener(ProxyHandler({})).open(url + path, body, PATIENCE_S) as reply:
            return bytes(reply.read())

    source = Path(SOURCE, "src", "carnet")
    static = [name for name in files_in(source) if name.endswith((".js", ".css"))]
    for name in static:
        expect(fetch(f"static/{name}") == (source / name).read_bytes(), f"{name} differs")
    expect(b"static/web/" in fetch(""), "the page loads nothing")
    expect(b"<symbol" in fetch("art/sprite.svg"), "the sprite is empty")
    games = {game["id"] for game in json.loads(fetch("api/games")) if game["guided"]}
    expect(games == {path.parent.name for path in source.glob("games/*/game.toml")}, games)
    for lang in ("fr", "en"):
        texts = json.loads(fetch(f"api/texts/{lang}"))["games"]
        expect(all(texts[game]["rules"] for game in games), f"no rules in {lang}")
    expect(fetch("api/booklet", b"{}").startswith(b"%PDF-"), "the server printed no PDF")
    return len(static)


async def _make_a_move(url: str) -> str:
    async def ask(kind: str, **fields: object) -> None:
        await socket.send_json({"type": kind, **fields})

    async def next_view() -> Any:
        while True:
            frame = await socket.receive_json(timeout=PATIENCE_S)
            expect(frame["type"] not in ("refused", "closed"), frame)
            if frame["type"] == "game":
                return frame["sides"][-1]["view"]

    async with aiohttp.ClientSession() as client, client.ws_connect(url) as socket:
        await ask("open")
        await ask("sit", name="Zoé")
        await ask("choose", game="reussite")
        await ask("start")
        view = await next_view()
        await ask("play", round=1, seat=0, action=view["legal"][0])
        after = await next_view()
        while after["zones"] == view["zones"]:
            after = await next_view()
    expect(len(after["zones"]["stock"]) < len(view["zones"]["stock"]), "no card was turned")
    return str(view["legal"][0])


def plays() -> str:
    run("play reussite --plain --seed 1 --data data", "\n")
    saved = json.loads(Path("data/terminal/reussite.json").read_bytes())
    expect(saved["moves"], "the terminal game saved no move")
    # The full screen needs a terminal, but what it imports can be tried without.
    __import__("carnet.terminal.app")
    return "plays in the terminal"


def simulates() -> str:
    results = json.loads(run("simulate huit --games 40 --seed 1 --jobs 2 --json"))
    expect(
        results == carnet.simulate("huit", 40, seed=1).to_dict(), "two workers disagree with one"
    )
    return "simulates on two workers"


def prints() -> str:
    run("booklet -o carnet.pdf --name Zoé")
    pdf = Path("carnet.pdf").read_bytes()
    expect(pdf.startswith(b"%PDF-") and b"/Type/Page" in pdf.replace(b" ", b""), "no pages")
    return "prints the booklet"


def names_its_extra() -> str:
    plot = "simulate huit --games 5 --jobs 1 --plot a.png"
    advice = run(plot, status=2).partition("type: ")[2].strip()
    expect("[plot]" in advice, f"the advice is {advice!r}")
    if not UV:
        return "says how to add an extra"
    program, *arguments = shlex.split(advice, posix=os.name != "nt")
    found = UV[0] if program == "uv" else program.strip('"')
    words = [found, *(word.strip('"') for word in arguments)]
    done = subprocess.run(words, capture_output=True, check=False)
    expect(done.returncode == 0, f"{advice}\n{done.stderr.decode(errors='replace')}")
    run(plot)
    expect(Path("a.png").read_bytes().startswith(b"\x89PNG"), "the plot is no picture")
    return "says how to add an extra, and that works"


if __name__ == "__main__":
    for check in (is_whole, serves, plays, simulates, prints, names_its_extra):
        print(f"  {check()}", flush=True)
