"""Writes the site into a folder, and never over anything but an earlier build."""

from contextlib import suppress
from pathlib import Path

from carnet.pocket.builder.errors import BuildError

# The paths that the last build wrote, one a line.
_LIST = ".carnet-site"


def check_folder(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise BuildError(f"{folder} is a file. Give a new or empty folder.")
    if folder.exists() and any(folder.iterdir()) and not (folder / _LIST).is_file():
        raise BuildError(f"{folder} is not empty, and is no earlier build. Give another folder.")


def write_folder(folder: Path, files: dict[str, bytes]) -> None:
    """What someone added to an earlier build, such as a CNAME, stays."""
    check_folder(folder)
    folder.mkdir(parents=True, exist_ok=True)
    listing = folder / _LIST
    before = set(listing.read_text("utf-8").splitlines()) if listing.exists() else set()
    # A build that is interrupted leaves a list of all that it may have written.
    listing.write_text("\n".join(sorted(before | files.keys())), "utf-8")
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    outdated = before - files.keys()
    for found in [path.relative_to(folder) for path in folder.rglob("*")]:
        if found.as_posix() in outdated:
            (folder / found).unlink()
            with suppress(OSError):
                for parent in found.parents[:-1]:
                    (folder / parent).rmdir()
    listing.write_text("\n".join(sorted(files)), "utf-8")
