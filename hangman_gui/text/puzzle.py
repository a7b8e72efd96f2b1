"""What a puzzle asks, and the refutation of a wrong letter."""

from hangman_gui.model.hangman.lexicon import Family
from hangman_gui.model.hangman.puzzles import LEVELS
from hangman_gui.model.play.modes.puzzle import PuzzleBoard
from hangman_gui.model.play.session import State
from hangman_gui.text import hangman
from hangman_gui.text.lines import Lines, paragraph
from hangman_gui.translation import tr


def describe(state: State, board: PuzzleBoard) -> Lines:
    lines = hangman.describe(state, board)
    progress = tr(
        "Level {level} of {levels}. Solved: {solved}.",
        level=board.level,
        levels=len(LEVELS),
        solved=board.solved,
    )
    lines = lines._replace(progress=progress, onward=tr("Next puzzle"))
    if state.busy or board.won or (board.hint and not board.refuted):
        return lines
    if board.hint:
        return lines._replace(message=tr("No letter wins from here. Undo to go back, and try another."))
    if board.refuted:
        letter, words = hangman.letters(board, board.refuted.letter), listed(board, board.refuted.kept)
        news = tr(
            "{letter} loses: Perfect keeps {words}, and can dodge until your lives run out.",
            letter=letter,
            words=words,
        )
        lines = lines._replace(notes=(*lines.notes, tr("Undo to try again.")))
        news = f"{lines.message} {news}" if state.result else news
    elif state.begun:
        news = paragraph(hangman.hit_or_miss(board), tr("Good: you can still win. Finish the word."))
    else:
        news = tr("The word is one of these, but Perfect cheats. Only one letter wins: find it.")
    return lines._replace(message=news, remark="")


def listed(board: PuzzleBoard, family: Family) -> str:
    return ", ".join(map(board.words.shown, family.words))
