"""What the archive holds besides a program that plays."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.packaging.driver import ROOT, User, missing_from, restores_a_backup


def test_it_is_small(program: Path) -> None:
    assert sum(path.lstat().st_size for path in program.parent.rglob("*")) < 110_000_000


def test_it_holds_what_is_loaded_late(program: Path) -> None:
    assert missing_from(program.parent) == []


def test_its_menu_entry_starts_a_game(user: User, program: Path) -> None:
    assert user.run("/usr/bin/env", "PATH=/usr/bin", program.with_name("add-to-menu")).returncode == 0
    entry = user.home / "data/applications/hangman-gui.desktop"
    assert user.run("/usr/bin/desktop-file-validate", entry).stdout == ""
    assert f"Icon={program}.png\n" in entry.read_text("utf-8")
    assert program.with_suffix(".png").exists()
    user.open("/usr/bin/gio", "launch", entry).quit()


def test_once_it_is_in_the_menu_a_double_click_restores_a_backup(user: User, program: Path) -> None:
    assert user.run("/usr/bin/env", "PATH=/usr/bin", program.with_name("add-to-menu")).returncode == 0
    restores_a_backup(user, user.home / "data/hangman-gui", "/usr/bin/gio", "open")


@pytest.mark.parametrize(
    "name",
    [
        *["Cheating-Hangman", "Python", "LGPL-3", "GPL-3", "ICU", "PyInstaller/COPYING"],
        *["chardet/LICENSE", "defusedxml/LICENSE", "python-calamine/LICENSE", "debian/libxcb-cursor0"],
        *["PyYAML/LICENSE", "XlsxWriter/LICENSE", "miniaudio/LICENSE", "cffi/LICENSE", "Qt-third-party"],
        *["Nunito", "Lucide", "mammoth/LICENSE", "cobble/LICENSE", "pypdf/LICENSE", "striprtf/LICENSE"],
        *["msgspec/LICENSE", "markdown-it-py/LICENSE", "mdurl/LICENSE"],
        *sorted(f"data/{path.stem}" for path in (ROOT / "wordlists/licences").iterdir()),
    ],
)
def test_it_holds_the_licence(program: Path, name: str) -> None:
    assert any(path.stat().st_size > 500 for path in program.with_name("licences").glob(f"{name}*"))


@pytest.mark.parametrize("name", ["compose", "ibus", "xdgdesktopportal", "xdg-shell", "adwaita", "bradient"])
def test_a_desktop_plugin_has_its_libraries(program: Path, name: str) -> None:
    (plugin,) = program.parent.glob(f"**/plugins/*/lib*{name}*.so")
    assert "not found" not in subprocess.check_output(["ldd", plugin], text=True)


def test_qt_still_sorts_by_language_with_less_of_icu(user: User, program: Path) -> None:
    sort = """
from functools import cmp_to_key
from PySide6.QtCore import QCollator, QLocale
for language in "de", "sv":
    print(*sorted("zäa", key=cmp_to_key(QCollator(QLocale(language)).compare)))
"""
    libraries = f"LD_LIBRARY_PATH={program.with_name('_internal')}/PySide6/Qt/lib"
    done = user.run("/usr/bin/env", libraries, sys.executable, "-c", sort)
    assert (done.stdout, done.stderr) == ("a ä z\na z ä\n", "")
