"""Plays the games' cues while the sound is switched on."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QGuiApplication

from hangman_gui.controller.preferences import Preferences
from hangman_gui.model.play.sound_cues import Cue

LOAD_AFTER_MS = 1000  # The window is drawn by then, and the first key is still to come.


class Sounds(QObject):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        QTimer.singleShot(LOAD_AFTER_MS, self, self.play)

    def play(self, cue: Cue | None = None) -> None:
        """With no cue, only get ready. A window that nobody can see, as in a test, is not heard either."""
        if self._preferences.is_on("sound"):
            from hangman_gui.controller.sound.speaker import shared_speaker

            speaker = shared_speaker(QGuiApplication.platformName() != "offscreen")
            if cue:
                speaker.play(cue)
