"""Hangman as text."""

from collections.abc import Sequence

from hangman_gui.model.cancellation import after
from hangman_gui.model.hangman.lexicon import Family
from hangman_gui.model.hangman.rules import check_length
from hangman_gui.model.hangman.solver.verdict import Tightest
from hangman_gui.model.play.actions import Action, Guess, Hint, ShowClue, Undo
from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.model.play.modes.free import lives_question
from hangman_gui.model.play.state import State
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.text.hangman import some_of
from hangman_gui.text.solver import unwinnable
from hangman_gui.translation import tr

MOST_FAMILIES = 20
OFFER_STEPS = 30_000  # The search for the lives that a setup needs must not hold up the first guess.
COMMANDS = {"hint": Hint(), "?": Hint(), "undo": Undo(), "clue": ShowClue()}  # The same in every language.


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
            print(error)


def introduce() -> None:
    print(tr("You can also type “hint” or “undo”."))


def show(state: State[HangmanBoard], before: State[HangmanBoard] | None, covered: bool = False) -> None:
    if not before and (question := lives_question(state)) and (needed := question.run(after(OFFER_STEPS))):
        assert isinstance(needed, Tightest)
        offer = tr("Start with --lives {lives} to have enough.", lives=needed.lives) if needed.enough else ""
        print(unwinnable(state.board.rules.lives), offer)
    if before and state.board.turn and state.board.follows(before.board):
        show_families(state.board.turn.families, state.board.turn.kept, covered)


def ask(state: State[HangmanBoard]) -> Action:
    possible = state.board.possible
    shown = possible.words[: 50 if possible.size <= 50 else 12]
    print()
    print(tr("Possible words: {words}", words=some_of(shown, possible.size)))
    print(tr("Count: {count}", count=str(possible.size)))
    return ask_covered(state)


def ask_covered(state: State[HangmanBoard]) -> Action:
    """Ask for a guess without showing the possible words."""
    show_lives_and_mask(state.board)
    guessed = " ".join(state.board.hits)
    print(tr("Guessed: {letters}", letters=guessed) if guessed else tr("Guessed: nothing yet"))
    if state.board.has_clue:
        print(tr("Type “clue” for a clue."))
    typed = input(tr("Your guess: "))
    return COMMANDS.get(typed.strip().lower()) or Guess(typed)


def show_lives_and_mask(board: HangmanBoard) -> None:
    print(tr("Lives: {lives}", lives=board.lives_left))
    print(tr("Mask: {mask}", mask=board.possible.mask))


def show_families(families: Sequence[Family], kept: Family | None = None, covered: bool = False) -> None:
    """The largest families, the one that was kept, and a count of the rest."""
    print()
    digits = len(str(families[0].size))
    shown = [family for rank, family in enumerate(families) if rank < MOST_FAMILIES or family is kept]
    for family in shown:
        mark = "*" if family is kept else " "
        words = tr("(covered)") if covered and family is kept else some_of(family.words[:6], family.size)
        print(f" {mark} {family.mask}  {family.size:{digits}}  {words}")
    if rest := len(families) - len(shown):
        print("  ", tr("Smaller families not shown: {count}", count=rest))
