"""Menu entries, and the buttons that share their QAction."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolButton

Key = QKeySequence.StandardKey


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
