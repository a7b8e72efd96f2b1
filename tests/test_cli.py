"""The command, run as a user runs it."""

import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PySide6.QtCore import QLocale, QSettings

from hangman_gui import __version__, cli, selftest
from hangman_gui.model.requests import never
from hangman_gui.model.storage.backup import write_homework
from hangman_gui.model.storage.lists import MyList

ROOT = Path(__file__).parents[1]
CLASSROOM = ROOT / "wordlists/en/classroom.txt"
COMMAND = [sys.executable, "-m", "hangman_gui"]
NO_DISPLAY = {
    name: value for name, value in os.environ.items() if "DISPLAY" not in name and name != "QT_QPA_PLATFORM"
}

UTF_8 = {} if sys.platform == "win32" else {"PYTHONUTF8": "1"}  # On Windows the program must see to it.


def run(*flags, typed="", cwd=ROOT, **variables):
    environment = NO_DISPLAY | UTF_8 | {"LANGUAGE": "en"} | variables
    command = [*COMMAND, *map(str, flags)]
    return subprocess.run(
        command, input=typed, capture_output=True, encoding="utf-8", cwd=cwd, env=environment, timeout=120
    )


def test_the_worked_game_as_text_imports_no_qt():
    done = run(CLASSROOM, "--text", typed="9\n5\n" + "\n".join("aaeioknlws"), PYTHONPROFILEIMPORTTIME="1")
    for line in (
        "no word of 9 letters",
        "Count: 43",
        "already",
        "* __o__  3  knoll, knows, snowy",
        "Guessed: a e i o",
    ):
        assert line in done.stdout
    assert "You win. The word was “knows”" in done.stdout
    assert done.returncode == 0
    assert "hangman_gui" in done.stderr
    assert "PySide6" not in done.stderr


def test_perfect_hints_and_undo_as_text(file):
    done = run(
        file("a.txt", "abbc\nabcb\nabcc\ndddd\neeee"),
        "--text",
        "--length",
        4,
        "--opponent",
        "perfect",
        "--lives",
        2,
        typed="hint\nb\nundo\na\nz",
    )
    assert "Hint: " in done.stdout
    assert "There is no A" in done.stdout
    assert "You lose" in done.stdout


def test_wordiff_as_text(file):
    flags = file("a.txt", "cart\ncarts\nparts"), "--text", "--game", "wordiff"
    assert "Bo loses. “zzz” is not in the list" in run(*flags, typed="Ann\nAnn\nBo\n\n\ncarts\nzzz\n").stdout
    done = run(*flags, typed="Ann\nperfect\n?\nparts\n")
    assert "Perfect played “carts”" in done.stdout
    assert "Try “parts”" in done.stdout
    assert "Perfect loses. No move is left" in done.stdout


@pytest.mark.parametrize(
    ("flags", "typed"), [(["--self-test"], ""), (["--text"], "0\n"), (["--text"], "x\n")]
)
def test_self_test(flags, typed):
    done = run(*flags, typed=typed)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "Self-test passed.")


def test_the_self_test_can_fail(monkeypatch, capsys, qapp):
    monkeypatch.setattr("hangman_gui.model.hangman.lexicon.classic_order", lambda family: family.size)
    assert selftest.run() == 1
    assert "FAILED  the worked game" in capsys.readouterr().out


def test_the_end_of_input_leaves_quietly():
    done = run("--text", "--length", 5, typed="a\n")
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("flags", [["--text", "--length", "5"], [CLASSROOM, "--check"]])
def test_a_closed_pipe_leaves_quietly(flags):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as closed:
        streams = {"stdin": subprocess.DEVNULL, "stdout": closed, "stderr": subprocess.PIPE}
        buffered = os.environ | {"PYTHONUNBUFFERED": ""}
        done = subprocess.run([*COMMAND, *flags], cwd=ROOT, env=buffered, timeout=120, **streams)
    assert (done.returncode, done.stderr) == (0, b"")


