"""The solver's speed, in units of one plain Python partition of ENABLE's eight-letter words."""

import re
from pathlib import Path
from statistics import fmean
from time import process_time

from benchmarks.measure import compared, of_length, plain_partition

from hangman_gui.model.hangman import search
from hangman_gui.model.hangman.lexicon import Family, Lexicon
from hangman_gui.model.hangman.search import Bounds, bounds, memo
from hangman_gui.model.requests import deadline
from hangman_gui.model.words.spelling import Keying

SCOWL = Path("/usr/share/dict/scowl")
PATIENCE = 30  # Seconds for each of ENABLE's hardest lengths.


def run(enable):
    words = enable.read_text(encoding="utf-8").split()
    eights, scowl = of_length(words, 8), _scowl_35()
    slowest = max(_solve(words, length, limit=5)[0] for length in {*map(len, words)})
    yield compared(
        "the five-life verdict on ENABLE's slowest length", "a partition", [(slowest, _unit(eights))], 10
    )
    times, units = zip(*[(_solve(scowl, n)[0], _unit(eights)) for n in range(3, 16)], strict=True)
    yield compared(
        "exact values for lengths 3 to 15 of SCOWL 35", "a partition", [(sum(times), fmean(units))], 200
    )
    for length in 3, 6, 7:
        seconds, found = _solve(words, length, seconds=PATIENCE)
        misses = found.low if found.exact else f"{found.low} to {found.high}"
        yield f"proving that ENABLE's length {length} forces {misses} misses", f"{seconds:.1f} s", "", "", ""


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
