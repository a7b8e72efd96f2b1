"""Hangman as text, in each of its modes: what is shown of a position, and what is then asked."""

import re
import sys
from collections.abc import Sequence
from dataclasses import replace
from getpass import getpass

from hangman_gui.model.hangman.lexicon import Family
from hangman_gui.model.hangman.puzzles import LEVELS
from hangman_gui.model.hangman.rules import check_length
from hangman_gui.model.play.actions import (
    Action,
    Answer,
    Cover,
    GiveUp,
    Guess,
    Hint,
    Play,
    Secret,
    ShowClue,
    Undo,
)
from hangman_gui.model.play.dealer import Choose
from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.model.play.modes import Board
from hangman_gui.model.play.modes.daily import DailyBoard
from hangman_gui.model.play.modes.free import FreeBoard
from hangman_gui.model.play.modes.practice import PracticeBoard
from hangman_gui.model.play.modes.puzzle import PuzzleBoard
from hangman_gui.model.play.modes.reverse import ReverseBoard
from hangman_gui.model.play.modes.together import TogetherBoard
from hangman_gui.model.play.round import Choices
from hangman_gui.model.play.session import State
from hangman_gui.model.requests import after
from hangman_gui.model.words.spelling import BLANK
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.model.words.writing import has_translations
from hangman_gui.terminal import say
from hangman_gui.text import puzzle
from hangman_gui.text.hangman import some_of
from hangman_gui.text.practice import verdict, words_to_work_on
from hangman_gui.text.solver import unwinnable
from hangman_gui.translation import tr

MOST_FAMILIES = 20
OFFER_STEPS = 30_000  # The search for the lives that a setup needs must not hold up the first guess.
CLEAR_SCREEN = "\x1b[H\x1b[2J"
COMMANDS = {"hint": Hint(), "undo": Undo(), "clue": ShowClue()}  # The same in every language.


class Screen:
    """A position as text. This one lists the possible words; a mode's subclass changes what it needs to."""

    covered = False  # The possible words are not shown while the game goes on.

    def __init__(self, board: HangmanBoard) -> None:
        self.board, self.commands = board, dict(COMMANDS)

    def introduce(self) -> None:
        say(tr("You can also type “hint” or “undo”."))

    def show(self, before: Board | None) -> None:
        """What has changed since the last board that was shown."""
        board = self.board
        if isinstance(before, HangmanBoard) and board.turn and board.follows(before):
            show_families(board.turn.families, board.turn.kept, self.covered and not board.answer)

    def ask(self) -> Action:
        board, possible = self.board, self.board.possible
        if not self.covered:
            shown = possible.words[: 50 if possible.size <= 50 else 12]
            say("", tr("Possible words: {words}", words=some_of(shown, possible.size)))
            say(tr("Count: {count}", count=str(possible.size)))
        self.show_lives_and_mask()
        guessed = " ".join(board.hits)
        say(tr("Guessed: {letters}", letters=guessed) if guessed else tr("Guessed: nothing yet"))
        if board.has_clue:
            say(tr("Type “clue” for a clue."))
        typed = input(tr("Your guess: "))
        return self.commands.get(typed.strip().lower()) or Guess(typed)

    def show_lives_and_mask(self) -> None:
        say(
            tr("Lives: {lives}", lives=self.board.lives_left),
            tr("Mask: {mask}", mask=self.board.possible.mask),
        )


class FreeScreen(Screen):
    board: FreeBoard

    def show(self, before: Board | None) -> None:
        question = None if before else self.board.lives_question()
        if question and (needed := question.run(after(OFFER_STEPS))):
            offer = (
                tr("Start with --lives {lives} to have enough.", lives=needed.lives) if needed.enough else ""
            )
            say(f"{unwinnable(self.board.rules.lives)} {offer}")
        super().show(before)


class DailyScreen(Screen):
    board: DailyBoard
    covered = True

    def introduce(self) -> None:
        say(tr("You can also type “hint”."))


class PuzzleScreen(Screen):
    board: PuzzleBoard

    def __init__(self, board: PuzzleBoard, state: State) -> None:
        super().__init__(board)
        self.commands["show"] = GiveUp()
        self._levels = range(0) if state.daily else range(1, len(LEVELS) + 1)
        for level in self._levels:
            self.commands[str(level)] = Choose(replace(state.choices, puzzle_level=level))

    def introduce(self) -> None:
        levels = tr("For another level, type its number, from 1 to {most}.", most=len(LEVELS))
        say(tr("You can also type “hint”, or “show” for the key."), *([levels] if self._levels else []))

    def show(self, before: Board | None) -> None:
        if (board := self.board).key:
            say("", puzzle.why(board), *(f"  {line}" for line in puzzle.solution(board)), "")
        elif board.refuted and board.turn:
            show_families(board.turn.families, board.turn.kept)

    def ask(self) -> Action:
        return Undo() if self.board.refuted else super().ask()


