"""Free play: the fitted length, and the answers that sit out."""

import pytest
from sitting import Sitting

from hangman_gui.model import best_guess, forced_misses
from hangman_gui.model.cancellation import Stopped
from hangman_gui.model.hangman.fitted_length import FITTED, fitting_lengths
from hangman_gui.model.hangman.rules import Opponent
from hangman_gui.model.play.actions import Choose, Next, Switch, TakeHelp
from hangman_gui.model.words.catalogue import bundled, catalogue
from hangman_gui.options import parse


def everyday(**choices):
    return Sitting(bundled("everyday"), seed=None, **choices)


def length(sitting):
    return sitting.board.start.mask.count("_")


def win(sitting):
    while not sitting.state.result:
        sitting.guess(best_guess(sitting.round.game))
    assert sitting.board.won


def lose(sitting):
    while not sitting.state.result:
        board = sitting.board
        sitting.guess(min(set(board.words.keys) - set(board.hits), key=board.possible.holding))
    assert not sitting.board.won


def test_the_length_falls_after_an_unaided_win_and_rises_after_a_loss():
    sitting, seen = everyday(), []
    for play in win, lose, lose, lambda s: (s.do(TakeHelp()), win(s)), lambda s: s.guess("e"):
        play(sitting)
        sitting.do(Next())
        seen.append((length(sitting), sitting.lines.notes[0][:12]))
    assert seen == [
        (9, "You won, so "),
        (10, "This word is"),
        (11, "This word is"),
        (11, "The words ge"),
        (11, "The words ge"),
    ]


def test_the_fitted_length_outlasts_a_restart_and_games_of_a_chosen_length():
    sitting = everyday()
    win(sitting)
    sitting = sitting.restarted()
    assert length(sitting) == 9
    sitting.do(Choose({"length": 4}))
    lose(sitting)
    sitting.do(Choose({"length": FITTED}))
    assert length(sitting) == 9


@pytest.mark.parametrize("opponent", [Opponent.CHEATER, Opponent.PERFECT])
def test_however_often_the_player_wins_the_next_game_can_be_won(opponent):
    sitting = everyday(opponent=opponent)
    for _ in range(8):
        assert opponent is Opponent.CHEATER or forced_misses(sitting.round.game, limit=5).high < 5
        win(sitting)
        sitting.do(Next())
    assert length(sitting) > 4
    assert "goes no lower" in sitting.lines.notes[0]


def test_a_length_that_could_not_be_checked_is_not_dealt():
    sitting = everyday()
    sitting.act(Choose({"opponent": Opponent.PERFECT}))
    sitting.resolve(sitting.pending, Stopped())
    sitting.settle()
    assert length(sitting) == 11


@pytest.mark.parametrize("entry", [e for e in catalogue() if not e.topic], ids=lambda entry: entry.id)
def test_the_first_game_on_a_bundled_list_needs_no_worker(entry):
    sitting = Sitting(mode=None, seed=None)
    sitting.act(Switch("free", entry.load()))
    assert sitting.started and not sitting.pending
    assert bool(sitting.state.mode.fit) == bool(fitting_lengths(sitting.state.words))


@pytest.mark.parametrize("flags", [["--seed", "1"], ["--lives", "7"], ["--opponent", "honest"]])
def test_flags_that_set_up_a_game_deal_any_length(flags):
    sitting, lengths = Sitting(bundled("everyday"), **parse(flags).choices), set()
    for _ in range(40):
        lengths.add(length(sitting))
        sitting.do(Next())
    assert lengths == {8, 9, 10, 11}
    assert sitting.restarted().state.mode.length is None


@pytest.mark.parametrize("opponent", list(Opponent))
@pytest.mark.parametrize("mode", ["free", "tightest"])
def test_no_answer_returns_until_half_of_a_small_list_has_had_its_turn(mode, opponent):
    words = "ant bee cat cow dog eel elk emu fox hen ox wren".replace(" ", "\n")
    sitting, answers = Sitting(words, mode, seed=None, opponent=opponent), []
    for _ in range(20):
        lose(sitting)
        assert sitting.board.answer not in answers[-6:]
        answers.append(sitting.board.answer)
        sitting.do(Next())


def test_a_seeded_game_is_the_same_whatever_was_played_before():
    first = Sitting(length=None)
    lose(first)
    assert Sitting(games=first.games, length=None).board.rules == first.board.rules


def test_a_loss_names_other_words_that_the_cheater_could_have_claimed():
    sitting = Sitting("bat\ncat\nfat\nhat\nmat\nrat", lives=1)
    sitting.guess("z")
    named = sitting.lines.notes[-1].removeprefix("Cheater could also have claimed: ")
    others = set(named.removesuffix(" and 2 more.").split(", "))
    assert len(others) == 3 and others < set(sitting.state.words) - {sitting.board.answer}
