"""The frame that every dialog shares."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from hangman_gui.view.parts import Part, button, column


class Dialog(QDialog):
    """Has a Close button or, given `verb`, a button that accepts it and Cancel. It is deleted once closed."""

    def __init__(self, parent: QWidget, title: str, verb: str = "") -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(max(700, parent.width() * 2 // 3), max(500, parent.height() * 4 // 5))
        self.buttons = QDialogButtonBox()
        self.buttons.addButton(
            button("Cancel" if verb else "Close", self.reject), QDialogButtonBox.ButtonRole.RejectRole
        )
        if verb:
            self.confirm = button(verb, self.accept, "primary")
            self.buttons.addButton(self.confirm, QDialogButtonBox.ButtonRole.AcceptRole)
            self.confirm.setDefault(True)

    def fill(self, *parts: Part | tuple[Part, int]) -> None:
        self.setLayout(column(*parts, self.buttons, gap=10, margin=14))
