"""What the opponents say. Each line is true, and tells nothing that the board does not."""

from collections.abc import Sequence

from hangman_gui.model.hangman.game import Turn
from hangman_gui.model.hangman.rules import Opponent
from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.model.words.spelling import label
from hangman_gui.text.lines import Speech, paragraph
from hangman_gui.translation import tr


def speech(board: HangmanBoard) -> Speech:
    """The answer to the last guess, or the line that opens or ends the game."""
    if board.answer:
        return Speech(last_words(board))
    if not (turn := board.turn):
        return _opening(board)
    letter = label(turn.letter, board.words.language)
    hits = tr("Yes, {letter}.", letter=letter), tr("All right, {letter} is in.", letter=letter)
    misses = tr("No {letter}.", letter=letter), tr("Sorry, no {letter}.", letter=letter)
    answer = _one_of(hits if turn.hit else misses, board, every=2)
    if board.rules.opponent is Opponent.HONEST:
        praise = tr("Well spotted!"), tr("You are getting closer."), tr("Good guess!")
        cheer = tr("Try another."), tr("Don't give up."), tr("It was worth a try.")
        return Speech(paragraph(answer, _one_of(praise if turn.hit else cheer, board)))
    return _cheating(board, turn, answer)


def last_words(board: HangmanBoard) -> str:
    """What the opponent says at the end. A person who hid the word speaks for themselves."""
    if board.private or board.own_word:
        return ""
    if board.rules.opponent is Opponent.HONEST:
        won = tr("Well done! That was my word."), tr("You found it!")
        lost = tr("That was a hard one. Another?"), tr("Bad luck. Shall we play again?")
    else:
        won = tr("Fine. You caught me."), tr("Nowhere left to hide. Well played!")
        lost = tr("I got away this time. Good chase!"), tr("I slipped away. Try me again?")
    return _one_of(won if board.won else lost, board)


def _opening(board: HangmanBoard) -> Speech:
    given = ", ".join(label(key, board.words.language) for key in board.rules.given)
    gift = tr("I'll give you {letters}.", letters=given) if given else ""
    if board.rules.opponent is Opponent.HONEST:
        return Speech(paragraph(tr("I have picked my word."), gift, tr("Guess a letter.")), given)
    if board.start.size == 1:
        return Speech(tr("I have only one word, so I can't cheat. Guess a letter."))
    dares = (
        tr("I haven't picked a word, and I won't until I must. Guess a letter!"),
        tr("Guess a letter. I'll dodge it if I can."),
        tr("My word is whichever you don't catch. Guess a letter!"),
    )
    return Speech(paragraph(gift, _one_of(dares, board)), given)


def _cheating(board: HangmanBoard, turn: Turn, answer: str) -> Speech:
    """It names a word that it has just given up, if it gave up any."""
    cornered = turn.kept.size == 1
    if not (dodged := turn.dodged(1)):
        stuck = tr("I'm still cornered."), tr("I have only the one word."), tr("I can't dodge any more.")
        forced = tr("All my words have it.") if turn.hit else tr("None of my words has it.")
        return Speech(paragraph(answer, _one_of(stuck, board) if cornered else forced))
    word = board.words.shown(dodged[0])
    lost = (
        tr("There goes {word}.", word=word),
        tr("So much for {word}.", word=word),
        tr("I had to drop {word}.", word=word),
        tr("Goodbye, {word}.", word=word),
    )
    if cornered:
        outlook = tr("Now I'm cornered!")
    elif turn.kept.size <= 4:
        outlook = _one_of((tr("This is getting tight."), tr("I'm running out of words.")), board)
    else:
        outlook = _one_of((tr("I have others."), "", tr("I can still hide.")), board)
    return Speech(paragraph(answer, _one_of(lost, board), outlook), word)


def _one_of(lines: Sequence[str], board: HangmanBoard, every: int = 1) -> str:
    """The lines take turns, from a place that differs from game to game, and stays the same on a redraw."""
    return lines[(board.start.size + len(board.turns) // every) % len(lines)]
