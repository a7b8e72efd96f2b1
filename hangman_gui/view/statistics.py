"""The Statistics screen: the player's own figures and games, and the class's results by pupil and by word."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QFrame, QStackedLayout, QStyleOptionViewItem, QTabBar, QWidget

from hangman_gui.controller.controllers import Controllers
from hangman_gui.controller.qt_override import override
from hangman_gui.controller.statistics import ResultsReport, StatisticsReport
from hangman_gui.controller.tables.table import Index, Table
from hangman_gui.model.storage.games import Record
from hangman_gui.model.storage.results import MOST_WORDS, ListIds, Progress, Summary
from hangman_gui.model.storage.statistics import Tally, Way
from hangman_gui.text.statistics import figures, way_name
from hangman_gui.translation import tr, trn
from hangman_gui.view.dialogs.backup import set_homework
from hangman_gui.view.dialogs.dialog import confirm, file_to_export
from hangman_gui.view.dialogs.players import ask_for_class
from hangman_gui.view.page import Navigator
from hangman_gui.view.widgets import theme
from hangman_gui.view.widgets.factories import STRETCH, button, column, frame, named, row, text
from hangman_gui.view.widgets.figures import Chart, Figures
from hangman_gui.view.widgets.painting import clear_pixmap, painting, slab
from hangman_gui.view.widgets.panel import Card, Panel
from hangman_gui.view.widgets.picker import Picker
from hangman_gui.view.widgets.table import TableView

OWN_GAMES, PUPILS = 0, 1  # The first two tabs.
NAME, KNOWN, SPELLINGS = 0, 1, 3  # Columns of the summaries, the last of which the details have too.
TRIES = 2  # The column of the details that a narrow window does without.
NO_GAMES = Tally(Way("hangman", "free"))


class OwnGames(QFrame):
    """Large figures and a chart for one way to play, above the recent games of all."""

    def __init__(self, report: StatisticsReport, opened: Callable[[Record], None]) -> None:
        super().__init__()
        self._report = report
        self._way = Picker(tr("Way to play"), self._show_tally)
        self._clear = button(tr("Clear…"), self._ask_to_clear)
        self.controls = frame("", row(self._way, self._clear))
        self._figures = Figures(4)
        self._measure, self._chart = text(role="caption", wrap=True), Chart()
        self._games = TableView(tr("Recent games"), report.games, stretch=range(1, 6))
        self._games.sortable(0, descending=True).placeholder = tr("Counting…")
        self._games.on_choice(opened)
        chart = column(self._measure, (self._chart, 1), gap=0)
        top = Card(row((column(STRETCH, self._figures, STRETCH), 3), (chart, 2), gap=16))
        note = text(tr("Choose one to see its ending, or to finish it."), "muted", wrap=True)
        heading = row(text(tr("Recent games"), "heading"), (note, 1), gap=14)
        self.setLayout(column((top, 3), (Card(column(heading, (self._games, 1), gap=2)), 7)))
        report.changed.connect(self._show_found)

    def _show_found(self) -> None:
        tallies = self._report.found.tallies or [NO_GAMES]
        self._way.offer({place: way_name(tally.way) for place, tally in enumerate(tallies)}, 0)
        self._games.placeholder = "" if self._report.found.tallies else tr("No game has been played yet.")
        self._show_tally(0)

    def _show_tally(self, place: int) -> None:
        tally = (self._report.found.tallies or [NO_GAMES])[place]
        self._figures.show_figures(figures(tally))
        in_hangman, counts = tally.way.game == "hangman", tally.histogram()
        measure = tr("Games by number of misses") if in_hangman else tr("Games by number of moves")
        self._measure.setText(measure)
        named(self._chart, measure).show_counts(counts)

    def _ask_to_clear(self) -> None:
        question = tr(
            "Start your statistics and past games afresh? This can't be undone. "
            "Your practice and the results on each list stay as they are."
        )
        confirm(self.window(), question, tr("Clear"), self._report.clear)


class SummaryTable(TableView[Summary]):
    """Each row has a bar of what is known and what is to be worked on. Rows close up so that a class fits."""

    whole = 1  # What a full bar stands for.

    def fit(self) -> None:
        em, shared = self.fontInfo().pixelSize(), self.viewport().height() // max(len(self.table.rows), 1)
        height = min(shared, 2.3 * em) if shared >= 1.2 * em else 1.6 * em
        self.verticalHeader().setDefaultSectionSize(int(height))

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()
        super().resizeEvent(event)

    def style_cell(self, option: QStyleOptionViewItem, index: Index) -> None:
        if index.column() == KNOWN and not is_narrow(self):
            summary, size = (
                self.table.rows[index.row()],
                (self.width() // 6, self.fontInfo().pixelSize() * 2 // 3),
            )
            shares = (summary.known + summary.to_work_on) / self.whole, summary.known / self.whole
            option.features |= option.ViewItemFeature.HasDecoration
            option.icon = _bar(*size, self.devicePixelRatio(), shares, theme.current())
            option.decorationSize = QSize(*size)


def is_narrow(table: QWidget) -> bool:
    return table.width() < 30 * table.fontInfo().pixelSize()


@lru_cache
def _bar(width: int, height: int, ratio: float, shares: tuple[float, float], colours: theme.Theme) -> QIcon:
    icon, picture = QIcon(), clear_pixmap(width, height, ratio)
    track = colours.sunken if colours.outlined else colours.tile_edge
    with painting(picture) as painter:
        for share, colour in zip((1, *shares), (track, colours.miss, colours.accent), strict=True):
            slab(painter, QRectF(0, 0, width * share, height), 3, colour)
    for mode in QIcon.Mode.Normal, QIcon.Mode.Selected:  # Qt would tint it in the chosen row.
        icon.addPixmap(picture, mode)
    return icon


class ResultsView(Panel):
    """The pupils or the words, beside the details of the chosen one."""

    def __init__(
        self, name: str, summaries: Table[Summary], details: Table[Progress], longest: int, empty: str
    ) -> None:
        """The texts in the column `longest` are cut short before another column is pushed out."""
        super().__init__()
        self.table = SummaryTable(name, summaries, stretch=[longest]).sortable(-1)
        self._details = TableView(tr("Details"), details, stretch=[SPELLINGS])
        self._name, self._note = text(role="heading", wrap=True), text(role="muted", wrap=True)
        self._details.marks_are_good, self.table.placeholder = False, tr("Counting…")
        self._empty, self._size = empty, 0
        self.side = column((Card(column(self._name, self._note, (self._details, 1), gap=2)), 1))
        self.setLayout(row((Card(column(self.table)), 6), (self.side, 5)))
        self.table.selectionModel().currentRowChanged.connect(self._show_details)

    def fit(self) -> None:
        self._details.horizontalHeader().setMaximumSectionSize(self.width() // 7)  # For a long name.
        self._details.setColumnHidden(TRIES, is_narrow(self._details))

    def show_rows(self, whole: int, is_long: bool = False) -> None:
        """The row that was chosen stays so. Of a long list, `whole` counts only the words that were tried."""
        self._size = 0 if is_long else whole
        table, names = self.table, [each.name for each in self.table.table.rows]
        table.whole, table.placeholder = max(whole, 1), self._empty
        table.fit()
        table.selectRow(names.index(self._name.text()) if self._name.text() in names else 0)
        self._show_details()

    def _show_details(self) -> None:
        place = self.table.currentIndex().row()
        chosen = self.table.table.rows[place] if place >= 0 else None
        self._name.setText(chosen.name if chosen else "")
        self._note.setText(_note_on(chosen, self._size) if chosen else "")
        self._details.placeholder = tr("No word has been tried yet.") if chosen else ""
        self._details.table.show_rows(chosen.details if chosen else [])


def _note_on(summary: Summary, size: int) -> str:
    if summary.list_name:
        return summary.list_name
    if len(summary.details) == MOST_WORDS:
        return tr("The first {count} words. The workbook has them all.", count=MOST_WORDS)
    knows = trn("Knows {known} of {n} word.", "Knows {known} of {n} words.", size, known=summary.known)
    return knows if size else ""


class StatisticsScreen(Panel):
    def __init__(self, controllers: Controllers, navigator: Navigator) -> None:
        super().__init__()
        self._controllers, self._navigator = controllers, navigator
        self._statistics = StatisticsReport(controllers, self)
        self._results = results = ResultsReport(controllers, self)
        self._own = OwnGames(self._statistics, self._open)
        no_pupils = tr("Add a class, or drop the files that pupils have handed in on this window.")
        self._pupils = ResultsView(tr("Pupils"), results.pupils, results.words, NAME, no_pupils)
        self._hardest = ResultsView(
            tr("Hardest words"), results.hardest, results.who, SPELLINGS, tr("No word has been tried yet.")
        )
        self._lists = Picker(tr("Lists"), results.choose)
        self._save = button(tr("Export…"), self._ask_to_save)
        self._save.setToolTip(tr("Save as a workbook"))
        self._controls = frame("", row(self._lists, self._save))
        add = button(tr("Add a class…"), lambda: ask_for_class(self.window(), controllers.players))
        homework = button(tr("Set homework…"), self._set_homework)
        self._pupils.side.addLayout(row(STRETCH, add, homework))
        self._tabs = named(
            QTabBar(drawBase=False, expanding=False, usesScrollButtons=False), tr("Statistics")
        )
        self._views = QStackedLayout(stacked := QFrame())
        views = {tr("My games"): self._own, tr("Results"): self._pupils, tr("Hardest words"): self._hardest}
        for name, view in views.items():
            self._tabs.addTab(name)
            self._views.addWidget(view)
        bar = row(frame("track", row(self._tabs, margin=2)), STRETCH, self._own.controls, self._controls)
        self.setLayout(column(frame("", bar), (stacked, 1)))
        self.setFocusProxy(self._tabs)
        self._tabs.currentChanged.connect(self._load)
        results.changed.connect(self._show_results)
        for changed in controllers.players.changed, controllers.lists.changed:
            changed.connect(self._load)

    def show_results(self, list_ids: ListIds) -> None:
        self._results.wanted = list_ids
        self._tabs.setCurrentIndex(PUPILS)
        self._pupils.table.setFocus()
        self._load()

    def watch(self, in_sight: bool) -> None:
        if in_sight:
            self._load()
        else:
            self._statistics.stop()
            self._results.stop()

    def _load(self) -> None:
        is_own = self._tabs.currentIndex() == OWN_GAMES
        self._views.setCurrentIndex(self._tabs.currentIndex())
        self._own.controls.setVisible(is_own)
        self._controls.setVisible(not is_own)
        if self.isVisible():
            (self._statistics if is_own else self._results).load()

    def _show_results(self) -> None:
        found = self._results.found
        self._lists.offer(found.on_offer, found.chosen)
        for control in self._lists, self._save:
            control.setVisible(bool(found.chosen))
        self._pupils.show_rows(found.size, found.is_long)
        self._hardest.show_rows(len(found.pupils))

    def _open(self, record: Record) -> None:
        self._navigator.turn_to(record.game)
        self._navigator.game.open_record(record)

    def _set_homework(self) -> None:
        wanted = self._results.found.chosen or [self._navigator.game.words.list_id]
        set_homework(self.window(), self._controllers, wanted)

    def _ask_to_save(self) -> None:
        name = tr("Results on {list}", list=self._lists.currentText())
        if path := file_to_export(self.window(), name, (".xlsx",)):
            self._results.save(path)
