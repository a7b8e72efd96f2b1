"""Writing a file whole or not at all: to a .part file, which is then renamed."""

import os
import time
from contextlib import suppress
from pathlib import Path

ABANDONED = 60  # Seconds after which no copy of the program can still be writing a .part file.


def write_whole(path: Path, data: bytes) -> None:
    """Raise OSError, and leave the old file as it was, if the disk is full or the rename is refused."""
    part = path.with_name(f"{path.name}.{os.getpid()}.part")
    try:
        with part.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)


def remove_abandoned_parts(folder: Path) -> None:
    """Remove the .part files that a kill has left."""
    with suppress(OSError):
        for part in folder.glob("*.part"):
            if time.time() - part.stat().st_mtime > ABANDONED:
                part.unlink()
