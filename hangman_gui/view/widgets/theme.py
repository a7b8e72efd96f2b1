"""Every colour in the program, and the palette and style sheet made from them."""

from string import Template
from typing import NamedTuple

from PySide6.QtCore import QDir, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from hangman_gui.model.assets import asset

LINE = 1.17  # The height that the layout allows a line of text, as a multiple of the font's size.


class Theme(NamedTuple):
    window: str
    card: str
    sunken: str  # Spent keys, tracks and whatever is pointed at.
    line: str
    ink: str
    muted: str
    accent: str
    on_accent: str
    tint: str  # Behind a marked row.
    bar: str
    miss: str
    miss_tint: str
    wood: str
    focus: str
    balloons: tuple[str, ...] = ("#e2593c", "#2a9d8f", "#f2b134", "#4a86d8", "#b56bc9")


LIGHT = Theme(
    window="#f5f2ea",
    card="#ffffff",
    sunken="#e9e5d9",
    line="#d9d4c5",
    ink="#21262e",
    muted="#595f6b",
    accent="#14675d",
    on_accent="#ffffff",
    tint="#e0f0ec",
    bar="#b5d3cb",
    miss="#ab3b21",
    miss_tint="#fbe9e3",
    wood="#8c6844",
    focus="#1d5fd0",
)

DARK = Theme(
    window="#15181d",
    card="#20252c",
    sunken="#2c323b",
    line="#3b434e",
    ink="#eceff3",
    muted="#a9b1bd",
    accent="#5fcdb9",
    on_accent="#0e1f1c",
    tint="#1f3a38",
    bar="#3d6a64",
    miss="#ff9478",
    miss_tint="#40281f",
    wood="#b38b61",
    focus="#82b4ff",
)
CONTRAST = Theme(
    window="#000000",
    card="#000000",
    sunken="#2b2b2b",
    line="#b0b0b0",
    ink="#ffffff",
    muted="#e0e0e0",
    accent="#ffe600",
    on_accent="#000000",
    tint="#332e00",
    bar="#a0a0a0",
    miss="#ff9d9d",
    miss_tint="#3a0000",
    wood="#ffffff",
    focus="#00e5ff",
)
THEMES = {"light": LIGHT, "dark": DARK, "contrast": CONTRAST}

_current = LIGHT


def current() -> Theme:
    return _current


def named(name: str) -> Theme:
    """Any name but those of THEMES follows the system."""
    hints = QApplication.styleHints()
    if name in THEMES:
        return THEMES[name]
    if hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast:
        return CONTRAST
    return DARK if hints.colorScheme() == Qt.ColorScheme.Dark else LIGHT


def apply(theme: Theme, window: QWidget, zoom: float) -> None:
    """Style the window and its dialogs, with text `zoom` times its usual size."""
    global _current
    _current = theme
    QApplication.setPalette(_palette(theme))
    system = QApplication.font().pointSizeF() * window.logicalDpiY() / 72
    body = max(system, 14) * zoom
    scales = {
        "small": 0.86,
        "body": 1,
        "large": 1.15,
        "heading": 1.3,
        "roomy": 1.5,
        "headline": 1.8,
        "huge": 2.5,
    }
    sizes = {name: f"{round(body * scale)}px" for name, scale in scales.items()}
    # Some fonts have far taller lines than others. Less padding keeps their controls as low.
    font = QApplication.font()
    font.setPixelSize(round(body))
    spare = (QFontMetrics(font).height() - LINE * body) / 2
    across, down, tool, slim = round(body * 0.95), *(round(body * n - spare) for n in (0.45, 0.35, 0.17))
    sizes["padding"] = f"{down}px {across}px"
    sizes["focus_padding"] = f"{down - 1}px {across - 1}px"  # The thicker border must not cut the text.
    sizes |= {"down": f"{down}px", "tool": f"{tool}px", "slim": f"{max(slim, 0)}px"}
    sizes |= {"arrow": f"{round(body * 0.7)}px", "side": f"{round(body * 0.75)}px"}
    sizes["air"] = "4px" if zoom < 1 else "8px"
    sheet = Template(asset("resources/style.qss").read_text("utf-8"))
    QDir.setSearchPaths("resources", [str(asset("resources"))])  # For the sheet's pictures.
    if (filled := sheet.substitute(theme._asdict() | sizes)) != window.styleSheet():
        window.setStyleSheet(filled)


def _palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.card), QColor(theme.window))
    for colour, roles in [
        (theme.ink, [role.WindowText, role.Text, role.ButtonText, role.ToolTipText]),
        (theme.card, [role.Base, role.ToolTipBase]),
        (theme.accent, [role.Highlight, role.Accent, role.Link]),
        (theme.on_accent, [role.HighlightedText]),
        (theme.muted, [role.PlaceholderText]),
    ]:
        for each in roles:
            palette.setColor(each, QColor(colour))
    return palette
