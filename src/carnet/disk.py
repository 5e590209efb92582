"""Where the user's data is kept, and how a file is written whole or not at all."""

import os
import shutil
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
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
