"""Wordiff's players, and what has just happened in a match or a ladder, in sentences."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from hangman_gui.model.play.modes.ladder import LadderBoard
from hangman_gui.model.play.modes.match import MatchBoard, WordBoard
from hangman_gui.model.play.round import Result
from hangman_gui.model.play.session import Busy, State
from hangman_gui.model.wordiff.computers import Advice, Level, Outlook
from hangman_gui.model.wordiff.game import PLAYER, YOU, Match
from hangman_gui.model.wordiff.graph import changed_place
from hangman_gui.model.wordiff.ladders import Ladders
from hangman_gui.model.wordiff.rules import Reason, fault_message
from hangman_gui.model.words.meanings import meaning
from hangman_gui.model.words.spelling import label
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.text.lines import Lines, Speech, headline
from hangman_gui.translation import number, tr, trc, trn


class Rung(NamedTuple):
    """A row of a ladder. It has no word if the player gave up or ran out of time."""

    words: WordList
    word: str
    before: str = ""  # The word that it follows.
    label: str = ""  # Who played it, or the number of the step.
    grade: str = ""
    is_bad: bool = False  # Whether the grade is.
    is_wrong: bool = False  # The word broke a rule.
    is_given: bool = False  # It is the goal.

    def spoken(self) -> str:
        return ", ".join(filter(None, (self.words.shown(self.word), self.label, self.grade)))

    def meaning(self) -> str:
        return meaning(self.words, self.word) or ""


def rungs_of(words: WordList, played: Sequence[str], names: Sequence[str] = ()) -> list[Rung]:
    """Without names, the steps are numbered."""
    labels = names or ["", *map(number, range(1, len(played)))]
    return [Rung(words, *row) for row in zip(played, ["", *played], labels, strict=False)]


def level_name(level: Level) -> str:
    return {
        Level.EASY: trc("computer", "Easy"),
        Level.MEDIUM: trc("computer", "Medium"),
        Level.PERFECT: trc("opponent", "Perfect"),
    }[level]


def seat_name(name: str, level: Level | None) -> str:
    """A name as it is shown. Those that the program gives are stored in English."""
    base = re.sub(r" \d$", "", name)
    digit = name.removeprefix(base)
    if level and name.title() == YOU:
        return tr("The computer")
    if level:
        return level_name(level) + digit if base.lower() == level else name
    if base == PLAYER and digit:
        return tr("Player {number}", number=int(digit))
    return trc("player", "You") if name == YOU else name


def player_name(match: Match, name: str) -> str:
    return seat_name(name, match.seats[name])


def goal() -> str:
    return tr("Whoever can't find a new word loses.")


def how_to_move(board: WordBoard) -> str:
    return tr("Add, remove or change one letter of “{word}”.", word=board.words.shown(board.played[-1]))


def standing(board: MatchBoard, name: str) -> str:
    """A player's wins and, if the game's clock runs, their average turn."""
    wins = trn("{n} win", "{n} wins", board.match.wins.get(name, 0))
    is_timed = board.match.time_limit and name in board.averages
    return f"{wins} · {seconds(board.averages[name])}" if is_timed else wins


def describe_match(state: State, board: MatchBoard) -> Lines:
    if state.result:
        return match_ending(board, state.result)
    match, name = board.match, player_name(board.match, board.to_move)
    if state.busy is Busy.COMPUTER:
        turn = tr("{name} is thinking…", name=name)
    else:
        turn = tr("Your turn") if is_you(match, board.to_move) else tr("{name}'s turn", name=name)
    lines = Lines("", _last_move(board), tr("New game"), footnote=turn, speech=_speech(board))
    if board.hint:
        return lines._replace(message=hint(board.hint, board))
    if board.on_winning_side:
        return lines._replace(remark=tr("You start on the winning side: Perfect can be beaten."))
    # The computer tells its own move.
    return lines._replace(message="", remark=lines.message) if match.rival else lines


def match_ending(board: MatchBoard, result: Result) -> Lines:
    match, loser, last = board.match, board.loser or "", board.words.shown(board.played[-1])
    loses = (
        headline(Result.LOST) if is_you(match, loser) else tr("{name} loses", name=player_name(match, loser))
    )
    could = ", ".join(map(board.words.shown, board.could_follow))
    notes = (
        (tr("Words that could have followed “{word}”: {words}.", word=last, words=could),) if could else ()
    )
    wins = ", ".join(f"{player_name(match, name)} {number(match.wins.get(name, 0))}" for name in match.seats)
    lines = Lines(headline(result) or loses, _why_lost(board, loser), tr("Rematch"), notes, loser=loses)
    return lines._replace(progress=tr("Wins so far: {wins}.", wins=wins), speech=_speech(board))


def _speech(board: MatchBoard) -> Speech | None:
    """What a computer says. It is true, and tells nothing that the board does not."""
    if not (speaker := board.speaker):
        return None
    if board.loser == speaker:
        stuck = board.reason is Reason.NO_MOVE
        return Speech(
            tr("No word is left for me. Well played!") if stuck else tr("I can't think of one. Well played!")
        )
    if board.loser:
        return Speech(tr("Good game! Shall we play again?"))
    if board.to_move == speaker:
        return Speech(tr("Let me think…"))
    if board.on_winning_side:
        return Speech(tr("You start on the winning side, so I can be beaten."))
    if speaker not in board.played_by:
        return Speech(tr("After you!"))
    place = max(place for place, name in enumerate(board.played_by) if name == speaker)
    word = board.words.shown(board.played[place])
    gone, added = _changed(board.words, *board.played[place - 1 : place + 1])
    if gone and added:
        return Speech(tr("I change {old} to {new}: {word}.", old=gone, new=added, word=word), word)
    if added:
        return Speech(tr("I add {letter}: {word}.", letter=added, word=word), word)
    return Speech(tr("I drop {letter}: {word}.", letter=gone, word=word), word)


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


def _changed(words: WordList, before: str, word: str) -> tuple[str, str]:
    """The letter that a move took away and the one that it put in. Either may be ""."""
    old, new = words.in_keys(before), words.in_keys(word)
    place = changed_place(old, new)
    gone, added = (label(node[place : place + 1], words.language) for node in (old, new))
    return gone if len(old) >= len(new) else "", added if len(new) >= len(old) else ""


def seconds(value: float) -> str:
    return tr("{seconds} s", seconds=float(value))


def is_you(match: Match, name: str) -> bool:
    return name == YOU and name in match.people


def _last_move(board: MatchBoard) -> str:
    name, word = board.played_by[-1], board.words.shown(board.played[-1])
    if board.passed:
        return tr(
            "Time ran out, so the turn has passed. Add, remove or change one letter of “{word}”.", word=word
        )
    if name and not is_you(board.match, name):
        name = player_name(board.match, name)
        return tr("{name} played “{word}”. Add, remove or change one letter of it.", name=name, word=word)
    return how_to_move(board)


def _why_lost(board: MatchBoard, loser: str) -> str:
    word, match, reason = board.words.shown(board.played[-1]), board.match, board.reason
    if not reason or reason is Reason.NO_MOVE:
        return tr("No move is left: there were no words that could follow “{word}”.", word=word)
    if reason is Reason.TOO_SLOW:
        averages = (f"{player_name(match, name)} {seconds(mean)}" for name, mean in board.averages.items())
        return tr("Time is up, and the longest average turn loses: {averages}.", averages=", ".join(averages))
    if board.passed:
        return tr("Nobody found a word in time, so the first who ran out of time loses.")
    if reason is Reason.GAVE_UP and is_you(match, loser):
        return tr("You gave up.")
    if reason is Reason.GAVE_UP:
        return tr("{name} gave up.", name=player_name(match, loser))
    return fault_message(board.wrong_word, reason, word)


# Ladders


def ladder_goal(board: LadderBoard) -> str:
    start, goal = map(board.words.shown, (board.played[0], board.goal))
    return tr("Get from “{start}” to “{goal}” in as few steps as you can.", start=start, goal=goal)


def steps_so_far(board: LadderBoard) -> str:
    """What follows the number of steps."""
    return trn("step so far. Par is {par}.", "steps so far. Par is {par}.", board.steps, par=board.par)


def describe_ladder(state: State, board: LadderBoard) -> Lines:
    if state.result:
        return ladder_ending(board, state.result)
    found = board.hint or board.remaining
    if board.dead_end or (found and not found.par):
        message = tr("The goal can't be reached from here without repeating a word. Undo a step.")
    elif board.hint:
        message = tr("Try “{word}”.", word=board.words.shown(board.hint.par[1]))
    elif found:
        message = _distance(found)
    else:
        message = how_to_move(board)
    return Lines("", message, tr("Next ladder"), footnote=_score(board))


def ladder_ending(board: LadderBoard, result: Result) -> Lines:
    return Lines(headline(result), _against_par(board, result), tr("Next ladder"), footnote=_score(board))


def _score(board: LadderBoard) -> str:
    return tr("Steps: {steps}. Par: {par}.", steps=board.steps, par=board.par)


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
