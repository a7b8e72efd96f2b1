"""The sound device, on a thread of its own. Where there is none, nothing is heard and nothing is said."""

import atexit
import builtins
import ctypes
import sys
from collections.abc import Generator
from contextlib import suppress
from functools import cache
from importlib.util import find_spec, module_from_spec
from io import BytesIO
from queue import Empty, SimpleQueue
from threading import Thread
from types import ModuleType
from typing import Any

from hangman_gui.controller.sound.tones import RATE, samples
from hangman_gui.model.play.sound_cues import Cue

BACKENDS = "WASAPI", "DSOUND", "COREAUDIO", "PULSEAUDIO", "ALSA"  # JACK would complain on stderr.
IDLE_SECONDS = 5  # Then the device is let go, so that the computer may sleep or change its output.
SWITCH_SECONDS = 0.00001
_IGNORE_ERROR = ctypes.CFUNCTYPE(None)(lambda: None)


class Speaker:
    """`play` returns at once. A sound cuts short the one before it."""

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
        # While they are made, the window needs the GIL after each call into Qt, and would wait 5 ms.
        usual = sys.getswitchinterval()
        sys.setswitchinterval(SWITCH_SECONDS)
        try:
            miniaudio = sys.modules.get("miniaudio") or _lean_miniaudio()
            sounds = {cue: samples(cue) for cue in Cue}
        finally:
            sys.setswitchinterval(usual)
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


def _lean_miniaudio() -> ModuleType:
    """A private copy, without the 20 MB that it imports for numpy's arrays and for internet radio."""

    def lean_import(name: str, *args: Any) -> ModuleType | None:
        return None if name in ("numpy", "urllib.request", "html") else __import__(name, *args)

    spec = find_spec("miniaudio")
    assert spec and spec.loader
    module = module_from_spec(spec)
    vars(module)["__builtins__"] = vars(builtins) | {"__import__": lean_import}
    spec.loader.exec_module(module)
    return module


@cache
def shared_speaker(audible: bool) -> Speaker:
    """The program's one speaker. If it is not `audible`, it plays to a device that only keeps time."""
    return Speaker(BACKENDS if audible else ("NULL",))
