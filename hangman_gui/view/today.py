"""The Today screen: a day's three games, the streak, and the calendar that opens earlier days."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QDate, QLocale, QRect, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QHideEvent, QPainter
from PySide6.QtWidgets import QApplication, QCalendarWidget, QLabel, QPushButton, QTableView

from hangman_gui.controller.controllers import Controllers
from hangman_gui.controller.qt_override import override
from hangman_gui.controller.today import Today
from hangman_gui.model import WordList
from hangman_gui.model.play.modes.daily import DAILY, Daily, DailyLadder, DailyMode, DailyPuzzle, Try
from hangman_gui.model.storage.statistics import Days
from hangman_gui.model.words.spelling import reads_from_right
from hangman_gui.text import daily
from hangman_gui.translation import number, tr, trc, trn
from hangman_gui.view.hangman.mask import spoken
from hangman_gui.view.lists.picker import ListPicker
from hangman_gui.view.page import Navigator
from hangman_gui.view.widgets import theme
from hangman_gui.view.widgets.factories import STRETCH, button, column, named, row, set_role, set_text, text
from hangman_gui.view.widgets.figures import Figures
from hangman_gui.view.widgets.painting import icon, pen, slab, write
from hangman_gui.view.widgets.panel import Card, Panel
from hangman_gui.view.widgets.screen_reader import announce
from hangman_gui.view.widgets.tiles import Look, TileWord, tiles_of

ICONS: dict[DailyMode, str] = {Daily: "hangman", DailyPuzzle: "puzzles", DailyLadder: "ladders"}
CENTRED = Qt.AlignmentFlag.AlignHCenter


class ShareButton(QPushButton):
    """Copies the results of the day that `day` gives."""

    def __init__(self, today: Today, day: Callable[[], date | None]) -> None:
        super().__init__(icon("share"), tr("Share"))
        self._today, self._day = today, day
        named(self, tr("Share")).setObjectName("share")
        self.setToolTip(tr("Copy the day's results, with no letter or word of the games"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(self._copy)

    @override
    def hideEvent(self, event: QHideEvent) -> None:
        self.setText(tr("Share"))

    def _copy(self) -> None:
        if (day := self._day()) and (shared := self._today.shared(day)):
            QApplication.clipboard().setText(shared)
            self.setText(tr("Copied"))
            announce(self, tr("Copied"))


class GameCard(Card):
    """One game: its word, or a ladder's two, and its result or its par."""

    def __init__(self, mode: DailyMode, play: Callable[[Try], object]) -> None:
        self._name = daily.name(mode)
        self._tried: Try | None = None
        self._icon, self._picture, self._arrow = icon(ICONS[mode]), QLabel(), text("↓", "muted")
        self._words = TileWord(self._name, 2.6), TileWord(tr("Goal"), 2.6)
        self._news, self._par = text(wrap=True), text(role="muted", wrap=True)
        self.button = button(tr("Play"), lambda: self._tried and play(self._tried))
        for label in self._arrow, self._news:
            label.setAlignment(CENTRED)
        heading = row(self._picture, text(self._name, "heading"), STRETCH)
        middle = self._words[0], self._arrow, self._words[1], self._news
        super().__init__(column(heading, STRETCH, *middle, STRETCH, row((self._par, 1), self.button), gap=2))

    def show_try(self, tried: Try | None, words: WordList | None, is_next: bool, waiting: str) -> None:
        self._tried = tried = tried if words else None
        self._picture.setPixmap(self._icon.pixmap(round(1.5 * self.fontInfo().pixelSize())))
        shown, news = (tried.shown, daily.status(tried)) if tried else ((), waiting)
        role, look, verb = "muted", Look.GIVEN, tr("Continue") if tried and tried.record.moves else tr("Play")
        if tried and tried.record.finished:
            role, look = ("win", Look.FOUND) if tried.record.result == "won" else ("loss", Look.MISSED)
            verb = tr("Look again")
        for place, tiles in enumerate(self._words):
            tiles.setVisible(place < len(shown))
            if words and place < len(shown):
                word = shown[place]
                tiles.show_tiles(tiles_of(words, word, look), spoken(word), reads_from_right(words.keys[0]))
        self._arrow.setVisible(self.is_roomy and len(shown) > 1)
        set_text(self._news, news, role)
        self._news.setVisible(bool(news))
        self._par.setText(daily.par(tried) if tried else "")
        named(self.button, f"{self._name}: {verb}").setText(verb)
        self.button.setAccessibleDescription(f"{news} {self._par.text()}".strip())
        set_role(self.button, "primary" if is_next else "")


