"""From the command's flags to a Session that is played in the terminal, or to the report of `--check`."""

from dataclasses import replace
from typing import assert_never

from hangman_gui.model import WordList
from hangman_gui.model.errors import CantDeal, as_cant_deal
from hangman_gui.model.hangman.rules import check_length
from hangman_gui.model.play.dealer import Begin, Choose, Next
from hangman_gui.model.play.modes import FREE, MODES, Board
from hangman_gui.model.play.modes.daily import DailyBoard
from hangman_gui.model.play.modes.free import Free, FreeBoard
from hangman_gui.model.play.modes.ladder import LadderBoard
from hangman_gui.model.play.modes.match import MatchBoard, MatchRound
from hangman_gui.model.play.modes.practice import PracticeBoard
from hangman_gui.model.play.modes.puzzle import PuzzleBoard
from hangman_gui.model.play.modes.reverse import Reverse, ReverseBoard
from hangman_gui.model.play.modes.together import TogetherBoard
from hangman_gui.model.play.session import Busy, Session, State
from hangman_gui.model.requests import deadline
from hangman_gui.model.storage.games import Games
from hangman_gui.model.words.catalogue import bundled, default_list
from hangman_gui.options import Options
from hangman_gui.terminal import hangman, say, wordiff
from hangman_gui.text.daily import question, shared
from hangman_gui.text.lines import paragraph
from hangman_gui.text.modes import describe
from hangman_gui.text.reading import check
from hangman_gui.translation import tr

SECONDS = 5  # A search with a time limit gets at least this, since no window is waiting for it.


def run(options: Options) -> bool:
    """Return False if the player asks for the self-test instead. Raises WordListError or CantDeal."""
    game = "hangman" if options.check else options.game or "hangman"
    if options.file:
        words = WordList.load(options.file, language=options.language)
    else:
        words = bundled(options.list_id or default_list(options.locale, game))
    with as_cant_deal():
        check_length(words, options.length if game == "hangman" else None)
    if options.check:
        say(*check(words))
        return True
    mode, choices = MODES[game][options.mode or FREE], options.choices
    if mode in (Free, Reverse) and not options.length:
        if not (length := hangman.ask_length(words)):
            return False
        choices = replace(choices, length=length, own_length=length)
    session = Session(game, Games(None, say), options.seed)  # It saves nothing.
    session.act(Begin(mode, words, choices))
    while session.pending and not session.started:
        _answer(session)
    if not session.started:
        raise CantDeal(session.trouble)
    if mode is MatchRound:  # Nobody is asked for names if the list has no game.
        session.act(Choose(replace(choices, match=wordiff.ask_players())))
    _play(session)
    return True


def _screen(state: State) -> hangman.Screen | wordiff.MatchScreen | wordiff.LadderScreen:
    match board := state.board:
        case FreeBoard():
            return hangman.FreeScreen(board)
        case DailyBoard():
            return hangman.DailyScreen(board)
        case PuzzleBoard():
            return hangman.PuzzleScreen(board, state)
        case ReverseBoard():
            return hangman.ReverseScreen(board)
        case TogetherBoard():
            return hangman.TogetherScreen(board)
        case PracticeBoard():
            return hangman.PracticeScreen(board, state.choices)
        case MatchBoard():
            return wordiff.MatchScreen(state, board)
        case LadderBoard():
            return wordiff.LadderScreen(state, board)
        case _:
            assert_never(board)


def _play(session: Session) -> None:
    """Play a game to its end or, in a mode that is a series, for as long as the player goes on."""
    shown: Board | None = None
    while True:
        state, screen = session.state, _screen(session.state)
        if not state.busy or (state.busy is Busy.COMPUTER and session.game == "wordiff"):
            screen.show(shown)
            _print_news(session)
            if not shown:
                screen.introduce()
            shown = state.board
        if session.pending:
            _answer(session)
        elif not state.result:
            asked = question(session, action := screen.ask())
            if not asked or _agrees(asked.text):
                session.act(action)
        elif state.mode.series and _agrees(tr("{next}?", next=describe(state).onward)):
            session.act(Next())
        else:
            if state.daily:
                say("", shared(state.words.name, [state.daily]))
            return


def _answer(session: Session) -> None:
    if request := session.pending:
        session.resolve(request, request.outcome(deadline(request.seconds and max(request.seconds, SECONDS))))


def _print_news(session: Session) -> None:
    state, lines = session.state, describe(session.state)
    message = paragraph(lines.message, lines.remark)
    if state.board.hint and not state.refusal:
        message = tr("Hint: {hint}", hint=message)
    headline = lines.loser or lines.headline  # Wordiff's players have all been named.
    news = f"{headline}. {message}" if headline else message
    say(*filter(None, (session.trouble, lines.progress, news, *lines.notes)))


def _agrees(asked: str) -> bool:
    return not input(tr("{question} Press Enter for yes, or type anything for no: ", question=asked)).strip()
