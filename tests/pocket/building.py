"""Builds the site once for a whole run, whatever the number of pytest's workers."""

import fcntl
import pickle
import sys
from pathlib import Path
from unittest.mock import patch

from carnet.pocket.builder import __main__ as command
from carnet.pocket.builder import site
from carnet.pocket.builder.folder import write_folder
from carnet.pocket.builder.python_files import Runtime

# scripts/test installs both.
RUNTIME = Runtime(Path(__file__).parents[2] / "node_modules", Path(sys.prefix, "pyodide-wheels"))
# The booklet has its own tests, and every sheet would add 40 PDFs.
SHEETS = ["mat"]


class BuiltSite:
    def __init__(self, shared):
        self.folder, kept = shared / "site", shared / "site.pickle"
        with (shared / "site.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not kept.exists():
                python, client = site.python_files(RUNTIME), site.client_files()
                with (
                    patch.object(site, "python_files", return_value=python),
                    patch.object(site, "client_files", return_value=client),
                    patch.object(command, "sheet_names", return_value=SHEETS),
                ):
                    command.build(self.folder, RUNTIME)
                kept.write_bytes(pickle.dumps((python, client)))
        self.python, self._client = pickle.loads(kept.read_bytes())

    def files(self, additions):
        """Those needed to play, with `additions` at the ends of some files."""
        app, pictures = self._client
        app = app | {name: app[name] + more for name, more in additions.items()}
        return site.app_files(self.python, app, pictures, SHEETS)

    def next_version(self, folder):
        write_folder(folder, self.files({"static/web/start.js": b"// Only in the new version."}))
        return folder
