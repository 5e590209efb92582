"""Reads and writes the files that a user names, or says why not."""

import errno
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from carnet.cli.errors import UserError, cause_of, shown
from carnet.disk import draft_beside, write_whole

_LONGEST_NAME_SHOWN = 200


def file_name(name: str | Path) -> str:
    return shown(name, _LONGEST_NAME_SHOWN)


def read_file(name: str, limit: int) -> bytes:
    """At most `limit` bytes, from standard input if `name` is a dash."""
    with explained("cli.errors.cannot_read", name):
        if name == "-":
            data = sys.stdin.buffer.read(limit + 1)
        else:
            with user_path(name).open("rb") as file:
                data = file.read(limit + 1)
    if len(data) > limit:
        raise UserError("cli.errors.too_large", file=file_name(name), megabytes=limit >> 20)
    return data


@contextmanager
def file_to_write(name: str | Path) -> Iterator[Callable[[bytes], None]]:
    """Checks at once that `name` can be written, and yields a function that writes it whole.

    Until that function has succeeded, the file is as it was.
    """
    with explained("cli.errors.cannot_write", name):
        target = user_path(name)
        # Unlike `exists`, `stat` fails on a name that is too long or a folder that is locked.
        with suppress(FileNotFoundError):
            target.stat()
        if target.is_dir() or str(name).endswith(("/", os.sep)):
            raise OSError(errno.EISDIR, "")
        if target.exists() and not os.access(target, os.W_OK):
            raise OSError(errno.EACCES, "")
        # A device or a pipe, such as /dev/stdout, must be written to and not replaced.
        is_file = target.is_file() or not target.exists()
        if is_file:
            target = Path(os.path.realpath(target))
            draft_beside(target).unlink()

    def write(data: bytes) -> None:
        with explained("cli.errors.cannot_write", name):
            if is_file:
                write_whole(target, data)
            else:
                target.write_bytes(data)

    yield write


def user_path(name: str | Path) -> Path:
    # A shell leaves the tilde of --save=~/game.json as it is. Path.expanduser may raise.
    return Path(os.path.expanduser(name))  # noqa: PTH111


@contextmanager
def explained(key: str, name: str | Path) -> Iterator[None]:
    """Turns an `OSError` into the catalogue's text for `key`."""
    try:
        yield
    except OSError as error:
        raise UserError(key, file=file_name(name), cause=cause_of(error)) from None
