"""The story of a finished match or ladder: a row and a sentence for each move."""

from typing import NamedTuple

from hangman_gui.model.play.modes.ladder import LadderBoard
from hangman_gui.model.play.modes.match import MatchBoard
from hangman_gui.model.wordiff.game import Match
from hangman_gui.model.wordiff.review import Detours, Review, Step
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.text.lines import paragraph
from hangman_gui.text.wordiff import Rung, is_you, player_name, rungs_of
from hangman_gui.translation import tr, trn


class Story(NamedTuple):
    ladders: dict[str, list[Rung]]  # By their titles: the one that was played, and any to compare it with.
    told: list[str]  # What is said of each row of the first.
    mattered: int  # The row to open on.


def match_story(board: MatchBoard, review: Review) -> Story:
    words, last = board.words, board.played[0]
    rungs, told = [Rung(words, last)], [_beginning(words, last)]
    for step in review.steps:
        move, name = step.move, player_name(board.match, step.player)
        before = last if move.is_word else ""
        is_bad = step.is_slip or not move.is_word
        rungs.append(Rung(words, move.word, before, name, _grade(step), is_bad, is_wrong=bool(move.fault)))
        told.append(paragraph(_replies(words, step), _verdict(words, step)))
        last = move.word if move.is_word else last
    mattered = len(review.steps) if review.losing is None else review.losing + 1
    told[mattered] = summary(review, board.match, words)
    return Story({"": rungs}, told, mattered)


def _beginning(words: WordList, word: str) -> str:
    return tr("The game began with “{word}”.", word=words.shown(word))


def _grade(step: Step) -> str:
    if not step.move.word:
        return tr("gave up") if step.move.fault else tr("ran out of time")
    if step.move.fault:
        return tr("a wrong word")
    if step.is_slip:
        return tr("threw the win away")
    return tr("a winning word") if step.can_win else ""


def _replies(words: WordList, step: Step) -> str:
    if not step.move.is_word:
        return ""
    word = words.shown(step.move.word)
    return trn("“{word}” left {n} reply.", "“{word}” left {n} replies.", step.replies, word=word)


def _verdict(words: WordList, step: Step) -> str:
    if step.better:
        return tr("“{word}” was a winning word.", word=words.shown(step.better[0]))
    if step.can_win:
        return tr("With perfect play from here, it wins.")
    return tr("No word would have won against perfect play.") if step.could_win is False else ""


def summary(review: Review, match: Match, words: WordList) -> str:
    """Whose move decided a finished game of Wordiff."""
    if len(match.seats) > 2:
        return tr("Verdicts are only for games between two players.")
    if review.on_time:
        return tr("The clock decided this game.")
    if not review.judged:
        return tr("Thinking…")
    is_yours, name = is_you(match, review.loser), player_name(match, review.loser)
    if review.losing is None:
        if is_yours:
            return tr("No move of yours lost the game: you never had a winning word.")
        return tr("No move lost the game: {name} never had a winning word.", name=name)
    number, better = review.losing + 1, _verdict(words, review.steps[review.losing])
    if is_yours:
        return paragraph(tr("Your move {number} lost the game.", number=number), better)
    return paragraph(tr("Move {number}, by {name}, lost the game.", number=number, name=name), better)


def ladder_story(board: LadderBoard, detours: Detours) -> Story:
    """The first detour is the move that mattered."""
    words, rungs = board.words, rungs_of(board.words, board.played)
    told = [_beginning(words, board.played[0]), *[""] * board.steps]
    for number, better in enumerate(detours, 1):
        word = words.shown(board.played[number])
        if better:
            rungs[number] = rungs[number]._replace(grade=tr("a detour"), is_bad=True)
            sentence = tr(
                "“{word}” was a detour. “{better}” was nearer the goal.",
                word=word,
                better=words.shown(better),
            )
        elif better is None:
            sentence = tr("By then the goal could not be reached.")
        elif board.played[number] == board.dealt.par[-1]:
            sentence = tr("“{word}” was the goal.", word=word)
        else:
            sentence = tr("“{word}” was a step towards the goal.", word=word)
        told[number] = sentence
    ladders = {
        trn("Yours: {n} step", "Yours: {n} steps", board.steps): rungs,
        trn("Par: {n} step", "Par: {n} steps", board.par): rungs_of(words, board.dealt.par),
    }
    if (fewest := len(board.dealt.shortest) - 1) < board.par:
        title = trn("With rarer words: {n} step", "With rarer words: {n} steps", fewest)
        ladders[title] = rungs_of(words, board.dealt.shortest)
    return Story(ladders, told, next((row for row, rung in enumerate(rungs) if rung.is_bad), board.steps))
