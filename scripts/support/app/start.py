"""The first thing that the program runs."""

import sys

if __name__ == "__main__":
    try:
        from carnet.cli.program import main

        main()
    except KeyboardInterrupt:
        sys.exit(130)
