"""Uses the `carnet` command as a family would, however it was installed, in the current folder."""

import asyncio
import json
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, build_opener

import aiohttp

PATIENCE_S = 120
ADDRESS = re.compile(r"http://127\.0\.0\.1:\d+/")


def expect(holds: object, otherwise: object) -> None:
    if not holds:
        sys.exit(f"  FAILED: {otherwise}")


def files_in(folder: Path) -> list[str]:
    return [path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()]


@dataclass
class Probe:
    """`source` is the project that the command was built from. Each check says what it saw."""

    command: list[str]
    variables: dict[str, str]
    source: Path

    def run(self, line: str, typed: str = "", status: int = 0, **variables: str) -> str:
        done = subprocess.run(
            [*self.command, *line.split()],
            input=typed,
            env=self.variables | variables,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=PATIENCE_S,
            check=False,
        )
        expect(done.returncode == status, f"carnet {line}: {done.returncode}\n{done.stderr}")
        return done.stderr if status else done.stdout

    def serves(self) -> str:
        command = [*self.command, "--no-browser", "--port", "0", "--data", "data"]
        with subprocess.Popen(command, env=self.variables, stdout=subprocess.PIPE) as server:
            try:
                assert server.stdout is not None
                first_line = server.stdout.readline().decode(errors="replace")
                found = ADDRESS.findall(first_line)
                expect(found, f"the server said {first_line!r}")
                files = _fetch_everything(found[0], self.source / "src" / "carnet")
                action = make_a_move(found[0])
            finally:
                server.terminate()
        return f"serves {files} files and a booklet, and takes the move {action!r}"

    def plays(self) -> str:
        self.run("play reussite --plain --seed 1 --data data", "\n")
        saved = json.loads(Path("data/terminal/reussite.json").read_bytes())
        expect(saved["moves"], "the terminal game saved no move")
        return "plays in the terminal"

    def simulates(self) -> str:
        line = "simulate huit --games 40 --seed 1 --json --xlsx a.xlsx --jobs"
        one, two = (json.loads(self.run(f"{line} {jobs}")) for jobs in (1, 2))
        expect(one == two, "two workers disagree with one")
        expect(Path("a.xlsx").read_bytes().startswith(b"PK"), "no workbook")
        return "simulates on two workers, into a workbook"

    def prints(self) -> str:
        self.run("booklet -o carnet.pdf --name Zoé")
        pdf = Path("carnet.pdf").read_bytes()
        expect(pdf.startswith(b"%PDF-") and b"/Type/Page" in pdf.replace(b" ", b""), "no pages")
        return "prints the booklet"


def make_a_move(url: str) -> str:
    return asyncio.run(_make_a_move(f"{url}ws"))


def _fetch_everything(url: str, source: Path) -> int:
    def fetch(path: str, body: bytes | None = None) -> bytes:
        with build_opener(ProxyHandler({})).open(url + path, body, PATIENCE_S) as reply:
            return bytes(reply.read())

    scripts = [name for name in files_in(source) if name.endswith((".js", ".css"))]
    static = [name for name in scripts if not name.startswith("pocket/")]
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
