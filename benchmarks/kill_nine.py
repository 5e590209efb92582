"""Kill the server under play, and check that nothing acknowledged is lost.

python -m benchmarks.kill_nine [--rounds 50]
"""

import argparse
import asyncio
import tempfile
from pathlib import Path

from tests.server.crashes import survive_kills


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=50)
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as folder:
        moves, caught = asyncio.run(survive_kills(Path(folder), rounds))
    print(f"{rounds} kills, {caught} of them with a move in flight.")
    print(f"All {moves} acknowledged moves are stored, once each, and every table played on.")


if __name__ == "__main__":
    main()