class Calendar(QCalendarWidget):
    """A day that counts for the streak is filled, and any other that was played is tinted."""

    def __init__(self) -> None:
        super().__init__(navigationBarVisible=False, dateEditEnabled=False)
        self.setVerticalHeaderFormat(self.VerticalHeaderFormat.NoVerticalHeader)
        self.setFirstDayOfWeek(Qt.DayOfWeek.Monday)  # The games grow harder from there.
        for weekday in Qt.DayOfWeek:  # Qt would write the weekend in red.
            self.setWeekdayTextFormat(weekday, self.headerTextFormat())
        self._days = Days()
        [table] = self.findChildren(QTableView)  # It has the focus.
        table.verticalHeader().setMinimumSectionSize(1)
        self._parts = self, table
        for part in self._parts:
            part.setAccessibleName(tr("Calendar"))
        self.currentPageChanged.connect(self._describe)

    def show_days(self, days: Days, chosen: date, today: date) -> None:
        self._days = days
        with QSignalBlocker(self):
            if (self.maximumDate(), self.selectedDate()) != (_qt_date(today), _qt_date(chosen)):
                self.setMaximumDate(_qt_date(today))
                self.setSelectedDate(_qt_date(chosen))
        self._describe()
        self.updateCells()

    def _describe(self) -> None:
        def listed(days: frozenset[date]) -> str:
            month = self.yearShown(), self.monthShown()
            shown = (str(day.day) for day in sorted(days) if (day.year, day.month) == month)
            return ", ".join(shown) or trc("days", "none")

        description = tr(
            "Days played: {played}. Days that count for the streak: {counted}.",
            played=listed(self._days.played),
            counted=listed(self._days.counted),
        )
        for part in self._parts:
            part.setAccessibleDescription(description)

    @override
    def minimumSizeHint(self) -> QSize:
        return QSize(18, 9) * self.fontInfo().pixelSize()

    @override
    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    @override
    def paintCell(self, painter: QPainter, rect: QRect, shown: QDate) -> None:
        colours, day = theme.current(), _date(shown)
        fill, ink = colours.tile, colours.ink
        if day in self._days.played:
            fill = colours.tint if colours.outlined else colours.bar
        if day in self._days.counted:
            fill, ink = colours.accent, colours.on_accent
        painter.save()
        painter.fillRect(rect, colours.card)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if shown.month() == self.monthShown():
            box, is_open = QRectF(rect).adjusted(1, 1, -1, -1), shown <= self.maximumDate()
            if shown == self.selectedDate():
                slab(painter, box, 8, colours.card, pen(colours.ink, 2))
            if is_open:
                edge = pen(colours.line, 1) if colours.outlined and day in self._days.played else None
                slab(painter, box.adjusted(2, 2, -2, -2), 6, fill, edge)
            write(painter, box, str(day.day), ink if is_open else colours.faint)
        painter.restore()


class TodayScreen(Panel):
    def __init__(self, controllers: Controllers, navigator: Navigator) -> None:
        super().__init__()
        self._today = today = controllers.today
        self._title = text(role="title")
        self._list = ListPicker(controllers.lists, today.choose_list, navigator.ask_for_files)
        self._share = ShareButton(today, lambda: today.day)
        self._cards = {mode: GameCard(mode, today.play) for mode in DAILY}
        self._figures = Figures(3)
        self._month, self._calendar = text(role="strong"), Calendar()
        earlier = named(button("←", self._calendar.showPreviousMonth, "quiet"), tr("Previous month"))
        later = named(button("→", self._calendar.showNextMonth, "quiet"), tr("Next month"))
        note = tr(
            "Win one of a day's games on that day, unaided and at the first try, to add to your streak. "
            "Choose an earlier day to play it."
        )
        streak = column(STRETCH, self._figures, text(note, "muted", wrap=True), STRETCH, gap=8)
        month = column(row(earlier, STRETCH, self._month, STRETCH, later), (self._calendar, 1), gap=0)
        history = Card(row((streak, 1), (month, 1), gap=20))
        heading = row((self._title, 1), self._list, self._share)
        cards = row(*((card, 1) for card in self._cards.values()))
        self.setLayout(column(heading, (cards, 4), (history, 5)))
        self._calendar.selectionChanged.connect(
            lambda: today.choose_day(_date(self._calendar.selectedDate()))
        )
        self._calendar.currentPageChanged.connect(self._show_month)
        today.changed.connect(self._show_day)

    def watch(self, in_sight: bool) -> None:
        self._today.watch(in_sight)

    def fit(self) -> None:
        self._show_day()

    def _show_day(self) -> None:
        if not self.isVisible():
            return
        today, tries = self._today, self._today.tries(self._today.day)
        short, long = trc("date format", "dddd d MMMM"), trc("date format", "dddd d MMMM yyyy")
        title = QLocale().toString(_qt_date(today.day), short if today.day.year == today.today.year else long)
        set_text(self._title, title, "title" if self.is_roomy else "heading")
        if today.words:
            self._list.show_list(today.words)
        unplayed = [mode for mode, each in tries.items() if not (each and each.record.finished)]
        self._share.setEnabled(len(unplayed) < len(tries))
        self._share.setText(tr("Share"))
        waiting = today.trouble or tr("Preparing the game…")
        for mode, card in self._cards.items():
            card.setVisible(mode in tries)
            card.show_try(tries.get(mode), today.words, mode in unplayed[:1], waiting)
        self.setFocusProxy(self._cards[unplayed[0]].button if unplayed else self._share)
        self._show_streak(today.days)
        self._calendar.show_days(today.days, today.day, today.today)
        self._show_month()

    def _show_streak(self, days: Days) -> None:
        facts = (
            (days.streak, trn("day in a row", "days in a row", days.streak)),
            (days.best, tr("best streak")),
            (len(days.played), trn("day played", "days played", len(days.played))),
        )
        self._figures.show_figures([(number(count), caption) for count, caption in facts])

    def _show_month(self) -> None:
        calendar = self._calendar
        self._month.setText(f"{QLocale().standaloneMonthName(calendar.monthShown())} {calendar.yearShown()}")


def _qt_date(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


def _date(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())
