"""Runs the command, in this process or in one of its own."""

import os
import shlex
import subprocess
import sys

from click.testing import CliRunner

from carnet.cli import main

ENGLISH = {"LANGUAGE": "", "LC_ALL": "", "LC_MESSAGES": "", "LANG": "en_GB.UTF-8"}


def carnet(line, *more, input=None, **env):
    args = [*shlex.split(line), *map(str, more)]
    return CliRunner().invoke(main, args, input, ENGLISH | env, catch_exceptions=False)


def output(line, *more, **settings):
    """What a command that succeeds prints, with its line breaks and no-break spaces undone."""
    result = carnet(line, *more, **settings)
    assert result.exit_code == 0, result.output
    return " ".join(result.stdout.split())


def mistake(line, *more):
    """The one line of a command that fails."""
    result = carnet(line, *more)
    assert (result.exit_code, result.stdout) == (2, "")
    (message,) = result.stderr.splitlines()
    return message.replace("\u00a0", " ")


def process(line, stdout=subprocess.PIPE, python=(), **env):
    command = [sys.executable, *python, "-m", "carnet", *shlex.split(line)]
    env = os.environ | ENGLISH | env
    return subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, env=env, check=False)
