"""The word list of the game in play, which may have been edited or have lost its file since."""

from collections.abc import Callable
from typing import NamedTuple

from hangman_gui.controller.list_reader import OnLoaded
from hangman_gui.controller.lists import Lists
from hangman_gui.model import WordList
from hangman_gui.model.storage.games import Games, Record
from hangman_gui.model.words.catalogue import bundled, find_bundled
from hangman_gui.translation import tr


class ListInPlay(NamedTuple):
    """Each method passes a list to `on_loaded`, now or once it is read. Trouble is told to `warn`."""

    game: str
    lists: Lists
    records: Games
    default_list: str
    warn: Callable[[str], None]

    def as_it_is_now(self, in_play: WordList, on_loaded: OnLoaded) -> None:
        """For the next game. The default list takes the place of one that is gone."""
        if not self.lists.fetch(in_play.list_id, on_loaded, self.game, in_play):
            on_loaded(default := bundled(self.default_list))
            self.warn(
                tr(
                    "“{gone}” is not in My lists any more, so this game is on “{list}”.",
                    gone=in_play.name,
                    list=default.name,
                )
            )

    def as_it_was_saved(self, record: Record, in_play: WordList | None, on_loaded: OnLoaded) -> None:
        """For a saved game, which is finished on the list that it began on."""
        entry = find_bundled(record.list_id)
        in_hand = in_play if in_play and in_play.list_id == record.list_id else entry and entry.load()
        if in_hand and in_hand.digest == record.digest:
            on_loaded(in_hand)
        else:
            self.lists.reader.read(self.records.list_of(record), on_loaded, self.warn, purpose=self.game)
