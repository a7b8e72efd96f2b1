"""What both games' pages share, and what a page needs of a mode's widget."""

from typing import Protocol, TypeVar

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtWidgets import QBoxLayout, QLabel, QWidget
from shiboken6 import isValid

from hangman_gui.controller.game import GameController
from hangman_gui.controller.qt_override import override
from hangman_gui.controller.review import Finished
from hangman_gui.model.play.actions import Action
from hangman_gui.model.play.session import State
from hangman_gui.text.lines import Question
from hangman_gui.translation import tr
from hangman_gui.view.dialogs.dialog import confirm
from hangman_gui.view.ending import Ending
from hangman_gui.view.keyboard import Key, Keyboard
from hangman_gui.view.widgets.factories import Part, column, row
from hangman_gui.view.widgets.messages import MessageArea
from hangman_gui.view.widgets.panel import Card, Panel, pass_focus, tab_stops

WIDEST_SETUP = 34  # In ems. A wrapped sentence would ask for far more.


class Setup(Panel):
    """A popup whose fields act as soon as they are changed. `summary` is the text of its button."""

    def __init__(self, parent: QWidget, game: GameController) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.game = game
        self.setAccessibleName(tr("Setup"))
        self.setProperty("role", "popup")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)  # A click on its button only closes it.
        self.summary = ""

    def fill(self, *parts: Part) -> None:
        layout = column(*parts, gap=6, margin=14)
        layout.setSizeConstraint(layout.SizeConstraint.SetNoConstraint)
        self.setLayout(layout)

    def open_under(self, button: QWidget) -> None:
        self.ensurePolished()
        self._hug_fields()
        corner = button.mapToGlobal(QPoint(0, button.height() + 4))
        self.move(min(corner.x(), button.window().geometry().right() - self.width()), corner.y())
        self.show()
        tab_stops(self)[0].setFocus()

    @override
    def focusNextPrevChild(self, forward: bool) -> bool:
        pass_focus(self, tab_stops(self), forward)
        return True

    @override
    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest and self.isVisible():
            self._hug_fields()
        return super().event(event)

    def _hug_fields(self) -> None:
        """Be as large as the fields need now."""
        widest = max(WIDEST_SETUP * self.fontInfo().pixelSize(), self.minimumSizeHint().width())
        width = min(self.sizeHint().width(), widest)
        height = self.heightForWidth(width) if self.hasHeightForWidth() else self.sizeHint().height()
        self.resize(width, height)


class Navigator(Protocol):
    """The window, as a screen that leads to games sees it."""

    @property
    def game(self) -> GameController:
        """The game that was last in front."""

    def turn_to(self, name: str) -> None: ...

    def ask_for_files(self) -> None: ...


class Slot:
    """A place in a layout for a widget that a page or a mode lends, or for none."""

    def __init__(self) -> None:
        self.layout: QBoxLayout = row()
        self._widget: QWidget | None = None

    def show(self, widget: QWidget | None) -> None:
        if widget is not self._widget:
            if self._widget and isValid(self._widget) and self.layout.indexOf(self._widget) >= 0:
                self._widget.hide()
                self.layout.removeWidget(self._widget)
            self._widget = widget
            if widget:
                self.layout.addWidget(widget)
                widget.show()


class ModeWidget(QWidget):
    """A mode's own part of its page. Each also has a `show_board`, which takes its mode's board."""

    tray: QWidget | None = None  # While there is one, it takes the keyboard's place, and what is typed.
    setup: Setup | None = None  # What the setup button opens.
    buttons: QWidget | None = None  # For the bar above the board, and then for the foot of the ending.
    heading: QWidget | None = None  # In hangman, it stands at the top of the card.
    cue: QWidget | None = None  # And this where the rival would. It shows the clue and the word's picture.
    has_panel = True
    takes_letters = False  # They are no guesses, though there is no tray.
    picture: str | None = None  # In hangman: "balloons", or "" for none, whatever the player's setting is.
    hides_word = False  # In hangman, it stands where the word would,
    share = 7  # and takes this much of the card's height, against 3 for all above it.

    def __init__(self, game: GameController) -> None:
        super().__init__()
        self.game = game

    def lend(self, *parts: QWidget) -> None:
        """These are laid out by the page, when they are wanted, and go with this widget."""
        for part in parts:
            part.setParent(self)
            part.hide()
            self.destroyed.connect(part.deleteLater)

    def fit(self, roomy: bool) -> None:
        """The window is tall, or is not."""

    def type_letter(self, typed: str) -> None:
        """A letter for the `tray`, or while it `takes_letters`."""

    def enter(self) -> None:
        """Enter, while the game goes on."""

    def point_at(self, letter: str) -> None:
        """The key under the pointer or the focus, or ""."""


