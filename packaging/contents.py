"""What goes into the packaged program, and what is left out."""

import re
import runpy
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
NAME, TITLE = "hangman-gui", "Cheating Hangman"
VERSION: str = runpy.run_path(str(ROOT / "hangman_gui/__init__.py"))["__version__"]
Entry = tuple[str, str, str]  # PyInstaller's record of a file: its place in the package, its source, its kind

# The program opens a backup by double-click, and is only offered under "Open with" for a word list.
BACKUP_EXTENSION = "hangman"
LIST_EXTENSIONS = ["txt", "csv", "tsv", "xlsx", "xlsm", "xls", "ods", "docx", "odt", "pdf", "md", "markdown"]
LIST_EXTENSIONS += ["html", "htm", "rtf", "json", "jsonl", "yaml", "yml", "xml", "kvtml", "dic"]

# Without _hashlib, hashlib uses Python's own hashes, and OpenSSL stays out.
UNUSED_MODULES = ["ssl", "_ssl", "_hashlib", "readline", "tkinter", "numpy", "PySide6.QtNetwork"]
UNUSED_MODULES += [
    "PIL",
    "setuptools",
    "_distutils_hack",
]  # The build's own, which libraries use if they can.
UNUSED_MODULES += ["typing_extensions"]  # The libraries need it only on an older Python.
# miniaudio's compiled part imports cffi's, where PyInstaller can't see it.
HIDDEN_MODULES = ["miniaudio", "_cffi_backend"]
QT_TRANSLATIONS = re.compile(r"qtbase_(de|es|fr|it|nl|pl|pt_BR|ru)\.qm")
QT_LIBRARIES = {"Core", "Gui", "Widgets", "DBus", "XcbQpa", "WaylandClient", "Svg"}
QT_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland|offscreen|windows|cocoa)\."
    r"|platforminputcontexts/lib(compose|ibus)"  # dead keys and input methods
    r"|platformthemes/|styles/"  # the desktop's own file dialogs, fonts and colour scheme
    r"|(iconengines|imageformats)/(lib)?qsvg"  # So a picture must be SVG, or PNG, which needs no plugin.
    r"|wayland-shell-integration/libxdg|wayland-decoration-client/"
)
# Any other system library is the desktop's own, and has to match its drivers, fonts and themes.
SYSTEM_LIBRARIES = re.compile(
    r"lib(python|sqlite3|ffi|bz2|lzma|uuid|mpdec)|.*\.cpython-"
    r"|libxcb-(cursor|icccm|image|keysyms|render-util|shape|util|xkb)"
    r"|libxkbcommon"  # It shares private structures with libxkbcommon-x11, which a desktop may lack.
)
# Windows 10 has the C runtime, and Qt needs no OpenGL for widgets.
UNUSED_DLLS = re.compile(r"api-ms-win-|ucrtbase|opengl32sw")


def assets() -> list[tuple[str, str]]:
    """The files that the wheel holds besides code, each with the folder that it goes to."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    included = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    catalogues = (path.relative_to(ROOT).as_posix() for path in ROOT.glob("hangman_gui/translations/**/*.mo"))
    included |= {path: path for path in catalogues}
    return [
        (str(ROOT / source), target if (ROOT / source).is_dir() else str(Path(target).parent))
        for source, target in included.items()
    ]


def languages() -> list[str]:
    """The codes of the interface's languages."""
    return sorted(["en", *(path.parent.name for path in ROOT.glob("hangman_gui/translations/*/LC_MESSAGES"))])


def pinned() -> list[str]:
    """The names of the libraries that the program needs."""
    return re.findall(r"(?m)^([\w-]+)==", (ROOT / "packaging/requirements-run.txt").read_text("utf-8"))


def from_system(source: str) -> bool:
    return source.startswith(("/lib/", "/lib64/", "/usr/lib/", "/usr/lib64/"))


def needed(entry: Entry) -> bool:
    place, source = Path(entry[0]).as_posix(), entry[1]
    if plugin := re.match(r"PySide6/(?:Qt/)?plugins/(.*)", place):
        return bool(QT_PLUGINS.match(plugin[1]))
    if translation := re.match(r"PySide6/(?:Qt/)?translations/(.*)", place):
        return bool(QT_TRANSLATIONS.match(translation[1]))
    if library := re.search(r"(?:^|/)(?:lib)?Qt6?([A-Z]\w*)", place):
        return library[1] in QT_LIBRARIES
    if from_system(source):
        return bool(SYSTEM_LIBRARIES.match(Path(place).name))
    return not UNUSED_DLLS.match(Path(place).name)
