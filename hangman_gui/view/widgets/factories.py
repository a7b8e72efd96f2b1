"""Labels, buttons, menu entries and layouts, made in a line. A `role` picks a look in resources/style.qss."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QFrame,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QSizePolicy,
    QToolButton,
    QWidget,
)

from hangman_gui.view.widgets.painting import icon

STRETCH = None
Key = QKeySequence.StandardKey
Part = QWidget | QLayout | None
W = TypeVar("W", bound=QWidget)


def named(widget: W, name: str) -> W:
    """Give a widget the name that screen readers call it by."""
    widget.setAccessibleName(name)
    return widget


def text(words: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """A label that never takes its text for HTML."""
    label = QLabel(words, wordWrap=wrap, textFormat=Qt.TextFormat.PlainText)
    label.setProperty("role", role)
    return label


def button(name: str, action: Callable[[], object], role: str = "") -> QPushButton:
    """A button that a click does not focus, so that typing goes on where it was."""
    made = named(QPushButton(name, autoDefault=False), name.rstrip("…"))
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setProperty("role", role)
    made.clicked.connect(lambda: action())
    return made


def icon_button(name: str, picture: str, action: Callable[[], object], role: str = "") -> QPushButton:
    """A button that shows only an icon, and has its name as its tip."""
    made = named(button("", action, role), name)
    made.setIcon(icon(picture))
    made.setToolTip(name)
    return made


def check_box(name: str) -> QCheckBox:
    """Like a button, it is not focused by a click."""
    made = named(QCheckBox(name), name)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return made


def retitle(made: QPushButton, name: str) -> None:
    """Change what a button says, also to screen readers."""
    named(made, name).setText(name)


def set_role(widget: QWidget, role: str) -> None:
    """Change the look of a widget that is already on screen."""
    if role != widget.property("role"):
        widget.setProperty("role", role)
        widget.setStyleSheet("* {}")  # A new sheet, even an empty one, restyles it.


def set_text(label: QLabel, words: str, role: str) -> None:
    label.setText(words)
    set_role(label, role)


def frame(role: str, layout: QLayout | None = None) -> QFrame:
    made = QFrame()
    made.setProperty("role", role)
    if layout:
        made.setLayout(layout)
    return made


def row(*parts: Part | tuple[Part, int], gap: int = 8, margin: int = 0) -> QBoxLayout:
    """Side by side. A part paired with a number takes that share of the spare room."""
    return _box(QBoxLayout.Direction.LeftToRight, parts, gap, margin)


def column(*parts: Part | tuple[Part, int], gap: int = 8, margin: int = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, parts, gap, margin)


def _box(
    direction: QBoxLayout.Direction, parts: tuple[Part | tuple[Part, int], ...], gap: int, margin: int
) -> QBoxLayout:
    box = QBoxLayout(direction)
    box.setSpacing(gap)
    box.setContentsMargins(margin, margin, margin, margin)
    for each in parts:
        part, share = each if isinstance(each, tuple) else (each, 0)
        if part is STRETCH:
            box.addStretch(1)
        elif isinstance(part, QWidget):
            box.addWidget(part, share)
        else:
            box.addLayout(part, share)
    return box


def add_action(
    menu: QMenu, name: str, slot: Callable[..., object], *keys: Key | str, ticked: bool | None = None
) -> QAction:
    """An entry with these shortcuts, standard ones as the platform has them. A ticked one passes its tick."""
    action = menu.addAction(name)
    bindings = (
        [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key) for key in keys
    )
    action.setShortcuts(list({key.toString(): key for some in bindings for key in some}.values()))
    action.setAutoRepeat(False)
    action.setCheckable(ticked is not None)
    action.setChecked(bool(ticked))
    action.triggered.connect(lambda: slot() if ticked is None else slot(action.isChecked()))
    return action


def action_button(action: QAction, role: str = "") -> QToolButton:
    """A button that shows the action's `iconText`, and is enabled when it is. A click does not focus it."""
    made = QToolButton()
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
    made.setProperty("role", role)
    made.setDefaultAction(action)
    made.setAccessibleName(made.text())
    action.changed.connect(lambda: made.setAccessibleName(made.text()))
    return made
