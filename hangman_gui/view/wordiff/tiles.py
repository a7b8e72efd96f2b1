"""A word of Wordiff or of a ladder as tiles, with the letter that its move changed marked."""

from hangman_gui.controller.tables.rungs import meaning_tip
from hangman_gui.model.wordiff.graph import changed_place
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.view.widgets.tiles import Look, Tile, TileWord, tile_of, tiles_of


def move_tiles(words: WordList, word: str, before: str = "") -> list[Tile]:
    """A word in the order of reading. A letter that was removed stays, to be struck through."""
    tiles = tiles_of(words, word)
    if before:
        old, new = words.in_keys(before), words.in_keys(word)
        place = changed_place(old, new)
        if len(new) < len(old):
            tiles.insert(place, tile_of(old[place], Look.GONE, words.language))
        else:
            tiles[place] = Tile(tiles[place].letter, Look.FOUND)
    return tiles


class BigWord(TileWord):
    """The word to be changed, as large as fits. Its new letter hops."""

    def show_word(self, words: WordList, word: str, before: str = "") -> None:
        tiles = [tile for tile in move_tiles(words, word, before) if tile.look is not Look.GONE]
        is_new = tiles != self.tiles
        self.show_tiles(tiles, words.shown(word))
        self.setToolTip(meaning_tip(words, word))
        if is_new:
            self.hop([place for place, tile in enumerate(tiles) if tile.look is Look.FOUND])
