"""Hangman as text."""

from hangman_gui.model import Hangman, IllegalMove, WordList
from hangman_gui.model.hangman.game import Status, Turn
from hangman_gui.model.hangman.narration import narrate
from hangman_gui.model.hangman.rules import check_length
from hangman_gui.model.phrases import first_few
from hangman_gui.options import Options


def ask_length(words: WordList) -> int | None:
    """A length that the list has, or None if the player asks for the self-test."""
    while True:
        try:
            length = int(
                input(f"Word length ({min(words.lengths)} to {max(words.lengths)}; 0 to self-test): ")
            )
        except ValueError:
            return None
        if length < 1:
            return None
        try:
            check_length(words, length)
        except ValueError as error:
            print(error)
        else:
            return length


def play(words: WordList, length: int, options: Options) -> None:
    setup = options.setup
    game = Hangman(words, length, lives=setup.lives, opponent=setup.opponent, seed=options.seed)
    print(narrate(game), "Type “undo” to take one back.")
    while game.status is Status.PLAYING:
        _show_position(game)
        try:
            _obey(game, input("Your guess: "))
        except IllegalMove as refusal:
            print(refusal)
    if clue := words.clue(game.answer or ""):
        print("Clue:", clue)


def _obey(game: Hangman, typed: str) -> None:
    if typed.strip().lower() == "undo":
        game.undo()
    else:
        _show_families(game.guess(typed))
        print(narrate(game))


def _show_position(game: Hangman) -> None:
    print()
    print("Possible words:", first_few(game.candidates, 50 if game.possible.size <= 50 else 12))
    print(f"Count: {game.possible.size}")
    print("Lives:", game.lives_left)
    print("Mask:", game.mask)
    print("Guessed:", " ".join(game.guessed) or "nothing yet")


def _show_families(turn: Turn) -> None:
    print()
    digits = len(str(turn.families[0].size))
    for family in turn.families:
        mark = "*" if family is turn.kept else " "
        print(f" {mark} {family.mask}  {family.size:{digits}}  {first_few(family.words, 6)}")
