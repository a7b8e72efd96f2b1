"""Builds the Windows installer and zip in dist/: on Windows itself, or under windows/wine.sh."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path, PureWindowsPath

from contents import BACKUP_EXTENSION, LIST_EXTENSIONS, NAME, ROOT, VERSION

BUILD = Path("build/windows")
PROGRAM = BUILD / "dist" / NAME
INSTALLER = Path(f"dist/{NAME}-{VERSION}-setup.exe")


def main() -> None:
    os.chdir(ROOT)
    makensis = shutil.which("makensis") or shutil.which("makensis", path=r"C:\Program Files (x86)\NSIS")
    if not makensis:
        sys.exit("NSIS is needed, to make the installer. On Windows: winget install NSIS.NSIS")
    python = ["wine", os.environ["WINDOWS_PYTHON"]] if "WINDOWS_PYTHON" in os.environ else [_native_python()]
    folders = "--workpath", BUILD, "--distpath", PROGRAM.parent
    options = "--noconfirm", "--clean", "--log-level", "WARN"
    _run(*python, "-m", "PyInstaller", *options, *folders, f"packaging/{NAME}.spec")

    (BUILD / "delete-files.nsh").write_text(delete_commands(PROGRAM), "utf-8-sig")
    (BUILD / "extensions.nsh").write_text(extension_commands(), "utf-8-sig")
    defines = {"VERSION": VERSION, "ROOT": ROOT, "BUILD": ROOT / BUILD, "INSTALLER": ROOT / INSTALLER}
    flags = [f"-D{name}={value}" for name, value in defines.items()]
    _run(makensis, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *flags, Path("packaging/windows/installer.nsi"))
    print("Wrote", INSTALLER)


def delete_commands(folder: Path) -> str:
    """NSIS commands that delete the folder's files by name, and then its folders if they are empty."""
    lines = []
    for path in sorted(folder.rglob("*"), reverse=True):
        place = str(PureWindowsPath(path.relative_to(folder))).replace("$", "$$")
        lines.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{place}"\n')
    return "".join(lines)


def extension_commands() -> str:
    """NSIS commands that name the extensions of the files that the program opens."""
    each = "".join(f"!insertmacro ${{action}} .{extension}\n" for extension in LIST_EXTENSIONS)
    return (
        f"!define BACKUP_EXTENSION .{BACKUP_EXTENSION}\n!macro ForEachListExtension action\n{each}!macroend\n"
    )


def _native_python() -> str:
    """A Python with the pinned packages and no others, which PyInstaller might bundle."""
    if sys.platform != "win32":
        sys.exit("Off Windows, run `make windows`.")
    venv.create(BUILD / "venv", with_pip=True)
    python = str(BUILD / "venv/Scripts/python.exe")
    _run(python, "-m", "pip", "install", "--quiet", "--requirement", "packaging/requirements-dev.txt")
    return python


def _run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


if __name__ == "__main__":
    main()
