"""Practice: the round's progress, the field for a whole word, its correction, and the words to work on."""

from dataclasses import replace
from operator import itemgetter

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from hangman_gui.controller.game import GameController
from hangman_gui.controller.qt_override import override
from hangman_gui.controller.tables.table import Column, Table
from hangman_gui.model.play.actions import Cover, GiveUp, Play
from hangman_gui.model.play.modes.practice import PracticeBoard
from hangman_gui.model.storage.saved_games import Stage
from hangman_gui.model.words.spelling import label
from hangman_gui.model.words.writing import as_written, has_translations
from hangman_gui.text.practice import verdict, words_to_work_on
from hangman_gui.translation import tr
from hangman_gui.view.dialogs.dialog import confirm
from hangman_gui.view.hangman.clue import Cue
from hangman_gui.view.page import ModeWidget, Setup
from hangman_gui.view.widgets import theme
from hangman_gui.view.widgets.factories import (
    STRETCH,
    button,
    column,
    frame,
    icon_button,
    named,
    retitle,
    row,
    text,
)
from hangman_gui.view.widgets.painting import CENTRE, painting, pen, sign, slab
from hangman_gui.view.widgets.panel import Card
from hangman_gui.view.widgets.picker import Picker
from hangman_gui.view.widgets.screen_reader import Painted
from hangman_gui.view.widgets.table import TableView
from hangman_gui.view.widgets.tiles import Look, Tile, TileWord

GAP = "\u00a0"  # Unlike a space it breaks no line, so two spellings keep their columns.


class PracticeWidget(ModeWidget):
    """It stands in the word's place when one is to be written, and is hidden while one is met as hangman."""

    has_panel = False
    setup: "PracticeSetup"

    def __init__(self, game: GameController) -> None:
        super().__init__(game)
        self._looking = False
        self._cue, self._summary, self.setup = Cue(), Summary(), PracticeSetup(self, game)
        self._dots, self._progress = Dots(), text(role="muted")
        self._give_up = button(tr("Show me"), lambda: game.act(GiveUp()), "quiet")
        self._known = button(tr("Mark as known"), self._mark_known, "quiet")
        self.heading = frame("", row(self._dots, self._progress, STRETCH, self._give_up, self._known))
        self.lend(self._cue, self._summary, self.heading)
        self._typed, self._word = TileWord(tr("Your spelling")), TileWord(tr("The right spelling"))
        self._field = named(QLineEdit(alignment=CENTRE), tr("The whole word"))
        self._field.setObjectName("spelling")
        self._field.setProperty("role", "title")
        self._field.textEdited.connect(lambda: game.act(Cover()))
        self._submit = button("", self.enter, "primary")
        space = icon_button(tr("Space"), "space", lambda: self.type_letter(" "))
        back = icon_button(tr("Backspace"), "backspace", self._field.backspace)
        self._form = frame("", row(STRETCH, (self._field, 4), space, back, self._submit, STRETCH))
        self.setLayout(column((self._typed, 1), (self._word, 1), self._form, gap=4))
        game.dealt.connect(self._empty_field)

    def show_board(self, board: PracticeBoard) -> None:
        is_over = bool(self.game.state.result)
        self.takes_letters = self.hides_word = board.writing
        self.share = 5 if board.mistakes or board.looking else 2 if is_over else 1
        self.picture, self._looking = "" if board.writing else "balloons", board.looking
        self.cue = self._cue.of(board)
        self.tray = self._summary.of(board)
        self.setup.show_board(board)
        self._dots.show_stages(board.stages)
        self._progress.setText(self.game.lines.progress)
        self._give_up.setVisible(board.writing and not is_over)
        self._known.setHidden(board.writing and board.won)
        retitle(self._submit, tr("Cover") if board.looking else tr("Check"))
        self._form.setHidden(is_over)
        self._show_spellings(board, board.looking or is_over)
        self.setFocusProxy(self._word if is_over else self._field)
        self.setVisible(board.writing)

    def _show_spellings(self, board: PracticeBoard, in_sight: bool) -> None:
        language = board.words.language
        right = as_written(board.spelling, language) if in_sight else ""
        pairs = board.mistakes or list(zip(right, right, strict=True))

        def tile(letter: str, look: Look) -> Tile:
            return Tile(label(letter.strip(), language) or GAP, look)

        same = Look.FOUND if board.won else Look.GIVEN
        typed = [tile(a, Look.MISSED if a != b else Look.PLAIN if a.strip() else Look.BARE) for a, b in pairs]
        wanted = [tile(b, Look.LIT if b and a != b else same if b.strip() else Look.BARE) for a, b in pairs]
        self._typed.show_tiles(typed, _spelt("".join(letter for letter, _ in pairs)))
        self._word.show_tiles(wanted, _spelt(right))
        self._typed.setVisible(bool(board.mistakes))
        self._word.setVisible(in_sight)
        if board.won:
            self._word.hop(range(len(pairs)))

    def type_letter(self, typed: str) -> None:
        self._field.insert(typed)

    def enter(self) -> None:
        if self.takes_letters:
            self.game.act(Cover() if self._looking else Play(self._field.text()))

    def _empty_field(self) -> None:
        self._field.setText("")  # Unlike `clear`, it leaves nothing to undo.

    def _mark_known(self) -> None:
        self.game.choose(replace(self.game.state.choices, known=True))


