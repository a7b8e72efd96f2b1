"""A puzzle's words as tiles, its level, and the ending that shows why its key works."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from hangman_gui.controller.game import GameController
from hangman_gui.controller.qt_override import override
from hangman_gui.model.hangman.puzzles import LEVELS, MOST_WORDS
from hangman_gui.model.play.actions import GiveUp, Undo
from hangman_gui.model.play.modes.puzzle import PuzzleBoard
from hangman_gui.model.words.spelling import BLANK, reads_from_right
from hangman_gui.text import hangman, puzzle
from hangman_gui.text.hangman import last_words
from hangman_gui.translation import tr
from hangman_gui.view.ending import Ending
from hangman_gui.view.page import ModeWidget, Setup
from hangman_gui.view.widgets import theme
from hangman_gui.view.widgets.factories import button, column, frame, row, text
from hangman_gui.view.widgets.painting import LEFT, painting, pen, sized, stroke, write
from hangman_gui.view.widgets.picker import Picker
from hangman_gui.view.widgets.rival import Mood, Who
from hangman_gui.view.widgets.screen_reader import Painted
from hangman_gui.view.widgets.tiles import TALL, Look, Tile, TileWord, paint_tile, tiles_of

LARGEST = 2.8  # The width of a tile, as a multiple of the size of the text.
LINE, GAP = TALL + 0.16, 1  # A line's height, and the room between columns, in tiles.


class Group(NamedTuple):
    words: list[list[Tile]]
    caption: str = ""


def word_tiles(board: PuzzleBoard, word: str, lit: str, gone: bool = False) -> list[Tile]:
    """The letters that were known are tinted, and the places of one more are lit."""
    tiles = tiles_of(board.words, word)
    for place, (key, known) in enumerate(zip(board.words.in_keys(word), board.posed.mask, strict=True)):
        if tiles[place].look is not Look.BARE:
            look = Look.GIVEN if known != BLANK else Look.LIT if key == lit else Look.PLAIN
            tiles[place] = tiles[place]._replace(look=Look.GONE if gone else look)
    return tiles[::-1] if reads_from_right(word) else tiles


class WordColumns(Painted):
    """Groups of equally long words, letter under letter, in the columns that make the tiles largest."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.groups: Sequence[Group] = ()

    def show_groups(self, groups: Sequence[Group], description: str) -> None:
        self.groups = groups
        self.repaint_as(description)

    def _columns(self, rows: int) -> list[list[list[Tile] | str]]:
        """A group begins a new column unless all of it fits in the last."""
        columns: list[list[list[Tile] | str]] = []
        for words, caption in self.groups:
            lines: list[list[Tile] | str] = [caption, *words] if caption else [*words]
            if columns and len(columns[-1]) + len(lines) <= rows:
                columns[-1] += lines
            else:
                columns.append(lines[:rows])
                for start in range(rows, len(lines), step := rows - bool(caption)):
                    columns.append([*[""] * bool(caption), *lines[start : start + step]])
        return columns

    @override
    def minimumSizeHint(self) -> QSize:
        return QSize(0, 4 * self.fontInfo().pixelSize())

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.groups:
            return
        em, letters, metrics = self.fontInfo().pixelSize(), len(self.groups[0].words[0]), self.fontMetrics()
        # A caption shrinks with the tiles once they are as small as the text is.
        captions = max(metrics.horizontalAdvance(group.caption) for group in self.groups) / em * 0.6
        across = max(letters, captions) + GAP

        def size(columns: Sequence[Sequence[object]]) -> int:
            wide, high = len(columns) * across - GAP, max(map(len, columns)) * LINE
            return int(min(self.width() / wide, self.height() / high, LARGEST * em))

        columns = max(map(self._columns, range(2, MOST_WORDS + 1)), key=size)
        width = size(columns)
        left = (self.width() - (len(columns) * across - GAP) * width) / 2
        top = (self.height() - max(map(len, columns)) * LINE * width) / 2
        colours = theme.current()
        with painting(self) as painter:
            if self.hasFocus() and self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange):
                painter.setPen(pen(colours.focus, 2))
                painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), 12, 12)
            painter.setFont(sized(self.font(), min(em, width * 0.6)))
            for x, lines in enumerate(columns):
                for y, line in enumerate(lines):
                    box = QRectF(left + x * across * width, top + y * LINE * width, width, width * TALL)
                    if isinstance(line, str):  # A rule under the caption joins the columns of its group.
                        write(painter, box.translated(2, width / 5), line, colours.muted, LEFT)
                        start = box.left() + (2 if line else (letters - across) * width)
                        painter.setPen(pen(colours.line, 1.5))
                        stroke(painter, (start, box.bottom()), (box.left() + letters * width, box.bottom()))
                    else:
                        for place, tile in enumerate(line):
                            paint_tile(painter, box.translated(place * width, 0), *tile)


