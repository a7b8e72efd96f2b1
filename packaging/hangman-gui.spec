"""PyInstaller's recipe for the packaged program."""

import sys

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis

sys.path.insert(0, SPECPATH)  # noqa: F821
from contents import ROOT, assets

found = Analysis([str(ROOT / "hangman_gui/__main__.py")], pathex=[str(ROOT)], datas=assets())
program = EXE(PYZ(found.pure), found.scripts, exclude_binaries=True, name="hangman-gui")
COLLECT(program, found.binaries, found.datas, name="hangman-gui")
