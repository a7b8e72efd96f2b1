"""What a puzzle asks, and the refutation of a wrong letter."""

from hangman_gui.model.hangman.lexicon import Family
from hangman_gui.model.hangman.puzzles import LEVELS
from hangman_gui.model.play.modes.puzzle import PuzzleBoard, Puzzles
from hangman_gui.model.play.state import State
from hangman_gui.text import hangman
from hangman_gui.text.lines import Lines, paragraph
from hangman_gui.translation import tr


def describe(state: State[PuzzleBoard]) -> Lines:
    lines, board, mode = hangman.describe(state), state.board, state.mode
    assert isinstance(mode, Puzzles)
    progress = tr(
        "Level {level} of {levels}. Solved: {solved}.",
        level=mode.level,
        levels=len(LEVELS),
        solved=mode.solved + (board.won and not state.helped),
    )
    lines = lines._replace(progress=progress, onward=tr("Next puzzle"))
    if state.busy or state.hint or board.won:
        return lines
    if board.refutation:
        letter, words = hangman.letters(board, board.refuted), listed(board, board.refutation)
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
    return lines._replace(message=news)


def listed(board: PuzzleBoard, family: Family) -> str:
    return ", ".join(map(board.words.shown, family.words))
