"""`make bench`: each figure beside its baseline, measured in the same run."""

import argparse
from pathlib import Path

from benchmarks import casual, dealing, hangman, history, loading, solver, storage, window, wordiff

parser = argparse.ArgumentParser(prog="make bench ARGS=", description=__doc__)
parser.add_argument("--enable", type=Path, help="the ENABLE word list")
parser.add_argument("--unixdict", type=Path, help="unixdict.txt")
parser.add_argument("--insane", type=Path, default=Path("/usr/share/dict/american-english-insane"))
parser.add_argument("--only", nargs="+", metavar="NAME", help="the benchmarks to run")

BENCHMARKS = {
    "games": (window.thousand_games,),  # First, since memory that others have freed would hide a leak.
    "game": (hangman.whole_game, "enable"),
    "fairness": (casual.fairness,),
    "year": (casual.year,),
    "click": (window.click, "insane"),
    "launch": (window.launch,),
    "million": (dealing.million_words,),
    "idioms": (dealing.idioms,),
    "history": (history.run,),
    "lock": (storage.guess_under_a_lock,),
    "backup": (storage.backup_and_restore,),
    "loading": (loading.run, "insane"),
    "solver": (solver.run, "enable"),
    "stall": (window.stall, "enable"),
    "wordiff": (wordiff.speed, "enable", "unixdict"),
    "ladder": (wordiff.first_ladder, "enable"),
    "easy": (wordiff.fairness,),
    "kills": (window.kills,),
}

if __name__ == "__main__":
    options = vars(parser.parse_args())
    print("| what | measured | baseline | result |\n|---|---|---|---|")
    for name in options["only"] or BENCHMARKS:
        benchmark, *lists = BENCHMARKS[name]
        if missing := [f"--{needed}" for needed in lists if not options[needed]]:
            print(f"| {name} | not run: it needs {' and '.join(missing)} | | |")
            continue
        for row in benchmark(*(options[needed] for needed in lists)):
            print("|", " | ".join(row), "|", flush=True)
