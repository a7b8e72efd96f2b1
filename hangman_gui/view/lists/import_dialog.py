"""How a file is read, shown live while the user changes it."""

import codecs
from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QLayout, QLineEdit, QStackedWidget, QTabBar, QWidget

from hangman_gui.controller.list_reader import Reader
from hangman_gui.controller.lists import Lists, Opened
from hangman_gui.controller.qt_override import override
from hangman_gui.controller.tables.list_entries import skipped_table, word_table
from hangman_gui.model import WordList
from hangman_gui.model.storage.lists import StoredList
from hangman_gui.model.words.entries import Reading
from hangman_gui.model.words.reading.files import name_of
from hangman_gui.model.words.source_file import Source
from hangman_gui.model.words.spelling import one_line
from hangman_gui.text.reading import encoding_names, separator_names, word_count
from hangman_gui.translation import tr, trn
from hangman_gui.view.dialogs.dialog import Dialog
from hangman_gui.view.lists.file_grid import FileGrid
from hangman_gui.view.lists.language_picker import LanguagePicker
from hangman_gui.view.tables.table import TableView
from hangman_gui.view.widgets.factories import STRETCH, check_box, column, named, row, set_role, text
from hangman_gui.view.widgets.picker import ASIDE, Picker

MOST_LISTS = 100  # A file with more categories is not offered a list for each.


