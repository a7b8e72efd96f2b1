"""Wraps the folder that `make package` built as a package for Debian and Ubuntu, in dist/."""

import gzip
import hashlib
import os
import platform
import shutil
import subprocess
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path
from string import Template

from contents import NAME, ROOT, TITLE, VERSION

SOURCES = ROOT / "packaging/debian"
TREE = ROOT / "build/deb"
FOLDER, SHARE, DOC = TREE / "usr/lib" / NAME, TREE / "usr/share", TREE / "usr/share/doc" / NAME
APPSTREAM_ID = "app.hangman_gui.CheatingHangman"


def main() -> None:
    os.umask(0o022)
    shutil.rmtree(TREE, ignore_errors=True)
    now = datetime.now(UTC)
    fields = {
        "id": APPSTREAM_ID,
        "version": VERSION,
        "architecture": _output("dpkg", "--print-architecture").strip(),
        "glibc": platform.libc_ver()[1],
        "maintainer": f"The {TITLE} authors <{os.environ.get('DEBEMAIL', 'nobody@example.org')}>",
        "day": now.date().isoformat(),
        "time": format_datetime(now),
    }
    _add_program()
    _add_desktop_files(fields)
    _add_documents(fields)
    _add_control_files(fields)
    package = ROOT / f"dist/{NAME}_{VERSION}_{fields['architecture']}.deb"
    _output("dpkg-deb", "--root-owner-group", "-Zxz", "--build", TREE, package)
    print("Wrote", package)


def _add_program() -> None:
    built = ROOT / "dist" / NAME
    shutil.copytree(built / "_internal", FOLDER / "_internal", symlinks=True, copy_function=shutil.copyfile)
    shutil.copytree(built / "licences", FOLDER / "licences", copy_function=shutil.copyfile)
    for folder in filter(Path.is_dir, FOLDER.rglob("*")):
        folder.chmod(0o755)
    for library in FOLDER.rglob("*.so*"):  # A Python built in someone's home looks there for libraries.
        if _output("patchelf", "--print-rpath", library).startswith("/"):
            _output("patchelf", "--remove-rpath", library)
    shutil.copyfile(built / NAME, FOLDER / NAME).chmod(0o755)
    (TREE / "usr/bin").mkdir()
    (TREE / "usr/bin" / NAME).symlink_to(f"../lib/{NAME}/{NAME}")


def _add_desktop_files(fields: dict[str, str]) -> None:
    copies = {
        f"applications/{NAME}.desktop": ROOT / f"packaging/linux/{NAME}.desktop",
        f"applications/zz-{NAME}-open.desktop": SOURCES / "open-with.desktop",
        f"icons/hicolor/256x256/apps/{NAME}.png": ROOT / "resources/icon.png",
        f"icons/hicolor/scalable/apps/{NAME}.svg": ROOT / "resources/icon.svg",
        f"mime/packages/{NAME}.xml": ROOT / f"packaging/linux/{NAME}.xml",
        f"lintian/overrides/{NAME}": SOURCES / "lintian-overrides",
    }
    for place, source in copies.items():
        _write(SHARE / place, source.read_bytes())
    _write(SHARE / f"metainfo/{APPSTREAM_ID}.metainfo.xml", _filled("metainfo.xml", fields))


def _add_documents(fields: dict[str, str]) -> None:
    """The manual page takes its options from `--help`, so it can't fall behind."""
    os.environ["COLUMNS"] = "1000"  # help2man drops a hyphen at which a line is broken.
    manual = _output("help2man", "--section=6", "--no-info", f"--include={SOURCES}/manual.h2m", FOLDER / NAME)
    _write(SHARE / f"man/man6/{NAME}.6.gz", gzip.compress(manual.encode(), mtime=0))
    _write(DOC / "changelog.gz", gzip.compress(_filled("changelog", fields), mtime=0))
    _write(DOC / "copyright", (ROOT / "LICENSE").read_bytes() + _filled("copyright", fields))


def _add_control_files(fields: dict[str, str]) -> None:
    files = sorted(path for path in TREE.rglob("*") if path.is_file() and not path.is_symlink())
    sums = (f"{hashlib.md5(path.read_bytes()).hexdigest()}  {path.relative_to(TREE)}\n" for path in files)
    _write(TREE / "DEBIAN/md5sums", "".join(sums).encode())
    kilobytes = sum(-(-path.stat().st_size // 1024) for path in files)
    _write(TREE / "DEBIAN/control", _filled("control", fields | {"kilobytes": str(kilobytes)}))


def _filled(template: str, fields: dict[str, str]) -> bytes:
    return Template((SOURCES / template).read_text("utf-8")).substitute(fields).encode()


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def _output(*command: str | Path) -> str:
    return subprocess.check_output(command, encoding="utf-8")


if __name__ == "__main__":
    main()
