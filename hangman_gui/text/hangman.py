"""What has just happened in a game of hangman, and what its opponent says."""

from collections.abc import Iterable, Sequence

from hangman_gui.model.hangman.game import Turn
from hangman_gui.model.hangman.rules import Opponent
from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.model.play.modes.free import FreeBoard
from hangman_gui.model.play.session import Busy, State
from hangman_gui.model.words.spelling import BLANK, label
from hangman_gui.text import solver
from hangman_gui.text.lines import Lines, Speech, headline, paragraph
from hangman_gui.translation import tr, trn

OTHERS = 3  # How many other words are named that a cheater could have claimed.


def describe(state: State, board: HangmanBoard) -> Lines:
    """What every mode of hangman begins with."""
    message = remark = ""
    if board.hint:
        message = solver.hint(board.hint)
    elif board.answer:
        message = _ending(board)
    elif board.turn:
        remark = paragraph(hit_or_miss(board), split(board, board.turn))
        message = tr("That answer is unproven: time ran out.") if board.unproven else ""
    else:
        remark = _opening(board)
    notes = tuple(filter(None, (board.clue and _clue(board), other_words(board))))
    onward = tr("Next game") if state.result else tr("New game")
    return Lines(headline(state.result), message, onward, notes, remark=remark)


def against_rival(state: State, board: HangmanBoard) -> Lines:
    """`describe`, with an opponent that speaks."""
    thinking = state.busy is Busy.ANSWERING
    return describe(state, board)._replace(speech=Speech(tr("Let me think…")) if thinking else speech(board))


def describe_free(state: State, board: FreeBoard) -> Lines:
    lines = against_rival(state, board)
    if board.tightest and not (state.can_undo or board.hint):
        return lines._replace(message=solver.tightest(board.tightest))
    if board.is_fitted and state.result and not (board.won and state.helped):
        shorter = tr("When you win, the words get shorter, which is harder.")
        longer = tr("When you lose, the words get longer, which is easier.")
        return lines._replace(progress=shorter if board.won else longer)
    return lines


def how_it_plays(opponent: Opponent) -> str:
    return {
        Opponent.CHEATER: tr(
            "Cheater never picks a word. It keeps every word that fits, and dodges your letters for as long "
            "as it can. It never lies, so you can corner it."
        ),
        Opponent.HONEST: tr("Honest picks one word, and keeps to it."),
        Opponent.PERFECT: tr(
            "Perfect never picks a word. It looks ahead, and keeps the words that will make you miss most."
        ),
    }[opponent]


def letters(board: HangmanBoard, keys: Iterable[str]) -> str:
    """Keys as they are labelled: "A E I"."""
    return " ".join(label(key, board.words.language) for key in keys)


def quoted(board: HangmanBoard, keys: Iterable[str]) -> str:
    """Keys as an opponent speaks of them, since a bare I or A would read as a word."""
    return ", ".join(tr("“{text}”", text=letters(board, key)) for key in keys)


def some_of(words: Sequence[str], total: int) -> str:
    """A few words out of so many: "cat, dog and 12 more"."""
    shown, more = ", ".join(words), total - len(words)
    return tr("{words} and {count} more", words=shown, count=more) if more else shown


def hit_or_miss(board: HangmanBoard) -> str:
    """How the last guess was answered, or "" before the first."""
    if not board.turn:
        return ""
    letter = letters(board, board.turn.letter)
    if board.turn.hit:
        return tr("{letter} is in the word.", letter=letter)
    return tr("There is no {letter}.", letter=letter)