class ImportDialog(Dialog):
    """Passes `keep` what the file now gives, and whether to update its earlier list."""

    def __init__(
        self,
        parent: QWidget,
        lists: Lists,
        source: Source,
        earlier: StoredList | None,
        keep: Callable[[Opened, bool], None],
    ) -> None:
        super().__init__(parent, name_of(source.path), tr("Update list") if earlier else tr("Use this list"))
        self._source, self._earlier, self._keep = source, earlier, keep
        self._words: WordList | None = None
        self._answer: bool | None = None  # The `update` of a button that was pressed during the reading.
        self._reader = Reader(lists.worker)
        self._news = text(wrap=True)
        settings = self._make_settings()
        self._grid = FileGrid(lambda roles: self._change(roles=roles))
        self._entries = TableView(tr("Words and clues"), word_table(), (1, 1))
        self._skipped = TableView(tr("Skipped"), skipped_table(), (1, 2, 2))
        self._tabs, results = named(QTabBar(drawBase=False, expanding=False), tr("Result")), QStackedWidget()
        for view in self._entries, self._skipped:
            self._tabs.addTab("")
            results.addWidget(view)
        self._tabs.currentChanged.connect(results.setCurrentIndex)
        self._split = check_box(tr("Make a list of each category"))
        self._split.setChecked(source.category is not None)
        if earlier:
            self.add_button(tr("Keep both"), lambda: self._finish(update=False))
        tables = row((self._grid, 3), (column(self._tabs, (results, 1), gap=4), 2), gap=12)
        self.fill(self._news, settings, (tables, 1), row(self._header, self._split, STRETCH))
        self._show_settings(Reading(encoding=source.choices.encoding or "utf-8", header=False))
        self._reader.progressed.connect(self._show_progress)
        self.finished.connect(self._reader.cancel)
        self.confirm.setFocus()

    def _make_settings(self) -> QLayout:
        choices = self._source.choices
        self._sheet = Picker(tr("Sheet"), lambda name: self._change(sheet=name, header=None, roles=None))
        self._encoding = Picker(tr("Encoding"), lambda name: self._change(encoding=name))
        self._separator = Picker(tr("Separator"), self._choose_separator)
        self._other = named(QLineEdit(maxLength=20), tr("Other separator"))
        self._other.setFixedWidth(5 * self.fontMetrics().height())
        self._other.setText("" if choices.separator in separator_names() else choices.separator or "")
        self._other.textEdited.connect(lambda typed: self._change(separator=typed or None, roles=None))
        self._language = LanguagePicker(lambda code: self._change(language=code))
        self._language.show_language(choices.language or choices.keying.language)
        self._header = check_box(tr("First row is a header"))
        self._header.clicked.connect(lambda ticked: self._change(header=ticked))
        self._fields: dict[QWidget, QWidget] = {}  # Each setting, and the box that holds it with its caption.
        for field in self._sheet, self._encoding, self._separator, self._other, self._language:
            self._fields[field] = QWidget()
            self._fields[field].setLayout(column(text(field.accessibleName(), "caption"), field, gap=2))
        return row(*self._fields.values(), STRETCH)

    def read(self) -> None:
        self._words = None
        self._reader.read(self._source, self.show_words, self._show_trouble)

    def show_words(self, words: WordList) -> None:
        self._words, news = words, list(words.doubts[:3])
        if self._earlier and self._earlier.text != words.text:
            news.insert(0, tr("“{name}” in My lists differs from this file.", name=self._earlier.name))
        self._show(" ".join(news) or tr("Check the words, then press Enter."), "open" if news else "muted")
        self._show_settings(words.reading)
        self._language.show_language(words.language)
        self._grid.show_reading(words.reading)
        if self._answer is not None:
            self._finish(self._answer)

    def _show_trouble(self, cause: str) -> None:
        self._answer = None
        self._show(cause, "bad")

    def _show(self, news: str, role: str) -> None:
        words = self._words
        self.confirm.setEnabled(bool(words))
        self._news.setText(news)
        set_role(self._news, role)
        self._entries.table.show_rows(words.text.split("\n", 2000)[:2000] if words else ())
        self._skipped.table.show_rows(words.skipped if words else ())
        self._tabs.setTabText(0, word_count(len(words) if words else 0))
        self._tabs.setTabText(1, trn("{n} skipped", "{n} skipped", len(self._skipped.table.rows)))

    def _show_progress(self, doing: str, share: float) -> None:
        if share or not self._news.text():  # A small file is read before this could be.
            self._news.setText(f"{doing} {share:.0%}")

    def _show_settings(self, reading: Reading) -> None:
        """Show the settings that the file's format has, as they were found or chosen."""
        self._sheet.offer({name: one_line(name) for name in reading.sheets}, reading.sheet)
        found = codecs.lookup(reading.encoding or "ascii").name
        found = {"ascii": "utf-8", "utf-8-sig": "utf-8"}.get(found, found)
        encodings = encoding_names() | {found: encoding_names().get(found, found)}
        samples = {code: one_line(reading.sample.decode(code, "replace"))[:30] for code in encodings}
        self._encoding.offer(
            {
                code: f"{name}{ASIDE}{samples[code]})" if samples[code] else name
                for code, name in encodings.items()
            },
            found,
        )
        names, chosen = separator_names(), self._source.choices.separator
        automatic = tr("automatic")
        if reading.separator and not chosen:
            automatic += f": {names.get(reading.separator, reading.separator)}"
        other = {chosen: chosen} if chosen and chosen not in names else {}
        self._separator.offer({None: automatic} | names | other, chosen)
        fixed_formats = "JSON", "KVTML", "YAML", "Cheating Hangman", tr("spelling dictionary")
        self._fields[self._sheet].setVisible(len(reading.sheets) > 1)
        self._fields[self._encoding].setVisible(bool(reading.encoding))
        for field in self._separator, self._other:
            self._fields[field].setVisible(not reading.sheets and reading.format not in fixed_formats)
        self._header.setVisible(reading.header is not None)
        self._header.setChecked(bool(reading.header))
        self._split.setVisible(1 < reading.categories <= MOST_LISTS)

    def _choose_separator(self, separator: str | None) -> None:
        self._other.clear()
        self._change(separator=separator, roles=None)

    def _change(self, **choice: Any) -> None:
        self._source = self._source._replace(choices=self._source.choices._replace(**choice))
        self.read()

    @override
    def accept(self) -> None:
        self._finish(update=True)

    def _finish(self, update: bool) -> None:
        """Keep the words and close: now or, if the file is still being read, once it has been."""
        if self._words:
            category = "" if self._split.isChecked() and not self._split.isHidden() else None
            self._keep(Opened(self._words, self._source._replace(category=category), self._earlier), update)
            super().accept()
        elif self._reader.busy:
            self._answer = update
