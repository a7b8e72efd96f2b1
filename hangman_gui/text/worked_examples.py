"""What is said of the worked examples."""

from hangman_gui.model.play.worked_examples import Example
from hangman_gui.translation import tr


def lesson(example: Example, guesses: int) -> str:
    """The point of an example after so many guesses."""
    if example is Example.CLASSIC:
        return tr(
            "Cheater never picks a word. Each guess sorts the words into families, "
            "by where the letter stands, and Cheater keeps the largest."
        )
    if guesses == 0:
        return tr("Six of these words have no E, and five have one. Which family should a cheat keep?")
    if guesses == 1:
        return tr(
            "The six words without E all have the same letters, so no later guess would miss. "
            "Perfect keeps the five instead."
        )
    return tr("The five words differ only in their first letter, so each guess can test just one of them.")
