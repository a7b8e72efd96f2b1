"""Loading a large list, each time in a fresh process."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import compared, sizes

SCRIPT = """
import re, sys, time
start = time.perf_counter()
{}
print(time.perf_counter() - start, re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
"""
PLAIN = "sorted(set(open(sys.argv[1], encoding='utf-8').read().lower().split()))"
OURS = "from hangman_gui.model import WordList; WordList.load(sys.argv[1])"


def cost(code, path):
    """The seconds, imports included, and the peak megabytes of the quickest of three runs."""
    runs = (
        subprocess.check_output([sys.executable, "-c", SCRIPT.format(code), path]).split() for _ in range(3)
    )
    return min((float(time), int(peak) / 1024) for time, peak in runs)


def run(insane):
    (time, peak), (plain_time, plain_peak) = cost(OURS, insane), cost(PLAIN, insane)
    with TemporaryDirectory() as folder:
        (tenth := Path(folder, "tenth")).write_bytes(b"\n".join(insane.read_bytes().split(b"\n")[::10]))
        tenth_time, _ = cost(OURS, tenth)
    yield compared("loading wamerican-insane", "`sorted(set(…))`", [(time, plain_time)], 2)
    yield sizes("its peak memory", peak, "the same", plain_peak, 2.5)
    yield compared("its growth", "a tenth of it", [(time, tenth_time)], 20)
