"""What a puzzle asks, the refutation of a wrong letter, and why the key works."""

from hangman_gui.model.hangman.lexicon import Family
from hangman_gui.model.play.modes.puzzle import PuzzleBoard
from hangman_gui.model.play.session import State
from hangman_gui.text import hangman
from hangman_gui.text.lines import Lines, Speech, headline, paragraph
from hangman_gui.translation import tr, trn


def describe(state: State, board: PuzzleBoard) -> Lines:
    progress = tr("Level {level}. Solved at the first try: {solved}.", level=board.level, solved=board.solved)
    if board.key:
        comes_back = tr("This puzzle will come back.") if board.wrong or not board.won else ""
        progress = paragraph(progress, comes_back)
        return Lines(headline(state.result), verdict(board), tr("Next puzzle"), progress=progress)
    if board.to_the_end and not board.refuted:
        return hangman.against_rival(state, board)._replace(onward=tr("Skip"))
    speech = _refutation(board) if board.refuted else _challenge(board)
    return Lines("", _advice(board), tr("Skip"), progress=progress, speech=speech, remark=speech.text)


def _challenge(board: PuzzleBoard) -> Speech:
    stress = tr("one letter")
    dare = tr("Only {one_letter} beats me.", one_letter=stress)
    return Speech(paragraph(tr("My word is one of these {count}.", count=board.posed.size), dare), stress)


def _refutation(board: PuzzleBoard) -> Speech:
    letter = hangman.quoted(board, board.turns[-1].letter)
    if board.lives_left:
        why = trn(
            "I keep these {count}, and can take your last life whatever you guess.",
            "I keep these {count}, and can take your {n} lives whatever you guess.",
            board.lives_left,
            count=board.possible.size,
        )
    else:
        why = tr("That was your last life.")
    loses = tr("{letter} loses.", letter=letter)
    return Speech(paragraph(loses, why), loses)


def _advice(board: PuzzleBoard) -> str:
    if board.refuted:
        stuck = tr("No letter wins from here.") if board.hint else ""
        return paragraph(stuck, tr("Go back, and try another letter."))
    if board.shortlist:
        return tr("The winning letter is one of these: {letters}.", letters=_letters(board, board.shortlist))
    if board.wrong:
        return tr("Tried so far: {letters}.", letters=_letters(board, board.wrong))
    task = trn(
        "Which letter makes you sure to win with {n} life?",
        "Which letter makes you sure to win with {n} lives?",
        board.lives_left,
    )
    return paragraph(tr("This one beat you before.") if board.is_back else "", task)


def _letters(board: PuzzleBoard, keys: str) -> str:
    return ", ".join(hangman.letters(board, key) for key in keys)


def verdict(board: PuzzleBoard) -> str:
    letter, tries = hangman.letters(board, board.key), len(board.wrong) + 1
    if not board.won:
        return tr("The key was {letter}.", letter=letter)
    if tries == 1:
        return tr("{letter} is the key.", letter=letter)
    return trn(
        "{letter} is the key. It took {n} try.",
        "{letter} is the key. It took {n} tries.",
        tries,
        letter=letter,
    )


def why(board: PuzzleBoard) -> str:
    return trn(
        "{letter} leaves {n} family, which you can finish in time.",
        "{letter} splits the words into {n} families, and you can finish each in time.",
        len(board.solution),
        letter=hangman.letters(board, board.key),
    )


def next_step(board: PuzzleBoard, family: Family, letter: str) -> str:
    """How to go on if the key is answered with this family."""
    miss = "" if family.reveals(board.key) else tr("A miss.")
    step = tr("Then try {letter}.", letter=hangman.letters(board, letter)) if letter else tr("Caught.")
    return paragraph(miss, step)


def listed(board: PuzzleBoard, family: Family) -> str:
    return ", ".join(map(board.words.shown, family.words))


def solution(board: PuzzleBoard) -> list[str]:
    """A line for each of the key's families."""
    return [f"{listed(board, family)}: {next_step(board, family, then)}" for family, then in board.solution]
