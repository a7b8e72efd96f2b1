"""The ways to play. Each is imported when it is first played, to keep the start quick."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from hangman_gui.model.play.mode import Mode

FREE = "free"
# For each game, its modes by id, in the picker's order, each with its module here and its class.
MODES = {
    "hangman": {
        FREE: "free.Free",
        "daily": "daily.Daily",
        "puzzle": "puzzle.Puzzles",
        "reverse": "reverse.Reverse",
        "friend": "friend.Friend",
        "tightest": "tightest.Tightest",
        "practice": "practice.Practice",
    },
    "wordiff": {
        FREE: "match.MatchPlay",
        "ladder": "ladder.LadderPlay",
    },
}


def mode_class(game: str, mode_id: str) -> type[Mode]:
    if mode_id not in MODES[game]:
        raise ValueError(f"{game} has no mode called {mode_id!r}.")
    module, name = MODES[game][mode_id].split(".")
    found: type[Mode] = getattr(import_module(f"{__name__}.{module}"), name)
    return found


def counterpart(package: str, mode: Mode) -> ModuleType | None:
    """The module of another layer's package that is named as this mode's is, if it has one."""
    return _module_if_any(f"{package}.{type(mode).__module__.rpartition('.')[2]}")


@cache
def _module_if_any(name: str) -> ModuleType | None:
    return import_module(name) if find_spec(name) else None