def split(board: HangmanBoard, turn: Turn) -> str:
    """How the last guess parted the words, and which part was kept."""
    letter, opponent = letters(board, turn.letter), board.rules.opponent
    if len(turn.families) == 1:
        return tr("“{letter}” ruled out no word.", letter=letter)
    parted = trn(
        "“{letter}” split {words} words into {n} family.",
        "“{letter}” split {words} words into {n} families.",
        len(turn.families),
        letter=letter,
        words=board.before.size,
    )
    if opponent is Opponent.HONEST or board.own_word:
        return parted
    if opponent is Opponent.CHEATER:
        is_tie = turn.families[0].size == turn.families[1].size
        kept = tr("Cheater kept one of the largest.") if is_tie else tr("Cheater kept the largest.")
        return paragraph(parted, kept)
    return paragraph(parted, trn("Perfect kept {n} word.", "Perfect kept {n} words.", turn.kept.size))


def meaning(board: HangmanBoard) -> str:
    """What the answer means, with its category if the list gives one."""
    category = board.words.category(board.answer) if board.answer else None
    return f"{board.clue} ({category})" if category and board.clue not in ("", category) else board.clue


def _clue(board: HangmanBoard) -> str:
    if board.answer and not board.words.own_clue(board.answer):
        return tr("Meaning: {meaning}", meaning=meaning(board))
    return tr("Clue: {clue}", clue=meaning(board))


def _opening(board: HangmanBoard) -> str:
    length = board.possible.mask.count(BLANK)
    if board.rules.opponent is Opponent.HONEST:
        return trn(
            "Your opponent has picked a word of {n} letter, and will keep to it. Guess a letter.",
            "Your opponent has picked a word of {n} letters, and will keep to it. Guess a letter.",
            length,
        )
    return trn(
        "{opponent} claims to have a word of {n} letter in mind. Guess a letter.",
        "{opponent} claims to have a word of {n} letters in mind. Guess a letter.",
        length,
        opponent=solver.opponent_name(board.rules.opponent),
    )


def _ending(board: HangmanBoard) -> str:
    word = board.shown_answer
    if board.won:
        return trn(
            "The word was “{word}”, and you found it with {n} life left.",
            "The word was “{word}”, and you found it with {n} lives left.",
            board.lives_left,
            word=word,
        )
    return tr("The word was “{word}”.", word=word)


def other_words(board: HangmanBoard) -> str:
    """The words that a cheater who has won could have claimed as well."""
    if not board.answer or board.won or board.rules.opponent is Opponent.HONEST:
        return ""
    others = [word for word in board.possible.examples(OTHERS + 1) if word != board.answer][:OTHERS]
    opponent = solver.opponent_name(board.rules.opponent)
    words = some_of([board.words.shown(word) for word in others], board.possible.size - 1)
    return words and tr("{opponent} could also have claimed: {words}.", opponent=opponent, words=words)


def speech(board: HangmanBoard) -> Speech:
    """The answer to the last guess, or the line that opens or ends the game."""
    if board.answer:
        return Speech(last_words(board))
    if not (turn := board.turn):
        return _greeting(board)
    letter = quoted(board, turn.letter)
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


def _greeting(board: HangmanBoard) -> Speech:
    given = quoted(board, board.rules.given)
    gift = tr("I'll give you {letters}.", letters=given) if given else ""
    if board.rules.opponent is Opponent.HONEST:
        return Speech(paragraph(tr("I have picked my word."), gift, tr("Guess a letter.")), given)
    if board.start.size == 1:
        return Speech(tr("I have only one word, so I can't cheat. Guess a letter."))
    dares = (
        tr("I haven't picked a word, and I won't until I must. Guess a letter!"),
        tr("Guess a letter. I'll dodge it if I can."),
        tr("Corner me if you can. Guess a letter!"),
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
    elif board.is_tight:
        outlook = _one_of((tr("This is getting tight."), tr("I'm running out of words.")), board)
    else:
        outlook = _one_of((tr("I have others."), "", tr("I can still hide.")), board)
    return Speech(paragraph(answer, _one_of(lost, board), outlook), word)


def _one_of(lines: Sequence[str], board: HangmanBoard, every: int = 1) -> str:
    """The lines take turns, from a place that differs from game to game, and stays the same on a redraw."""
    return lines[(board.start.size + len(board.turns) // every) % len(lines)]
