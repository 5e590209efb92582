"""What scripts/play does. On Windows, run this file itself."""

import os
import signal
import subprocess
import sys

from launcher_texts import old_python

_INTERRUPTED = 130


def main() -> None:
    if sys.version_info < (3, 7):  # noqa: UP036  # It could not even read the next file.
        sys.exit(old_python())
    from environment import BIN, prepare

    prepare("play")
    command = [str(BIN / "carnet"), *sys.argv[1:]]
    if os.name == "nt":
        # There, exec would hand the console back while the table is still running. Ctrl-C reaches
        # both processes, and this one waits for the table to stop.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
