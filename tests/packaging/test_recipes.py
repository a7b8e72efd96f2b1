"""The parts of the build that can be checked without building."""

import re
from importlib import import_module
from pathlib import Path

import pytest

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


@pytest.mark.parametrize(("processor", "oldest"), [("arm64", "11.0"), ("x86_64", "10.15")])
def test_the_oldest_macos_is_the_newest_that_a_wheel_asks_for(script, processor, oldest):
    wheels = [
        "Tag: py3-none-any",
        "Tag: cp310-abi3-macosx_10_9_universal2",
        "Tag: cp311-cp311-macosx_10_15_x86_64\nTag: cp311-cp311-macosx_11_0_arm64",
    ]
    assert script("macos").oldest_system(wheels, processor) == oldest
