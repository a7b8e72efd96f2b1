"""The four sounds: how they are made, from soft notes like a marimba's, and how they reach the speaker."""

import atexit
import ctypes
from array import array
from collections.abc import Generator
from contextlib import suppress
from enum import Enum, auto
from functools import cache
from io import BytesIO
from math import exp, sin, tau
from queue import Empty, SimpleQueue
from threading import Thread

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QGuiApplication

from hangman_gui.controller.preferences import Preferences
from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.model.play.modes.match import MatchBoard, WordBoard
from hangman_gui.model.play.modes.puzzle import PuzzleBoard
from hangman_gui.model.play.round import Result
from hangman_gui.model.play.session import Busy, State


class Cue(Enum):
    HIT = auto()
    MISS = auto()
    WIN = auto()
    LOSS = auto()


def cue(before: State, after: State) -> Cue | None:
    """None unless a move, or the clock, led from one to the other. Do not ask about an undo."""
    if after is before or after.number != before.number:
        return None
    old, new = before.board, after.board
    if after.result and not before.result:
        # When several people play, one of them has won, unless all were guessing and the lives ran out.
        hanged = isinstance(new, HangmanBoard) and not (new.lives_left or new.is_good_news)
        is_lost = after.result is Result.LOST or (after.result is Result.PLAYED and hanged)
        return Cue.LOSS if is_lost else Cue.WIN
    if isinstance(new, PuzzleBoard) and new.refuted and isinstance(old, PuzzleBoard):
        return Cue.MISS if new.turns is not old.turns else None
    if isinstance(old, HangmanBoard) and isinstance(new, HangmanBoard):
        if len(new.turns) > len(old.turns):
            return Cue.HIT if new.turns[-1].hit else Cue.MISS
        return Cue.MISS if new.scores and new.scores.passed and new.scores != old.scores else None
    if isinstance(old, WordBoard) and isinstance(new, WordBoard) and len(new.played) > len(old.played):
        return None if before.busy is Busy.COMPUTER else Cue.HIT
    if isinstance(old, MatchBoard) and isinstance(new, MatchBoard) and new.to_move != old.to_move:
        return Cue.MISS if new.passed else None
    return Cue.MISS if after.refusal else None


RATE = 22050  # Samples a second.
PEAK = 5000  # Of a note, where 32,767 is the loudest.
# The notes in semitones above middle C, the seconds from one to the next, and the seconds that each rings.
TUNES = {
    Cue.HIT: ((12, 19), 0.06, 0.18),
    Cue.MISS: ((-3,), 0, 0.22),
    Cue.WIN: ((12, 16, 19, 24), 0.10, 0.50),
    Cue.LOSS: ((7, 3, 0), 0.17, 0.50),
}
BACKENDS = "WASAPI", "DSOUND", "COREAUDIO", "PULSEAUDIO", "ALSA"  # JACK would complain on stderr.
IDLE_SECONDS = 5  # Then the device is let go, so that the computer may sleep or change its output.
_IGNORE_ERROR = ctypes.CFUNCTYPE(None)(lambda: None)
LOAD_AFTER_MS = 1000  # The window is drawn by then, and the first key is still to come.


def samples(cue: Cue) -> bytes:
    """One channel of 16-bit samples."""
    notes, step, ring = TUNES[cue]
    mixed = [0.0] * (round(step * RATE) * (len(notes) - 1) + round(ring * RATE))
    for number, semitones in enumerate(notes):
        for at, value in enumerate(_note(261.63 * 2 ** (semitones / 12), ring), number * round(step * RATE)):
            mixed[at] += value
    return array("h", (round(value * PEAK) for value in mixed)).tobytes()


def _note(hertz: float, seconds: float) -> list[float]:
    """It swells for 5 ms and fades to nothing, since a sudden start or end would click."""
    times = (number / RATE for number in range(round(seconds * RATE)))
    return [
        (0.8 * sin(tau * hertz * t) + 0.2 * sin(2 * tau * hertz * t))
        * min(t / 0.005, 1)
        * exp(-3 * t / seconds)
        * (1 - t / seconds)
        for t in times
    ]


class Speaker:
    """The sound device, on a thread of its own. Where there is none, nothing is heard and nothing is said.

    `play` returns at once. A sound cuts short the one before it.
    """

    def __init__(self, backends: tuple[str, ...]) -> None:
        self._backends = backends
        self._cues: SimpleQueue[Cue | None] = SimpleQueue()
        self._playing = BytesIO()
        self._thread = Thread(target=self._serve, name="speaker", daemon=True)
        self._thread.start()
        atexit.register(self.close)  # A device that is still open would hang Python's exit.

    def play(self, cue: Cue) -> None:
        self._cues.put(cue)

    def close(self) -> None:
        self._cues.put(None)
        self._thread.join(timeout=2)

    def _serve(self) -> None:
        """The thread: make the sounds, then play each cue that comes, until None does."""
        import miniaudio  # type: ignore[import-untyped]

        sounds = {cue: samples(cue) for cue in Cue}
        with suppress(OSError):  # Without a sound card, ALSA would write pages to stderr.
            self._alsa = ctypes.CDLL("libasound.so.2")
            self._alsa.snd_lib_error_set_handler(_IGNORE_ERROR)
        backends = [miniaudio.Backend[name] for name in self._backends]
        while cue := self._cues.get():
            with (
                suppress(miniaudio.MiniaudioError, Empty),
                miniaudio.PlaybackDevice(
                    nchannels=1,
                    sample_rate=RATE,
                    buffersize_msec=30,
                    backends=backends,
                    app_name="hangman-gui",
                ) as device,
            ):
                next(stream := self._stream())
                device.start(stream)
                while cue:
                    self._playing = BytesIO(sounds[cue])
                    cue = self._cues.get(timeout=IDLE_SECONDS)
                return

    def _stream(self) -> Generator[bytes, int, None]:
        """The device sends the number of samples that it wants, and fills what is missing with silence."""
        wanted = yield b""
        while True:
            wanted = yield self._playing.read(2 * wanted)


@cache
def shared_speaker(audible: bool) -> Speaker:
    """The program's one speaker. If it is not `audible`, it plays to a device that only keeps time."""
    return Speaker(BACKENDS if audible else ("NULL",))


class Sounds(QObject):
    """Plays the games' cues while the sound is switched on."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        QTimer.singleShot(LOAD_AFTER_MS, self, self.play)

    def play(self, cue: Cue | None = None) -> None:
        """With no cue, only get ready. A window that nobody can see, as in a test, is not heard either."""
        if self._preferences.is_on("sound"):
            speaker = shared_speaker(QGuiApplication.platformName() != "offscreen")
            if cue:
                speaker.play(cue)
