"""The preview of a file: the words that result and what is left out, and then how it is read."""

import codecs
from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QFormLayout,
    QLabel,
    QLineEdit,
    QRadioButton,
    QScrollArea,
    QStackedWidget,
    QTabBar,
    QWidget,
)

from hangman_gui.controller.importer import Importer
from hangman_gui.controller.qt_override import override
from hangman_gui.controller.tables.list_entries import CATEGORY, CLUE, WORD, cell, line_columns, skipped_table
from hangman_gui.controller.tables.table import Table
from hangman_gui.model.storage.opened_file import OpenedFile, Standing
from hangman_gui.model.words.entries import GRID_COLUMNS, Choices, Reading, Role
from hangman_gui.model.words.reading.paths import name_of
from hangman_gui.model.words.spelling import one_line
from hangman_gui.text.reading import encoding_names, role_names, separator_names, word_count
from hangman_gui.translation import tr, trn
from hangman_gui.view.dialogs.dialog import Dialog
from hangman_gui.view.lists.picker import LanguagePicker
from hangman_gui.view.widgets.factories import STRETCH, check_box, column, named, retitle, row, set_text, text
from hangman_gui.view.widgets.picker import Picker
from hangman_gui.view.widgets.table import TableView

SETTINGS_TAB = 1
MOST_SHOWN = 100_000  # The characters of a file's words that are previewed.


def differences(opened: OpenedFile) -> Iterator[str]:
    """Sentences on how the lists that a file gave before differ from it now."""
    if changed := opened.earlier(Standing.CHANGED):
        yield trn(
            "“{name}” in My lists differs from this file.",
            "{n} of My lists differ from this file, such as “{name}”.",
            len(changed),
            name=changed[0].name,
        )
    if edited := opened.earlier(Standing.EDITED):
        yield tr("“{name}” in My lists differs from this file, and stays as it is.", name=edited[0].name)


