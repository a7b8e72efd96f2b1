"""The frame that every dialog shares, the usual questions and file dialogs, and keeping within the screen."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSize, QStandardPaths, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFormLayout,
    QLineEdit,
    QPushButton,
    QWidget,
)

from hangman_gui.controller.qt_override import override
from hangman_gui.model.storage import backup
from hangman_gui.model.words.export import unused_path
from hangman_gui.model.words.reading.paths import SUFFIXES
from hangman_gui.translation import tr
from hangman_gui.view.widgets import screen_reader
from hangman_gui.view.widgets.factories import Part, button, column, named, text

FRAME = QSize(8, 34)  # For the border and the title bar, which are not known until a window is shown.
Role = QDialogButtonBox.ButtonRole


class Dialog(QDialog):
    """Has a Close button or, given `verb`, a button that accepts it and Cancel. It is deleted once closed."""

    def __init__(self, parent: QWidget, title: str, verb: str = "") -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowModality(Qt.WindowModality.WindowModal)
        wanted = QSize(max(780, parent.width() * 3 // 4), max(400, parent.height() * 4 // 5))
        self.resize(within_screen(wanted, parent))
        self.buttons = QDialogButtonBox()
        self.cancel = self.add_button(tr("Cancel") if verb else tr("Close"), self.reject, Role.RejectRole)
        if verb:
            self.confirm = self.add_button(verb, self.accept, Role.AcceptRole)
            self.confirm.setDefault(True)

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses the button that has the focus, if one has, and otherwise the default."""
        focused = self.focusWidget()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(focused, QPushButton):
            focused.click()
        else:
            super().keyPressEvent(event)

    def add_button(
        self, name: str, action: Callable[[], object], role: Role = Role.ActionRole
    ) -> QPushButton:
        """Add to the row of buttons at the foot. The role decides the place, as the platform has it."""
        made = button(name, action, "primary" if role is Role.AcceptRole else "")
        self.buttons.addButton(made, role)
        return made

    def add_alternative(self, name: str, action: Callable[[], object], role: Role = Role.ActionRole) -> None:
        """Add a button that closes the dialog unaccepted, and then acts."""
        self.add_button(name, self.reject, role).clicked.connect(lambda: action())

    def fill(self, *parts: Part | tuple[Part, int]) -> None:
        """Lay these out from top to bottom, above the buttons."""
        layout = column(*parts, self.buttons, gap=10, margin=14)
        # New text must not resize the dialog.
        layout.setSizeConstraint(layout.SizeConstraint.SetNoConstraint)
        self.setLayout(layout)
        self.setMinimumSize(700, 380)

    def ask(
        self,
        ems: int,
        then: Callable[[], object],
        *parts: Part | tuple[Part, int],
        focus: QWidget | None = None,
    ) -> None:
        """Open with these parts, at least `ems` wide and no taller than needed. Accepting calls `then`."""
        self.fill(*parts)
        self.ensurePolished()
        width = max(self.fontMetrics().height() * ems, self.minimumSizeHint().width())
        self.setMinimumSize(within_screen(QSize(width, self.heightForWidth(width)), self))
        self.resize(self.minimumSize())
        self.accepted.connect(then)
        (focus or self.confirm).setFocus()
        self.show()


class FormDialog(Dialog):
    """Can't be accepted while `check` raises a ValueError, whose message shows under the fields."""

    def __init__(self, parent: QWidget, title: str, verb: str, check: Callable[[], object]) -> None:
        super().__init__(parent, title, verb)
        self._check, self._problem = check, text(" ", "trouble", wrap=True)

    def fill(self, *parts: Part | tuple[Part, int]) -> None:
        super().fill(*parts, self._problem)

    def show_problem(self) -> str:
        """Check the fields now, and return what is wrong with them, if anything."""
        problem = ""
        try:
            self._check()
        except ValueError as refusal:
            problem = str(refusal)
        self._problem.setText(problem or " ")  # The line stays, so that nothing moves.
        return problem

    @override
    def accept(self) -> None:
        if problem := self.show_problem():
            screen_reader.announce(self, problem)
        else:
            super().accept()


