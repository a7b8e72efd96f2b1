"""The typeface and every colour in the program, and the palette and style sheet made from them."""

from functools import cache
from string import Template
from typing import NamedTuple

from PySide6.QtCore import QDir, Qt
from PySide6.QtGui import QColor, QFontDatabase, QPalette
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
    sizes = _sizes(max(system, BODY) * zoom, tight=zoom < 1)
    sheet = Template(asset("resources/style.qss").read_text("utf-8"))
    QDir.setSearchPaths("resources", [str(asset("resources"))])  # For the sheet's pictures.
    if (filled := sheet.substitute(theme._asdict() | sizes, typeface=TYPEFACE)) != window.styleSheet():
        window.setStyleSheet(filled)


def _sizes(body: float, tight: bool) -> dict[str, str]:
    """The style sheet's lengths, for text of this many pixels. In a `tight` window, controls are narrower."""
    ems = {
        "small": 0.86,
        "body": 1,
        "large": 1.15,
        "heading": 1.3,
        "roomy": 1.5,
        "headline": 1.8,
        "huge": 2.5,
        "across": 0.55 if tight else 0.95,  # Padding beside a button's text.
        "side": 0.55 if tight else 0.75,  # The same for a picker.
        "tool_across": 0.1 if tight else 0.4,  # The same for a tool button, to which Qt adds its own.
        "down": 0.36,  # Padding above and below, and its two lesser steps.
        "tool": 0.25,
        "slim": 0.07,
        "arrow": 0.7,
        "icon": 1.25,
        "icon_width": 1.55 if tight else 1.8,  # Qt leaves no gap between an icon and its text.
        "rail_icon": 1.6,
    }
    pixels = {name: round(body * em) for name, em in ems.items()}
    sizes = {name: f"{length}px" for name, length in pixels.items()}
    # The thicker border must not cut the text.
    return sizes | {"focus_padding": f"{pixels['down'] - 1}px {pixels['across'] - 1}px"}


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
