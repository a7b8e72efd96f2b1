"""The table of a ladder of words, with a row for each word played."""

from html import escape
from typing import NamedTuple

from hangman_gui.controller.qt_override import override
from hangman_gui.controller.tables.table import DISPLAY, TIP, Column, Index, Table
from hangman_gui.model.words.meanings import meaning
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.text.wordiff import change
from hangman_gui.translation import tr


class Rung(NamedTuple):
    words: WordList
    word: str
    before: str  # The word that it follows, or "".
    name: str  # Who played it.


class Rungs(Table[Rung]):
    def __init__(self, title: str, with_players: bool) -> None:
        beside: list[Column[Rung]]
        if with_players:
            title = tr("Word")
            beside = [Column(tr("Change"), _change), Column(tr("Player"), lambda rung: rung.name)]
        else:
            beside = [Column(tr("Meaning"), lambda rung: meaning(rung.words, rung.word) or "")]
        super().__init__(Column(title, lambda rung: rung.words.shown(rung.word)), *beside)

    @override
    def data(self, index: Index, role: int = DISPLAY) -> str | None:
        if role == TIP and index.isValid():
            return meaning_tip(*self.rows[index.row()][:2]) or None
        return super().data(index, role)


def _change(rung: Rung) -> str:
    return change(rung.words, rung.word, rung.before) if rung.before else ""


def meaning_tip(words: WordList, word: str) -> str:
    """A tool tip is rich text, which wraps, so the meaning is escaped."""
    found = meaning(words, word)
    return f"<p>{escape(found)}</p>" if found else ""
