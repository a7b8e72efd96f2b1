"""Together: the scoreboard, the form for a person's word, and the setup of who plays."""

from dataclasses import replace

from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from hangman_gui.controller.game import GameController
from hangman_gui.model.hangman.rules import Opponent
from hangman_gui.model.hangman.teams import FEWEST_TEAMS, MOST_TEAMS, Hider
from hangman_gui.model.play.actions import ClearRefusal, Secret
from hangman_gui.model.play.modes.together import Together, TogetherBoard
from hangman_gui.model.play.session import State
from hangman_gui.model.words.languages import language_names
from hangman_gui.model.words.spelling import one_line
from hangman_gui.text.solver import opponent_name
from hangman_gui.text.together import place, rules
from hangman_gui.translation import number, tr, trn
from hangman_gui.view.dialogs.dialog import labelled
from hangman_gui.view.hangman.clue import Cue
from hangman_gui.view.hangman.setup import lives_on_offer
from hangman_gui.view.page import ModeWidget, Setup
from hangman_gui.view.widgets.factories import button, check_box, column, frame, named, row, set_text, text
from hangman_gui.view.widgets.figures import Clock, Scoreboard, Seat, turn_limits
from hangman_gui.view.widgets.panel import Card
from hangman_gui.view.widgets.picker import Picker

Echo = QLineEdit.EchoMode
MATCH_LENGTHS = 3, 5, 8, 10, 15, 20, 30, 50


class TogetherWidget(ModeWidget):
    """It is empty itself: the page shows its parts."""

    setup: "TogetherSetup"

    def __init__(self, game: GameController) -> None:
        super().__init__(game)
        self._form, self._cue, self.setup = Form(game), Cue(), TogetherSetup(self, game)
        self._seats, self._clock, self._place = Scoreboard(), Clock(), text(role="strong")
        self._limit: int | None = None
        self.heading = frame("", row((self._seats, 4), column(self._place, self._clock, gap=0), gap=12))
        self.lend(self._form, self._cue, self.heading)
        game.ticked.connect(self._show_clock)

    def show_board(self, board: TogetherBoard) -> None:
        state, scores = self.game.state, board.scores
        self.tray = self._form if board.wants_word else None
        self.cue = self._cue.of(board) if board.private else None
        self._form.show_board(board)
        self.setup.show_state(state)
        lit = scores.leaders if scores.is_final else [] if state.result else [scores.names[scores.to_move]]
        seats = zip(scores.names, scores.points, strict=True)
        self._seats.show_seats([Seat(name, number(points), name in lit) for name, points in seats])
        self._place.setText(place(board))
        self._place.setVisible(bool(board.match_length))
        self._limit = None if state.result else scores.turn_limit
        self._show_clock(state)

    def fit(self, roomy: bool) -> None:
        self._seats.sizes = (1.25, 1.6) if roomy else (1.0, 1.0)
        self._seats.updateGeometry()

    def _show_clock(self, state: State) -> None:
        self._clock.show_time(state.turn_seconds, self._limit)

    def type_letter(self, typed: str) -> None:
        self._form.word.insert(typed)

    def enter(self) -> None:
        if self.tray:
            self._form.submit()


class Form(Card):
    """It takes the keyboard's place until the word is set."""

    def __init__(self, game: GameController) -> None:
        super().__init__()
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
        start = button(tr("Start"), self.submit, "primary")
        fields = row((self.word, 1), self._show), row((self._clue, 1), self._language, start)
        self.setLayout(column(*fields, gap=6, margin=4))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setFocusProxy(self.word)

    def show_board(self, board: TogetherBoard) -> None:
        if not board.wants_word:
            self._show.setChecked(False)
            for field in self.word, self._clue:
                field.setText("")  # Unlike `clear`, it leaves nothing to undo.

    def submit(self) -> None:
        self._game.act(Secret(self.word.text(), self._clue.text(), self._language.value))

    def _forget_refusal(self) -> None:
        if self._game.state.refusal:
            self._game.act(ClearRefusal())


