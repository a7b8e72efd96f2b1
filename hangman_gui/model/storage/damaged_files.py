"""A stored file that is damaged or from a newer release: what is done with it, and what the user is told."""

from collections.abc import Callable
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
