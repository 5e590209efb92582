"""Checks the program, with an empty environment. app_check.py runs this, in the family's folder.

Arguments: the program, and a word that its --version must hold.
"""

import json
import os
import shutil
import sys
import sysconfig
from pathlib import Path

from environment import ROOT, succeeds
from probe import Probe, expect, files_in

PROGRAM, *WANTED = sys.argv[1:]
FOLDER = Path(PROGRAM).parent
_HIDE = 'while [ "$1" != -- ]; do mount -t tmpfs none "$1" || exit; shift; done; shift; exec "$@"'
_OWN_BOT = """
import carnet
import wakepy  # The server would not say that it is missing.

class First(carnet.Bot):
    def act(self, view):
        return view.legal[0] if view.legal else None
"""


def hiding_python() -> list[str]:
    """A prefix for a command that is to see neither the checkout nor Python's library."""
    unshare = shutil.which("unshare") or "unshare"
    hidden = [str(ROOT), sysconfig.get_path("stdlib")]
    prefix = [unshare, "--map-root-user", "--mount", "/bin/sh", "-c", _HIDE, "sh", *hidden, "--"]
    return prefix if succeeds([*prefix, "test", "!", "-e", __file__]) else []


def bare_variables() -> dict[str, str]:
    """Only a home, and on Windows what no program starts without."""
    names = ("SYSTEMROOT", "WINDIR", "TEMP") if os.name == "nt" else ()
    needed = {name: os.environ[name] for name in names}
    return needed | {"HOME": str(Path.cwd()), "USERPROFILE": str(Path.cwd())}


HIDING = hiding_python()
PROBE = Probe([*HIDING, PROGRAM], bare_variables(), ROOT)


def is_whole() -> str:
    version = PROBE.run("--version --lang en").strip()
    expect(all(word in version for word in WANTED), version)
    owners = {name.partition("-")[0].lower() for name in files_in(FOLDER / "licences")}
    missing = {"carnet", "python", "aiohttp", "typst", "matplotlib", "pyinstaller"} - owners
    expect(not missing, f"no licence for {sorted(missing)}")
    sight = "hidden" if HIDING else "still on disk, as this system cannot hide them"
    return f"{version}, {len(owners)} licences; the checkout and Python are {sight}"


def knows_every_game() -> str:
    games = [game["id"] for game in json.loads(PROBE.run("games --json"))]
    expect(set(games) == {path.parent.name for path in ROOT.glob("src/*/games/*/game.toml")}, games)
    for game in games:
        PROBE.run(f"watch {game} --seed 1 --bots strong --save {game}.json")
    expect(PROBE.run(f"replay {games[0]}.json"), "the replay is empty")
    expect("Kem" in PROBE.run("rules kems"), "no rules")
    return f"lists, plays and replays {len(games)} games"


def plots() -> str:
    Path("own_bot.py").write_text(_OWN_BOT)
    line = "simulate bataille --games 4 --jobs 2 --bots own_bot:First --plot"
    for name, start in {"a.png": b"\x89PNG", "a.svg": b"<?xml", "a.pdf": b"%PDF-"}.items():
        PROBE.run(f"{line} {name}")
        expect(Path(name).read_bytes().startswith(start), f"{name} is no picture")
        line = "simulate bataille --games 4 --jobs 1 --plot"
    return "runs a user's bot, and plots"


def completes() -> str:
    words = {"COMP_WORDS": "carnet rules ke", "COMP_CWORD": "2"}
    answer = PROBE.run("", "", 0, _CARNET_COMPLETE="bash_complete", **words)
    expect("kems" in answer, answer)
    return "completes a word for the shell"


if __name__ == "__main__":
    checks = [is_whole, PROBE.serves, PROBE.plays, PROBE.simulates, PROBE.prints]
    for check in [*checks, knows_every_game, plots, completes]:
        print(f"  {check()}", flush=True)
    if sys.platform != "win32":
        from probe_window import CHECKS

        for window_check in CHECKS:
            print(f"  {window_check(PROBE)}", flush=True)
