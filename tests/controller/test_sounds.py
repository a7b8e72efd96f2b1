"""The sounds, played to miniaudio's NULL backend, which keeps time and makes no noise."""

import subprocess
import sys
from array import array
from pathlib import Path
from queue import SimpleQueue

import miniaudio
import pytest

from hangman_gui.controller import sounds
from hangman_gui.controller.sounds import Cue


@pytest.fixture
def heard(monkeypatch):
    monkeypatch.setattr(sounds.Speaker, "play", lambda self, cue: cues.append(cue))
    cues = []
    return cues


@pytest.mark.parametrize("cue", Cue)
def test_a_sound_is_short_and_soft_and_does_not_click(cue):
    wave = array("h", sounds.samples(cue))
    assert 0.1 < len(wave) / sounds.RATE < 1
    assert 0.05 < max(map(abs, wave)) / 32768 < 0.25
    assert wave[0] == wave[-1] == 0


def test_the_device_is_given_each_whole_sound_and_let_go_between_them(monkeypatch):
    given, closed = [], SimpleQueue()

    class Device(miniaudio.PlaybackDevice):
        def _data_callback(self, device, output, _, count):
            given.append(self.callback_generator.send(count))

        def __exit__(self, *error):
            self.close()
            closed.put(self.backend)

    monkeypatch.setattr(miniaudio, "PlaybackDevice", Device)
    monkeypatch.setattr(sounds, "IDLE_SECONDS", 1)
    played = sounds.Speaker(("NULL",))
    for cue in Cue.HIT, Cue.MISS:
        played.play(cue)
        assert closed.get(timeout=60) == "Null"
    played.close()
    assert sounds.samples(Cue.HIT) + sounds.samples(Cue.MISS) in b"".join(given)


@pytest.mark.parametrize("backend", ["NULL", "ALSA"])
def test_the_program_ends_without_a_word_in_mid_sound_or_with_no_device(backend, monkeypatch, file):
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(file("no devices.conf", "")))
    program = f"from {sounds.__name__} import *; Speaker(({backend!r},)).play(Cue.WIN)"
    done = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, cwd=Path(__file__).parents[2], timeout=60
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


def test_moves_sound_but_undoing_and_resuming_do_not(launch, file, heard):
    player = launch(file("a.txt", "cat"), "--lives", 2)
    player.type("czx")
    player.menu("Undo")
    player.leave()
    player = launch()
    assert heard == [Cue.HIT, Cue.MISS, Cue.LOSS]
    player.type("at")
    assert heard[3:] == [Cue.HIT, Cue.WIN]


def test_the_button_and_the_menu_are_one_switch_which_is_remembered(launch, heard):
    player = launch()
    player.click("Sound")
    player.leave()
    player = launch()
    player.type("e")
    assert (player.find("Sound").toolTip(), heard) == ("The sound is off", [])
    player.menu("Sound")
    player.type("a")
    assert (player.find("Sound").toolTip(), len(heard)) == ("The sound is on", 1)
