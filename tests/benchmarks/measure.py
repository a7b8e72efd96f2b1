"""Clocks, and the plain Python partition that several figures are measured against."""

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


def paired(times):
    """The median ratio of times that were taken side by side, since a machine's speed drifts."""
    return median(ours / baseline for ours, baseline in times)


def ms(time):
    return f"{time * 1000:,.0f} ms" if time >= 0.1 else f"{time * 1000:.3g} ms"


def of_length(words, length):
    return [word for word in words if len(word) == length and word.isalpha()]


def plain_partition(words, letter="e"):
    families = defaultdict(list)
    for word in words:
        families["".join([char if char == letter else "_" for char in word])].append(word)
    return families
