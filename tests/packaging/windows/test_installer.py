"""The installer, from the first page to the uninstaller."""

import shutil

import pytest

from hangman_gui import __version__
from hangman_gui.model.words.reading.paths import SUFFIXES
from tests.packaging.driver import (
    ROOT,
    finished_games,
    newest,
    restores_a_backup,
    wait_for,
    win_and_lose,
    xdotool,
)
from tests.packaging.windows.wine import UNINSTALL_KEY

EXTENSIONS = [suffix[1:] for suffix in SUFFIXES]
FILE_TYPE = "CheatingHangman.WordList"
SHORTCUT = "Microsoft/Windows/Start Menu/Programs/Cheating Hangman.lnk"
RELEASE_1 = ROOT / "tests/data/format-1"


def files(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_it_is_small():
    assert newest("*-setup.exe").stat().st_size < 35_000_000


def test_enter_on_each_page_installs_a_game_that_plays(user):
    setup = user.open("wine", newest("*-setup.exe"), title="Cheating Hangman Setup")

    def has_started_the_game():
        if "Setup" in (title := user.focused()):
            setup.press("Return")
        return title == "Cheating Hangman"

    wait_for(has_started_the_game, seconds=240)
    xdotool(user.display, "key", "ctrl+q")
    assert setup.process.wait(30) == 0
    wait_for(lambda: "Cheating Hangman" not in user.focused())
    win_and_lose(user, "wine", user.own_folder / "hangman-gui.exe")


@pytest.mark.parametrize("hive", ["HKCU", "HKLM"])
def test_it_installs_and_uninstalls_for_one_user_or_for_all(user, hive):
    switches, folder, menu = {
        "HKCU": ([], user.own_folder, user.app_data / "Roaming"),
        "HKLM": (["/AllUsers"], user.drive / "Program Files/Cheating Hangman", user.drive / "ProgramData"),
    }[hive]
    classes, other_hive = rf"{hive}\Software\Classes", "HKLM" if hive == "HKCU" else "HKCU"
    user.run("wine", "reg", "add", rf"{classes}\.xlsx", "/ve", "/d", "Excel.Sheet.12", "/f")
    defaults = {extension: user.registry(rf"{classes}\.{extension}") for extension in EXTENSIONS}

    assert user.install(*switches) == 0
    assert user.registry(rf"{hive}\{UNINSTALL_KEY}")["DisplayVersion"] == __version__
    assert not user.registry(rf"{other_hive}\{UNINSTALL_KEY}")
    assert (menu / SHORTCUT).exists()
    [backup_type] = user.registry(rf"{classes}\.hangman").values()
    for kind in FILE_TYPE, backup_type:
        [command] = user.registry(rf"{classes}\{kind}\shell\open\command").values()
        assert command.endswith(r'\Cheating Hangman\hangman-gui.exe" "%1"')
    for extension in EXTENSIONS:
        assert FILE_TYPE in user.registry(rf"{classes}\.{extension}\OpenWithProgids")
        assert user.registry(rf"{classes}\.{extension}") == defaults[extension]

    user.uninstall(folder)
    assert not folder.exists()
    assert not (menu / SHORTCUT).exists()
    assert "CheatingHangman" not in user.run("wine", "reg", "query", classes, "/s").stdout
    assert list(user.registry(rf"{classes}\.xlsx").values()) == ["Excel.Sheet.12"]


def test_a_double_click_restores_a_backup(user):
    """For all users, since Wine looks up a file's type only among theirs."""
    assert user.install("/AllUsers") == 0
    restores_a_backup(user, user.data, "wine", "start", "/wait")


@pytest.mark.parametrize(("build", "code"), [("17134", 1150), ("17763", 0)])
def test_it_refuses_a_windows_10_that_is_too_old_for_qt(user, build, code):
    key = r"HKLM\Software\Microsoft\Windows NT\CurrentVersion"
    for name in "CurrentBuild", "CurrentBuildNumber":
        user.run("wine", "reg", "add", key, "/v", name, "/d", build, "/f")
    assert user.install() == code % 256  # Linux keeps one byte of an exit code.
    assert user.own_folder.exists() == (code == 0)


def test_an_upgrade_and_an_uninstall_keep_all_that_is_the_users(user):
    folder = user.drive / "Games/Pendu"
    assert user.install(r"/D=C:\Games\Pendu") == 0
    shutil.copytree(RELEASE_1, user.data, ignore=shutil.ignore_patterns("settings.ini"))
    shutil.copyfile(RELEASE_1 / "games.sqlite", user.home / "before.sqlite")
    user.config.mkdir()
    shutil.copy(RELEASE_1 / "settings.ini", user.config)
    theirs = [folder / "week 1.txt", folder / "_internal/week 2.txt"]
    for path in theirs:
        path.write_text("jazz\n")
    (folder / "hangman-gui.exe").write_text("an earlier version")

    assert user.install() == 0
    assert not user.own_folder.exists()
    window = user.open("wine", folder / "hangman-gui.exe", r"C:\Games\Pendu\week 1.txt", "--game", "hangman")
    window.type("jaz")
    window.wait_for_title("You win")
    window.quit()
    before = finished_games(user.home / "before.sqlite")
    assert before
    assert finished_games(user.data / "games.sqlite") == before | {("jazz", "won")}
    assert files(RELEASE_1 / "lists").keys() <= files(user.data / "lists").keys()

    stored = files(user.data), files(user.config)
    user.uninstall(folder)
    assert (files(user.data), files(user.config)) == stored
    assert {folder / path for path in files(folder)} == set(theirs)


def test_it_asks_for_a_running_copy_to_be_closed(user):
    assert user.install() == 0
    game = user.open("wine", user.own_folder / "hangman-gui.exe")
    installed = files(user.own_folder)
    assert user.install() == 32

    setup = user.open("wine", newest("*-setup.exe"), title="Cheating Hangman Setup")

    def is_asking():
        if (focused := xdotool(user.display, "getwindowfocus")) == setup.id:
            setup.press("Return")
        return focused != setup.id and "Setup" in user.focused() and focused

    question = wait_for(is_asking)
    assert files(user.own_folder) == installed
    written = (user.own_folder / "uninstall.exe").stat().st_mtime
    xdotool(user.display, "windowactivate", "--sync", game.id)
    game.quit()
    xdotool(user.display, "windowactivate", "--sync", question, "key", "alt+r")
    wait_for(lambda: any(path.stat().st_mtime > written for path in user.own_folder.glob("uninstall.exe")))
    wait_for(lambda: user.registry(rf"HKCU\{UNINSTALL_KEY}").get("NoRepair"))
