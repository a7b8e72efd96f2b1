"""The panel with round corners on which a game or a table stands."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFrame, QLayout

from hangman_gui.controller.qt_override import override
from hangman_gui.view.widgets import theme
from hangman_gui.view.widgets.painting import painting, pen, slab

RADIUS = 14


class Card(QFrame):
    """A style sheet would draw the whole outline again for any change inside it, at a millisecond a time."""

    def __init__(self, layout: QLayout | None = None) -> None:
        super().__init__()
        self.setContentsMargins(1, 1, 1, 1)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        if layout:
            self.setLayout(layout)

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        colours, edge = theme.current(), RADIUS // 2
        with painting(self) as painter:
            if self.rect().adjusted(edge, edge, -edge, -edge).contains(event.rect()):
                painter.fillRect(event.rect(), colours.card)
            else:
                painter.fillRect(event.rect(), colours.window)
                outline = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
                slab(painter, outline, RADIUS - 0.5, colours.card, pen(colours.line, 1))
