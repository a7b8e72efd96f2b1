"""A daily game's par and result, the questions that guard its first try, and the lines that share it."""

from collections.abc import Iterable

from hangman_gui.model.play.actions import Action, AskDistance, GiveUp, Hint, Peek
from hangman_gui.model.play.dealer import Choose, Next
from hangman_gui.model.play.modes.daily import Daily, DailyLadder, DailyMode, DailyPuzzle, Try
from hangman_gui.model.play.session import Session, State
from hangman_gui.model.storage.saved_games import SavedDaily, SavedDailyPuzzle
from hangman_gui.model.storage.statistics import counts
from hangman_gui.text.lines import Lines, Question, paragraph
from hangman_gui.translation import tr, trc, trn

GOOD, BAD = "🟩", "⬛"


def name(mode: DailyMode) -> str:
    names = {Daily: trc("game", "Hangman"), DailyPuzzle: tr("Puzzle"), DailyLadder: tr("Ladder")}
    return names[mode]


def describe(state: State, tried: Try, lines: Lines) -> Lines:
    """The lines of the game's own mode, with what is daily about it."""
    onward = tr("Give up") if state.at_stake else tr("Start again")
    lines = lines._replace(onward=tr("Back to Today") if state.leads_to_today else onward)
    if state.result:
        return lines._replace(progress=paragraph(f"{result(tried)}.", par(tried), _streak(tried)))
    # A ladder's page tells its par anyway.
    aim = paragraph("" if tried.mode is DailyLadder else par(tried), _streak(tried))
    return lines._replace(progress="", message=paragraph(lines.message, "" if state.board.hint else aim))


def par(tried: Try) -> str:
    if tried.mode is Daily:
        return trn("Par is {n} miss.", "Par is {n} misses.", tried.par)
    if tried.mode is DailyPuzzle:
        return trn("Par is {n} try.", "Par is {n} tries.", tried.par)
    return trn("Par is {n} step.", "Par is {n} steps.", tried.par)


def status(tried: Try) -> str:
    """What a game's card says of it."""
    record, saved = tried
    if record.finished:
        return result(tried)
    if isinstance(saved, SavedDailyPuzzle):
        return trn("{n} word. One letter wins.", "{n} words. One letter wins.", saved.size)
    if isinstance(saved, SavedDaily):
        return trn("{n} life left.", "{n} lives left.", saved.rules.lives - record.misses)
    return ""


def result(tried: Try) -> str:
    """How a finished game went against par. A puzzle's wrong letters tell why it counts as helped."""
    record, over = tried.record, tried.score - tried.par
    if record.result != "won":
        return tr("Not solved")
    if over > 0:
        score = trn("one over par", "{n} over par", over)
    else:
        score = trn("one under par", "{n} under par", -over) if over else tr("on par")
    if record.helped and not (tried.saved.retry or (tried.mode is DailyPuzzle and record.misses)):
        return tr("Won with help, {score}", score=score)
    return tr("Won, {score}", score=score)


def _streak(tried: Try) -> str:
    if tried.saved.retry:
        return tr("Only your first try counts.")
    if tried.saved.late:
        return tr("It is the game of {date}, so it can't add to your streak.", date=tried.saved.date)
    if counts(tried.record):
        return tr("Today counts for your streak.")
    in_doubt = tried.record.finished or (tried.mode is DailyPuzzle and tried.par > 1)
    return tr("Only an unaided win at the first try adds to your streak.") if in_doubt else ""


def shared(list_name: str, first_tries: Iterable[Try]) -> str:
    """A day's finished games, with no letter or word of them. It is empty if there is none."""
    if not (over := [each for each in first_tries if each.record.finished]):
        return ""
    results = (f"{name(each.mode)}: {result(each)} {_squares(each)}".rstrip() for each in over)
    return "\n".join([f"Cheating Hangman {over[0].saved.date.isoformat()}, {list_name}", *results])


def _squares(tried: Try) -> str:
    """One for each move: a hit or a miss, a wrong letter or the key, a step within par or beyond it."""
    record = tried.record
    if isinstance(tried.saved, SavedDaily):
        return "".join(GOOD if letter in mask else BAD for letter, mask in tried.saved.moves)
    if tried.mode is DailyPuzzle:
        return BAD * record.misses + GOOD * (record.moves - record.misses)
    steps = record.moves if record.result == "won" else 0
    return GOOD * min(steps, tried.par) + BAD * (steps - tried.par)


def question(session: Session, action: Action) -> Question | None:
    """What to ask first, if this action would spoil the one try that counts."""
    state = session.state
    if not (state.at_stake and state.daily):
        return None
    if isinstance(action, GiveUp) or (isinstance(action, Next | Choose) and session.forfeits(action)):
        text = tr("Give up this game? Only your first try counts, so it will stand as not solved.")
        return Question(text, tr("Give up"))
    if isinstance(action, Hint | Peek | AskDistance) and not (state.helped or state.daily.saved.late):
        text = tr("With help, this game will not count for your streak. Go on?")
        return Question(text, tr("Peek") if isinstance(action, Peek) else tr("Hint"))
    return None
