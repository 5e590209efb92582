"""The `carnet` command as a process of its own, on loopback."""

import re
import subprocess
import sys

COMMAND = [sys.executable, "-c", "from carnet.cli import main; main()"]


class ServerProcess:
    def __init__(self, data, *flags):
        self._arguments = ["--lang", "en", "--no-browser", "--data", str(data), *flags]
        self.port = 0

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        """After the first time, on the same port."""
        self.process = subprocess.Popen(
            [*COMMAND, *self._arguments, "--port", str(self.port)],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        first_line = self.process.stdout.readline()
        found = re.search(r"http://127\.0\.0\.1:(\d+)/\S*", first_line)
        assert found, first_line + self.kill()
        self.url, self.port = found[0], int(found[1])

    def kill(self):
        """`kill -9`. Gives what it had printed since its address."""
        self.process.kill()
        self.process.wait()
        output = self.process.stdout
        if output.closed:
            return ""
        with output:
            return output.read()
