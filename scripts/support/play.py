"""What scripts/play does. On Windows, run this file itself."""

import os
import subprocess
import sys

from environment import BIN, prepare

if __name__ == "__main__":
    prepare("play")
    command = [str(BIN / "carnet"), *sys.argv[1:]]
    if os.name == "nt":
        # There, exec would hand the console back while the table is still running.
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)
