"""Debian's nginx on loopback, and its settings as docs/hosting.md gives them."""

import re
import shutil
import socket
import subprocess
from pathlib import Path

import pytest

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
MANUAL = Path(__file__).parents[2] / "docs" / "hosting.md"
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@pytest.fixture
def port():
    """Bound but not listening: nginx may take it, and no other test is handed it."""
    with socket.socket() as reserved:
        reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        reserved.bind(("127.0.0.1", 0))
        yield reserved.getsockname()[1]


@pytest.fixture
def nginx(tmp_path, stack, port):
    if NGINX is None:
        pytest.skip("needs nginx: apt-get install nginx-light")

    def nginx(location, outside=""):
        paths = "".join(f"{name}_temp_path {tmp_path / name};" for name in TEMPORARY)
        (tmp_path / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; error_log stderr notice; events {}"
            f"http {{ access_log off; {paths} {outside}"
            f"server {{ listen 127.0.0.1:{port}; {location} }} }}"
        )
        command = [NGINX, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]
        process = stack.enter_context(subprocess.Popen(command, stderr=subprocess.PIPE, text=True))
        stack.callback(process.kill)
        # It logs its version once it listens.
        assert any(": nginx/" in line for line in process.stderr), "nginx did not start"

    return nginx


def manual_block(holding):
    blocks = re.findall(r"```nginx\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    return next(block for block in blocks if holding in block)
