"""The Debian package: as Debian's checkers see it, and installed on a system that has nothing else."""

import os
import platform
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from hangman_gui.model.words.reading.paths import SUFFIXES
from tests.packaging.driver import ROOT, newest, restores_a_backup, win_and_lose

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "hangman-gui"
TEXTS = {
    **dict.fromkeys(["txt", "md", "csv", "tsv", "dic", "yaml", "yml", "markdown", "jsonl"], "badger\n"),
    **{"json": '["badger"]', "kvtml": '<?xml version="1.0"?><kvtml/>'},
    **{"xml": '<?xml version="1.0"?><words/>', "rtf": r"{\rtf1 badger}"},
    **dict.fromkeys(["html", "htm"], "<!DOCTYPE html><p>badger"),
}
DOCUMENTS = dict.fromkeys(["xls", "xlsx", "xlsm", "ods", "docx", "odt"], "PK\3\4") | {"pdf": "%PDF-1.4"}


def output(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=1200, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def inside(tree):
    """The start of a command that runs in the tree. Its mount and its processes end with it."""
    isolate = "/usr/bin/unshare", "--pid", "--fork", "--kill-child", "--mount-proc", f"--root={tree}"
    return *isolate, "/usr/bin/env", "PATH=/usr/bin:/usr/sbin"


@pytest.fixture(scope="module")
def share(tmp_path_factory):
    folder = tmp_path_factory.mktemp("unpacked")
    output("dpkg-deb", "--extract", newest("*.deb"), folder)
    return folder / "usr/share"


@pytest.fixture(scope="module")
def system(tmp_path_factory):
    """A minimal tree of the builder's release, with the package and only what that depends on."""
    release = platform.freedesktop_os_release()["VERSION_CODENAME"]
    if not (minimal := CACHE / release).exists():
        shutil.rmtree(unfinished := CACHE / f"{release}.unfinished", ignore_errors=True)
        unfinished.mkdir(parents=True)
        output("unshare", "--mount", "debootstrap", "--variant=minbase", release, unfinished)
        unfinished.rename(minimal)
    tree = tmp_path_factory.mktemp("debian") / "tree"
    output("cp", "-a", minimal, tree)
    shutil.copyfile("/etc/resolv.conf", tree / "etc/resolv.conf")
    shutil.copyfile("/etc/hosts", tree / "etc/hosts")
    shutil.copyfile(newest("*.deb"), tree / "package.deb")
    apt = *inside(tree), "DEBIAN_FRONTEND=noninteractive", "apt-get", "--yes", "--no-install-recommends"
    output(*apt, "update")
    output(*apt, "install", "/package.deb")
    yield tree
    shutil.rmtree(tree)


def test_lintian_finds_no_error_and_no_warning():
    output("lintian", "--allow-root", "--fail-on", "error,warning", newest("*.deb"))


def test_its_desktop_entries_are_valid(share):
    assert output("desktop-file-validate", *share.glob("applications/*.desktop")) == ""


def test_its_appstream_data_is_valid(share):
    [data] = share.glob("metainfo/*.xml")
    output("appstreamcli", "validate", "--no-net", data)


def test_its_manual_page_has_the_flags(share):
    assert r"\-\-opponent" in output("zcat", share / "man/man6/hangman-gui.6.gz")


def test_it_is_offered_for_word_lists_but_is_not_their_default(share, tmp_path):
    """Asked of GLib, on a desktop with an editor, an office suite and no list of defaults."""
    applications = shutil.copytree(share / "applications", tmp_path / "applications")
    (tmp_path / "mime").symlink_to("/usr/share/mime")
    (tmp_path / "hangman-gui").symlink_to("/usr/bin/true")
    entry = "[Desktop Entry]\nType=Application\nName=Other\nExec=true %f\nMimeType={}\n"
    office = re.search(r"text/plain;(.*)", (ROOT / "packaging/debian/open-with.desktop").read_text())[1]
    (applications / "xed.desktop").write_text(entry.format("text/plain;"))
    (applications / "libreoffice.desktop").write_text(entry.format(office))
    output("update-desktop-database", applications)
    env = {"PATH": f"{tmp_path}:/usr/bin", "HOME": str(tmp_path), "XDG_DATA_DIRS": str(tmp_path)}

    for extension in (suffix[1:] for suffix in SUFFIXES):
        (file := tmp_path / f"list.{extension}").write_text((TEXTS | DOCUMENTS)[extension])
        kind = output("gio", "info", "--attributes=standard::content-type", file, env=env).split()[-1]
        default, *offered = output("gio", "mime", kind, env=env).splitlines()
        assert default.endswith("xed.desktop" if extension in TEXTS else "libreoffice.desktop"), kind
        assert "\tzz-hangman-gui-open.desktop" in offered, kind


def test_a_double_click_restores_a_backup(user, share):
    """The two updates are those that dpkg's triggers run."""
    programs, share = share.with_name("bin"), shutil.copytree(share, user.home / "share")
    output("update-mime-database", share / "mime")
    output("update-desktop-database", share / "applications")
    desktop = "/usr/bin/env", f"XDG_DATA_DIRS={share}:/usr/share", f"PATH={programs}"
    restores_a_backup(user, user.home / "data/hangman-gui", *desktop, "/usr/bin/gio", "open")


def test_its_dependencies_give_every_library_that_it_links_to(system):
    """Only the GTK theme may go without: Qt skips it then."""
    folder = "/usr/lib/hangman-gui/_internal"
    found = (path for path in (system / folder[1:]).rglob("*.so*") if "gtk3" not in path.name)
    libraries = [f"/{path.relative_to(system)}" for path in found if not path.is_symlink()]
    linked = output(*inside(system), f"LD_LIBRARY_PATH={folder}", "ldd", *libraries)
    assert set(re.findall(r"(\S+) => not found", linked)) == set()


def test_it_is_played_on_a_system_with_no_python(user, system):
    assert not list(system.glob("usr/bin/python*"))
    assert "Self-test passed" in user.run(*inside(system), "hangman-gui", "--self-test").stdout
    win_and_lose(user, *inside(system), "hangman-gui")


def test_removing_it_leaves_none_of_its_files(system):
    output(*inside(system), "dpkg", "--purge", "hangman-gui")
    assert not list((system / "usr").rglob("*hangman*"))
