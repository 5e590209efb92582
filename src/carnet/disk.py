"""Where the user's data is kept, and how a file is written whole or not at all."""

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path


def default_data_folder() -> Path:
    # Every command loads this module, and only two of them need the folder.
    import platformdirs

    return platformdirs.user_data_path("carnet-de-cartes", appauthor=False)


def draft_beside(path: Path) -> Path:
    """A new, empty file that can later replace `path`. Raises `OSError`."""
    draft = path.with_name(f".carnet-{os.urandom(6).hex()}")
    draft.touch(exist_ok=False)
    return draft


def write_whole(path: Path, data: bytes) -> None:
    """Raises `OSError`, and the file is then as it was."""
    draft = draft_beside(path)
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            _sync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    # The new name lasts only once its folder is synced, which Windows has no call for.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            _sync(folder)
        finally:
            os.close(folder)


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There, fsync leaves the data in the drive's cache. A network disk may refuse this.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)
