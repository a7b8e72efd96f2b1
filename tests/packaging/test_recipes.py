"""The parts of the build that can be checked without building."""

import os
import plistlib
import re
import struct
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from hangman_gui import translation
from hangman_gui.model.storage import backup
from hangman_gui.model.words.reading.paths import SUFFIXES
from tests.packaging.driver import ROOT


@pytest.fixture
def script(monkeypatch):
    """Import a module of packaging/."""
    monkeypatch.syspath_prepend(ROOT / "packaging")
    return import_module


def test_all_data_is_in_the_wheel_and_so_in_the_package(script):
    data = {path.name for path in ROOT.glob("wordlists/[a-z]*")} - {"README.md", "rules", "scripts"}
    included = {Path(source).name for source, _ in script("contents").assets()}
    assert data - included == set(), "add it to force-include in pyproject.toml"


def test_every_library_has_its_licence_in_the_package(script, tmp_path):
    script("licences").gather(folder := tmp_path / "licences", [])
    under_qts_licence = {"PySide6_Essentials", "shiboken6"}
    assert set(script("contents").pinned()) - {path.name for path in folder.iterdir()} <= under_qts_licence


def test_a_library_that_strays_into_the_package_is_noticed(script):
    assert script("licences").uncovered(["json", "yaml.loader", "markdown_it", "numpy.linalg"]) == {"numpy"}


def test_qts_third_party_notices_are_for_the_pinned_qt():
    pins = (ROOT / "packaging/requirements-run.txt").read_text("utf-8")
    release = re.search(r"PySide6_Essentials==(\d+\.\d+)", pins)[1]
    assert f"Qt {release}'s" in (ROOT / "packaging/licences/Qt-third-party.txt").read_text("utf-8")


@pytest.mark.parametrize("name", ["LICENSE.txt", "LICENSE", "LICENSE_PYTHON.txt"])
def test_pythons_licence_is_found_under_each_of_its_names(script, monkeypatch, tmp_path, name):
    (tmp_path / name).write_text("PSF")
    monkeypatch.setattr("sys.base_prefix", str(tmp_path))
    monkeypatch.setattr("sysconfig.get_path", lambda _: str(tmp_path / "Lib"))
    assert script("licences").of_python() == tmp_path / name


def test_the_systems_are_told_of_every_format_that_is_read(script):
    contents = script("contents")
    assert {f".{extension}" for extension in contents.LIST_EXTENSIONS} == set(SUFFIXES)
    assert f".{contents.BACKUP_EXTENSION}" == backup.SUFFIX


def test_the_installers_paths_suit_makensis_for_windows():
    text = (ROOT / "packaging/windows/installer.nsi").read_text("utf-8")
    paths = re.findall(r'"\$\{(?:BUILD|ROOT|NSISDIR)\}[^"]*', text)
    assert paths
    assert [path for path in paths if "/" in path] == []


def mach_o(path, major, minor):
    """PyInstaller's record of a library for Apple silicon, which holds only the macOS that it is for."""
    path.parent.mkdir(parents=True, exist_ok=True)
    header = 0xFEEDFACF, 0x0100000C, 0, 6, 1, 24, 0, 0
    build_version = 0x32, 24, 1, major << 16 | minor << 8, 0, 0
    path.write_bytes(struct.pack("<14I", *header, *build_version))
    return path.name, str(path), "BINARY"


def test_the_mac_bundle_names_its_oldest_system_its_languages_and_its_files(script, tmp_path):
    files = [
        mach_o(tmp_path / "yaml/_yaml.so", 11, 0),
        mach_o(tmp_path / "PySide6/Qt/lib/QtCore", 14, 4),
        mach_o(tmp_path / "PySide6/QtCore.abi3.so", 26, 0),
        ("LICENSE", str(ROOT / "LICENSE"), "DATA"),
    ]
    info = plistlib.loads(plistlib.dumps(script("macos").info_plist(files)))
    assert info["LSMinimumSystemVersion"] == "14.4.0"
    assert info["CFBundleLocalizations"] == translation.languages()
    [exported], [backups, lists] = info["UTExportedTypeDeclarations"], info["CFBundleDocumentTypes"]
    assert exported["UTTypeTagSpecification"] == {"public.filename-extension": ["hangman"]}
    assert backups["LSItemContentTypes"] == [exported["UTTypeIdentifier"]]
    assert (backups["LSHandlerRank"], lists["LSHandlerRank"]) == ("Owner", "Alternate")


@pytest.mark.skipif(sys.platform == "win32", reason="The stand-in for hdiutil is a shell script.")
def test_a_busy_hdiutil_is_tried_again_but_not_for_ever(script, monkeypatch, tmp_path):
    macos, app, tool = script("macos"), tmp_path / "Game.app", tmp_path / "hdiutil"
    app.mkdir()
    tool.write_text(
        '#!/bin/sh\necho >>"$0.tries"\n[ $(wc -l <"$0.tries") -eq 3 ]\n'
    )  # Only its third run works.
    tool.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setattr("time.sleep", lambda _: None)
    assert macos.disk_image(app, tmp_path / "game") == tmp_path / "game.dmg"
    with pytest.raises(subprocess.CalledProcessError):
        macos.disk_image(app, tmp_path / "game")
