"""The solver's speed, in units of one plain Python partition of ENABLE's eight-letter words."""

import re
from collections.abc import Iterator
from pathlib import Path
from time import process_time

from benchmarks.measure import of_length, plain_partition

from hangman_gui.model.hangman import search
from hangman_gui.model.hangman.lexicon import Family, Lexicon
from hangman_gui.model.hangman.search import Bounds, bounds, memo
from hangman_gui.model.requests import deadline
from hangman_gui.model.words.spelling import Keying

SCOWL = Path("/usr/share/dict/scowl")
PATIENCE = 20  # Seconds for each of ENABLE's hardest lengths.


def run(enable: Path) -> Iterator[tuple[str, str, str, str]]:
    """Rows of what, measured, baseline, and the ratio with its target."""
    words = enable.read_text(encoding="utf-8").split()
    eights = of_length(words, 8)

    # The unit is timed beside every search, since a machine's speed drifts.
    runs = [(_solve(words, length, limit=5)[0], _unit(eights), length) for length in {*map(len, words)}]
    seconds, unit, length = max(runs)
    yield _row(f"five-life verdict on ENABLE's slowest length ({length})", seconds, unit, 40, 10)

    what = "exact values for lengths 3 to 15 of SCOWL 35"
    if scowl := _scowl_35():
        times, units = zip(*[(_solve(scowl, n)[0], _unit(eights)) for n in range(3, 16)], strict=True)
        yield _row(what, sum(times), sum(units) / len(units), 1000, 200)
    else:
        yield what, "skipped: needs the scowl package", "", ""

    for length, known in (3, 16), (6, 11), (7, 10):
        seconds, found = _solve(words, length, seconds=PATIENCE)
        reached = f"exactly {found.low}" if found.exact else f"{found.low} to {found.high}"
        what = f"forced misses on ENABLE's length {length}, within {PATIENCE} s"
        yield what, f"{reached} in {seconds:.1f} s", f"at least {known}", ""


def _solve(
    words: list[str], length: int, limit: int | None = None, seconds: float | None = None
) -> tuple[float, Bounds]:
    """The processor time and the result of a search from nothing, the indexing included."""
    text = "\n".join(sorted(word for word in words if len(word) == length))
    memo.clear()
    search._search_of_text.cache_clear()
    start = process_time()
    lexicon = Lexicon(text, Keying())
    found = bounds(Family(lexicon.shape, lexicon.everything, lexicon), deadline(seconds), limit)
    return process_time() - start, found


def _unit(words: list[str]) -> float:
    """The best of three plain partitions by the letter e."""
    times = []
    for _ in range(3):
        start = process_time()
        plain_partition(words)
        times.append(process_time() - start)
    return min(times)


def _scowl_35() -> list[str]:
    """SCOWL's English and American words up to size 35, a to z only."""
    paths = [path for dialect in ("english", "american") for path in SCOWL.glob(f"{dialect}-words.*")]
    text = "\n".join(path.read_text(encoding="utf-8") for path in paths if int(path.suffix[1:]) <= 35)
    return list(set(re.findall("^[a-z]+$", text, re.MULTILINE)))


def _row(what: str, seconds: float, unit: float, must: int, aim: int) -> tuple[str, str, str, str]:
    ratio = f"{seconds / unit:,.1f} units (must reach {must:,}, aim {aim})"
    return what, f"{seconds * 1000:,.0f} ms", f"unit {unit * 1000:.1f} ms", ratio
