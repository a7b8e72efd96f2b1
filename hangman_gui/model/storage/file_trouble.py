"""A stored file that is damaged, newer or can't be written: what is done, and what the user is told."""

from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path

from hangman_gui.translation import tr

Warn = Callable[[str], None]


def damaged_game() -> str:
    return tr("A saved game is damaged and can't be opened. It has been left as it is.")


def from_newer_release(path: Path) -> str:
    return tr(
        "{file} is from a newer release of this program, so it is left untouched and not used.",
        file=path.name,
    )


def cant_save() -> str:
    return tr(
        "Your games, lists and settings can't be saved just now: the disk is full, read-only or busy. "
        "You can play on. They will be saved as soon as it works again."
    )


def set_aside(path: Path, *companions: str) -> str:
    """Rename a damaged file, and its companions with these endings, and say so."""
    aside = next(new for n in count(1) if not (new := path.with_name(f"{path.name}.damaged-{n}")).exists())
    try:
        for ending in "", *companions:
            if (part := Path(f"{path}{ending}")).exists():
                part.rename(f"{aside}{ending}")
    except OSError:
        return tr("{file} is damaged, and can't be used.", file=path.name)
    return tr("{file} is damaged. It has been set aside as {path}.", file=path.name, path=aside)


class Unsaved:
    """The writes that the disk has refused, of games, lists and settings alike, kept to be tried again.

    It is true while one waits. `changed` is called when that or `is_overdue` changes.
    """

    def __init__(self, changed: Callable[[], None] = lambda: None) -> None:
        self._changed = changed
        self._waiting: dict[Path, Callable[[], object]] = {}
        self.is_overdue = False  # A lock is usually brief, so it counts only once a retry has met it too.

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def __iter__(self) -> Iterator[Path]:
        return iter(self._waiting)

    def write(self, path: Path, write: Callable[[], object]) -> None:
        """Call `write`, and keep it if it raises OSError. It replaces one that waits for the same file."""
        self._try(path, write, is_retry=False)

    def retry(self) -> None:
        for path, write in list(self._waiting.items()):
            self._try(path, write, is_retry=True)

    def _try(self, path: Path, write: Callable[[], object], is_retry: bool) -> None:
        before = bool(self), self.is_overdue
        try:
            write()
            self._waiting.pop(path, None)
            self.is_overdue &= bool(self)
        except OSError as error:
            self._waiting[path] = write
            self.is_overdue |= is_retry or not isinstance(error, BlockingIOError)
        if (bool(self), self.is_overdue) != before:
            self._changed()
