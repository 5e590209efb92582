"""Asks web/texts.js, through Node."""

import json
import subprocess
from pathlib import Path


def in_javascript(lang, data, calls):
    done = subprocess.run(
        ["node", Path(__file__).with_suffix(".js")],
        input=json.dumps({"lang": lang, "data": data, "calls": calls}),
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)
