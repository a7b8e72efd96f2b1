"""Runs an installed program from outside, as its user would."""

import shutil
import sqlite3
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from string import ascii_lowercase
from typing import Any, TypeVar

from hangman_gui.model.requests import never
from hangman_gui.model.storage import backup
from hangman_gui.model.storage.database import Reader
from hangman_gui.model.storage.games import Games

ROOT = Path(__file__).parents[2]
RARE_LETTERS = "qzxjvkwfybhgmp"
T = TypeVar("T")


def newest(pattern: str) -> Path:
    """The last file of this kind that was built."""
    return max(ROOT.glob(f"dist/{pattern}"), key=lambda path: path.stat().st_mtime)


def missing_from(package: Path) -> list[str]:
    """What a packaged folder lacks, of the files that a quick game would not miss."""
    data = [path for folder in ("resources", "wordlists/licences") for path in (ROOT / folder).rglob("*")]
    data += [*ROOT.glob("wordlists/[a-z][a-z]/**/*"), ROOT / "wordlists/pictures.zip"]
    wanted = [f"hangman_gui/{path.relative_to(ROOT).as_posix()}" for path in data]
    wanted += [path.relative_to(ROOT).as_posix() for path in ROOT.glob("hangman_gui/translations/**/*")]
    wanted += [f"PySide6/**/qtbase_{code}.qm" for code in ("de", "es", "fr", "it", "nl", "pl", "pt_BR", "ru")]
    wanted += ["_cffi_backend*", "_miniaudio*", "PySide6/QtSvg.*", "PySide6/**/*Qt6Svg*"]
    return [pattern for pattern in wanted if not any((package / "_internal").glob(pattern))]


def finished_games(database: Path) -> set[tuple[str, str]]:
    with closing(sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True)) as games:
        return set(games.execute("SELECT word, result FROM games WHERE result IN ('won', 'lost')"))


def wait_for(probe: Callable[[], T], seconds: float = 90) -> T:
    """The probe's first true answer."""
    deadline = time.monotonic() + seconds
    while not (answer := probe()):
        assert time.monotonic() < deadline, f"nothing came in {seconds} s"
        time.sleep(0.05)
    return answer


@contextmanager
def running(*command: str | Path, **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    """A process that lasts no longer than the block."""
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(10)
            finally:
                process.kill()


def xdotool(display: str, *words: str) -> str:
    """What xdotool prints, which is nothing if it finds nothing."""
    env = {"DISPLAY": display, "LANG": "C.UTF-8", "PATH": "/usr/bin"}
    done = subprocess.run(["xdotool", *words], env=env, capture_output=True, encoding="utf-8", timeout=60)
    return done.stdout.strip()


@dataclass(frozen=True)
class Window:
    """A program's window, with the keyboard's focus."""

    display: str
    id: str
    process: subprocess.Popen[bytes]

    def type(self, text: str) -> None:
        xdotool(self.display, "type", "--delay", "40", text)

    def press(self, *keys: str) -> None:
        """Press keys by their X names, such as "Return" or "ctrl+z"."""
        xdotool(self.display, "key", "--delay", "40", *keys)

    def title(self) -> str:
        return xdotool(self.display, "getwindowname", self.id)

    def wait_for_title(self, text: str) -> None:
        wait_for(lambda: text in self.title())

    def quit(self) -> None:
        self.press("ctrl+q")
        assert self.process.wait(90) == 0


@dataclass(frozen=True)
class User:
    """Someone with an empty home, which is also the working folder, and nothing on the PATH."""

    home: Path
    display: str
    cleanup: ExitStack

    @property
    def env(self) -> dict[str, str]:
        folders = {f"XDG_{kind}_HOME": kind.lower() for kind in ("CONFIG", "DATA", "STATE", "CACHE")}
        folders |= {"HOME": "", "XDG_RUNTIME_DIR": "", "PATH": "nothing"}
        silent = {"ALSA_CONFIG_PATH": "/dev/null"}  # PulseAudio is not found in this home either.
        return (
            {"LANG": "C.UTF-8"} | silent | {name: str(self.home / folder) for name, folder in folders.items()}
        )

    def run(self, *command: str | Path, typed: str = "") -> subprocess.CompletedProcess[str]:
        """Run a command to its end, with no display."""
        return subprocess.run(
            command,
            input=typed,
            env=self.env,
            cwd=self.home,
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )

    def start(self, *command: str | Path, output: Any = None, **env: str) -> subprocess.Popen[bytes]:
        """Start a command that is ended with the test."""
        process = running(*command, env=self.env | env, cwd=self.home, stdout=output, stderr=output)
        return self.cleanup.enter_context(process)

    def open(self, *command: str | Path, title: str = "Cheating Hangman") -> Window:
        """Start a command on the display, and wait until a window with this title has the focus."""
        process = self.start(*command, DISPLAY=self.display)
        wait_for(lambda: title in xdotool(self.display, "getwindowfocus", "getwindowname"))
        return Window(self.display, xdotool(self.display, "getwindowfocus"), process)


def restores_a_backup(user: User, data: Path, *double_click: str | Path) -> None:
    """Open a backup with a command that leaves the choice of a program to the system."""
    games = shutil.copyfile(ROOT / "tests/data/format-2/games.sqlite", user.home / "games.sqlite")
    Games(games, print).close()
    backup.write(user.home / "année 1.hangman", Reader(games), None, [], never)
    assert finished_games(games)
    window = user.open(*double_click, "année 1.hangman")

    def has_its_games() -> bool:
        with suppress(sqlite3.OperationalError):  # The file or its table is not there yet.
            return finished_games(data / "games.sqlite") == finished_games(games)
        return False

    wait_for(has_its_games)
    window.quit()


def win_and_lose(user: User, *program: str | Path) -> None:
    """Play the default list to each end with real key presses, and start the next game with Enter."""
    for lives, letters, outcome in ("26", ascii_lowercase, "You win"), ("5", RARE_LETTERS, "You lose"):
        window = user.open(*program, "--length", "8", "--lives", lives)
        assert outcome not in window.title()
        window.type(letters)
        window.wait_for_title(outcome)
        window.press("Return")
        wait_for(lambda: outcome not in window.title())  # noqa: B023
        window.quit()
