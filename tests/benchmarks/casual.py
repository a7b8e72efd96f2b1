"""How fair and varied the default and the daily games are to a model of a casual player."""

import re
from collections import Counter, defaultdict
from datetime import date, timedelta
from itertools import combinations
from random import Random
from statistics import fmean

from benchmarks.measure import OPENING
from wordfreq import top_n_list, zipf_frequency

from hangman_gui.model import Hangman, catalogue
from hangman_gui.model.daily_games import daily_hangman, daily_ladder, daily_puzzle
from hangman_gui.model.hangman.advice import tightest_lives
from hangman_gui.model.hangman.rules import USUAL_LIVES, Opponent
from hangman_gui.model.hangman.starts import (
    FEWEST_LEFT,
    USUAL_VOWELS,
    VOWELS,
    Wanted,
    choose_start,
    first_length,
    next_length,
)
from hangman_gui.model.requests import never
from hangman_gui.model.words.catalogue import bundled, default_list

VOCABULARY, SKIP, RECALL_FROM = 40_000, 0.3, 0.3


class CasualPlayer:
    """It sees only the mask, and knows the commonest words of the list's language."""

    def __init__(self, rng, words):
        language, counts = words.language, Counter("".join(map(words.in_keys, words)))
        self._order = OPENING if language == "en" else sorted(words.keys, key=lambda key: -counts[key])
        spelt = {word: words.in_keys(word) for word in top_n_list(language, 2 * VOCABULARY)}
        known = [word for word in spelt if set(spelt[word]) <= set(words.keys)]
        self._rng, self._by_length = rng, defaultdict(list)
        for word in known[:VOCABULARY]:
            self._by_length[len(spelt[word])].append((spelt[word], zipf_frequency(word, language)))

    def guess(self, mask, guessed):
        """The letter that most of the words in mind hold, or else one early in the opening order."""
        letters = [letter for letter in self._order if letter not in guessed]
        if held := Counter(c for word in self._recall(mask, guessed) for c in letters if c in word):
            return held.most_common(1)[0][0]
        return next((letter for letter in letters if self._rng.random() > SKIP), letters[0])

    def _recall(self, mask, guessed):
        """The first three words that fit and come to mind, commonest first."""
        shown = 1 - mask.count("_") / len(mask)
        if shown < RECALL_FROM:
            return []
        fits = re.compile(mask.replace("_", f"[^{''.join(guessed)}]")).fullmatch
        known = self._by_length.get(len(mask), ())
        return [
            word for word, zipf in known if fits(word) and self._rng.random() < 0.8 * shown**2 * (zipf - 1.5)
        ][:3]


def play(game, player, opening=""):
    """Play a game to its end: first the letters of an opening that are not given, and then as the player."""
    while game.status == "playing":
        used = {*game.guessed, *game.rules.given}
        letter = next((letter for letter in opening if letter not in used), None)
        game.guess(letter or player.guess(game.mask, used))
    return game


def default_games(words, count, opening="", seed=1):
    """Games in a row against Cheater, each with a head start and a length fitted to the one before."""
    rng, games, length = Random(seed), [], first_length(words)
    player = CasualPlayer(rng, words)
    for _ in range(count):
        wanted = Wanted(length, USUAL_LIVES, Opponent.CHEATER, [game.rules for game in reversed(games)])
        rules = choose_start(words.shapes, words.keying, [FEWEST_LEFT], wanted, rng.getrandbits(32), never)
        games.append(game := play(Hangman.replay(words, rules), player, opening))
        length = next_length(game.start.lexicon.shape.count("_"), game.status == "won", helped=False)
    return games


def after_opening(games, opening):
    """In how many games the first vowel hits, and how many masks differ once all have been tried."""
    masks = {[turn.mask for turn in game.turns if turn.letter in opening][-1] for game in games}
    return sum(game.turns[0].hit for game in games), len(masks)


def fairness():
    for entry in catalogue():
        if entry.language in entry.locales:
            words, vowels = entry.load(), VOWELS.get(entry.language, USUAL_VOWELS)
            games = default_games(words, 300)
            won, answers = sum(game.status == "won" for game in games), len({game.answer for game in games})
            what = f"300 default games of the casual player on {words.name}"
            yield what, f"wins {won / 300:.0%}, meets {answers} answers", "", "aim: 40 to 60%, and 240"
            hits, masks = after_opening(default_games(words, 200, vowels), vowels)
            measured = f"the first vowel hits in {hits / 200:.0%}, {masks} masks differ"
            yield f"200 opened with {', '.join(vowels.upper())}", measured, "", "aim: 30%, and 170"


def year():
    words, days = bundled(default_list()), [date(2027, 1, 1) + timedelta(number) for number in range(365)]
    player, dealt = CasualPlayer(Random(1), words), [daily_hangman(words, day) for day in days]
    games = [play(Hangman.replay(words, rules), player, USUAL_VOWELS) for rules, _ in dealt]
    best = [tightest_lives(game.start, Opponent.CHEATER).misses.high for game in games]
    winnable = sum(misses < game.rules.lives for misses, game in zip(best, games, strict=True))
    exact = sum(misses == par for misses, (_, par) in zip(best, dealt, strict=True))
    yield "daily hangmans of 2027 that can be won", str(winnable), f"par is the best on {exact}", "aim: 365"
    starts = [game.start.mask for game in games]
    soonest = min((b - a for a, b in combinations(range(365), 2) if starts[a] == starts[b]), default="never")
    yield "the fewest days after which a start comes again", str(soonest), "", "aim: over 90"
    hits, masks = after_opening(games, USUAL_VOWELS)
    measured = f"the first vowel hits on {hits / 365:.0%}, {masks} masks differ"
    yield "the days opened with E, A, I, O", measured, "", "aim: 30%, and 240"

    puzzles = [Hangman.replay(words, *daily_puzzle(words, day).puzzle) for day in days]
    ladders = [daily_ladder(words, day).par for day in days]
    different = len({game.candidates for game in puzzles}), len({(way[0], way[-1]) for way in ladders})
    yield "different puzzles, and ladders", "{} and {}".format(*different), "", ""
    wins = [
        fmean(play(Hangman.replay(words, rules), player).status == "won" for _ in range(5))
        for rules, _ in dealt
    ]
    for what, figures in {
        "the hangman's par": [par for _, par in dealt],
        "the share that the casual player wins": wins,
        "the puzzle's words": [game.possible.size for game in puzzles],
        "the ladder's steps": [len(way) - 1 for way in ladders],
    }.items():
        means = (fmean(figures[(weekday - days[0].weekday()) % 7 :: 7]) for weekday in range(7))
        yield f"{what}, from Monday to Sunday", ", ".join(f"{mean:.2g}" for mean in means), "", ""
