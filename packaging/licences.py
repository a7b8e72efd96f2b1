"""The licences of all that the packaged program bundles."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import distribution, packages_distributions
from pathlib import Path

from contents import NAME, ROOT, Entry, from_system, pinned


def gather(folder: Path, binaries: Iterable[Entry]) -> None:
    # The texts that Python and the wheels of PySide6 and cobble do not hold are kept here.
    shutil.copytree(ROOT / "packaging/licences", folder)
    shutil.copytree(ROOT / "wordlists/licences", folder / "data")
    shutil.copytree(ROOT / "resources/licences", folder, dirs_exist_ok=True)
    files = {"Cheating-Hangman.txt": ROOT / "LICENSE", "Python.txt": of_python()}
    for name, source in (files | _of_wheels() | _of_debian(binaries)).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, folder / name)


def uncovered(modules: Iterable[str]) -> set[str]:
    """The libraries that these modules come from, and whose licences `gather` would leave out."""
    owners, covered = packages_distributions(), {name.lower().replace("_", "-") for name in pinned()}
    libraries = {name for module in modules for name in owners.get(module.partition(".")[0], [])}
    return {
        name for name in libraries if name.lower().replace("_", "-") not in {*covered, "pyinstaller", NAME}
    }


def of_python() -> Path:
    """It is LICENSE.txt, LICENSE or LICENSE_PYTHON.txt, by who built this Python."""
    for place in sysconfig.get_path("stdlib"), sys.base_prefix:
        if found := sorted(Path(place).glob("LICENSE*")):
            return found[-1]
    sys.exit(f"The Python in {sys.base_prefix} has no licence file, so it can't be handed out.")


def _of_wheels() -> dict[str, Path]:
    return {
        f"{name}/{file.name}": Path(file.locate())
        for name in [*pinned(), "PyInstaller"]
        for file in distribution(name).files or []
        if re.search(r"\.dist-info/.*(LICENSE|COPYING|NOTICE|cyclonedx)", file.as_posix())
    }


def _of_debian(binaries: Iterable[Entry]) -> dict[str, Path]:
    """The copyright file of each bundled library's package, and the common texts that those refer to."""
    libraries = [f"*/{Path(source).name}" for _, source, _ in binaries if from_system(source)]
    if not (libraries and shutil.which("dpkg-query")):
        return {}
    owners = subprocess.check_output(["dpkg-query", "--search", *libraries], text=True)
    packages = re.findall(r"(?m)^([\w.+-]+):", owners)
    files = {}
    for package in packages:
        if (notice := Path("/usr/share/doc", package, "copyright")).exists():
            cited = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", notice.read_text("utf-8"))
            files[f"debian/{package}.txt"] = notice
            files |= {f"debian/{text.name}.txt": text for text in map(Path, cited) if text.exists()}
    return files