class Dots(Painted):
    """One for each word of the round: tinted once it is met, and ticked or crossed once it is written."""

    def __init__(self) -> None:
        super().__init__(tr("Progress"))
        self._stages: tuple[Stage | None, ...] = ()

    def show_stages(self, stages: tuple[Stage | None, ...]) -> None:
        self._stages = stages
        self.updateGeometry()
        self.update()

    @override
    def sizeHint(self) -> QSize:
        return QSize(len(self._stages), 1) * round(1.3 * self.fontInfo().pixelSize())

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        colours, step = theme.current(), min(self.width(), self.sizeHint().width()) / len(self._stages)
        fills = {Stage.MET: colours.bar, Stage.WRONG: colours.miss, Stage.WRITTEN: colours.accent}
        with painting(self) as painter:
            for place, stage in enumerate(self._stages):
                box = QRectF(place * step + 1, (self.height() - step) / 2 + 1, step - 3, step - 3)
                edge = pen(colours.line, 1) if colours.outlined else None
                slab(painter, box, step / 2, fills[stage] if stage else colours.sunken, edge)
                if stage in (Stage.WRONG, Stage.WRITTEN):
                    sign(painter, box.center(), step * 0.2, stage is Stage.WRITTEN, colours.card)


class Summary(Card):
    """The end of a round, in the keyboard's place."""

    def __init__(self) -> None:
        super().__init__()
        title = tr("Words to work on")
        self._rows = Table[tuple[str, str]](Column(title, itemgetter(0)), Column(tr("Clue"), itemgetter(1)))
        self._table, self._verdict = TableView(title, self._rows), text(role="heading", wrap=True)
        self._verdict.setAlignment(CENTRE)
        self.setLayout(row((self._verdict, 2), (self._table, 3)))

    def of(self, board: PracticeBoard) -> QWidget | None:
        """Itself, once the round is over."""
        self._rows.show_rows(words_to_work_on(board))
        self._table.setVisible(bool(board.to_work_on))
        self._verdict.setText(verdict(board))
        return self if board.round_is_over else None


class PracticeSetup(Setup):
    def __init__(self, parent: QWidget, game: GameController) -> None:
        super().__init__(parent, game)
        directions = {False: tr("Write the words"), True: tr("Write the translations")}
        self._direction = Picker(tr("Direction"), self._turn, directions)
        about = text(tr("A word is known once you have written it whole."), "muted")
        self.fill(self._direction, about, button(tr("Start this list afresh…"), self._ask_afresh))

    def show_board(self, board: PracticeBoard) -> None:
        self._direction.select(board.backwards)
        self.summary = self._direction.currentText()

    def watch(self, in_sight: bool) -> None:
        self._direction.setEnabled(has_translations(self.game.words))

    def _turn(self, backwards: bool) -> None:
        self.close()
        self.game.choose(replace(self.game.state.choices, backwards=backwards))

    def _ask_afresh(self) -> None:
        self.close()
        game, question = self.game, tr("Make every word of this list new again? Results keeps your tries.")
        choices = replace(game.state.choices, afresh=True)
        confirm(self.parentWidget() or self, question, tr("Start afresh"), lambda: game.choose(choices))


def _spelt(word: str) -> str:
    """For a screen reader: the word, and then its letters."""
    return word and f"{word}: {', '.join(word)}"
