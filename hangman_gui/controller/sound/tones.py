"""The sounds, made from a few soft notes like a marimba's."""

from array import array
from math import exp, sin, tau

from hangman_gui.model.play.sound_cues import Cue

RATE = 22050  # Samples a second.
PEAK = 5000  # Of a note, where 32,767 is the loudest.
# The notes in semitones above middle C, the seconds from one to the next, and the seconds that each rings.
TUNES = {
    Cue.HIT: ((12, 19), 0.06, 0.18),
    Cue.MISS: ((-3,), 0, 0.22),
    Cue.WIN: ((12, 16, 19, 24), 0.10, 0.50),
    Cue.LOSS: ((7, 3, 0), 0.17, 0.50),
}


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
