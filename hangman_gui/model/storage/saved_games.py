"""The stored shape of each mode's game, which is the JSON in a record's `state`.

The names here are the format, and so are those of the fields of `Teams` and `Match`. A new field needs a
default, and any other change a migration. A field that has its default is not written.
"""

import datetime  # From Python 3.14 a field called `date` would hide a type of that name.
from enum import StrEnum
from typing import Annotated, Any

from msgspec import Meta, Struct

from hangman_gui.model.hangman.puzzles import LEVELS
from hangman_gui.model.hangman.rules import MOST_LIVES, USUAL_LIVES, Opponent
from hangman_gui.model.hangman.teams import Teams
from hangman_gui.model.wordiff.game import Match
from hangman_gui.model.wordiff.ladders import PARS

Count = Annotated[int, Meta(ge=0)]
Seconds = Annotated[float, Meta(ge=0)]
Ladder = Annotated[tuple[str, ...], Meta(min_length=2)]  # Both ends included.


class Saved(Struct, kw_only=True, omit_defaults=True):
    moves: list[Any]  # Cut short, they give an earlier position. Every save has this key.
    turn_seconds: Seconds = 0  # What is used of this turn, where a clock is in sight.


class SavedRules(Struct, omit_defaults=True):
    word: str
    lives: int
    opponent: Opponent
    resting: tuple[str, ...] = ()
    pool: tuple[str, ...] = ()
    given: str = ""  # The letters that are shown from the start.


class SavedHangman(Saved, kw_only=True):
    rules: SavedRules
    moves: list[tuple[str, str]]  # A letter, and the mask that answered it.
    unproven: tuple[int, ...] = ()  # The turns at which Perfect ran out of time.
    clue_shown: bool = False
    gave_up: bool = False


class SavedSetup(Struct, omit_defaults=True):
    length: Count | None  # 0 is fitted to the player, and null is any.
    lives: Annotated[int, Meta(ge=0, le=MOST_LIVES)] = USUAL_LIVES  # 0 is just enough.
    opponent: Opponent = Opponent.CHEATER


class SavedFree(SavedHangman, kw_only=True):
    setup: SavedSetup
    fit: Count | None = None  # The length that was fitted for this game.


class SavedDaily(SavedHangman, kw_only=True):
    date: datetime.date
    par: Count  # In misses.
    retry: bool = False  # It is not the first try.
    late: bool = False  # It was finished, or last played, on another day than its own.


class SavedPosition(Struct, frozen=True):
    rules: SavedRules
    moves: tuple[tuple[str, str], ...]


class SavedPuzzle(SavedHangman, kw_only=True):
    solved: Count = 0  # The puzzles solved unaided before this one.
    given: Count  # How many of the moves were dealt with it.
    level: Annotated[int, Meta(ge=1, le=len(LEVELS))] | None = None  # Null rises with `solved`.
    wrong: str = ""  # The letters that were tried in vain.
    failed: tuple[SavedPosition | None, ...] = ()  # Of the last puzzles, those that are to come back.
    is_back: bool = False
    to_the_end: bool = False  # It was begun in format 2, where the whole word had to be guessed.


class SavedDailyPuzzle(SavedPuzzle, kw_only=True):
    date: datetime.date
    par: Count  # In letters tried.
    size: Count  # Its number of words.
    retry: bool = False
    late: bool = False


class SavedReverse(SavedHangman, kw_only=True):
    asked: str = ""  # The computer's letter.
    marked: frozenset[int] = frozenset()  # Its places so far.
    stuck: bool = False  # No word of the list fits the last answer.
    told: str = ""  # The word that the player gave then, or when the computer had no lives left.
    won: bool = False  # It was a real word, and fitted every answer.


class SavedSecret(Struct, frozen=True):
    word: str  # As it was typed.
    clue: str
    language: str | None  # Null means the keys of the list.


class SavedTogether(SavedHangman, kw_only=True):
    setup: SavedSetup
    secret: SavedSecret | None = None
    teams: Teams
    passes: tuple[Count, ...] = ()  # For each turn that ran out of time, the guesses made before it.


class Step(StrEnum):
    """What practice has asked for. It is stored as the record's `opponent`."""

    HANGMAN = "honest"
    TYPED = "typed"
    TRANSLATION = "translation"  # As hangman.
    TYPED_TRANSLATION = "typed translation"


class Stage(StrEnum):
    """How far a word has come in a round of practice."""

    MET = "met"
    WRONG = "wrong"
    WRITTEN = "written"


class SavedPractice(SavedHangman, kw_only=True):
    translated: str = ""  # The list's word, if the word in play is its translation.
    answers: tuple[str, ...] = ()  # The right spelling, with any article, and then others that will do.
    writing: bool = False  # The word is to be typed whole.
    typed: str | None = None
    graded: bool | None = None  # Whether the step was won unaided when it first ended.
    # The rest is of the round.
    day: int = 0  # When it was planned, as `date.toordinal` counts; 0 if none has been.
    to_come: tuple[str, ...] = ()
    stages: dict[str, Stage] = {}  # Of the words that have been met.
    missed: tuple[str, ...] = ()
    characters: str = ""  # Those that its words are written with.


class SavedMatch(Saved, kw_only=True):
    match: Match
    start: str
    seed: int  # For the computers' moves.
    moves: list[tuple[str, Seconds]]  # No word is giving up, or a pass.
    first: Annotated[int, Meta(ge=0, le=1)] | None = None  # The seat that opened against Perfect.
    accepted: tuple[str, ...] = ()  # The words that count though the list lacks them.


class SavedLadder(Saved, kw_only=True):
    level: Annotated[int, Meta(ge=PARS[0], le=PARS[-1])]
    par: Ladder
    shortest: Ladder
    moves: list[str]  # An empty word is giving up.
    accepted: tuple[str, ...] = ()


class SavedDailyLadder(SavedLadder, kw_only=True):
    date: datetime.date
    retry: bool = False
    late: bool = False