def _cut(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"


class ImportDialog(Dialog):
    def __init__(self, parent: QWidget, importer: Importer) -> None:
        super().__init__(parent, name_of(importer.file.path), tr("Use this list"))
        self._importer = importer
        self._news = text(tr("Reading {name}…", name=self.windowTitle()), "muted", wrap=True)
        self._each, self._one = QRadioButton(self), QRadioButton(self)
        for option, split in (self._each, True), (self._one, False):
            option.hide()
            option.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            option.clicked.connect(lambda _, split=split: importer.choose_split(split))
        self._language = LanguagePicker(self._choose_language)
        self._language.show_language(importer.file.choices.language)
        self._count = text(role="strong")
        self._words = TableView(tr("Words and clues"), Table(*line_columns()), stretch=[0, 1, 2])
        self._skipped = TableView(tr("Left out"), skipped_table(), stretch=[1, 2])
        self._skipped.placeholder = tr("Nothing is left out.")
        self._settings = _Settings(importer)
        self._tabs, pages = named(QTabBar(drawBase=False, expanding=False), tr("Details")), QStackedWidget()
        for title, page in (tr("Left out"), self._skipped), (tr("How it is read"), self._settings):
            self._tabs.addTab(title)
            pages.addWidget(page)
        self._tabs.currentChanged.connect(pages.setCurrentIndex)
        self._keep_both = self.add_button(tr("Keep both"), lambda: importer.keep(update=False))
        self._keep_both.hide()
        words = column(row(self._count, STRETCH, self._language), (self._words, 1), gap=4)
        tables = row((words, 6), (column(self._tabs, (pages, 1), gap=4), 5), gap=12)
        self.fill(self._news, row(self._each, self._one, STRETCH, gap=16), (tables, 1))
        importer.preview_changed.connect(self._show)
        importer.preview_ended.connect(self._close)
        self.rejected.connect(importer.skip)
        self.confirm.setFocus()

    def _choose_language(self, code: str) -> None:
        self._importer.choose(self._importer.file.choices._replace(language=code))

    def _show(self, trouble: str) -> None:
        if not (opened := self._importer.opened):
            set_text(self._news, trouble, "bad")
            self._count.setText(word_count(0))
            self._words.table.show_rows(())
            self._tabs.setCurrentIndex(SETTINGS_TAB)
            return
        news, skipped = " ".join([*differences(opened), *opened.doubts[:3]]), opened.skipped
        set_text(self._news, news or tr("Check the words, then press Enter."), "open" if news else "muted")
        self._skipped.table.show_rows(skipped)
        if not (skipped or self._count.text()):  # At first, what there is to see.
            self._tabs.setCurrentIndex(SETTINGS_TAB)
        self._tabs.setTabText(0, trn("{n} left out", "{n} left out", len(skipped)))
        self._count.setText(word_count(sum(len(found.words) for found in opened.chosen)))
        self._show_words(opened)
        self._show_offers(opened)
        self._settings.show_reading(opened.whole.words.reading)

    def _show_words(self, opened: OpenedFile) -> None:
        """The last column has each word's category or, if there will be several lists, its list."""
        rows, room = [], MOST_SHOWN // len(opened.chosen)
        for words in (found.words for found in opened.chosen):
            lines = words.text[:room].split("\n")[: -1 if len(words.text) > room else None]
            if opened.is_split:
                lines = [f"{cell(WORD, line)}\t{cell(CLUE, line)}\t{words.name}" for line in lines]
            rows += lines
        *columns, last = line_columns()
        self._words.table.columns = *columns, last._replace(title=tr("List")) if opened.is_split else last
        self._words.table.show_rows(rows)
        for place in CLUE, CATEGORY:
            self._words.setColumnHidden(place, not any(cell(place, line) for line in rows))
        self._language.show_language(opened.whole.words.language)

    def _show_offers(self, opened: OpenedFile) -> None:
        names = [_cut(part.words.name, 20).replace("&", "&&") for part in opened.parts]
        some = ", ".join(names[:2] + ["…"] * (len(names) > 2))
        self._each.setText(trn("Make {n} list: {names}", "Make {n} lists: {names}", len(names), names=some))
        self._one.setText(tr("Use one sheet only") if opened.has_sheets else tr("Make one list"))
        for option, split in (self._each, True), (self._one, False):
            named(option, option.text()).setVisible(bool(names))
            option.setChecked(opened.is_split == split)
        if opened.earlier(Standing.CHANGED):
            verb = tr("Update lists") if opened.is_split else tr("Update list")
        elif opened.earlier(Standing.EDITED):
            verb = tr("Keep both")
        else:
            verb = tr("Use these lists") if opened.is_split else tr("Use this list")
        retitle(self.confirm, verb)
        self._keep_both.setVisible(bool(opened.earlier(Standing.CHANGED)))

    def _close(self) -> None:
        super().accept()

    @override
    def accept(self) -> None:
        self._importer.keep(update=True)


class _Settings(QScrollArea):
    """The sheet, the columns' roles, the header, the separator and the encoding, if the format has them."""

    def __init__(self, importer: Importer) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._importer = importer
        choose, separator = importer.choose, importer.file.choices.separator or ""
        self._sheet = Picker[str | int | None](
            tr("Sheet"), lambda name: choose(self._choices._replace(sheet=name, header=None, roles=None))
        )
        self._roles: list[Picker[Role]] = []
        self._labels: list[QLabel] = []
        self._shown_roles: list[Role] = []
        self._header = check_box(tr("First row is a header"))
        self._header.clicked.connect(lambda ticked: choose(self._choices._replace(header=ticked)))
        self._separator = Picker(tr("Separator"), self._choose_separator)
        self._other = named(QLineEdit(maxLength=20), tr("Other separator"))
        self._other.setText("" if separator in separator_names() else separator)
        self._other.textEdited.connect(
            lambda typed: choose(self._choices._replace(separator=typed or None, roles=None))
        )
        self._encoding = Picker[str](
            tr("Encoding"), lambda name: choose(self._choices._replace(encoding=name))
        )
        self.setWidget(body := QWidget())
        self._form = QFormLayout(body, rowWrapPolicy=QFormLayout.RowWrapPolicy.WrapLongRows)
        self._form.setContentsMargins(0, 0, 4, 0)
        for field in self._sheet, self._separator, self._other, self._encoding:
            self._form.addRow(text(field.accessibleName()), field)
        self._form.insertRow(1, row(self._header, STRETCH))
        self.show_reading(Reading(encoding=self._choices.encoding or "utf-8", separator="", header=False))

    @property
    def _choices(self) -> Choices:
        return self._importer.file.choices

    def show_reading(self, reading: Reading) -> None:
        choices = self._choices
        sheets: dict[str | int | None, str] = {name: one_line(name) for name in reading.sheets}
        self._sheet.offer({None: tr("automatic")} | sheets, choices.sheet)
        self._show_roles(reading)
        self._header.setVisible(reading.header is not None)
        self._header.setChecked(bool(reading.header))
        names, automatic = separator_names(), tr("automatic")
        if reading.separator and not choices.separator:
            automatic += f": {names.get(reading.separator, reading.separator)}"
        other = {choices.separator: choices.separator} if choices.separator else {}
        self._separator.offer({None: automatic} | other | names, choices.separator)
        self._show_encodings(reading)
        self._form.setRowVisible(self._sheet, len(sheets) > 1 or choices.sheet is not None)
        self._form.setRowVisible(self._separator, reading.separator is not None)
        self._form.setRowVisible(self._other, reading.separator is not None)
        self._form.setRowVisible(self._encoding, reading.encoding is not None)

    def _show_roles(self, reading: Reading) -> None:
        """A picker for each column, labelled with its first cells."""
        roles = self._shown_roles = list(reading.roles)
        while (place := len(self._roles)) < min(len(roles), GRID_COLUMNS):
            picker = Picker(
                tr("Column {number}", number=place + 1), partial(self._choose_role, place), role_names()
            )
            self._labels.append(text())
            self._form.insertRow(place + 1, self._labels[-1], picker)
            QWidget.setTabOrder(self._roles[-1] if self._roles else self._sheet, picker)
            self._roles.append(picker)
        for place, picker in enumerate(self._roles):
            self._form.setRowVisible(picker, place < len(roles))
            if place < len(roles):
                cells = [one_line(cells[place][:20]) for _, cells in reading.grid if cells[place:]]
                sample = ", ".join(filter(None, cells)) or picker.accessibleName()
                self._labels[place].setText(_cut(sample, 19))
                picker.select(roles[place])

    def _show_encodings(self, reading: Reading) -> None:
        """Each comes with a few of the file's words as it would read them."""
        found = codecs.lookup(reading.encoding or "ascii").name
        found = {"ascii": "utf-8", "utf-8-sig": "utf-8"}.get(found, found)
        offered = encoding_names() | {found: encoding_names().get(found, found)}
        for code in offered if reading.sample else ():
            offered[code] += f" ({one_line(reading.sample.decode(code, 'replace'))[:30]})"
        self._encoding.offer(offered, found)

    def _choose_role(self, place: int, role: Role) -> None:
        self._shown_roles[place] = role
        self._importer.choose_roles(self._shown_roles, place)

    def _choose_separator(self, separator: str | None) -> None:
        self._other.clear()
        self._importer.choose(self._choices._replace(separator=separator, roles=None))
