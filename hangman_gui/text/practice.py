"""What practice asks for, how a try went, how far the round has come, and at its end what to work on."""

from hangman_gui.model.play.modes.practice import PracticeBoard
from hangman_gui.model.play.session import State
from hangman_gui.model.storage.saved_games import Stage
from hangman_gui.model.words.meanings import meaning, with_article
from hangman_gui.text import hangman
from hangman_gui.text.lines import Lines, paragraph
from hangman_gui.translation import tr, trn


def describe(state: State, board: PracticeBoard) -> Lines:
    """The clue matters here, not the opponent or the words that are left."""
    lines = hangman.describe(state, board)
    onward = tr("Next word") if state.result else tr("Skip word")
    if board.round_is_over:
        onward = tr("Next round")
    message = lines.message if board.hint else _ending(board) if state.result else _question(board)
    return lines._replace(message=message, progress=_progress(board), onward=onward, remark="")


def words_to_work_on(board: PracticeBoard) -> list[tuple[str, str]]:
    """Once the round is over, each word that was missed in it, with its clue or meaning."""
    words, missed = board.word_list, board.to_work_on if board.round_is_over else ()
    return [(with_article(words, word), meaning(words, word) or "") for word in missed]


def verdict(board: PracticeBoard) -> str:
    """How the round went."""
    if count := len(board.to_work_on):
        return trn(
            "The round is over, with {n} word to work on.",
            "The round is over, with {n} words to work on.",
            count,
        )
    return tr("The round is over, and nothing was missed. Well done!")


def _question(board: PracticeBoard) -> str:
    if board.looking:
        return tr("Look at the word. Then cover it, and write it.")
    if board.writing and board.backwards:
        return tr("Write its translation.")
    if board.writing:
        return tr("Write the word, with its article.") if board.wants_article else tr("Write the word.")
    if board.backwards and not board.turn:
        return tr("What is its translation? Guess a letter.")
    return hangman.hit_or_miss(board) or tr("Which word is it? Guess a letter.")


def _ending(board: PracticeBoard) -> str:
    if board.writing and board.won:
        return tr("“{word}” is right.", word=board.spelling)
    word = tr("The word was “{word}”.", word=board.spelling)
    return paragraph(word, tr("You will write it later in this round.") if board.comes_back else "")


def _progress(board: PracticeBoard) -> str:
    size, right = len(board.stages), board.stages.count(Stage.WRITTEN)
    return trn("{right} of {n} written right", "{right} of {n} written right", size, right=right)