def test_pipes_carry_any_alphabet(file):
    assert "The word was “дом”" in run(file("a.txt", "дом"), "--text", "--length", 3, typed="д\nо\nм").stdout
    assert "нет.txt" in run("нет.txt", "--check").stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_leaves_quietly():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    heed = lambda: signal.signal(signal.SIGINT, signal.default_int_handler)  # noqa: E731  A background job ignores it.
    with subprocess.Popen([*COMMAND, "--text"], cwd=ROOT, preexec_fn=heed, **pipes) as process:
        process.stdout.read(4)
        time.sleep(1)  # Python hears a signal only once it is waiting for the line.
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stderr.read()) == (0, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="the others always have a display")
def test_without_a_display_it_plays_as_text():
    assert run("--length", 5).stdout.startswith(
        "There is no display, so the game is played as text.\nCheater"
    )


def test_with_a_display_that_has_no_screen_it_plays_as_text(file):
    folder = file("none.json", '{"screens": []}').parent
    platform = "offscreen:configfile=none.json"  # Qt would split a whole path at the colon of C:\.
    done = run("--length", 5, cwd=folder, PYTHONPATH=str(ROOT), QT_QPA_PLATFORM=platform)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("There is no display, so the game is played as text.\nCheater")


def test_without_a_console_text_opens_the_window(monkeypatch):
    opened = []
    monkeypatch.setattr("hangman_gui.cli._in_a_window", lambda options, _: not opened.append(options.length))
    monkeypatch.setattr("sys.stdin", None)
    monkeypatch.setattr("sys.stdout", None)
    assert (cli.main(["--text", "--length", "5"]), opened) == (0, [5])


@pytest.mark.parametrize(
    "flags", [["--nope"], ["--lives", "0"], ["--lives", "27"], ["--length", "x"], ["--check"]]
)
def test_a_wrong_flag_exits_2(flags):
    assert run(*flags).returncode == 2


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["gone.txt", "--check"], "gone.txt was not found"),
        ([CLASSROOM, "--text", "--length", 9], "classroom.txt has no word of 9 letters; it has words of 5."),
        ([CLASSROOM, "--text", "--game", "wordiff"], "no word of three or four letters"),
    ],
)
def test_an_unusable_file_or_length_gets_one_line_and_exits_1(flags, cause):
    done = run(*flags)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert cause in done.stderr


def test_check_tells_how_a_file_was_read(file):
    assert run(file("a.csv", "Bär;x\nMöwe;y\n12;z\nEsel;w"), "--check").stdout.splitlines() == [
        "a.csv: 3 words, 1 skipped",
        "Read as CSV; encoding utf-8; separator semicolon; words in column 1 of 2.",
        "Doubt: “Bär, x” is played, but it may be a header.",
        "Doubt: “Bär” is played, and not “x” beside it.",
        "   3 letters: 1 word (Bär)",
        "   4 letters: 2 words (Esel, Möwe)",
        "Skipped line 3, no letters: 12 (z)",
    ]


@pytest.mark.parametrize(
    ("variables", "list_id"),
    [
        ({"LANGUAGE": "", "LC_ALL": "", "LC_MESSAGES": "", "LANG": "de_AT.UTF-8"}, "de-everyday"),
        ({"LANGUAGE": "ru:en", "LANG": "de_AT.UTF-8"}, "ru-everyday"),
        ({"LANGUAGE": "ca:es:en"}, "es-everyday"),
        ({"LANGUAGE": "cy_GB:en_GB:de"}, "everyday-gb"),
        ({"LANGUAGE": "", "LC_ALL": "C"}, "everyday"),
    ],
)
def test_the_command_starts_on_the_list_of_the_systems_language(variables, list_id):
    flags = "--text", "--interface", "en", "--length", 9, "--seed", 1
    assert run(*flags, **variables).stdout == run(*flags, "--list", list_id).stdout != ""


