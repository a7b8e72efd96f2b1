"""The form for a friend's word. It takes the keyboard's place until the word is set."""

from dataclasses import replace

from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from hangman_gui.controller.game import GameController
from hangman_gui.model.play.actions import ClearRefusal, Secret
from hangman_gui.model.play.modes.together import Together, TogetherBoard
from hangman_gui.model.words import meanings
from hangman_gui.model.words.languages import language_names
from hangman_gui.translation import tr
from hangman_gui.view.dialogs.pick_word import PickWordDialog
from hangman_gui.view.page import ModeWidget
from hangman_gui.view.widgets.factories import STRETCH, button, check_box, column, named, row
from hangman_gui.view.widgets.painting import Card
from hangman_gui.view.widgets.picker import Picker

Echo = QLineEdit.EchoMode


class TogetherWidget(ModeWidget):
    """It is empty itself: the page shows its `tray`."""

    def __init__(self, game: GameController) -> None:
        super().__init__(game)
        self._form = Form(game, self)
        self.destroyed.connect(self._form.deleteLater)

    def show_board(self, board: TogetherBoard) -> None:
        self.tray = self._form if board.wants_word else None
        self._form.show_board(board)

    def type_letter(self, typed: str) -> None:
        self._form.word.insert(typed)

    def enter(self) -> None:
        if self.tray:
            self._form.submit()


class Form(Card):
    def __init__(self, game: GameController, parent: QWidget) -> None:
        super().__init__()
        self.setParent(parent)
        self.hide()
        self._game = game
        self.word = _field(tr("The secret word or phrase"))
        self.word.setObjectName("secret")
        self.word.setEchoMode(Echo.Password)
        self.word.textChanged.connect(self._forget_refusal)
        self._show = check_box(tr("Show it"))
        self._show.toggled.connect(lambda on: self.word.setEchoMode(Echo.Normal if on else Echo.Password))
        self._clue = _field(tr("A clue, if you like"))
        languages = {None: tr("Language of the list")} | language_names()
        self._language = Picker(tr("The word's language"), lambda code: None, languages)
        pick = button(tr("Pick from the list…"), self._pick)
        self._reset = button(tr("Reset the score"), self._reset_score, "quiet")
        buttons = row(pick, self._reset, STRETCH, button(tr("Start"), self.submit, "primary"))
        fields = row((self.word, 1), self._show), row((self._clue, 1), self._language)
        self.setLayout(column(*fields, buttons, gap=6, margin=10))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setFocusProxy(self.word)

    def show_board(self, board: TogetherBoard) -> None:
        self._reset.setVisible(any(board.scores.points))
        if not board.wants_word:
            self._show.setChecked(False)
            for field in self.word, self._clue:
                field.setText("")  # Unlike `clear`, it leaves nothing to undo.

    def submit(self) -> None:
        self._game.act(Secret(self.word.text(), self._clue.text(), self._language.value))

    def _forget_refusal(self) -> None:
        if self._game.state.refusal:
            self._game.act(ClearRefusal())

    def _pick(self) -> None:
        def fill(word: str) -> None:
            self._show.setChecked(False)
            self.word.setText(words.shown(word))
            self._clue.setText(meanings.clue(words, word) or "")
            self._language.select(None)
            self.setFocus()

        words = self._game.words
        PickWordDialog(self.window(), words, fill).show()

    def _reset_score(self) -> None:
        choices = self._game.state.choices
        self.setFocus()
        teams = choices.teams.afresh()
        self._game.begin(Together, replace(choices, teams=teams))


def _field(name: str) -> QLineEdit:
    return named(QLineEdit(placeholderText=name), name)