class TogetherSetup(Setup):
    def __init__(self, parent: QWidget, game: GameController) -> None:
        super().__init__(parent, game)
        hiders = {
            Hider.FRIENDS: tr("Two friends, in turn"),
            Hider.PERSON: tr("A person, for teams"),
            Hider.LIST: tr("The list, for teams"),
            Hider.COMPUTER: tr("The computer, for teams"),
        }
        opponents = {opponent: opponent_name(opponent) for opponent in Opponent}
        self._hider = Picker(tr("Who hides the word"), self._apply, hiders)
        self._words = Picker[int | None](tr("Words in the match"), self._apply)
        self._opponent = Picker(
            tr("Opponent"), lambda who: game.choose(replace(game.state.choices, opponent=who)), opponents
        )
        self._length = Picker[int | None](
            tr("Word length"), lambda n: game.choose(replace(game.state.choices, length=n))
        )
        self._clock = Picker(tr("Clock"), self._apply, turn_limits())
        self._lives = Picker(
            tr("Number of lives"),
            lambda n: game.choose(replace(game.state.choices, lives=n)),
            lives_on_offer(),
        )
        self._form = labelled(
            self._hider, self._words, self._opponent, self._length, self._clock, self._lives
        )
        self._names = [_field(tr("Name {number}", number=n + 1)) for n in range(MOST_TEAMS)]
        for field in self._names:
            field.setMaxLength(24)
            field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            field.editingFinished.connect(self._apply)
            field.returnPressed.connect(self._close_if_sound)
        self._about = text(wrap=True)
        self.fill(self._form, row(*self._names), self._about, button(tr("New match"), self._start_match))

    def show_state(self, state: State) -> None:
        choices, words, teams = state.choices, state.words, state.choices.teams
        counts = [count for count in MATCH_LENGTHS if count < len(words)]
        counted = {n: trn("{n} word", "{n} words", n) for n in counts}
        self._words.offer({None: tr("All of them")} | counted, teams.most_words)
        lengths = {n: trn("{n} letter", "{n} letters", n) for n in words.lengths}
        self._length.offer({None: tr("Any length")} | lengths, choices.length)
        self._hider.select(teams.hider)
        self._opponent.select(choices.opponent)
        self._clock.select(teams.turn_limit)
        self._lives.select(choices.lives)
        self._form.setRowVisible(self._words, teams.hider is Hider.LIST)
        self._form.setRowVisible(self._clock, teams.hider is not Hider.FRIENDS)
        for picker in self._opponent, self._length:
            self._form.setRowVisible(picker, teams.hider is Hider.COMPUTER)
        for seat, field in enumerate(self._names):
            field.setVisible(seat < FEWEST_TEAMS or teams.hider is not Hider.FRIENDS)
            field.setPlaceholderText(teams.hider.unnamed(seat + 1) if seat < FEWEST_TEAMS else tr("Optional"))
            if not self.isVisible():
                field.setText("".join(teams.names[seat : seat + 1]))
        set_text(self._about, rules(teams.hider), "muted")
        count = trn("{n} team", "{n} teams", len(teams.names))
        who = tr("Two friends") if teams.hider is Hider.FRIENDS else count
        self.summary = f"{who} · {self._lives.currentText()}"

    def watch(self, in_sight: bool) -> None:
        self.game.watch(not in_sight)  # The clock waits while names are typed.
        for field in self._names:
            field.setMinimumWidth(7 * field.fontInfo().pixelSize())
        if not in_sight:
            self.game.refresh()  # The field that had the focus may have gone meanwhile.

    def _apply(self, changed: object = None) -> None:
        choices, names = self.game.state.choices, [one_line(field.text()) for field in self._names]
        try:
            teams = choices.teams.set_up(names, self._clock.value, self._hider.value, self._words.value)
        except ValueError as refusal:
            set_text(self._about, str(refusal), "trouble")
            return
        set_text(self._about, rules(teams.hider), "muted")
        if teams != choices.teams:
            self.game.choose(replace(choices, teams=teams))

    def _close_if_sound(self) -> None:
        self._apply()
        if self._about.property("role") != "trouble":
            self.close()

    def _start_match(self) -> None:
        self.close()
        choices = self.game.state.choices
        self.game.begin(Together, replace(choices, teams=choices.teams.afresh()))


def _field(name: str) -> QLineEdit:
    return named(QLineEdit(placeholderText=name), name)