@pytest.mark.parametrize("system", ["win32", "darwin"])
def test_without_variables_the_language_is_the_first_of_the_systems_that_we_have(monkeypatch, system):
    wanted = ["ca-ES", "pt-Latn-PT", "en-US"]
    for variable in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.delenv(variable, raising=False)
    formats = QLocale("de_DE")
    if system == "win32":
        formats.uiLanguages = lambda: wanted
    else:
        monkeypatch.setattr(QSettings, "value", lambda _, key: {"AppleLanguages": wanted}[key])
    monkeypatch.setattr(QLocale, "system", lambda: formats)
    monkeypatch.setattr("sys.platform", system)
    assert cli.system_locale() == "pt_PT"


def test_the_language_of_a_file_decides_its_keys(file):
    played = run(
        file("a.txt", "el niño\nla araña"), "--language", "es", "--text", "--length", 4, typed="n\ni\nñ\no\n"
    )
    assert "Mask: el n___" in played.stdout
    assert "Meaning: " in played.stdout


@pytest.mark.parametrize(
    "flags", [["--language", "es"], ["a.txt", "--language", "Spanish"], ["--list", "cats"]]
)
def test_a_wrong_language_or_list_is_explained(flags):
    refusal = run(*flags)
    assert refusal.returncode == 2
    assert any(help in refusal.stderr for help in ("needs a FILE", "such as es or de", "en-animals"))


def test_version():
    assert run("--version").stdout == f"hangman-gui {__version__}\n"


def test_check_passes_no_control_to_the_terminal(file):
    controls = "\x9b\u202e\u2066\x7f"
    report = run(file(f"a{controls}.txt", f"cat\ndog\n1{controls}\x1b[2J2"), "--check").stdout
    refusal = run(f"gone{controls}.txt", "--check").stderr
    assert "cat" in report
    assert "not found" in refusal
    assert not {*controls, "\x1b"} & set(report + refusal)


@pytest.mark.skipif(sys.platform != "linux", reason="No variable moves the data folder elsewhere.")
def test_a_backup_is_written_checked_and_restored(tmp_path):
    shutil.copytree(ROOT / "tests/data/format-2", tmp_path / "school/hangman-gui")
    backup, counts = tmp_path / "all.hangman", "2 players, 11 games, 1 practised word, 1 list"
    assert counts in run("--backup", backup, XDG_DATA_HOME=str(tmp_path / "school")).stdout
    assert run(backup, "--check").stdout == f"{counts}\n"
    assert f"Added {counts}" in run(backup, "--text", XDG_DATA_HOME=str(tmp_path / "home")).stdout
    backup.write_bytes(backup.read_bytes()[:-9])
    assert (run(backup, "--check").returncode, run("--backup", tmp_path / "all.txt").returncode) == (1, 2)


@pytest.mark.skipif(sys.platform != "linux", reason="No variable moves the data folder elsewhere.")
def test_homework_is_practised_as_text(tmp_path):
    write_homework(
        path := tmp_path / "a.hangman", ["ab"], [MyList("Week 1", body="otter\tswims", id="ab")], never
    )
    done = run(path, "--text", typed="o\nt\ne\nr\n\notter\n", XDG_DATA_HOME=str(tmp_path))
    assert "swims" in done.stdout and "“otter” is right" in done.stdout


FROM_FINDER = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication
from hangman_gui import app, options

window = app.show(options.parse([]), ["offscreen"])
window.controllers.backups.told.connect(print)
window.controllers.backups.finished.connect(window.close)
QTimer.singleShot(0, lambda: QApplication.sendEvent(QApplication.instance(), QFileOpenEvent(sys.argv[1])))
app.run()
"""


@pytest.mark.skipif(sys.platform != "linux", reason="No variable moves the data folder elsewhere.")
def test_a_backup_that_comes_as_a_macs_event_is_restored(tmp_path):
    shutil.copytree(ROOT / "tests/data/format-2", tmp_path / "school/hangman-gui")
    run("--backup", backup := tmp_path / "all.hangman", XDG_DATA_HOME=str(tmp_path / "school"))
    home = NO_DISPLAY | dict.fromkeys(["XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(tmp_path / "home"))
    command = sys.executable, "-c", FROM_FINDER, backup
    printed = subprocess.check_output(command, cwd=ROOT, env=home, encoding="utf-8", timeout=120)
    assert "Added 2 players, 11 games" in printed