def labelled(*fields: QWidget) -> QFormLayout:
    """A row for each field, with its accessible name as its label."""
    form = QFormLayout()
    for field in fields:
        form.addRow(field.accessibleName(), field)
    return form


def confirm(parent: QWidget, question: str, verb: str, action: Callable[[], object]) -> None:
    """Ask before something is destroyed. Enter alone does not agree to it."""
    dialog = Dialog(parent, verb, verb)
    dialog.cancel.setDefault(True)
    dialog.ask(24, action, text(question, wrap=True), focus=dialog.cancel)


def ask_for_name(
    parent: QWidget,
    verb: str,
    name: str,
    longest: int,
    take: Callable[[str], object],
    check: Callable[[str], object] = str,
    question: str = "",
) -> None:
    """`check` raises ValueError for a name that can't be taken."""
    field = named(QLineEdit(name, maxLength=longest), tr("Name"))
    field.selectAll()
    dialog = FormDialog(parent, verb, verb, lambda: check(field.text()))
    dialog.ask(24, lambda: take(field.text()), text(question or tr("Name"), wrap=True), field, focus=field)


def within_screen(size: QSize, window: QWidget) -> QSize:
    """This size, or less if the window's screen has no room for it."""
    screen = window.screen()  # None if the computer has none.
    return size.boundedTo(screen.availableSize() - FRAME) if screen else size


def files_to_open(parent: QWidget) -> list[Path]:
    # Dictionaries often have no extension, so every file is shown at first.
    filters = f"{tr('All files')} (*);;{tr('Word lists')} ({' '.join('*' + suffix for suffix in SUFFIXES)})"
    return _ask_to_open(parent, tr("Open word lists"), filters)


def files_to_restore(parent: QWidget) -> list[Path]:
    return _ask_to_open(parent, tr("Restore"), f"{tr('Backups')} (*{backup.SUFFIX});;{tr('All files')} (*)")


def _ask_to_open(parent: QWidget, title: str, filters: str) -> list[Path]:
    paths = QFileDialog.getOpenFileNames(parent, title, "", filters)[0]
    _take_focus_back(parent)
    return [Path(path) for path in paths]


def file_to_export(parent: QWidget, name: str, suffixes: tuple[str, ...] = (".txt", ".xlsx")) -> Path | None:
    return _ask_to_save(parent, tr("Export"), name, suffixes)


def hangman_file_to_save(parent: QWidget, title: str, name: str) -> Path | None:
    return _ask_to_save(parent, title, name, (backup.SUFFIX,))


def _ask_to_save(parent: QWidget, title: str, name: str, suffixes: tuple[str, ...]) -> Path | None:
    kinds = {".txt": tr("Text files"), ".xlsx": tr("Workbooks"), backup.SUFFIX: "Cheating Hangman"}
    filters = ";;".join(f"{kinds[suffix]} (*{suffix})" for suffix in suffixes)
    offered = unused_path(_documents(), name, "")
    chosen, kind = QFileDialog.getSaveFileName(parent, title, str(offered), filters)
    _take_focus_back(parent)
    if not chosen:
        return None
    if (path := Path(chosen)).suffix.lower() in suffixes:
        return path
    # The dialog has asked about replacing a file of the name as typed, and not of this one.
    return unused_path(path.parent, path.name, ".xlsx" if "xlsx" in kind else suffixes[0])


def folder_to_export(parent: QWidget) -> Path | None:
    chosen = QFileDialog.getExistingDirectory(parent, tr("Export"), str(_documents()))
    _take_focus_back(parent)
    return Path(chosen) if chosen else None


def _documents() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))


def _take_focus_back(parent: QWidget) -> None:
    """A system's own dialog may leave no window active when it closes."""
    parent.activateWindow()
