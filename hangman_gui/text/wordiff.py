"""Wordiff's players, and what has just happened in a match or a ladder, in sentences."""

import re

from hangman_gui.model.play.modes.ladder import LadderBoard
from hangman_gui.model.play.modes.match import MatchBoard
from hangman_gui.model.play.round import Result
from hangman_gui.model.play.session import Busy, State
from hangman_gui.model.wordiff.computers import Advice, Level, Outlook
from hangman_gui.model.wordiff.game import PLAYER, YOU, Match
from hangman_gui.model.wordiff.graph import changed_place
from hangman_gui.model.wordiff.ladders import Ladders
from hangman_gui.model.wordiff.rules import Reason, fault_message
from hangman_gui.model.words.spelling import label
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.text.lines import Lines, headline
from hangman_gui.translation import tr, trc, trn


def level_name(level: Level) -> str:
    return {
        Level.EASY: trc("computer", "Easy"),
        Level.MEDIUM: trc("computer", "Medium"),
        Level.PERFECT: trc("opponent", "Perfect"),
    }[level]


def seat_name(name: str, level: Level | None) -> str:
    """A name as it is shown. Those that the program gives are stored in English."""
    base = re.sub(r" \d$", "", name)
    number = name.removeprefix(base)
    if level and name.title() == YOU:
        return tr("The computer")
    if level:
        return level_name(level) + number if base.lower() == level else name
    if base == PLAYER and number:
        return tr("Player {number}", number=int(number))
    return trc("player", "You") if name == YOU else name


def player_name(match: Match, name: str) -> str:
    return seat_name(name, match.seats[name])


def goal() -> str:
    return tr("To win, leave the next player without a new word.")


def describe_match(state: State, board: MatchBoard) -> Lines:
    match = board.match
    if board.reason and board.loser:
        loses = tr("{name} loses", name=player_name(match, board.loser))
        loses = headline(Result.LOST) if _is_you(match, board.loser) else loses
        ending = _ending(board, board.reason, board.loser)
        return Lines(headline(state.result) or loses, ending, tr("Rematch"), loser=loses)
    name = player_name(match, board.to_move)
    if state.busy is Busy.COMPUTER:
        turn = tr("{name} is thinking…", name=name)
    else:
        turn = tr("Your turn") if _is_you(match, board.to_move) else tr("{name}'s turn", name=name)
    message = hint(board.hint, board) if board.hint else _last_move(board)
    notes = (tr("You start on the winning side: Perfect can be beaten."),) if board.on_winning_side else ()
    return Lines("", message, tr("New game"), notes, footnote=turn)


def hint(advice: Advice, board: MatchBoard) -> str:
    word = board.words.shown(advice.word)
    if not advice.replies:
        return tr("Try “{word}”: no word can follow it.", word=word)
    if advice.outlook is Outlook.WINS:
        return tr("Try “{word}”: it wins, if you go on playing well.", word=word)
    if advice.outlook is Outlook.LOSES:
        return tr(
            "Try “{word}”. A perfect player would beat you from here, but it holds out longest.", word=word
        )
    return trn(
        "Try “{word}”: it leaves the next player {n} word.",
        "Try “{word}”: it leaves the next player {n} words.",
        advice.replies,
        word=word,
    )


def change(words: WordList, word: str, before: str) -> str:
    """A move in signs, such as "A → O" or "+ S"."""
    old, new = words.in_keys(before), words.in_keys(word)
    place = changed_place(old, new)
    gone, added = (label(node[place : place + 1], words.language) for node in (old, new))
    if len(old) == len(new):
        return f"{gone} → {added}"
    return f"+ {added}" if len(new) > len(old) else f"\N{MINUS SIGN} {gone}"


def seconds(value: float) -> str:
    return tr("{seconds} s", seconds=float(value))


def _is_you(match: Match, name: str) -> bool:
    return name == YOU and name in match.people


def _last_move(board: MatchBoard) -> str:
    name, word = board.played_by[-1], board.words.shown(board.played[-1])
    if board.passed:
        return tr(
            "Time ran out, so the turn has passed. Add, remove or change one letter of “{word}”.", word=word
        )
    if name and not _is_you(board.match, name):
        name = player_name(board.match, name)
        return tr("{name} played “{word}”. Add, remove or change one letter of it.", name=name, word=word)
    return tr("Add, remove or change one letter of “{word}”.", word=word)


def _ending(board: MatchBoard, reason: Reason, loser: str) -> str:
    word, match = board.words.shown(board.played[-1]), board.match
    if reason is Reason.NO_MOVE:
        return tr("No move is left: there were no words that could follow “{word}”.", word=word)
    if reason is Reason.TOO_SLOW:
        averages = (f"{player_name(match, name)} {seconds(mean)}" for name, mean in board.averages.items())
        why = tr("Time is up, and the longest average turn loses: {averages}.", averages=", ".join(averages))
    elif board.passed:
        why = tr("Nobody found a word in time, so the first who ran out of time loses.")
    elif reason is Reason.GAVE_UP and _is_you(match, loser):
        why = tr("You gave up.")
    elif reason is Reason.GAVE_UP:
        why = tr("{name} gave up.", name=player_name(match, loser))
    else:
        why = fault_message(board.wrong_word, reason, word)
    if could := ", ".join(map(board.words.shown, board.could_follow)):
        return f"{why}\n" + tr("Words that could have followed “{word}”: {words}.", word=word, words=could)
    return why


# Ladders


def ladder_goal(board: LadderBoard) -> str:
    start, goal = map(board.words.shown, (board.played[0], board.goal))
    return tr("Get from “{start}” to “{goal}” in as few steps as you can.", start=start, goal=goal)


def describe_ladder(state: State, board: LadderBoard) -> Lines:
    score = tr("Steps: {steps}. Par: {par}.", steps=board.steps, par=board.par)
    if state.result:
        return Lines(
            headline(state.result), _against_par(board, state.result), tr("Next ladder"), footnote=score
        )
    found = board.hint or board.remaining
    if board.dead_end or (found and not found.par):
        message = tr("The goal can't be reached from here without repeating a word. Undo a step.")
    elif board.hint:
        message = tr("Try “{word}”.", word=board.words.shown(board.hint.par[1]))
    elif found:
        message = _distance(found)
    else:
        last = board.words.shown(board.played[-1])
        message = tr("Add, remove or change one letter of “{word}”.", word=last)
    return Lines("", message, tr("Next ladder"), footnote=score)


def _distance(remaining: Ladders) -> str:
    steps, fewest = (len(way) - 1 for way in remaining)
    if fewest == steps:
        return trn("The goal is {n} step away.", "The goal is {n} steps away.", steps)
    return trn(
        "The goal is {n} step away, or {fewest} with rarer words.",
        "The goal is {n} steps away, or {fewest} with rarer words.",
        steps,
        fewest=fewest,
    )


def _against_par(board: LadderBoard, result: Result) -> str:
    if result is Result.LOST:
        return tr("You gave up.")
    if board.steps < board.par:
        return tr("You beat par!")
    if board.steps == board.par:
        return tr("You made par.")
    return trn("That is {n} step over par.", "That is {n} steps over par.", board.steps - board.par)