W = TypeVar("W", bound=ModeWidget)


class Page(Card):
    """The card on which a game is played. Its `setup` opens above it, and its `panel` stands beside it."""

    tray: QWidget | None = None  # For the time being, it takes the place of the keyboard.
    ending: Ending | None = None  # And this, that of the card, the keyboard and the panel.
    setup: Setup | None = None
    panel: QWidget
    message: MessageArea

    def __init__(self, game: GameController) -> None:
        super().__init__()
        self.game = game
        self.mode_slot = column(gap=0)
        self.mode_widget: ModeWidget | None = None
        self._finished: Finished | None = None
        game.changed.connect(self._show_ending)
        game.changed.connect(self.show_state)
        game.asked.connect(self._ask_first)

    def show_state(self, state: State) -> None:
        raise NotImplementedError

    def make_ending(self, finished: Finished) -> Ending | None:
        raise NotImplementedError

    def _show_ending(self) -> None:
        if (finished := self.game.finished) is not self._finished:
            if self.ending:
                self.ending.hide()  # Or its layout might yet show it, as a window of its own.
                self.ending.setParent(None)  # Its handles must not be found meanwhile.
                self.ending.deleteLater()
            self._finished, self.ending = finished, finished and self.make_ending(finished)
            if self.ending:
                self.ending.setParent(self)

    def widget(self, kind: type[W]) -> W:
        """The mode's widget, which takes the place in `mode_slot` of any other."""
        if not isinstance(widget := self.mode_widget, kind):
            self.drop_widget()
            self.mode_widget = widget = kind(self.game)
            self.mode_slot.addWidget(widget)
            widget.show()
        return widget

    def drop_widget(self) -> None:
        if self.mode_widget:
            self.mode_widget.hide()
            for part in self.mode_widget, self.mode_widget.buttons, self.mode_widget.tray:
                if part:
                    part.deleteLater()
        self.mode_widget = None

    def _ask_first(self, question: Question, action: Action) -> None:
        confirm(self.window(), question.text, question.verb, lambda: self.game.confirm(action))

    def show_keys(self, keyboard: Keyboard) -> None:
        keyboard.show_keys(self.game.words, {}, "")

    @property
    def dock_setting(self) -> str:
        """The preference that says whether the panel is shown, or "" while there is none to show."""
        has_panel = not self.ending and (not self.mode_widget or self.mode_widget.has_panel)
        return f"{self.game.name}_dock" if has_panel else ""

    @override
    def hasHeightForWidth(self) -> bool:
        return False  # Otherwise one wrapped label would let the card take its wishes out of the keyboard.

    def watch(self, in_sight: bool) -> None:
        self.game.watch(in_sight)

    def news(self) -> list[str]:
        """What there is to read on the card. A screen reader says the parts that have changed."""
        if self.ending:
            return self.spoken(self.ending)
        return [self.message.text(), *self.spoken(self.mode_widget)]

    def spoken(self, part: QWidget | None) -> list[str]:
        labels = part.findChildren(QLabel) if part else []
        return [label.text() or label.accessibleDescription() for label in labels if label.isVisible()]

    def type_letter(self, typed: str) -> None:
        """A letter from either keyboard. The focus returns to the game, unless it is on the keys."""
        if not (self.ending or isinstance(self.window().focusWidget(), Key)):
            self.setFocus()

    def point_at(self, letter: str) -> None:
        """The key under the pointer or the focus, or ""."""

    def escape(self) -> None:
        if self.game.past:
            self.game.look_at(None)
        (self.ending or self).setFocus()

    def enter(self) -> None:
        if self.game.past:
            self.game.look_at(None)
        elif self.game.state.result:
            self.game.new_game()
        elif self.mode_widget:
            self.mode_widget.enter()
