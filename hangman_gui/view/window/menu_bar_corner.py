"""The corner of the menu bar: the player's name, once there are names, and the switch for the sound."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QColor, QPaintEvent
from PySide6.QtWidgets import QFrame, QToolButton

from hangman_gui.controller.qt_override import override
from hangman_gui.view.widgets import theme
from hangman_gui.view.widgets.factories import action_button, named, row
from hangman_gui.view.widgets.painting import painting, pen, slab, stroke

_CONE = (2, 7.5), (5, 7.5), (9.5, 4), (9.5, 16), (5, 12.5), (2, 12.5)  # In a square of 20.


class Corner(QFrame):
    def __init__(self, players: QAction, sound: QAction) -> None:
        super().__init__()
        self.player = action_button(players, "quiet")
        layout = row(self.player, SoundButton(sound), gap=4)
        layout.setContentsMargins(0, 0, 10, 0)
        self.setLayout(layout)


class SoundButton(QToolButton):
    """A loudspeaker, with waves while the sound is on and a cross while it is off."""

    def __init__(self, action: QAction) -> None:
        super().__init__()
        self.setDefaultAction(action)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Like the rest of the menu bar.
        named(self, action.iconText())

    @override
    def sizeHint(self) -> QSize:
        return QSize(34, 24) * (self.fontInfo().pixelSize() / 14)

    @override
    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        colours, side = theme.current(), self.height() * 0.85
        ink = colours.accent if self.isChecked() else colours.muted
        with painting(self) as painter:
            if self.underMouse():
                slab(painter, QRectF(self.rect()), 6, colours.sunken)
            painter.translate((self.width() - side) / 2, (self.height() - side) / 2)
            painter.scale(side / 20, side / 20)
            painter.setPen(pen(ink, 1.5))
            painter.setBrush(QColor(ink))
            painter.drawPolygon([QPointF(x, y) for x, y in _CONE])
            if self.isChecked():
                for radius in 4.5, 8:
                    painter.drawArc(QRectF(9.5 - radius, 10 - radius, 2 * radius, 2 * radius), -720, 1440)
            else:
                stroke(painter, (13, 7.5), (18, 12.5))
                stroke(painter, (13, 12.5), (18, 7.5))
