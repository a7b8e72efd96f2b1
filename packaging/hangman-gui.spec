"""PyInstaller's recipe for the packaged program and its archive, on Linux, Windows and macOS."""

import platform
import shutil
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.datastruct import Tree
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF

sys.path.insert(0, CONF["specpath"])
import icu
import licences
import macos
from contents import HIDDEN_MODULES, NAME, ROOT, TITLE, UNUSED_MODULES, VERSION, assets, needed

ICON = str(ROOT / "resources/icon.png")
LINUX, MACOS, WINDOWS = (sys.platform == name for name in ("linux", "darwin", "win32"))
work, dist = Path(CONF["workpath"]), Path(CONF["distpath"])
system = "macos" if MACOS else platform.system()
archive = ROOT / "dist" / f"{NAME}-{VERSION}-{system}-{platform.machine()}".lower()


def windows_resources():
    """The icon, which the installer shares, and the name and version that Explorer shows."""
    from PIL import Image
    from PyInstaller.utils.win32 import versioninfo as info

    Image.open(ICON).save(work / "icon.ico")
    numbers = (*map(int, VERSION.split(".")), 0)
    texts = {
        "FileDescription": TITLE,
        "ProductName": TITLE,
        "FileVersion": VERSION,
        "ProductVersion": VERSION,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*text) for text in texts.items()])
    english = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])
    version = info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), english]
    )
    return {"icon": str(work / "icon.ico"), "version": version}


found = Analysis(
    [str(ROOT / "hangman_gui/__main__.py")],
    datas=assets(),
    hiddenimports=HIDDEN_MODULES,
    excludes=UNUSED_MODULES,
)
if strays := licences.uncovered(name for name, _, _ in found.pure):
    sys.exit(f"Add to requirements-run.txt, or to UNUSED_MODULES in contents.py: {', '.join(sorted(strays))}")
files = [icu.slim(entry, work) for entry in found.binaries + found.datas if needed(entry)]
shutil.rmtree(work / "licences", ignore_errors=True)
licences.gather(work / "licences", files)

resources = windows_resources() if WINDOWS else {}
program = EXE(PYZ(found.pure), found.scripts, exclude_binaries=True, name=NAME, console=LINUX, **resources)
folder = COLLECT(program, files, name=NAME, strip=LINUX)
if MACOS:
    BUNDLE(
        folder,
        Tree(str(work / "licences"), "licences"),
        name=f"{TITLE}.app",
        icon=ICON,  # Pillow turns it into .icns.
        version=VERSION,
        bundle_identifier=NAME,
        info_plist=macos.info_plist(files),
    )
    print("Wrote", macos.disk_image(dist / f"{TITLE}.app", archive))
else:
    shutil.copytree(work / "licences", dist / NAME / "licences")
    if LINUX:
        shutil.copytree(ROOT / "packaging/linux", dist / NAME, dirs_exist_ok=True)
        shutil.copyfile(ICON, dist / NAME / f"{NAME}.png")
    print("Wrote", shutil.make_archive(str(archive), "gztar" if LINUX else "zip", dist, NAME))
