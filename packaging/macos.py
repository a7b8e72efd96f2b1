"""What only the macOS build needs: what its bundle tells the system, and its disk image."""

import platform
import shutil
import subprocess
import time
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from contents import BACKUP_EXTENSION, LIST_EXTENSIONS, NAME, TITLE, Entry, languages
from PyInstaller.utils.osx import macosx_version_min  # type: ignore[import-untyped]

BACKUP_TYPE = f"app.{NAME}.backup"
PAUSES = 0, 2, 5, 10, 20, 30, 60, 60  # Seconds before each try of hdiutil.


def info_plist(files: Iterable[Entry]) -> dict[str, object]:
    backup = {
        "UTTypeIdentifier": BACKUP_TYPE,
        "UTTypeDescription": f"{TITLE} backup",
        "UTTypeConformsTo": ["public.data"],
        "UTTypeTagSpecification": {"public.filename-extension": [BACKUP_EXTENSION]},
    }
    documents = [
        {"CFBundleTypeName": "Backup", "LSHandlerRank": "Owner", "LSItemContentTypes": [BACKUP_TYPE]},
        {"CFBundleTypeName": "List", "LSHandlerRank": "Alternate", "CFBundleTypeExtensions": LIST_EXTENSIONS},
    ]
    return {
        "NSPrincipalClass": "NSApplication",
        "LSMinimumSystemVersion": oldest_system(files),
        "LSArchitecturePriority": [platform.machine()],  # Most wheels are for one processor.
        "CFBundleDevelopmentRegion": "en",
        "CFBundleLocalizations": languages(),  # Without these, the system's own dialogs are in English.
        "UTExportedTypeDeclarations": [backup],
        "CFBundleDocumentTypes": [kind | {"CFBundleTypeRole": "Viewer"} for kind in documents],
    }


def oldest_system(files: Iterable[Entry]) -> str:
    """The newest macOS that a binary was built for. A wheel's tag has only the major version.

    PySide's bindings are passed over. They name macOS 26 in a wheel that is published for 14, and the loader
    does not hold a library to that number.
    """
    binaries = [Path(source) for _, source, kind in files if kind in ("BINARY", "EXTENSION")]
    versions = (
        macosx_version_min(path) for path in binaries if path.parent.name not in ("PySide6", "shiboken6")
    )
    return "{}.{}.{}".format(*max(versions))


def disk_image(app: Path, stem: Path) -> Path:
    """Write an image that shows the app beside a link to Applications, to drag it onto."""
    image = stem.with_name(f"{stem.name}.dmg")
    with TemporaryDirectory() as folder:
        shutil.copytree(app, Path(folder, app.name), symlinks=True)
        Path(folder, "Applications").symlink_to("/Applications")
        options = "-ov", "-format", "ULFO", "-volname", TITLE, "-srcfolder", folder
        for pause in PAUSES:  # On GitHub's runners it fails at random, with "Resource busy".
            time.sleep(pause)
            if (done := subprocess.run(["hdiutil", "create", *options, image])).returncode == 0:
                break
    done.check_returncode()
    return image