class PuzzleWidget(ModeWidget):
    has_panel, picture = False, ""

    def __init__(self, game: GameController) -> None:
        super().__init__(game)
        self._words, self._pointed = WordColumns(tr("The puzzle's words")), ""
        levels: dict[int | None, str] = {None: tr("Rising as you solve them")}
        for number, level in enumerate(LEVELS, 1):
            sizes = tr("{least} to {most} words", least=level.sizes[0], most=level.sizes[-1])
            levels[number] = f"{tr('Level {level}', level=number)} ({sizes})"
        self._level, self._setup = Picker(tr("Level"), self._choose, levels), Setup(self, game)
        self._setup.fill(text(tr("Level"), "caption"), self._level)
        self._again = button(tr("Try again"), self.enter, "primary")
        self._show = button(tr("Show me"), lambda: game.act(GiveUp()))
        self._buttons = frame("", row(self._again, self._show))
        self.setLayout(column(self._words))
        self.setFocusProxy(self._words)

    def show_board(self, board: PuzzleBoard) -> None:
        self._board, self.hides_word = board, not board.to_the_end
        self.setup, self.buttons = self._setup, self._buttons
        self._setup.summary = tr("Level {level}", level=board.level)
        self._level.select(self.game.state.choices.puzzle_level)
        self._again.setVisible(board.refuted)
        state = self.game.state
        self._show.setHidden(bool(state.result or (state.at_stake and state.begun)))  # Give up does the same.
        self.point_at(self._pointed)

    def point_at(self, letter: str) -> None:
        """The words that a wrong letter rules out stay in their places, struck through."""
        board, self._pointed = self._board, letter
        lit, kept = letter or (board.turns[-1].letter if board.refuted else ""), board.possible.words
        words = [word_tiles(board, word, lit, gone=word not in kept) for word in board.posed.words]
        self._words.show_groups([Group(words)], puzzle.listed(board, board.possible))

    def enter(self) -> None:
        if self._board.refuted:
            self.game.act(Undo())

    def _choose(self, level: int | None) -> None:
        self._setup.hide()
        self.game.choose(replace(self.game.state.choices, puzzle_level=level))


class PuzzleEnding(Ending):
    def __init__(self, board: PuzzleBoard, headline: str) -> None:
        super().__init__(headline, board.won, last_words(board) if board.won else "")
        word, families = TileWord(tr("The key")), WordColumns(tr("The families"))
        self.fill(row(word), column(text(puzzle.why(board), "strong", wrap=True), (families, 1), gap=0))
        self.setFocusProxy(families)
        self.face.show_face(Who.PERFECT, Mood.CAUGHT if board.won else Mood.GLOATING)
        self.score.setText(puzzle.verdict(board))
        key = hangman.letters(board, board.key)
        word.show_tiles([Tile(key, Look.LIT)], key)
        groups = [
            Group(
                [word_tiles(board, word, board.key) for word in family.words],
                puzzle.next_step(board, family, then),
            )
            for family, then in board.solution
        ]
        families.show_groups(groups, " ".join(puzzle.solution(board)))
