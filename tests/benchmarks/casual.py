"""How fair and varied the default and the daily games are to a model of a casual player."""

import re
from collections import Counter, defaultdict
from datetime import date, timedelta
from functools import cache
from itertools import combinations, islice
from random import Random
from statistics import fmean

from benchmarks.measure import OPENING, percent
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
from hangman_gui.model.words.spelling import in_keys

VOCABULARY, SKIP, RECALL_FROM = 40_000, 0.3, 0.3


@cache
def vocabulary(words):
    """For each length, the commonest words of the list's language, a line each: in keys, and as written."""
    keys, common, by_length = set(words.keys), top_n_list(words.language, 2 * VOCABULARY), defaultdict(list)
    spelt = zip(in_keys("\n".join(common), words.keying).split("\n"), common, strict=True)
    for spelling, word in islice((pair for pair in spelt if keys.issuperset(pair[0])), VOCABULARY):
        by_length[len(spelling)].append(f"\n{spelling} {word}")
    return {length: "".join(lines) for length, lines in by_length.items()}


class CasualPlayer:
    """It sees only the mask, and knows the commonest words of the list's language."""

    def __init__(self, rng, words):
        counts = Counter(words.in_keys(words.text.replace("\n", "")))
        self._order = OPENING if words.language == "en" else sorted(words.keys, key=lambda key: -counts[key])
        self._rng, self._language, self._known = rng, words.language, vocabulary(words)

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
        pattern = mask.replace("_", f"[^{''.join(guessed)}]")
        fits = re.findall(f"\n({pattern}) (.+)", self._known.get(len(mask), ""))
        chances = (
            (keys, 0.8 * shown**2 * (zipf_frequency(word, self._language) - 1.5)) for keys, word in fits
        )
        return [keys for keys, chance in chances if self._rng.random() < chance][:3]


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
            hits, masks = after_opening(default_games(words, 200, vowels), vowels)
            yield entry.language, percent(won / 300), answers, percent(hits / 200), masks


def year():
    words, days = bundled(default_list()), [date(2027, 1, 1) + timedelta(number) for number in range(365)]
    player, dealt = CasualPlayer(Random(1), words), [daily_hangman(words, day) for day in days]
    games = [play(Hangman.replay(words, rules), player, USUAL_VOWELS) for rules, _ in dealt]
    best = [tightest_lives(game.start, Opponent.CHEATER).misses.high for game in games]
    winnable = sum(misses < game.rules.lives for misses, game in zip(best, games, strict=True))
    exact = sum(misses == par for misses, (_, par) in zip(best, dealt, strict=True))
    yield "hangmans that can be won", winnable, 365
    yield "those whose par is the best play", exact, ""
    starts = [game.start.mask for game in games]
    soonest = min((b - a for a, b in combinations(range(365), 2) if starts[a] == starts[b]), default="never")
    yield "fewest days before a start comes again", soonest, "over 90"
    hits, masks = after_opening(games, USUAL_VOWELS)
    yield "days on which the first vowel hits", percent(hits / 365), "30%"
    yield "different masks after E, A, I, O", masks, 240

    puzzles = [Hangman.replay(words, *daily_puzzle(words, day).puzzle) for day in days]
    ladders = [daily_ladder(words, day).par for day in days]
    different = len({game.candidates for game in puzzles}), len({(way[0], way[-1]) for way in ladders})
    yield "different puzzles, and ladders", "{} and {}".format(*different), ""
    wins = [
        fmean(play(Hangman.replay(words, rules), player).status == "won" for _ in range(5))
        for rules, _ in dealt
    ]
    means = (fmean(wins[(weekday - days[0].weekday()) % 7 :: 7]) for weekday in range(7))
    yield "hangmans that the casual player wins, Monday to Sunday", ", ".join(map(percent, means)), "falling"
