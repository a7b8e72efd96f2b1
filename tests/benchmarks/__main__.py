"""`make bench`: the tables of docs/performance.md. Each benchmark has a process of its own."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from benchmarks import casual, hangman, holds, loading, solver, window, wordiff
from benchmarks.measure import rows_of

# For each table, its header and its benchmarks, with the lists that they need.
TABLES = {
    "speed": (
        ("what", "measured", "baseline", "ratio", "aim"),
        {
            "game": (hangman.whole_game, "enable"),
            "click": (window.click, "insane"),
            "launch": (window.launch,),
            "games": (window.many_games,),
            "idioms": (holds.idioms,),
            "loading": (loading.run, "insane"),
            "solver": (solver.run, "enable"),
            "wordiff": (wordiff.speed, "enable", "unixdict"),
            "ladder": (wordiff.first_ladder, "enable"),
            "kills": (window.kills,),
        },
    ),
    "holds": (
        ("what", "longest hold", "new games"),
        {
            "million": (holds.million_words,),
            "search": (holds.search, "enable"),
            "large": (holds.large_list,),
            "ending": (holds.ending,),
            "insane": (holds.wordiff, "insane"),
            "history": (holds.long_history,),
        },
    ),
    "fairness": (
        ("language", "won", "answers", "first vowel hits", "masks"),
        {"fairness": (casual.fairness,)},
    ),
    "computers": (("against", *wordiff.LANGUAGES), {"computers": (wordiff.strength,)}),
    "year": (("what", "measured", "aim"), {"year": (casual.year,)}),
}
NAMES = list(dict.fromkeys(name for table, (_, own) in TABLES.items() for name in (table, *own)))

parser = argparse.ArgumentParser(prog="make bench ARGS=", description=__doc__)
parser.add_argument("--enable", type=Path, help="the ENABLE word list")
parser.add_argument("--unixdict", type=Path, help="unixdict.txt")
parser.add_argument("--insane", type=Path, default=Path("/usr/share/dict/american-english-insane"))
parser.add_argument("--only", nargs="+", choices=NAMES, default=NAMES, help="tables or benchmarks")


def show(row):
    print("|", " | ".join(map(str, row)), "|", flush=True)


def run(name, benchmark, lists):
    if missing := [f"--{flag}" for flag, path in lists.items() if not path]:
        return [(name, f"not run: it needs {' and '.join(missing)}")]
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(rows_of, benchmark, *lists.values()).result()


if __name__ == "__main__":
    options = vars(parser.parse_args())
    for table, (header, benchmarks) in TABLES.items():
        if chosen := [name for name in benchmarks if {table, name} & {*options["only"]}]:
            print()
            show(header)
            print("|---" * len(header) + "|")
        for name in chosen:
            benchmark, *flags = benchmarks[name]
            for row in run(name, benchmark, {flag: options[flag] for flag in flags}):
                show(row)