class PracticeScreen(Screen):
    board: PracticeBoard
    covered = True

    def __init__(self, board: PracticeBoard, choices: Choices) -> None:
        super().__init__(board)
        self.commands["known"] = Choose(replace(choices, known=True))
        self.commands["swap"] = Choose(replace(choices, backwards=not board.backwards))

    def introduce(self) -> None:
        say(tr("You can also type “hint” or “undo”, or “known” to mark a word as known."))
        if has_translations(self.board.word_list):
            say(tr("Type “swap” to practise in the other direction."))

    def show(self, before: Board | None) -> None:
        say()
        if pairs := self.board.mistakes:
            typed, right = ("".join(pair[side] or "·" for pair in pairs) for side in (0, 1))
            marks = "".join(" " if one == other else "^" for one, other in pairs)
            say(*(f"  {' '.join(line)}".rstrip() for line in (typed, right, marks)))
        if rows := words_to_work_on(self.board):
            width = max(len(word) for word, _ in rows)
            say(tr("Words to work on"), *(f"  {word:{width}}  {clue}".rstrip() for word, clue in rows), "")
        if self.board.round_is_over:
            say(verdict(self.board))

    def ask(self) -> Action:
        board = self.board
        if board.looking:
            say("", f"  {board.spelling}", "")
            input(tr("Press Enter to cover it."))
            if sys.stdout.isatty():
                print(CLEAR_SCREEN, end="")
            return Cover()
        if board.writing:  # There are no commands here: any of them could be the word.
            return Play(input(tr("Your word: ")))
        return super().ask()


class TogetherScreen(Screen):
    board: TogetherBoard
    covered = True

    def introduce(self) -> None:
        say(tr("The word will not show as you type it."))

    def show(self, before: Board | None) -> None:
        say()

    def ask(self) -> Action:
        if not self.board.wants_word:
            return super().ask()
        unseen = getpass if sys.stdin.isatty() else input  # getpass would pass over a pipe.
        return Secret(unseen(tr("Your word: ")), input(tr("A clue, if you like") + ": "))


class ReverseScreen(Screen):
    board: ReverseBoard

    def introduce(self) -> None:
        say(tr("Type the places, such as “2 5”, or nothing if there is none. You can also type “undo”."))

    def show(self, before: Board | None) -> None:
        if self.board.asked and not self.board.stuck:
            self.show_lives_and_mask()

    def ask(self) -> Action:
        board = self.board
        prompt = tr("Your word: ") if board.wants_word else tr("Places: ")
        while (typed := input(prompt)).strip().lower() != "undo":
            if board.wants_word:
                return Play(typed)
            places = re.findall(r"[^\s,;]+", typed)
            blanks = {str(place + 1) for place, char in enumerate(board.possible.mask) if char == BLANK}
            if blanks.issuperset(places):
                return Answer(frozenset(int(place) - 1 for place in places))
            say(tr("The places still open are {places}.", places=", ".join(sorted(blanks, key=int))))
        return Undo()


def ask_length(words: WordList) -> int | None:
    """A length that the list has, or None if the player asks for the self-test."""
    question = tr(
        "Word length ({least} to {most}; 0 to self-test): ", least=min(words.lengths), most=max(words.lengths)
    )
    while True:
        try:
            length = int(input(question))
        except ValueError:
            return None
        if length < 1:
            return None
        try:
            check_length(words, length)
            return length
        except ValueError as error:
            say(str(error))


def show_families(families: Sequence[Family], kept: Family | None = None, covered: bool = False) -> None:
    """The largest families, the one that was kept, and a count of the rest."""
    say()
    digits = len(str(families[0].size))
    shown = [family for rank, family in enumerate(families) if rank < MOST_FAMILIES or family is kept]
    for family in shown:
        mark = "*" if family is kept else " "
        words = tr("(covered)") if covered and family is kept else some_of(family.words[:6], family.size)
        say(f" {mark} {family.mask}  {family.size:{digits}}  {words}")
    if rest := len(families) - len(shown):
        say("   " + tr("Smaller families not shown: {count}", count=rest))
