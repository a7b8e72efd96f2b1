"""The typeface and every colour in the program, and the palette and style sheet made from them."""

from functools import cache
from string import Template
from typing import NamedTuple

from PySide6.QtCore import QDir, Qt
from PySide6.QtGui import QColor, QFontDatabase, QFontMetrics, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from hangman_gui.model.assets import asset

TYPEFACE = "Nunito"  # Medium, Bold and Black are shipped. Scripts that it lacks fall back on the system's.
BODY = 15  # The size of text in the usual window, in pixels, unless the system asks for more.
LINE = 1.17  # The height that the layout allows a line of text, as a multiple of the font's size.


class Theme(NamedTuple):
    window: str
    card: str
    sunken: str  # Tracks, and whatever is pointed at.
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
    faint: str  # What is disabled, or only sketched in.
    tile: str
    tile_edge: str  # An edge is the darker side on which a tile or a key stands.
    key: str
    spent_key: str
    accent_edge: str
    miss_edge: str
    speech: str
    on_speech: str
    highlight: str = "#f2b84b"  # Amber: what is pointed at, and the word that matters in speech.
    highlight_edge: str = "#c98f22"
    on_highlight: str = "#21262e"
    outlined: bool = False  # Whether every shape has an outline, to stand out by more than its fill.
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
    faint="#8f939b",
    tile="#eeeadf",
    tile_edge="#d6d0bf",
    key="#ffffff",
    spent_key="#e9e5d9",
    accent_edge="#0d4640",
    miss_edge="#ecc3b6",
    speech="#21262e",
    on_speech="#ffffff",
)

DARK = Theme(
    window="#15181d",
    card="#20252c",
    sunken="#303741",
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
    faint="#737c89",
    tile="#39414c",
    tile_edge="#2a3038",
    key="#39414c",
    spent_key="#20252c",
    accent_edge="#3a9685",
    miss_edge="#6b3f30",
    speech="#39414c",
    on_speech="#ffffff",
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
    faint="#a0a0a0",
    tile="#000000",
    tile_edge="#ffffff",
    key="#000000",
    spent_key="#2b2b2b",
    accent_edge="#b3a100",
    miss_edge="#ff9d9d",
    speech="#333333",
    on_speech="#ffffff",
    highlight="#ffab40",
    on_highlight="#000000",
    outlined=True,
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
    _load_typeface()
    QApplication.setPalette(_palette(theme))
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontShowIconsInMenus)  # They would hide the ticks.
    system = QApplication.font().pointSizeF() * window.logicalDpiY() / 72
    body = max(system, BODY) * zoom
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
    # The typeface has tall lines. Less padding keeps its controls low.
    font = QApplication.font()
    font.setFamily(TYPEFACE)
    font.setPixelSize(round(body))
    spare = (QFontMetrics(font).height() - LINE * body) / 2
    across, down, tool, slim = round(body * 0.95), *(round(body * n - spare) for n in (0.45, 0.35, 0.17))
    sizes["padding"] = f"{down}px {across}px"
    sizes["focus_padding"] = f"{down - 1}px {across - 1}px"  # The thicker border must not cut the text.
    sizes |= {"down": f"{down}px", "tool": f"{tool}px", "slim": f"{max(slim, 0)}px"}
    sizes |= {"arrow": f"{round(body * 0.7)}px", "side": f"{round(body * 0.75)}px"}
    sizes["icon"] = f"{round(body * 1.25) + 8}px {round(body * 1.25)}px"  # Qt leaves no gap before the text.
    sizes |= {"rail_icon": f"{round(body * 1.6)}px", "typeface": TYPEFACE}
    sizes["rail"] = "2px" if zoom < 1 else "3px 2px 1px"
    sheet = Template(asset("resources/style.qss").read_text("utf-8"))
    QDir.setSearchPaths("resources", [str(asset("resources"))])  # For the sheet's pictures.
    if (filled := sheet.substitute(theme._asdict() | sizes)) != window.styleSheet():
        window.setStyleSheet(filled)


@cache
def _load_typeface() -> None:
    for file in asset("resources/fonts").glob("*.ttf"):
        QFontDatabase.addApplicationFontFromData(file.read_bytes())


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
