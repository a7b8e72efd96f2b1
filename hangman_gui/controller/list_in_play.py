"""The word list of the game in play, by callback, until the game awaits `Lists` itself."""

from collections.abc import Callable
from typing import NamedTuple

from hangman_gui.controller.lists import Lists
from hangman_gui.model import WordList
from hangman_gui.model.storage.games import Games, Record

OnLoaded = Callable[[WordList], None]


class ListInPlay(NamedTuple):
    game: str
    lists: Lists
    records: Games
    default_list: str
    warn: Callable[[str], None]

    def as_it_is_now(self, in_play: WordList, on_loaded: OnLoaded) -> None:
        self.lists.start(self.lists.for_next_game(in_play, self.default_list), on_loaded)

    def as_it_was_saved(self, record: Record, in_play: WordList | None, on_loaded: OnLoaded) -> None:
        self.lists.start(self.lists.of_saved_game(record, self.records, in_play), on_loaded)
