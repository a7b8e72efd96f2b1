"""Clocks, the rows of the tables, and the plain Python partition that several figures stand beside."""

from collections import defaultdict
from statistics import median
from time import perf_counter

OPENING = "eaiorstnlucdpmhgbfywkvxzjq"  # The order in which a casual player tries the letters.


def seconds(action):
    start = perf_counter()
    action()
    return perf_counter() - start


def typical(action, runs=9):
    return median(seconds(action) for _ in range(runs))


def ms(time):
    return f"{time * 1000:,.0f} ms" if time >= 0.1 else f"{time * 1000:.3g} ms"


def percent(share):
    return f"{share:.0%}"


def compared(what, baseline, times, aim=""):
    """A row for pairs of our time and the baseline's, which were taken side by side, since speed drifts."""
    ours, theirs = map(median, zip(*times, strict=True))
    return what, ms(ours), f"{baseline}: {ms(theirs)}", figure(median(a / b for a, b in times)), aim


def sizes(what, ours, baseline, theirs, aim=""):
    """A row for two amounts of memory."""
    return what, f"{ours:.0f} MB", f"{baseline}: {theirs:.0f} MB", f"{ours / theirs:.2f}", aim


def figure(ratio):
    return f"1/{1 / ratio:,.0f}" if ratio < 0.1 else f"{ratio:.2g}" if ratio < 10 else f"{ratio:,.0f}"


def rows_of(benchmark, *lists):
    return list(benchmark(*lists))


def of_length(words, length):
    return [word for word in words if len(word) == length and word.isalpha()]


def plain_partition(words, letter="e"):
    families = defaultdict(list)
    for word in words:
        families["".join([char if char == letter else "_" for char in word])].append(word)
    return families
