"""The parts that the window is built of: a panel, a card, and the order in which Tab visits them."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QHideEvent, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from hangman_gui.controller.qt_override import override
from hangman_gui.view.widgets import theme
from hangman_gui.view.widgets.painting import painting, pen, slab

CARD_RADIUS = 16


class Panel(QFrame):
    """A frame with two methods to fill in, in place of Qt's events."""

    @property
    def is_roomy(self) -> bool:
        """Whether its window is tall enough for wide margins and large type."""
        return self.window().height() > 38 * self.fontInfo().pixelSize()

    def fit(self) -> None:
        """Its size has changed."""

    def watch(self, in_sight: bool) -> None:
        """It has come into sight, or gone out of it."""

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()

    @override
    def showEvent(self, event: QShowEvent) -> None:
        self.watch(True)

    @override
    def hideEvent(self, event: QHideEvent) -> None:
        self.watch(False)


class Card(Panel):
    """The panel with round corners on which a game or a table stands.

    A style sheet would draw the whole outline again for any change inside it, at a millisecond a time.
    """

    def __init__(self, layout: QLayout | None = None) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        if layout:
            self.setLayout(layout)

    def fit(self) -> None:
        self.setContentsMargins(*(18, 14, 18, 14) if self.is_roomy else (10, 6, 10, 6))

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        colours, edge = theme.current(), CARD_RADIUS // 2
        area = event.rect().adjusted(-1, -1, 1, 1)  # At a scale of 150%, an edge falls within a pixel.
        with painting(self) as painter:
            if self.rect().adjusted(edge, edge, -edge, -edge).contains(event.rect()):
                painter.fillRect(area, QColor(colours.card))
            else:
                painter.fillRect(area, QColor(colours.window))
                outline = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
                slab(painter, outline, CARD_RADIUS - 0.5, colours.card, pen(colours.line, 1))


def tab_stops(*areas: QWidget) -> list[QWidget]:
    """In the order of the layout. Qt's own is that in which pages and keys happened to be made."""
    return [
        widget
        for area in areas
        for widget in area.findChildren(QWidget)
        if widget.isVisible()
        and widget.isEnabled()
        and widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        and not widget.focusProxy()
    ]


def pass_focus(window: QWidget, stops: list[QWidget], forward: bool) -> None:
    at = next((number for number, stop in enumerate(stops) if stop is window.focusWidget()), 0)
    window.setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
    stops[(at + (1 if forward else -1)) % len(stops)].setFocus(Qt.FocusReason.TabFocusReason)
