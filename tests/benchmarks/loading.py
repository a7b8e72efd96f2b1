"""Loading a large list, each time in a fresh process."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import ms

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
    yield (
        "loading wamerican-insane",
        ms(time),
        f"`sorted(set(…))`: {ms(plain_time)}",
        f"{time / plain_time:.1f} times (must: within 2)",
    )
    yield (
        "its peak memory",
        f"{peak:.0f} MB",
        f"the same: {plain_peak:.0f} MB",
        f"{peak / plain_peak:.1f} times (must: within 2.5)",
    )
    yield (
        "its growth",
        ms(time),
        f"a tenth of the list: {ms(tenth_time)}",
        f"{time / tenth_time:.1f} times (must: within 20)",
    )
