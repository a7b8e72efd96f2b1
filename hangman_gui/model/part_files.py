"""Writing a file whole or not at all, through a .part file that is then renamed; and who may read it."""

import os
import stat
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

ABANDONED = 60  # Seconds after which no copy of the program can still be writing a .part file.


def part_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.{os.getpid()}.part")


def write_whole(path: Path, data: bytes, private: bool = False) -> None:
    """Raise OSError, and leave the old file as it was, if the disk is full or the rename is refused.

    A link is written through. A file keeps its permissions, unless it is to be `private`: its owner's alone.
    """
    old = path.stat() if path.exists() else None
    if old and not stat.S_ISREG(old.st_mode):  # A device or a pipe must not be replaced.
        path.write_bytes(data)
        return
    part = part_of(path := Path(os.path.realpath(path)))
    try:
        with open(part, "wb", opener=partial(os.open, mode=0o600 if old or private else 0o666)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if old and not private:
            with suppress(OSError):  # Some disks have no owners or permissions.
                if os.name == "posix":
                    os.chown(part, -1, old.st_gid)
                part.chmod(stat.S_IMODE(old.st_mode))
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)


def make_private_folder(folder: Path) -> None:
    """Make a folder, or one that is there already, its owner's alone."""
    folder.mkdir(0o700, parents=True, exist_ok=True)
    with suppress(OSError):
        folder.chmod(stat.S_IMODE(folder.stat().st_mode) & ~0o077)


def remove_abandoned_parts(folder: Path) -> None:
    """Remove the .part files that a kill has left."""
    with suppress(OSError):
        for part in folder.glob("*.part"):
            if time.time() - part.stat().st_mtime > ABANDONED:
                part.unlink()
